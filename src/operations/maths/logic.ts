import type { Operator } from "../../core/moves/operators";
import { sameShape } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { neededNumbers } from "../known-values";
import { optional, pythonNumber, tensor } from "../parameters";
import { combined, operand } from "./operands";

function elementTest(summary: string, holds: (value: number) => boolean) {
  return defineOperation({
    summary,
    parameters: { input: operand },
    result: ({ input }, context) =>
      combined([input], "bool", (value) => Number(holds(Number(value))), context),
    facts: { keepsShape: true },
  });
}

function connective(summary: string, holds: (left: boolean, right: boolean) => boolean) {
  const operator: Operator = (left, right) => Number(holds(Number(left) !== 0, Number(right) !== 0));
  return defineOperation({
    summary,
    parameters: { input: operand, other: operand },
    result: ({ input, other }, context) => combined([input, other], "bool", operator, context),
  });
}

/** The functions that the frameworks share, under their usual names. */
export const ELEMENT_TESTS = {
  logical_not: elementTest("Whether each element is zero.", (value) => value === 0),
  isnan: elementTest("Whether each element is NaN.", Number.isNaN),
  signbit: elementTest(
    "Whether each element has a minus sign.",
    (value) => value < 0 || Object.is(value, -0),
  ),
  isinf: elementTest("Whether each element is infinite.", (value) => Math.abs(value) === Infinity),
  isfinite: elementTest("Whether each element is finite.", Number.isFinite),
};

export const invertMask = ELEMENT_TESTS.logical_not.unless(({ input }) => input.tensor.dtype !== "bool");

export const CONNECTIVES = {
  logical_and: connective("Whether both elements are true.", (left, right) => left && right),
  logical_or: connective("Whether either element is true.", (left, right) => left || right),
  logical_xor: connective("Whether just one of two elements is true.", (left, right) => left !== right),
};

export const allEqual = defineOperation({
  summary: "Whether two tensors have the same shape and values.",
  parameters: { input: tensor, other: tensor },
  declines: ({ input, other }) => input.dtype !== other.dtype,
  facts: { givesValue: true },
  result({ input, other }, context) {
    if (!sameShape(input.shape, other.shape)) return { kind: "bool", value: false };
    const others = neededNumbers(other, context);
    return {
      kind: "bool",
      value: neededNumbers(input, context).every((value, place) => value === others[place]),
    };
  },
});

const USUAL_TOLERANCE = { relative: 1e-5, absolute: 1e-8 };

export const isClose = defineOperation({
  summary: "Whether each element is within a tolerance of the other.",
  parameters: {
    input: operand,
    other: operand,
    relative: optional(pythonNumber),
    absolute: optional(pythonNumber),
  },
  result({ input, other, relative, absolute }, context) {
    const isNear: Operator = (left, right) => {
      const tolerance =
        (absolute?.value ?? USUAL_TOLERANCE.absolute) +
        (relative?.value ?? USUAL_TOLERANCE.relative) * Math.abs(Number(right));
      return Number(
        left === right || (Number.isFinite(tolerance) && Math.abs(Number(left) - Number(right)) <= tolerance),
      );
    };
    return combined([input, other], "bool", isNear, context);
  },
  layoutKnown: "if-inputs-row-major",
});
