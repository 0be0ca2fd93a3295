import { type DType, isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation, type Operation } from "../define";
import { handedOn } from "../parameters";
import { isSequence } from "../python-values";
import { maximum, minimum } from "./binary";
import { defineReduction, lacksFloats, max, min } from "./reductions";

/** These were recorded on row-major tensors only. */
const defineStatistic: typeof defineReduction = (declaration) =>
  defineReduction({ ...declaration, layoutKnown: "if-inputs-row-major" });

const asBool = (): DType => "bool";
const asInteger = (_: Tensor, { dialect }: OperationContext): DType => dialect.int;

export const any = defineStatistic({
  summary: "Whether any element is true, along some axes or at all.",
  dtype: asBool,
  fold: (group) => Number(group.some((value) => value !== 0)),
  takesEmptyTensors: true,
});

export const all = defineStatistic({
  summary: "Whether every element is true, along some axes or at all.",
  dtype: asBool,
  fold: (group) => Number(group.every((value) => value !== 0)),
  takesEmptyTensors: true,
});

export const countNonzero = defineStatistic({
  summary: "How many elements are not zero.",
  dtype: asInteger,
  fold: (group) => group.filter((value) => value !== 0).length,
  takesEmptyTensors: true,
});

/** The first of equals wins, and a NaN beats any number. */
function positionOfExtreme(summary: string, beats: (value: number, best: number) => boolean) {
  return defineStatistic({
    summary,
    dtype: asInteger,
    fold(group) {
      const firstNaN = group.findIndex(Number.isNaN);
      return firstNaN >= 0
        ? firstNaN
        : group.reduce((best, value, place) => (beats(value, group[best] ?? 0) ? place : best), 0);
    },
  }).unless((_, { call }) => isSequence(call.given.axes));
}

export const argmax = positionOfExtreme("Where the greatest element is.", (value, best) => value > best);
export const argmin = positionOfExtreme("Where the least element is.", (value, best) => value < best);

function withIndices(summary: string, values: typeof max, positions: Operation, ofPair?: Operation) {
  return defineOperation({
    summary,
    parameters: { ...handedOn(values.parameters), input: values.parameters.input },
    result({ axes }, { call }) {
      if (!axes) return values.run(call);
      if (ofPair && axes.kind === "tensor")
        return ofPair.run({ ...call, given: { ...call.given, other: axes } });
      return { kind: "tuple", items: [values.run(call), positions.run(call)], fields: ["values", "indices"] };
    },
  });
}

export const maxWithIndices = withIndices(
  "The greatest element: of all, of each pair, or along an axis with its position.",
  max,
  argmax,
  maximum,
);
export const minWithIndices = withIndices(
  "The least element: of all, of each pair, or along an axis with its position.",
  min,
  argmin,
  minimum,
);

/** A float, whose value is worked out only with a `fold`. */
function floatStatistic(summary: string, fold?: (group: number[]) => number | undefined) {
  return defineStatistic({
    summary,
    dtype: ({ dtype }, { dialect }) => (isFloat(dtype) ? dtype : dialect.float),
    fold,
  }).unless(lacksFloats);
}

export const std = floatStatistic("The standard deviation along some axes, or of all elements.");
export const variance = floatStatistic("The variance along some axes, or of all elements.");
export const logSumExp = floatStatistic("The logarithm of the sum of exponentials.");
export const meanOfNumbers = floatStatistic("The mean of the elements that are not NaN.");
export const norm = floatStatistic("The length of each vector, or the norm of each matrix.").unless(
  ({ axes = [] }) => axes.length > 2,
);

/** The two values in the middle, which are one for an odd count. With any NaN, both are NaN. */
function middlesOf(group: number[]): { lower: number; upper: number } {
  if (group.some(Number.isNaN)) return { lower: Number.NaN, upper: Number.NaN };
  const sorted = Float64Array.from(group).sort();
  return { lower: sorted[(group.length - 1) >> 1] ?? 0, upper: sorted[group.length >> 1] ?? 0 };
}

export const median = floatStatistic("The middle value, or the mean of the two in the middle.", (group) => {
  const { lower, upper } = middlesOf(group);
  return (lower + upper) / 2;
});

export const peakToPeak = defineStatistic({
  summary: "The greatest element less the least.",
  dtype: ({ dtype }) => dtype,
  fold: (group) =>
    group.reduce((most, value) => Math.max(most, value)) -
    group.reduce((least, value) => Math.min(least, value)),
}).unless(({ input }) => input.dtype === "bool");

const lowerMedian = defineStatistic({
  summary: "The lower middle value.",
  dtype: ({ dtype }) => dtype,
  fold: (group) => middlesOf(group).lower,
});

const positionOfMedian = defineStatistic({
  summary: "Where the lower middle value is, if it occurs once.",
  dtype: asInteger,
  fold(group) {
    const middle = middlesOf(group).lower;
    const first = group.indexOf(middle);
    return first >= 0 && first === group.lastIndexOf(middle) ? first : undefined;
  },
}).unless((_, { call }) => isSequence(call.given.axes));

export const medianWithIndices = withIndices(
  "The lower middle value: of all, or along an axis with its position.",
  lowerMedian,
  positionOfMedian,
);
