import { ArgumentMismatch } from "../../core/moves/mismatch";
import { defineOperation } from "../define";
import { listOf, oneOf, optional, positive, pythonNumber, unparsed } from "../parameters";
import { isSequence } from "../python-values";
import { layerOf } from "./layer";
import { keepingLeadingAxes, layerInput, weight } from "./layer-parameters";
import { resizing } from "./pooling";

/** The ranks of batches of images, sequences and volumes, with the usual one first. */
const ANY_SPATIAL = [4, 3, 5];

/** The ranks that each mode takes. */
const interpolationRanks = oneOf({
  nearest: ANY_SPATIAL,
  "nearest-exact": ANY_SPATIAL,
  area: ANY_SPATIAL,
  linear: [3],
  bilinear: [4],
  bicubic: [4],
  trilinear: [5],
});

const INTERPOLATION = {
  input: layerInput,
  size: optional(listOf(positive)),
  scale: optional(listOf(pythonNumber)),
  ranks: optional(interpolationRanks, ANY_SPATIAL),
  alignsCorners: unparsed,
};

export const interpolate = defineOperation({
  summary: "Resamples the spatial axes to a size, or by a factor.",
  parameters: INTERPOLATION,
  declines({ input: { shape }, size, scale, ranks, alignsCorners }, { call: { given } }) {
    const miscounts = isSequence(given.size ?? given.scale) && (size ?? scale)?.length !== shape.length - 2;
    const cannotAlign = alignsCorners !== undefined && ranks === ANY_SPATIAL;
    return !size === !scale || !ranks.includes(shape.length) || miscounts || cannotAlign;
  },
  ...resizing<typeof INTERPOLATION>(({ input, size, scale = [] }) =>
    input.shape.slice(2).map((length, axis) => {
      const scaled =
        size?.[axis % size.length] ?? Math.floor(length * (scale[axis % scale.length]?.value ?? 1));
      if (scaled < 1)
        throw new ArgumentMismatch("padding", `This factor leaves nothing of a length of ${length}.`);
      return scaled;
    }),
  ),
});

export const upsampleLayer = layerOf(interpolate, { scale_factor: "scale" }, { ranks: ANY_SPATIAL });

export const gridSample = defineOperation({
  summary: "Samples an image at the points of a grid.",
  parameters: { input: layerInput, grid: weight },
  declines: ({ input: { shape }, grid }) =>
    ![4, 5].includes(shape.length) ||
    grid.shape.length !== shape.length ||
    grid.shape[0] !== shape[0] ||
    grid.shape.at(-1) !== shape.length - 2,
  shape: ({ input, grid }) => [...input.shape.slice(0, 2), ...grid.shape.slice(1, -1)],
  indexMap: ({ input }) => keepingLeadingAxes(2, input.shape),
});
