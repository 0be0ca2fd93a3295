import { elementwise } from "../../core/moves/elementwise";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import type { Operator } from "../../core/moves/operators";
import { type DType, isFloat, type Scalar } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { promote } from "../dtypes";
import { tensor } from "../parameters";

/** A function of each element. Without an operator, its values are not worked out. */
export function mapElements(
  input: Tensor,
  dtype: DType,
  operator: Operator | undefined,
  context: OperationContext,
): MappedTensor {
  if (input.dtype === "bool") context.declineAsUncertain();
  return elementwise([input], dtype, operator, context.dialect.memory?.elementwiseStrides);
}

/** A function that keeps the dtype. */
function defineUnary(summary: string, operator?: Operator) {
  return defineOperation({
    summary,
    parameters: { input: tensor },
    move: ({ input }, context) => mapElements(input, input.dtype, operator, context),
    memory: "copy",
    facts: { keepsShape: true },
  });
}

/** A function whose result is a float, whatever it is given. */
function defineFloatUnary(summary: string, operator?: Operator) {
  return defineOperation({
    summary,
    parameters: { input: tensor },
    move({ input }, context) {
      const { dialect } = context;
      const narrowest = dialect.narrowestFloat ?? dialect.float;
      const dtype = isFloat(input.dtype) ? input.dtype : promote(input.dtype, narrowest, dialect);
      return mapElements(input, dtype, operator, context);
    },
    memory: "copy",
    facts: { keepsShape: true },
  });
}

function rounding(toWhole: (value: number) => number): Operator {
  return (value = 0) => (typeof value === "number" ? toWhole(value) : value);
}

function magnitude(value: Scalar = 0): Scalar {
  if (typeof value === "number") return Math.abs(value);
  return value < 0 ? -value : value;
}

export function roundHalfToEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

export const negative = defineUnary("Negates each element.", (value = 0) => -value);
export const abs = defineUnary("Each element without its sign.", magnitude);
export const floor = defineUnary("Rounds each element down.", rounding(Math.floor));
export const ceil = defineUnary("Rounds each element up.", rounding(Math.ceil));
export const round = defineUnary(
  "Rounds each element, and a half to the even side.",
  rounding(roundHalfToEven),
);
export const square = defineUnary("The square of each element.");
export const sign = defineUnary("The sign of each element.", (value) => Math.sign(Number(value)) + 0);
export const signOrZero = defineUnary(
  "The sign of each element, and 0 for NaN.",
  (value) => Math.sign(Number(value)) || 0,
);
export const sigmoid = defineFloatUnary("The logistic function of each element.");
export const rsqrt = defineFloatUnary("One over the square root of each element.");
export const erf = defineFloatUnary("The error function of each element.");
export const otherTrigonometry = defineFloatUnary("An inverse or hyperbolic function of each element.");
export const finite = defineUnary("Replaces NaN and infinities by numbers.");
export const reciprocal = defineFloatUnary("One over each element.");

/** The functions that every Python framework has under these names. */
export const FLOAT_FUNCTIONS = {
  exp: defineFloatUnary("e to the power of each element."),
  expm1: defineFloatUnary("e to the power of each element, less 1."),
  log: defineFloatUnary("The natural logarithm of each element."),
  log2: defineFloatUnary("The logarithm to base 2 of each element."),
  log10: defineFloatUnary("The logarithm to base 10 of each element."),
  log1p: defineFloatUnary("The natural logarithm of 1 plus each element."),
  sqrt: defineFloatUnary("The square root of each element.", (value) => Math.sqrt(Number(value))),
  sin: defineFloatUnary("The sine of each element."),
  cos: defineFloatUnary("The cosine of each element."),
  tan: defineFloatUnary("The tangent of each element."),
  tanh: defineFloatUnary("The hyperbolic tangent of each element."),
};
