import { costOf } from "../../core/moves/dense";
import { mixingMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { isFloat } from "../../core/tensor/dtype";
import { sameShape } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { trackThroughWeights } from "../autograd";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { numbersOf } from "../known-values";
import { integer, only, optional, optionalDtype, positive, tensor, tensorWithAxes } from "../parameters";
import { nameAxes } from "../tensor-node";
import { endingIn } from "./accepted-input";
import { defineLayer } from "./layer";
import { keepingLeadingAxes, LAYER_OPTIONS, weight } from "./layer-parameters";

/** The result does not depend on it, so it is checked only when it is known. */
const knownWidth: ParameterType<number | undefined> = {
  read: (value) => (value?.kind === "int" ? value.value : undefined),
};

/** It is given either a weight, or the widths of a layer whose weight is not modelled. */
export const linear = defineOperation({
  summary: "Replaces the last axis by weighted sums of it.",
  parameters: {
    input: tensorWithAxes,
    weight: optional(only(weight, ({ shape }) => shape.length === 2)),
    bias: optional(weight),
    inputs: knownWidth,
    outputs: optional(integer),
    dtype: optionalDtype,
  },
  declines({ input, weight, bias, outputs = -1, dtype }, { dialect }) {
    if (weight) return bias !== undefined && !sameShape(bias.shape, weight.shape.slice(0, 1));
    const mixesDtypes = input.dtype !== (dtype ?? dialect.float);
    return !isFloat(input.dtype) || outputs < 0 || (mixesDtypes && !!dialect.productsNeedOneDtype);
  },
  shape(parsed) {
    const { shape } = parsed.input;
    const [outputs = 0, inputs] = parsed.weight?.shape ?? [parsed.outputs, parsed.inputs];
    const width = shape.at(-1) ?? 0;
    if (inputs !== undefined && inputs !== width) {
      const message = `This layer takes a last axis of ${formatCount(inputs)}, and the tensor's is ${formatCount(width)}.`;
      throw new ArgumentMismatch("product", message);
    }
    return [...shape.slice(0, -1), outputs];
  },
  indexMap(_, { call }, shape) {
    const last = shape.length - 1;
    const toWeight = mixingMap(shape.map((_, axis) => (axis === last ? 0 : undefined)));
    // A layer's own weight is no step of the snippet's.
    return [keepingLeadingAxes(last, shape), ...(call.given.outputs ? [] : [toWeight])];
  },
  layoutKnown: "always",
  annotate(node, { input, weight }, context) {
    if (!weight) trackThroughWeights(node, context);
    nameAxes(node, [...Array(input.shape.length - 1), context.call.given.outputs]);
  },
});

export const linearLayer = defineLayer({
  forward: linear,
  parameters: { inputs: knownWidth, outputs: knownWidth, ...LAYER_OPTIONS },
  attributes: { in_features: "inputs", out_features: "outputs" },
  tensors({ inputs, outputs, hasBias }) {
    if (inputs === undefined || outputs === undefined) return undefined;
    const namedAfter = ["outputs", "inputs"];
    return {
      weight: { shape: [outputs, inputs], namedAfter },
      bias: hasBias && { shape: [outputs], namedAfter: ["outputs"] },
    };
  },
  accepts: ({ inputs }) => (inputs === undefined ? undefined : endingIn(inputs)),
});

export const embedding = defineOperation({
  summary: "Replaces each integer by that row of a table.",
  parameters: {
    input: only(tensor, ({ dtype }) => dtype === "int64" || dtype === "int32"),
    weight: only(tensor, ({ shape }) => shape.length === 2),
  },
  shape({ input, weight }, context) {
    const [rows = 0, width = 0] = weight.shape;
    const stray = numbersOf(input, context)?.find((row) => row < 0 || row >= rows);
    if (stray !== undefined)
      throw new ArgumentMismatch("index", `There is no row ${stray} in a table of ${formatCount(rows)}.`);
    return [...input.shape, width];
  },
  dtype: ({ weight }) => weight.dtype,
  indexMap: ({ input: { shape } }) => keepingLeadingAxes(shape.length, [...shape, 1]),
  values: ({ input, weight }) => ({
    cost: costOf(input) + costOf(weight),
    at: (index) => weight.at([Number(input.at(index.slice(0, -1))), ...index.slice(-1)]),
  }),
  layoutKnown: "always",
  annotate: (node, { input }, { call }) => nameAxes(node, [...Array(input.shape.length), call.given.width]),
});

export const embeddingLayer = defineLayer({
  forward: embedding,
  parameters: { rows: positive, width: positive, ...LAYER_OPTIONS },
  attributes: { num_embeddings: "rows", embedding_dim: "width" },
  tensors: ({ rows, width }) => ({ weight: { shape: [rows, width], namedAfter: ["rows", "width"] } }),
  accepts: () => ({ holdsIntegers: true }),
});
