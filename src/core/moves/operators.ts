import { combineEach } from "../tensor/combine-each";
import { convert } from "../tensor/convert";
import { type DType, isFloat, isHalf, type Scalar } from "../tensor/dtype";
import { allWithin, convertNumbers, type Numbers } from "../tensor/numbers";

export interface Operator {
  (...values: Scalar[]): Scalar;
  /** The same for many elements, with an array for each operand. It may write over those. */
  each?(operands: Numbers[]): Numbers | undefined;
}

/** Holds for two numbers or for two bigints, which the type system cannot say. */
type BinaryFormula = (left: number, right: number) => number | boolean;

interface BinaryArithmetic {
  formula: BinaryFormula;
  /** Frameworks round its floats in ways of their own. */
  integersOnly?: boolean;
  /** The largest integer that the formula can take as a number, where that is not `LARGEST_OPERAND`. */
  largestOperand?: number;
}

/** Two integers up to this size have an exact sum in float64. */
const LARGEST_OPERAND = 2 ** 52;
const LARGEST_INT32 = 2 ** 31 - 1;

/** It has the sign of the divisor, as in Python. */
function remainder(left: number, right: number): number {
  const rest = left % right;
  return rest && rest < 0 !== right < 0 ? rest + right : rest;
}

function floorQuotient(left: number, right: number): number {
  const quotient = (left - remainder(left, right)) / right;
  return typeof quotient === "number" ? Math.round(quotient) : quotient;
}

const ARITHMETIC = {
  add: { formula: (left, right) => left + right },
  sub: { formula: (left, right) => left - right },
  mul: { formula: (left, right) => left * right },
  truediv: { formula: (left, right) => left / right },
  floordiv: { formula: floorQuotient },
  truncdiv: { formula: (left, right) => (left - (left % right)) / right, integersOnly: true },
  mod: { formula: remainder },
  pow: { formula: (left, right) => left ** right, integersOnly: true },
  maximum: { formula: (left, right) => (left < right || Number.isNaN(right) ? right : left) },
  minimum: { formula: (left, right) => (left > right || Number.isNaN(right) ? right : left) },
  and: { formula: (left, right) => left & right, largestOperand: LARGEST_INT32 },
  or: { formula: (left, right) => left | right, largestOperand: LARGEST_INT32 },
  xor: { formula: (left, right) => left ^ right, largestOperand: LARGEST_INT32 },
  lt: { formula: (left, right) => left < right },
  le: { formula: (left, right) => left <= right },
  gt: { formula: (left, right) => left > right },
  ge: { formula: (left, right) => left >= right },
  eq: { formula: (left, right) => left === right },
  ne: { formula: (left, right) => left !== right },
} satisfies Record<string, BinaryArithmetic>;

export type ArithmeticName = keyof typeof ARITHMETIC;

/** The operator as a dtype carries it out. There is none where frameworks round in ways of their own. */
export function operatorFor(name: ArithmeticName, dtype: DType): Operator | undefined {
  const arithmetic: BinaryArithmetic = ARITHMETIC[name];
  if (isHalf(dtype) || (isFloat(dtype) && arithmetic.integersOnly)) return undefined;
  const { formula, largestOperand = LARGEST_OPERAND } = arithmetic;
  const widen = (value: Scalar = 0): number =>
    (isFloat(dtype) ? convert(value, dtype) : BigInt(convert(value, dtype))) as number;
  const operator: Operator = (left, right) => {
    const result = formula(widen(left), widen(right));
    return typeof result === "boolean" ? Number(result) : result;
  };
  const ifExact = (numbers: Numbers | undefined, largest: number): Numbers | undefined =>
    numbers && (isFloat(dtype) || allWithin(numbers, -largest, largest)) ? numbers : undefined;
  operator.each = (operands) => {
    const [left, right] = operands.map((numbers) => ifExact(convertNumbers(numbers, dtype), largestOperand));
    if (!left || !right) return undefined;
    combineEach(name, formula, left, right);
    return ifExact(left, Number.MAX_SAFE_INTEGER);
  };
  return operator;
}
