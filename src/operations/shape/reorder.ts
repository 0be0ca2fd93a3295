import { copyOf } from "../../core/moves/dense";
import { chain, type MappedTensor, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import * as views from "../../core/moves/views";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import { integer, integers, optional, tensor, tensorWithAxes } from "../parameters";

export function reverseAxes(input: Tensor): MappedTensor {
  return views.permute(input, axesOf(input.shape).reverse());
}

function swap(input: Tensor, first: number, second: number): MappedTensor {
  const order = axesOf(input.shape);
  const [one, other] = [axisIn(first, order.length), axisIn(second, order.length)];
  [order[one], order[other]] = [other, one];
  return views.permute(input, order);
}

export const permute = defineOperation({
  summary: "Puts the axes in a given order, or else reverses them.",
  parameters: { input: tensor, axes: optional(integers) },
  move: ({ input, axes }) => (axes ? views.permute(input, axes) : reverseAxes(input)),
  memory: "view",
  facts: { listsAxes: true },
});

export const transposeMatrix = defineOperation({
  summary: "Swaps the axes of a tensor that has two at most.",
  parameters: { input: tensor },
  move({ input }) {
    if (input.shape.length > 2) throw new ArgumentMismatch("order", "`t()` takes two axes at most.");
    return reverseAxes(input);
  },
  memory: "view",
});

export const swapAxes = defineOperation({
  summary: "Swaps two axes.",
  parameters: { input: tensorWithAxes, first: integer, second: integer },
  move: ({ input, first, second }) => swap(input, first, second),
  memory: "view",
});

export const swapLastAxes = defineOperation({
  summary: "Swaps the last two axes.",
  parameters: { input: tensor },
  declines: ({ input }) => input.shape.length < 2,
  move: ({ input }) => swap(input, -2, -1),
  memory: "view",
});

export const moveAxes = defineOperation({
  summary: "Moves axes to other places, and keeps the order of the rest.",
  parameters: { input: tensorWithAxes, source: integers, destination: integers },
  move: ({ input, source, destination }) => views.moveAxes(input, source, destination),
  memory: "view",
});

export const flip = defineOperation({
  summary: "Reverses the positions of some axes, or of all.",
  parameters: { input: tensorWithAxes, axes: optional(integers) },
  move({ input, axes = axesOf(input.shape) }, { dialect: { memory } }) {
    const reversed = views.reverse(input, axes);
    if (!memory?.forwardStridesOnly) return reversed;
    return chain(reversed, (view) => unmoved(copyOf(view, input.dtype, memory.copyStrides(input))));
  },
  memory: "view-if-possible",
});

export const flipRows = flip.with({ axes: [0] });
export const flipColumns = flip.with({ axes: [1] }).unless(({ input }) => input.shape.length < 2);
