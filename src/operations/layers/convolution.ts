import { ArgumentMismatch } from "../../core/moves/mismatch";
import { Refusal } from "../../core/refusal";
import { sameShape } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import type { ParameterType, ParsedArguments } from "../declaration";
import { defineOperation } from "../define";
import { oneOf, only, optional, positive } from "../parameters";
import { nameAxes } from "../tensor-node";
import { checkAccepted, spatialInput } from "./accepted-input";
import { defineLayer } from "./layer";
import {
  imageStrides,
  keepingLeadingAxes,
  LAYER_OPTIONS,
  layerInput,
  perSpatialAxis,
  weight,
} from "./layer-parameters";

/** Refuses a result whose spatial axes have nothing left. */
export function checkWindowsFit(lengths: number[], kernel: number[], shape: number[]): void {
  if (lengths.every((length) => length > 0)) return;
  const message = `A kernel of ${formatShape(kernel)} does not fit in a tensor of shape ${formatShape(shape)} with this padding.`;
  throw new ArgumentMismatch("padding", message);
}

const namedPadding = oneOf({ same: "same", valid: "valid" } as const);

function slidingParameters(spatialRank: number) {
  const widths = perSpatialAxis(spatialRank, 0, 0);
  const padding: ParameterType<number[] | "same" | "valid"> = {
    read: (value, context) => (value?.kind === "str" ? namedPadding : widths).read(value, context),
  };
  return {
    stride: perSpatialAxis(spatialRank, 1, 1),
    padding,
    outputPadding: widths,
    dilation: perSpatialAxis(spatialRank, 1, 1),
    groups: optional(positive, 1),
  };
}

type Sliding = ParsedArguments<ReturnType<typeof slidingParameters>>;

/** The settings that PyTorch refuses, with a class that differs between the layer and the function. */
function isRefused({ stride, padding, outputPadding, dilation }: Sliding, transposed: boolean): boolean {
  if (typeof padding === "string")
    return transposed || (padding === "same" && stride.some((step) => step > 1));
  return outputPadding.some((extra, axis) => extra >= Math.max(stride[axis] ?? 1, dilation[axis] ?? 1));
}

function convolvedLengths(
  lengths: number[],
  kernel: number[],
  sliding: Sliding,
  transposed: boolean,
): number[] {
  const { padding } = sliding;
  if (padding === "same") return lengths;
  return lengths.map((length, axis) => {
    const stride = sliding.stride[axis] ?? 1;
    const reach = (sliding.dilation[axis] ?? 1) * ((kernel[axis] ?? 1) - 1) + 1;
    const added = padding === "valid" ? 0 : 2 * (padding[axis] ?? 0);
    return transposed
      ? (length - 1) * stride + reach - added + (sliding.outputPadding[axis] ?? 0)
      : Math.floor((length + added - reach) / stride) + 1;
  });
}

export function convolution(spatialRank: number, transposed = false) {
  return defineOperation({
    summary: transposed
      ? "Spreads each position over a window, which enlarges the spatial axes."
      : "Slides kernels over the spatial axes, and makes a channel of each.",
    parameters: {
      input: layerInput,
      weight: only(weight, ({ shape, size }) => shape.length === spatialRank + 2 && size > 0),
      bias: optional(weight),
      ...slidingParameters(spatialRank),
    },
    declines: (parsed) => isRefused(parsed, transposed),
    shape(parsed, context) {
      const { input, weight, bias, groups } = parsed;
      const [whole = 0, perGroup = 0, ...kernel] = weight.shape;
      const [inputs, outputs] = transposed ? [whole, perGroup * groups] : [perGroup * groups, whole];
      if (whole % groups || (bias && !sameShape(bias.shape, [outputs]))) context.decline();
      checkAccepted(input, spatialInput(spatialRank, inputs));
      const lengths = convolvedLengths(input.shape.slice(-spatialRank), kernel, parsed, transposed);
      checkWindowsFit(lengths, kernel, input.shape);
      return [...input.shape.slice(0, -spatialRank - 1), outputs, ...lengths];
    },
    strides: ({ input }, context, shape) => imageStrides(shape, input, context),
    indexMap: ({ input: { shape } }) => keepingLeadingAxes(shape.length - spatialRank - 1, shape),
    layoutKnown: "if-inputs-row-major",
    annotate: (node, { input }, { call }) =>
      nameAxes(node, [...Array(input.shape.length - spatialRank - 1), call.given.outputs]),
  });
}

export function convolutionLayer(spatialRank: number, transposed = false) {
  return defineLayer({
    forward: convolution(spatialRank, transposed),
    parameters: {
      inputs: positive,
      outputs: positive,
      kernel: perSpatialAxis(spatialRank, 1),
      ...slidingParameters(spatialRank),
      ...LAYER_OPTIONS,
    },
    attributes: {
      in_channels: "inputs",
      out_channels: "outputs",
      kernel_size: "kernel",
      stride: "stride",
      padding: "padding",
      dilation: "dilation",
      groups: "groups",
    },
    tensors({ inputs, outputs, kernel, groups, hasBias }) {
      checkGroups([inputs, outputs], groups);
      const channels = transposed ? [inputs, outputs / groups] : [outputs, inputs / groups];
      return {
        weight: { shape: [...channels, ...kernel], namedAfter: [transposed ? "inputs" : "outputs"] },
        bias: hasBias && { shape: [outputs], namedAfter: ["outputs"] },
      };
    },
    accepts: ({ inputs }) => spatialInput(spatialRank, inputs),
  });
}

export function checkGroups(channelCounts: number[], groups: number, raises = "ValueError"): void {
  const uneven = channelCounts.find((channels) => channels % groups);
  if (uneven)
    throw new Refusal(raises, "other", `${uneven} channels do not divide into ${groups} equal groups.`);
}
