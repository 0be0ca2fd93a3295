import { chain, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import * as moves from "../../core/moves/reshape";
import { Refusal } from "../../core/refusal";
import { elementCount } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import { defineOperation } from "../define";
import { relyOnLayout } from "../layout";
import { axisOfInput, integer, itemsOf, lengths, oneOf, optional, setting, tensor } from "../parameters";
import { nameAxes } from "../tensor-node";
import { reverseAxes } from "./reorder";

/** NumPy's `order`. In Fortran's, the first axis runs fastest. */
const isColumnMajor = optional(oneOf({ C: false, F: true }), false);

export const reshape = defineOperation({
  summary: "The same elements in the same order, under another shape.",
  parameters: { input: tensor, shape: lengths, isColumnMajor },
  move({ input, shape, isColumnMajor }) {
    if (!isColumnMajor) return moves.reshape(input, shape);
    const reversed = moves.resolveShape(shape, input.size).reverse();
    return chain(reverseAxes(input), (turned) => moves.reshape(turned, reversed), reverseAxes);
  },
  memory: "view-if-possible",
  shapeWrittenIn: "shape",
  facts: { listsAxes: true, reshapes: true },
});

/** Dividing an axis works for any strides, and only merging two depends on them. */
function mergesAxes(from: number[], to: number[]): boolean {
  const boundaries = new Set([1, ...to.map((_, axis) => elementCount(to.slice(axis)))]);
  return from.some((_, axis) => !boundaries.has(elementCount(from.slice(axis))));
}

export const view = defineOperation({
  summary: "Another shape over the same memory. It is refused where that would take a copy.",
  parameters: { input: tensor, shape: lengths },
  move({ input, shape }, { inputNode }) {
    const resolved = moves.resolveShape(shape, input.size);
    if (mergesAxes(input.shape, resolved)) relyOnLayout(inputNode, "view");
    if (moves.viewStrides(input, resolved)) return moves.reshape(input, resolved);
    throw new Refusal(
      "RuntimeError",
      "view-fails",
      `A tensor of shape ${formatShape(input.shape)} with strides ${formatShape(input.strides)} cannot be viewed as ${formatShape(resolved)}: that would merge axes whose elements are not evenly spaced in memory.`,
    );
  },
  memory: "view",
  shapeWrittenIn: "shape",
  facts: { listsAxes: true, reshapes: true },
});

export const flatten = defineOperation({
  summary: "Merges a stretch of axes into one.",
  moves: "by-rule",
  parameters: { input: tensor, start: optional(integer, 0), stop: optional(integer, -1) },
  result({ input, start, stop }, context) {
    const { shape } = input;
    const first = axisIn(start, shape.length || 1);
    const last = axisIn(stop, shape.length || 1);
    if (first > last) throw new ArgumentMismatch("order", `Axis ${first} comes after axis ${last}.`);
    if (first === last && shape.length) return context.inputNode;
    const merged = elementCount(shape.slice(first, last + 1));
    return context.derive(moves.reshape(input, [...shape.slice(0, first), merged, ...shape.slice(last + 1)]));
  },
});

export const ravel = defineOperation({
  summary: "All elements on one axis, in a copy unless the tensor is contiguous.",
  parameters: { input: tensor, isColumnMajor, alwaysCopies: setting(false) },
  move: ({ input, isColumnMajor, alwaysCopies }) =>
    chain(
      isColumnMajor ? reverseAxes(input) : unmoved(input),
      (ordered) => (ordered.contiguous && !alwaysCopies ? unmoved(ordered) : moves.rowMajorCopy(ordered)),
      (whole) => moves.reshape(whole, [whole.size]),
    ),
  memory: "view-if-possible",
});

export const unflatten = defineOperation({
  summary: "Divides one axis into several.",
  parameters: { input: tensor, axis: axisOfInput(), sizes: lengths },
  move({ input, axis, sizes }) {
    const { shape } = input;
    const parts = moves.resolveShape(sizes, shape[axis] ?? 0, axis);
    return moves.reshape(input, [...shape.slice(0, axis), ...parts, ...shape.slice(axis + 1)]);
  },
  memory: "view",
  annotate: (node, { axis }, context) =>
    nameAxes(node, [...Array(axis), ...itemsOf(context.call.given.sizes, context)]),
});
