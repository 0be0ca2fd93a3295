import { type ArithmeticName, operatorFor } from "../../core/moves/operators";
import { holdsExactly } from "../../core/tensor/convert";
import { type DType, isFloat, type Scalar } from "../../core/tensor/dtype";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import type { Dialect } from "../dialect";
import { numbersOf, smallValues } from "../known-values";
import { oneOf, optional, setting } from "../parameters";
import { checkHolds, combined, meetingDtype, type Operand, operand } from "./operands";

/** Past this exponent the powers of integers are not worked out. */
const LARGEST_EXPONENT = 64;

/** The two sides in the order in which they are combined, and the dtype in which they meet. */
interface MetOperands {
  left: Operand;
  right: Operand;
  dtype: DType;
  reflected: boolean;
}

interface BinaryDeclaration {
  summary: string;
  /** How `core/moves` computes its values. */
  arithmetic: ArithmeticName;
  /** By default the result has the dtype in which the operands meet. */
  gives?: "bool" | "float";
  /** The operands over which frameworks part ways. By default, those that meet as bools. */
  isUncertain?(operands: MetOperands, context: OperationContext): boolean;
  /** Whether our arithmetic gives the framework's values. By default it does. */
  isExact?(operands: MetOperands, context: OperationContext): boolean;
  isRowMajor?(operands: MetOperands, dialect: Dialect): boolean;
}

function meetAsBools({ dtype }: MetOperands): boolean {
  return dtype === "bool";
}

/** An operation on each pair of elements, with broadcasting. */
function defineBinary({
  summary,
  arithmetic,
  gives,
  isUncertain = meetAsBools,
  isExact,
  isRowMajor,
}: BinaryDeclaration) {
  return defineOperation({
    summary,
    parameters: { input: operand, other: operand, reflected: setting(false) },
    result({ input, other, reflected }, context) {
      const { dialect } = context;
      const [left, right] = reflected ? [other, input] : [input, other];
      const met = { left, right, reflected, dtype: meetingDtype(left, right, dialect) };
      if (gives !== "float") checkHolds(met.dtype, other, context);
      if (isUncertain(met, context)) context.declineAsUncertain();
      const dtype =
        gives === "float" && !isFloat(met.dtype)
          ? (dialect.quotients?.[met.dtype] ?? dialect.float)
          : met.dtype;
      return combined(
        [left, right],
        gives === "bool" ? "bool" : dtype,
        (isExact?.(met, context) ?? true) ? operatorFor(arithmetic, dtype) : undefined,
        context,
        isRowMajor?.(met, dialect) ? "row-major" : undefined,
      );
    },
  });
}

/** For bools, and for integers whose right side holds a risky value, such as a divisor of 0. */
function uncertainWhenRight(isRisky: (value: Scalar) => boolean): BinaryDeclaration["isUncertain"] {
  return (met, { invocation }) =>
    meetAsBools(met) ||
    (!isFloat(met.dtype) && !!smallValues(met.right.tensor, invocation.spend)?.some(isRisky));
}

/** Whether every value on the right passes a test, and is one that the dtype holds. */
function everyRight(
  { right, dtype }: MetOperands,
  context: OperationContext,
  holds: (value: number) => boolean,
): boolean {
  const fits = (value: number): boolean => isFloat(dtype) || holdsExactly(dtype, value);
  return !!numbersOf(right.tensor, context)?.every((value) => holds(value) && fits(value));
}

/** Zero and negative divisors, and floats, are where frameworks differ. */
function dividesPlainly(met: MetOperands, context: OperationContext): boolean {
  return (
    (!isFloat(met.dtype) || !!context.dialect.dividesFloatsAsPython) &&
    everyRight(met, context, (divisor) => divisor > 0 && divisor < Infinity)
  );
}

export const add = defineBinary({ summary: "Adds element by element.", arithmetic: "add" });
export const multiply = defineBinary({ summary: "Multiplies element by element.", arithmetic: "mul" });
export const maximum = defineBinary({ summary: "The greater of each pair.", arithmetic: "maximum" });
export const minimum = defineBinary({ summary: "The lesser of each pair.", arithmetic: "minimum" });

export const subtract = defineBinary({
  summary: "Subtracts element by element.",
  arithmetic: "sub",
  isUncertain: (met, { dialect }) =>
    meetAsBools(met) ||
    (!!dialect.refusesToSubtractBools && [met.left, met.right].some(({ tensor }) => tensor.dtype === "bool")),
});

export const divide = defineBinary({
  summary: "Divides element by element, into floats.",
  arithmetic: "truediv",
  gives: "float",
  isExact: ({ reflected }, { dialect }) => !(reflected && dialect.dividesByReciprocal),
});

export const floorDivide = defineBinary({
  summary: "Divides element by element, and rounds down.",
  arithmetic: "floordiv",
  isUncertain: uncertainWhenRight((divisor) => !divisor),
  isExact: (met, context) => dividesPlainly(met, context) && !context.dialect.floorDivisionDiffers,
});

const truncatedDivide = defineBinary({
  summary: "Divides element by element, and rounds towards zero.",
  arithmetic: "truncdiv",
  isUncertain: uncertainWhenRight((divisor) => !divisor),
  isExact: dividesPlainly,
});

export const divideAndRound = defineOperation({
  summary: "Divides element by element, into floats unless a way to round is named.",
  parameters: {
    input: operand,
    other: operand,
    division: optional(oneOf({ floor: floorDivide, trunc: truncatedDivide }), divide),
  },
  result: ({ division }, { call }) => division.run(call),
});

export const remainder = defineBinary({
  summary: "What is left of each element after a division.",
  arithmetic: "mod",
  isUncertain: uncertainWhenRight((divisor) => !divisor),
  isExact: dividesPlainly,
});

export const power = defineBinary({
  summary: "Raises each element to a power.",
  arithmetic: "pow",
  isUncertain: uncertainWhenRight((exponent) => exponent < 0),
  isExact: (met, context) =>
    everyRight(met, context, (exponent) => exponent >= 0 && exponent <= LARGEST_EXPONENT),
  isRowMajor: ({ left }, { memory }) => !left.node && !!memory?.powersOfNumbersAreRowMajor,
});

function bitwise(summary: string, arithmetic: ArithmeticName) {
  return defineBinary({ summary, arithmetic, isUncertain: ({ dtype }) => isFloat(dtype) });
}

export const bitwiseAnd = bitwise("The bits, or truths, that both elements have.", "and");
export const bitwiseOr = bitwise("The bits, or truths, that either element has.", "or");
export const bitwiseXor = bitwise("The bits, or truths, that just one of two elements has.", "xor");

function comparison(summary: string, arithmetic: ArithmeticName) {
  return defineBinary({ summary, arithmetic, gives: "bool", isUncertain: () => false });
}

export const less = comparison("Whether each element is less than the other.", "lt");
export const lessOrEqual = comparison("Whether each element is at most the other.", "le");
export const greater = comparison("Whether each element is greater than the other.", "gt");
export const greaterOrEqual = comparison("Whether each element is at least the other.", "ge");
export const equal = comparison("Whether each element equals the other.", "eq");
export const notEqual = comparison("Whether each element differs from the other.", "ne");
