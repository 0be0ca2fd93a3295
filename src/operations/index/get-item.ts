import { chain } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { rowMajorCopy } from "../../core/moves/reshape";
import { type Subscript, select } from "../../core/moves/subscript";
import { sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { computedNode } from "../known-values";
import { assumeLayout } from "../layout";
import { axisOfInput, integer, tensor } from "../parameters";
import { intValue } from "../python-values";
import { latest, type TensorNode } from "../tensor-node";
import { type OperationValue, Unknowable } from "../value";
import { isIndexList, pickByLists, selectByIndex } from "./index-lists";
import { type SelectedView, selectedView, subscriptOf, type WrittenIndex, writtenIndex } from "./subscripts";

export const getItem = defineOperation({
  summary: "Selects by integers, slices, None and `...`, by lists of positions, and by boolean masks.",
  parameters: { input: tensor, index: writtenIndex },
  result({ input, index }, context) {
    const { entries, isTuple } = index;
    if (entries.some(isUnknownPosition)) return atUnknownPositions(input, index, context);
    if (!entries.some(isIndexList)) return selected(input, entries.map(subscriptOf), isTuple, context);
    const picked = pickByLists(input, index, context);
    const node = context.derive(picked);
    return picked.isLayoutKnown ? node : assumeLayout(node);
  },
});

export const maskedSelect = getItem.unless(({ input, index }) => {
  const [entry] = index.entries;
  const mask = entry?.kind === "tensor" ? entry.node.tensor : undefined;
  return mask?.dtype !== "bool" || !sameShape(mask.shape, input.shape);
});

export const selectPosition = defineOperation({
  summary: "Selects one position of one axis, and drops that axis.",
  parameters: { input: tensor, axis: axisOfInput(), position: integer },
  result: ({ input, axis, position }, context) =>
    selected(input, [...Array<Subscript>(axis).fill({}), position], false, context),
});

function isUnknownPosition(entry: OperationValue): boolean {
  const scalar = entry.kind === "tensor" ? latest(entry.node).tensor : undefined;
  return (
    !!scalar && !scalar.shape.length && !scalar.known && isInteger(scalar.dtype) && scalar.dtype !== "uint8"
  );
}

/** `x[scores.argmax()]` has the shape of `x[0]`, whatever the scores. */
function atUnknownPositions(input: Tensor, index: WrittenIndex, context: OperationContext): TensorNode {
  // A write through the result would reach a part of the input that we cannot name, so its values must be unknown already.
  if (input.known) throw new Unknowable();
  const entries = index.entries.map((entry) => (isUnknownPosition(entry) ? intValue(0) : entry));
  const { shape, dtype } = selectByIndex(input, { ...index, entries }, context).tensor;
  return assumeLayout(computedNode(shape, dtype, undefined, context));
}

/** An integer past the end leaves an empty axis, which cannot be squeezed. One before the start may wrap around again. */
function checkSqueezable(input: Tensor, subscripts: Subscript[]): void {
  if (subscripts.some((entry) => typeof entry === "number" && entry < 0)) return;
  try {
    select(input, subscripts);
  } catch (error) {
    if (error instanceof ArgumentMismatch && error.kind === "index")
      throw new ArgumentMismatch("squeeze", error.message);
  }
}

function selected(
  input: Tensor,
  subscripts: Subscript[],
  isTuple: boolean,
  context: OperationContext,
): TensorNode {
  if (isTuple && context.dialect.squeezesTupleIndices) checkSqueezable(input, subscripts);
  const view = selectedView(input, subscripts, isTuple, context);
  const isScalar = context.dialect.hasScalars && !view.viewAxes.length && !subscripts.includes("...");
  const node = context.derive(isScalar ? chain(view, rowMajorCopy) : view);
  node.slice = sliceOfOneAxis(input.shape, view);
  return node;
}

function sliceOfOneAxis(shape: number[], { viewAxes, corner }: SelectedView): TensorNode["slice"] {
  const keepsAxes = viewAxes.length === shape.length && viewAxes.every(({ from }, axis) => from === axis);
  const [cut, another] = viewAxes.filter(
    ({ length, step = 1 }, axis) => length !== shape[axis] || step !== 1,
  );
  if (!keepsAxes || cut?.from === undefined || another) return undefined;
  const { from: axis, length, step = 1 } = cut;
  if (step < 0) return undefined;
  const start = corner[axis] ?? 0;
  const stop = Math.min(start + length * step, shape[axis] ?? 0);
  return { axis, bounds: step === 1 ? { start, stop } : { start, stop, step } };
}
