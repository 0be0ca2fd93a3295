import { identityMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import type { Operator } from "../../core/moves/operators";
import { isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { keepingOtherAxes } from "../known-values";
import { mapElements } from "../maths/unary";
import {
  axisOfInput,
  flag,
  floatTensor,
  ifKnown,
  optional,
  optionalDtype,
  positive,
  tensor,
  unparsed,
} from "../parameters";
import type { TensorNode } from "../tensor-node";
import { writeResult } from "../write/write";
import { defineLayer } from "./layer";
import { weight } from "./layer-parameters";

function activate(
  input: Tensor,
  inplace: boolean,
  context: OperationContext,
  operator?: Operator,
): TensorNode {
  const compute = (): TensorNode => context.derive(mapElements(input, input.dtype, operator, context));
  return inplace ? writeResult(compute, context) : compute();
}

/** A function of floats, whose values are not worked out. */
function defineActivation(summary: string) {
  return defineOperation({
    summary,
    parameters: { input: floatTensor, inplace: flag },
    facts: { keepsShape: true },
    result: ({ input, inplace }, context) => activate(input, inplace, context),
  });
}

export const relu = defineOperation({
  summary: "Replaces each negative element by 0.",
  parameters: { input: tensor, inplace: flag },
  facts: { keepsShape: true },
  result: ({ input, inplace }, context) =>
    activate(input, inplace, context, (value = 0) => (Number(value) < 0 ? 0 : value)),
});

export const relu6 = defineActivation("Keeps each element between 0 and 6.");
export const leakyRelu = defineActivation("Scales down each negative element.");
export const elu = defineActivation("The exponential linear unit of each element.");
export const selu = defineActivation("The scaled exponential linear unit of each element.");
export const gelu = defineActivation("The Gaussian error linear unit of each element.");
export const silu = defineActivation("Each element times its sigmoid.");
export const mish = defineActivation("Each element times the tanh of its softplus.");
export const softplus = defineActivation("A smooth form of relu.");
export const hardswish = defineActivation("Each element times its hard sigmoid.");
export const hardsigmoid = defineActivation("A sigmoid made of straight lines.");
export const standardize = defineActivation("Gives floats a mean of 0 and a variance of 1.");
export const hardtanh = defineActivation("Keeps each float between two bounds.");
export const logSigmoid = defineActivation("The logarithm of the sigmoid of each element.");
export const sigmoidOfFloats = defineActivation("The logistic function of each float.");
export const tanhOfFloats = defineActivation("The hyperbolic tangent of each float.");

/** The activations that the frameworks share, under their usual names. */
export const ACTIVATIONS = {
  relu,
  relu6,
  leaky_relu: leakyRelu,
  elu,
  selu,
  gelu,
  silu,
  mish,
  softplus,
  sigmoid: sigmoidOfFloats,
};

export const dropout = defineOperation({
  summary: "Zeroes elements at random. When it drops none, it returns the very tensor that it was given.",
  parameters: {
    input: tensor,
    drops: optional(ifKnown(flag), true),
    training: optional(ifKnown(flag), true),
    inplace: flag,
  },
  facts: { keepsShape: true },
  result({ input, drops, training, inplace }, context) {
    if (drops === false || training === false) return context.inputNode;
    return isFloat(input.dtype) ? activate(input, inplace, context) : context.decline();
  },
});

export const dropoutLayer = defineLayer({
  forward: dropout,
  parameters: { drops: optional<unknown>(unparsed, 0.5), inplace: unparsed },
  attributes: { p: "drops" },
});

export const gatedLinear = defineOperation({
  summary: "Halves an axis: its first half times the sigmoid of its second.",
  parameters: { input: floatTensor, axis: axisOfInput(-1) },
  shape({ input: { shape }, axis }) {
    const length = shape[axis] ?? 0;
    if (length % 2) throw new ArgumentMismatch("reshape", `An axis of length ${length} has no equal halves.`);
    return shape.with(axis, length / 2);
  },
  indexMap: ({ input, axis }) => keepingOtherAxes(input.shape, axis),
});

export const preluLayer = defineLayer({
  forward: defineOperation({
    summary: "Scales each negative element by a weight of its channel.",
    parameters: { input: floatTensor, weight },
    declines: ({ input, weight }) => weight.size > 1 && weight.size !== input.shape[1],
    move: ({ input }, context) => mapElements(input, input.dtype, undefined, context),
    memory: "copy",
  }),
  parameters: { channels: optional(positive, 1) },
  tensors: ({ channels }) => ({ weight: { shape: [channels] } }),
});

function defineNormalization(summary: string) {
  return defineOperation({
    summary,
    parameters: { input: floatTensor, axis: axisOfInput(0), dtype: optionalDtype },
    shape: ({ input }) => input.shape,
    dtype: ({ input, dtype }) => dtype ?? input.dtype,
    indexMap: ({ input }) => identityMap(input.shape),
    layoutKnown: "always",
    facts: { keepsShape: true },
  });
}

export const softmax = defineNormalization("Turns the scores along an axis into shares that add up to 1.");
export const logSoftmax = defineNormalization("The logarithm of the softmax along an axis.");
