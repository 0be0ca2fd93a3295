// Indexing by lists of positions and by masks: `x[order]`, `x[:, [0, 2]]`, `x[rows, columns]`, `x[x > 0, 1:]`.

import { groupsOf } from "../../core/lists";
import { listed } from "../../core/moves/create";
import { copyOf } from "../../core/moves/dense";
import { broadcastShape } from "../../core/moves/elementwise";
import { chain, type MappedTensor, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { reshape, rowMajorCopy } from "../../core/moves/reshape";
import { positionIn, type Subscript } from "../../core/moves/subscript";
import { takePositions } from "../../core/moves/take";
import { expand, moveAxes } from "../../core/moves/views";
import { axesOf, elementCount, sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import type { Dialect } from "../dialect";
import { isInteger } from "../dtypes";
import { numbersOf } from "../known-values";
import { isSequence } from "../python-values";
import { truePlaces } from "../search/nonzero";
import { noteSettledValues, tiedOrderOf, valuesInAnyOrder } from "../search/tied-order";
import { literalNode } from "../tensor-arguments";
import { latest } from "../tensor-node";
import type { OperationValue } from "../value";
import { selectedView, subscriptOf, type WrittenIndex } from "./subscripts";

export function isIndexList(entry: OperationValue): boolean {
  return isSequence(entry) || (entry.kind === "tensor" && entry.node.tensor.shape.length > 0);
}

/** A list or a mask in an index, with the axes of the input that it picks from. */
interface IndexList {
  tensor: Tensor;
  axes: number[];
}

function tensorOf(entry: OperationValue, context: OperationContext): Tensor {
  const { tensor } = entry.kind === "tensor" ? latest(entry.node) : literalNode(entry, context);
  // PyTorch reads uint8 as a mask.
  const holdsPositions = isInteger(tensor.dtype)
    ? tensor.dtype !== "uint8"
    : isSequence(entry) && !tensor.size;
  return holdsPositions || (tensor.dtype === "bool" && context.dialect.indexesByMask && tensor.size)
    ? tensor
    : context.decline();
}

/** An index as its lists, and the subscripts that remain when those take their axes whole. */
interface PartedIndex {
  lists: IndexList[];
  subscripts: Subscript[];
}

function readIndex(rank: number, entries: OperationValue[], context: OperationContext): PartedIndex {
  const read = entries.map((entry) => {
    if (!isIndexList(entry)) return { subscripts: [subscriptOf(entry)] };
    const tensor = tensorOf(entry, context);
    return {
      tensor,
      subscripts: Array<Subscript>(tensor.dtype === "bool" ? tensor.shape.length : 1).fill({}),
    };
  });
  const subscripts = read.flatMap((entry) => entry.subscripts);
  const dotted = rank - subscripts.filter((entry) => entry !== null && entry !== "...").length;
  const lists: IndexList[] = [];
  let axis = 0;
  for (const { tensor, subscripts: own } of read) {
    if (tensor) lists.push({ tensor, axes: own.map((_, place) => axis + place) });
    if (own[0] !== null) axis += own[0] === "..." ? dotted : own.length;
  }
  return { lists, subscripts };
}

/** A mask as the row-major places, among the axes that it covers, at which it is true. */
function placesIn({ tensor }: IndexList, lengths: number[], context: OperationContext): Tensor {
  if (tensor.dtype !== "bool") return tensor;
  if (!sameShape(tensor.shape, lengths)) {
    const message = `A mask of shape ${formatShape(tensor.shape)} cannot select from axes of lengths ${formatShape(lengths)}.`;
    throw new ArgumentMismatch("rank", message);
  }
  const places = truePlaces(tensor, context);
  return listed([places.length], "int64", places);
}

/** The shape to which the lists broadcast, and what each of its elements picks from their axes taken as one. */
function combinedPlaces(
  input: Tensor,
  lists: IndexList[],
  context: OperationContext,
): { shape: number[]; places?: number[] } {
  const picks = lists.map((list) => {
    const lengths = list.axes.map((axis) => input.shape[axis] ?? 0);
    return { tensor: placesIn(list, lengths, context), length: elementCount(lengths) };
  });
  let shape: number[];
  try {
    shape = broadcastShape(picks.map(({ tensor }) => tensor.shape));
  } catch (error) {
    if (!(error instanceof ArgumentMismatch)) throw error;
    throw new ArgumentMismatch("index", `These index lists do not fit each other. ${error.message}`);
  }
  const columns = picks.map(({ tensor, length }) =>
    numbersOf(expand(tensor, shape).tensor, context)?.map((position) => positionIn(position, length)),
  );
  if (columns.includes(undefined)) return { shape };
  const places = columns[0]?.map((_, member) =>
    picks.reduce((place, { length }, list) => place * length + (columns[list]?.[member] ?? 0), 0),
  );
  return { shape, places };
}

/** Whether the lists stand side by side, so that their axes stay in place. Otherwise those go to the front. */
function areAdjacent(entries: OperationValue[], viewAxes: number[], context: OperationContext): boolean {
  const picking = entries.flatMap((entry, place) =>
    isIndexList(entry) || typeof subscriptOf(entry) === "number" ? place : [],
  );
  const places = context.dialect.integersBesideLists === "select-first" ? viewAxes : picking;
  return places.every((place, rank) => place - rank === places[0]);
}

function takesAll(entry: Subscript): boolean {
  if (entry === null || typeof entry === "number") return false;
  return entry === "..." || Object.values(entry).every((end) => end === undefined);
}

export interface PickedTensor extends MappedTensor {
  /** The strides follow those of the input and of the lists, in ways that differ between frameworks. */
  isLayoutKnown: boolean;
}

function isOneFlatList(lists: IndexList[]): boolean {
  return lists.length === 1 && lists[0]?.tensor.shape.length === 1;
}

function isModelled(
  { entries, isTuple }: WrittenIndex,
  { lists, subscripts }: PartedIndex,
  dialect: Dialect,
): boolean {
  const { indexLists, integersBesideLists } = dialect;
  const isBareList = !isTuple && entries[0]?.kind === "list";
  if (indexLists === "never" || (isBareList && indexLists !== "anywhere")) return false;
  // PyTorch reads a bare list of lists as a tuple.
  if (isBareList && !isOneFlatList(lists) && integersBesideLists === "select-first") return false;
  if (integersBesideLists) return true;
  return isOneFlatList(lists) && subscripts.every(takesAll) && entries.every(({ kind }) => kind !== "tuple");
}

export function pickByLists(input: Tensor, index: WrittenIndex, context: OperationContext): PickedTensor {
  const { entries, isTuple } = index;
  const { memory } = context.dialect;
  const { lists, subscripts } = readIndex(input.shape.length, entries, context);
  if (!isModelled(index, { lists, subscripts }, context.dialect) || !input.size) context.decline();

  const view = selectedView(input, subscripts, isTuple, context);
  const axes = lists.flatMap((list) =>
    list.axes.map((axis) => view.viewAxes.findIndex(({ from }) => from === axis)),
  );
  const { shape, places } = combinedPlaces(input, lists, context);
  const others = view.tensor.shape.filter((_, axis) => !axes.includes(axis));
  const merged = elementCount(axes.map((axis) => view.tensor.shape[axis] ?? 0));
  const start = areAdjacent(entries, axes, context) ? (axes[0] ?? 0) : 0;
  const picked = chain(
    view,
    (whole) => moveAxes(whole, axes, axesOf(axes)),
    (moved) => (axes.length > 1 ? reshape(moved, [merged, ...others]) : unmoved(moved)),
    (rows) =>
      gatherRows(
        rows,
        elementCount(shape),
        places,
        isOneFlatList(lists) ? lists[0]?.tensor : undefined,
        context,
      ),
    (taken) => (shape.length > 1 ? reshape(taken, [...shape, ...others]) : unmoved(taken)),
    (taken) =>
      moveAxes(
        taken,
        axesOf(shape),
        shape.map((_, axis) => start + axis),
      ),
    (placed) => (start && !memory?.listedAxisOutermost ? rowMajorCopy(placed) : unmoved(placed)),
  );
  const areRowMajor =
    input.contiguous && lists.every(({ tensor }) => tensor.contiguous || tensor.shape.length === 1);
  if (!memory || areRowMajor || picked.tensor.shape.length === 1) return { ...picked, isLayoutKnown: true };
  // The other axes most often keep their order in memory. These strides only say where the listed ones lie among them.
  const outermost = memory.listedAxisOutermost
    ? shape.map((_, axis) => Number.MAX_SAFE_INTEGER - axis)
    : shape.map(() => 0);
  const strides = view.tensor.strides
    .filter((_, axis) => !axes.includes(axis))
    .toSpliced(start, 0, ...outermost);
  const { shape: whole, dtype } = picked.tensor;
  const tensor = copyOf(picked.tensor, dtype, memory.elementwiseStrides(whole, [{ shape: whole, strides }]));
  return { ...picked, tensor, isLayoutKnown: false };
}

/** What any index selects. */
export function selectByIndex(input: Tensor, index: WrittenIndex, context: OperationContext): MappedTensor {
  const { entries, isTuple } = index;
  return entries.some(isIndexList)
    ? pickByLists(input, index, context)
    : selectedView(input, entries.map(subscriptOf), isTuple, context);
}

/** Rows by position. Those in the order of an unstable sort have the values that every such order agrees on. */
function gatherRows(
  rows: Tensor,
  count: number,
  places: number[] | undefined,
  index: Tensor | undefined,
  context: OperationContext,
): MappedTensor {
  const taken = takePositions(rows, 0, count, places);
  const order = index && tiedOrderOf(index);
  const numbers = order && count <= (rows.shape[0] ?? 0) ? numbersOf(rows, context) : undefined;
  if (!order || !numbers) return taken;
  const values = valuesInAnyOrder(groupsOf(numbers, elementCount(rows.shape.slice(1))), order);
  if (values.every((value) => value !== undefined))
    return { ...taken, tensor: listed(taken.tensor.shape, rows.dtype, values) };
  noteSettledValues(taken, values);
  return taken;
}
