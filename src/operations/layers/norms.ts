import { identityMap } from "../../core/moves/mapped-tensor";
import { Refusal } from "../../core/refusal";
import { elementCount, sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import {
  flag,
  floatTensor,
  ifKnown,
  integers,
  only,
  optional,
  positive,
  pythonNumber,
  setting,
  tensor,
  unparsed,
} from "../parameters";
import { type AcceptedInput, checkAccepted, endingIn, spatialInput } from "./accepted-input";
import { checkGroups } from "./convolution";
import { defineLayer, type LayerTensor } from "./layer";
import { imageStrides, LAYER_OPTIONS, layerInput } from "./layer-parameters";

/** Half-precision inputs may have weights of float32, and keep their own dtype. */
const scale = optional({
  ...tensor,
  read(value, context): Tensor {
    const read = tensor.read(value, context);
    return mayMeet(context.inputNode.tensor, read) ? read : context.decline();
  },
});

function mayMeet(input: Tensor, { dtype }: Tensor): boolean {
  return dtype === input.dtype || (dtype === "float32" && input.dtype !== "float64");
}

const SAME_ELEMENTS = {
  indexMap: ({ input }: { input: Tensor }) => identityMap(input.shape),
  facts: { keepsShape: true },
};

const SAME_IMAGES = {
  ...SAME_ELEMENTS,
  strides: ({ input }: { input: Tensor }, context: OperationContext) =>
    imageStrides(input.shape, input, context),
  layoutKnown: "if-inputs-row-major",
} as const;

/** The parameters that the constructors of norms share. */
const NORM_OPTIONS = { eps: unparsed, affine: optional(flag, true), ...LAYER_OPTIONS };

function affineTensors(
  shape: number[],
  affine: boolean,
  hasBias: boolean,
): Record<string, LayerTensor | false> {
  return { weight: affine && { shape }, bias: affine && hasBias && { shape } };
}

const normalizedLengths = only(integers, (lengths) => lengths.length > 0);

export const layerNorm = defineOperation({
  summary: "Normalises the last axes of each position.",
  parameters: { input: floatTensor, lengths: normalizedLengths, weight: scale },
  declines: ({ lengths, weight }) => !!weight && !sameShape(weight.shape, lengths),
  shape({ input, lengths }) {
    checkAccepted(input, endingIn(...lengths));
    return input.shape;
  },
  ...SAME_ELEMENTS,
  layoutKnown: "always",
});

export const rmsNorm = defineOperation({
  summary: "Divides the last axes of each position by their root mean square.",
  parameters: layerNorm.parameters,
  declines: ({ input, lengths, weight }) =>
    lengths.length > input.shape.length || (!!weight && weight.dtype !== input.dtype),
  shape({ input, lengths }) {
    checkAccepted(input, endingIn(...lengths));
    return input.shape;
  },
  ...SAME_IMAGES,
});

const epsilon = optional<unknown>(ifKnown(pythonNumber), 1e-5);

export const layerNormLayer = defineLayer({
  forward: layerNorm,
  parameters: { lengths: normalizedLengths, ...NORM_OPTIONS, eps: epsilon },
  attributes: { normalized_shape: "lengths", eps: "eps", elementwise_affine: "affine" },
  tensors: ({ lengths, affine, hasBias }) => affineTensors(lengths, affine, hasBias),
  accepts: ({ lengths }) => endingIn(...lengths),
});

export const rmsNormLayer = defineLayer({
  forward: rmsNorm,
  parameters: { lengths: normalizedLengths, ...NORM_OPTIONS },
  attributes: { normalized_shape: "lengths", eps: "eps" },
  tensors: ({ lengths, affine }) => ({ weight: affine && { shape: lengths } }),
  accepts: ({ lengths }) => endingIn(...lengths),
});

function withChannels(channels: number | undefined, ranks?: number[]): AcceptedInput {
  return { ranks, lengths: channels === undefined ? [] : [{ axis: 1, length: channels }] };
}

function checkSeveralValues(count: number, { shape }: Tensor): void {
  if (count > 1) return;
  const message = `Statistics need more than one value for each channel, and the tensor has shape ${formatShape(shape)}.`;
  throw new Refusal("ValueError", "other", message);
}

export const batchNorm = defineOperation({
  summary: "Normalises each channel over the whole batch.",
  parameters: {
    input: layerInput,
    runningMean: scale,
    weight: scale,
    training: flag,
    /** A layer takes only these, and goes by the batch whenever it has no running mean. */
    layerRanks: setting<number[] | undefined>(undefined),
  },
  rebind: (given) => ({ runningMean: given.running_mean, ...given }),
  declines: ({ input, layerRanks }) => !layerRanks && input.shape.length < 2,
  shape({ input, runningMean, weight, training, layerRanks }) {
    checkAccepted(input, { ranks: layerRanks }, { rank: "ValueError" });
    if (training || (layerRanks && !runningMean))
      checkSeveralValues(input.size / (input.shape[1] ?? 1), input);
    checkAccepted(input, withChannels((runningMean ?? weight)?.size));
    return input.shape;
  },
  ...SAME_IMAGES,
});

const RUNNING_NORM = {
  channels: positive,
  momentum: unparsed,
  tracks: optional(flag, true),
  ...NORM_OPTIONS,
  eps: epsilon,
};
const RUNNING_ATTRIBUTES = {
  num_features: "channels",
  eps: "eps",
  affine: "affine",
  track_running_stats: "tracks",
} as const;

function runningTensors(parsed: {
  channels: number;
  affine: boolean;
  hasBias: boolean;
  tracks: boolean;
}): Record<string, LayerTensor | false> {
  const { channels, affine, hasBias, tracks } = parsed;
  const statistic = tracks && { shape: [channels], isBuffer: true };
  return {
    ...affineTensors([channels], affine, hasBias),
    running_mean: statistic,
    running_var: statistic,
    num_batches_tracked: tracks && { shape: [], isBuffer: true, dtype: "int64" },
  };
}

export function batchNormLayer(...layerRanks: number[]) {
  return defineLayer({
    forward: batchNorm.with({ layerRanks }),
    parameters: RUNNING_NORM,
    attributes: RUNNING_ATTRIBUTES,
    tensors: runningTensors,
    accepts: ({ channels }) => withChannels(channels, layerRanks),
  });
}

export const instanceNorm = defineOperation({
  summary: "Normalises each channel of each sample.",
  parameters: { input: layerInput, weight: scale, spatialRank: setting<number | undefined>(undefined) },
  shape({ input, weight, spatialRank = input.shape.length - 2 }, context) {
    const accepted = spatialInput(spatialRank, weight?.size);
    // Whether these raise depends on the layer's statistics.
    const hasOneValue = spatialRank < 1 || elementCount(input.shape.slice(-spatialRank)) === 1;
    checkAccepted(input, { ranks: accepted.ranks }, { rank: "ValueError" });
    if (hasOneValue || (weight && input.shape.at(-spatialRank - 1) !== weight.size)) context.decline();
    return input.shape;
  },
  ...SAME_ELEMENTS,
});

export function instanceNormLayer(spatialRank: number) {
  return defineLayer({
    forward: instanceNorm.with({ spatialRank }),
    parameters: RUNNING_NORM,
    attributes: RUNNING_ATTRIBUTES,
    tensors: runningTensors,
    accepts: ({ channels }) => spatialInput(spatialRank, channels),
  }).with({ affine: false, tracks: false });
}

export const groupNorm = defineOperation({
  summary: "Normalises groups of channels in each sample.",
  parameters: { input: layerInput, groups: positive, weight: scale },
  declines: ({ input, groups }) => input.shape.length < 2 || input.size <= groups,
  shape({ input, groups, weight }) {
    checkAccepted(input, withChannels(weight?.size));
    checkGroups(input.shape.slice(1, 2), groups, "RuntimeError");
    return input.shape;
  },
  ...SAME_IMAGES,
});

export const groupNormLayer = defineLayer({
  forward: groupNorm,
  parameters: { groups: positive, channels: positive, ...NORM_OPTIONS, eps: epsilon },
  attributes: { num_groups: "groups", num_channels: "channels", eps: "eps", affine: "affine" },
  tensors({ groups, channels, affine, hasBias }) {
    checkGroups([channels], groups);
    return affineTensors([channels], affine, hasBias);
  },
  accepts: ({ channels }) => withChannels(channels),
});
