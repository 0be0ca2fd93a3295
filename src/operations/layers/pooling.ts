import { ArgumentMismatch } from "../../core/moves/mismatch";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { DescribedTensor, ParameterType, ParameterTypes, ParsedArguments } from "../declaration";
import { defineOperation } from "../define";
import { flag, listOf, only, optional, positive } from "../parameters";
import { isSequence } from "../python-values";
import { spatialInput } from "./accepted-input";
import { checkWindowsFit } from "./convolution";
import { layerOf } from "./layer";
import { imageStrides, keepingLeadingAxes, layerInput, perSpatialAxis } from "./layer-parameters";

/** A result with other lengths on the last axes, which `resized` gives. */
export function resizing<Types extends ParameterTypes & { input: ParameterType<Tensor> }>(
  resized: (parsed: ParsedArguments<Types>) => number[],
): DescribedTensor<Types> & { layoutKnown: "if-inputs-row-major" } {
  return {
    shape(parsed) {
      const lengths = resized(parsed);
      return [...parsed.input.shape.slice(0, -lengths.length), ...lengths];
    },
    strides: ({ input }, context, shape) => imageStrides(shape, input, context),
    indexMap(parsed) {
      const { shape } = parsed.input;
      return keepingLeadingAxes(shape.length - resized(parsed).length, shape);
    },
    layoutKnown: "if-inputs-row-major",
  };
}

/** For any other rank, each kind of pooling raises a class of its own. */
function pooledInput(spatialRank: number): ParameterType<Tensor> {
  return only(layerInput, ({ shape }) => !!spatialInput(spatialRank).ranks?.includes(shape.length));
}

/** The positions of the maxima are not modelled. */
const withoutIndices = only(flag, (wanted) => !wanted);

export function pooling(spatialRank: number) {
  const parameters = {
    input: pooledInput(spatialRank),
    kernel: perSpatialAxis(spatialRank, 1),
    stride: optional(perSpatialAxis(spatialRank, 1)),
    padding: perSpatialAxis(spatialRank, 0, 0),
    dilation: perSpatialAxis(spatialRank, 1, 1),
    roundsUp: flag,
    withoutIndices,
  };
  return defineOperation({
    summary: "Slides a window over the spatial axes, and keeps one value of each.",
    parameters,
    ...resizing<typeof parameters>(({ input, kernel, stride = kernel, padding, dilation, roundsUp }) => {
      const lengths = input.shape.slice(-spatialRank).map((length, axis) => {
        const [width = 1, step = 1, added = 0] = [kernel[axis], stride[axis], padding[axis]];
        if (2 * added > width) {
          const message = `A padding of ${formatShape(padding)} is more than half of the kernel ${formatShape(kernel)}.`;
          throw new ArgumentMismatch("padding", message);
        }
        const steps = (length + 2 * added - (dilation[axis] ?? 1) * (width - 1) - 1) / step;
        // No window may start in the padding at the far end.
        const startsInside = Math.ceil(steps) * step < length + added;
        return roundsUp ? Math.ceil(steps) + Number(startsInside) : Math.floor(steps) + 1;
      });
      checkWindowsFit(lengths, kernel, input.shape);
      return lengths;
    }),
  });
}

export function poolingLayer(spatialRank: number) {
  const attributes = { kernel_size: "kernel", stride: "stride", padding: "padding" } as const;
  return layerOf(pooling(spatialRank), attributes, spatialInput(spatialRank));
}

/** None keeps the length of an axis. */
const wantedLength: ParameterType<number | undefined> = {
  read: (value, context) => (value?.kind === "none" ? undefined : positive.read(value, context)),
};

export function adaptivePooling(spatialRank: number) {
  const parameters = { input: pooledInput(spatialRank), size: listOf(wantedLength), withoutIndices };
  return defineOperation({
    summary: "Pools the spatial axes to the lengths that are asked for.",
    parameters,
    declines: ({ size }, { call }) => isSequence(call.given.size) && size.length !== spatialRank,
    ...resizing<typeof parameters>(({ input, size }) =>
      input.shape.slice(-spatialRank).map((length, axis) => size[axis % size.length] ?? length),
    ),
  });
}

export function adaptivePoolingLayer(spatialRank: number) {
  return layerOf(adaptivePooling(spatialRank), { output_size: "size" }, spatialInput(spatialRank));
}
