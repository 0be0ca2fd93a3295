// Distances, losses and blends. Only their shapes are worked out.

import { broadcastShape } from "../../core/moves/elementwise";
import { matrixProduct } from "../../core/moves/folds";
import { axisIn } from "../../core/moves/mismatch";
import { moveAxes } from "../../core/moves/views";
import { isFloat } from "../../core/tensor/dtype";
import { sameShape } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { commonDtype } from "../dtypes";
import { weight } from "../layers/layer-parameters";
import { floatTensor, integer, oneOf, only, optional, setting, tensor } from "../parameters";
import { combined, meetingDtype, operand } from "./operands";

const floatOperand = only(operand, ({ tensor: { dtype } }) => isFloat(dtype));

function floatFunction(summary: string) {
  return defineOperation({
    summary,
    parameters: { input: floatOperand, other: floatOperand, share: optional(operand) },
    result: ({ input, other, share }, context) =>
      combined(
        share ? [input, other, share] : [input, other],
        meetingDtype(input, other, context.dialect),
        undefined,
        context,
      ),
    layoutKnown: "if-inputs-row-major",
  });
}

export const arctan2 = floatFunction("The angle of each pair of coordinates.");
export const lerp = floatFunction("A point between each pair of elements.").unless(
  ({ input, other }) => input.tensor.dtype !== other.tensor.dtype,
);

export const addedProduct = defineOperation({
  summary: "A matrix product, with a tensor added to it.",
  parameters: { added: tensor, input: weight, other: weight, rank: setting(2) },
  declines: ({ input, other, rank }) =>
    input.shape.length !== rank ||
    other.shape.length !== rank ||
    !sameShape(input.shape.slice(0, -2), other.shape.slice(0, -2)),
  shape({ added, input, other }, context) {
    const { shape } = matrixProduct(input, other, input.dtype).tensor;
    return sameShape(broadcastShape([shape, added.shape]), shape) ? shape : context.decline();
  },
  layoutKnown: "always",
});

export const cosineSimilarity = defineOperation({
  summary: "The cosine between each pair of vectors along an axis.",
  parameters: { input: floatTensor, other: weight, axis: optional(integer, 1) },
  shape({ input, other, axis }) {
    const shape = broadcastShape([input.shape, other.shape]);
    return shape.toSpliced(axisIn(axis, shape.length), 1);
  },
});

export const distances = defineOperation({
  summary: "The distance from each row of one matrix to each row of another.",
  parameters: { input: floatTensor, other: weight },
  declines: ({ input, other }) => input.shape.length < 2 || other.shape.length < 2,
  shape: ({ input, other }) =>
    matrixProduct(input, moveAxes(other, [-1], [-2]).tensor, input.dtype).tensor.shape,
});

const keepsElements = optional(oneOf({ none: true, mean: false, sum: false }), false);

export const elementLoss = defineOperation({
  summary: "A loss for each element, or their mean or sum.",
  parameters: { input: floatTensor, target: weight, keepsElements },
  declines: ({ input, target }) => !sameShape(input.shape, target.shape),
  shape: ({ input, keepsElements }) => (keepsElements ? input.shape : []),
});

export const classLoss = defineOperation({
  summary: "A loss for each row of scores, or their mean or sum.",
  parameters: { input: floatTensor, target: tensor, keepsElements },
  declines: ({ input, target }) =>
    input.shape.length < 2 ||
    target.dtype !== "int64" ||
    !sameShape(input.shape.toSpliced(1, 1), target.shape),
  shape: ({ target, keepsElements }) => (keepsElements ? target.shape : []),
});

export const convolve = defineOperation({
  summary: "Slides one vector along another.",
  parameters: {
    input: tensor,
    other: tensor,
    mode: optional(oneOf({ full: "full", same: "same", valid: "valid" } as const), "full"),
  },
  declines: ({ input, other }) =>
    [input, other].some(({ shape, size }) => shape.length !== 1 || !size) || !isFloat(input.dtype),
  shape({ input, other, mode }) {
    const [short, long] = [Math.min(input.size, other.size), Math.max(input.size, other.size)];
    return [{ full: long + short - 1, same: long, valid: long - short + 1 }[mode]];
  },
  dtype: ({ input, other }, { dialect }) => commonDtype([input, other], dialect),
  layoutKnown: "always",
});
