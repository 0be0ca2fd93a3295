import { elementCount } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import { type AxisSpread, leftOver, spreadOn, withLoneWindow } from "./axis-spread";
import type { StepPair } from "./choose-steps";
import { keepsOrder } from "./compare-tensors";
import { findRegularMove, type RegularMove } from "./regular-move";
import { writtenWindowSteps } from "./window-steps";
import { writtenTiles } from "./written-tiles";

/** Steps that cut a tensor into boxes of one size, without a split call. */
export interface Cutting {
  kind: "tiles" | "windows" | "heads" | "strips" | "pieces";
  /** The tensor that is cut: the source, or what a pad or a roll has made of it. */
  base: TensorNode;
  result: TensorNode;
  /** The axes of the result that count the pieces. */
  pieceAxes: number[];
  count: number;
  /** One for each axis of `base`. */
  spreads: AxisSpread[];
  /** Those that a piece's size is given by. */
  cut: AxisSpread[];
  /** The pieces have as many elements as a square would, so squares were probably meant. */
  missesSquares: boolean;
}

/** Bases are looked for among no more than this many steps. */
const MOST_BASES = 8;

/** The tiles, windows, heads or strips that some steps make, if that is what they do. */
export function findCutting({ from, to, steps }: StepPair): Cutting | undefined {
  const [source, another] = from;
  if (!source || another || steps.length === 0 || !steps.every(({ moves }) => moves)) return undefined;
  for (const base of [source, ...steps.slice(0, -1)].slice(0, MOST_BASES)) {
    const move = findRegularMove(base, to);
    if (move) return cuttingOf(base, to, move);
  }
  return undefined;
}

function cuttingOf(base: TensorNode, to: TensorNode, move: RegularMove): Cutting | undefined {
  if (move.strides.some(({ step }) => step <= 0)) return undefined;
  return thinTilesOf(base, to, move) ?? cuttingByMove(base, to, move);
}

/** Tiles in a single row or column, or one position thick. */
function thinTilesOf(base: TensorNode, to: TensorNode, move: RegularMove): Cutting | undefined {
  const divided = writtenTiles(base, to);
  if (!divided?.some(({ count, size }) => count === 1 || size === 1)) return undefined;
  const counting = move.strides.filter(({ sourceAxis, count, step }) =>
    divided.some((each) => each.axis === sourceAxis && each.count === count && each.size === step),
  );
  const pieceAxes = [...new Set(counting.map(({ axis }) => axis))];
  const spreads = base.tensor.shape.flatMap((length, axis) => spreadOn(axis, length, move, pieceAxes) ?? []);
  const cut = spreads.filter((spread) =>
    divided.some(
      ({ axis, count, size }) => axis === spread.axis && count === spread.count && size === spread.size,
    ),
  );
  if (cut.length < divided.length || spreads.length < base.tensor.shape.length) return undefined;
  const count = elementCount(pieceAxes.map((axis) => to.tensor.shape[axis] ?? 1));
  return { kind: "tiles", base, result: to, pieceAxes, count, spreads, cut, missesSquares: false };
}

function cuttingByMove(base: TensorNode, to: TensorNode, move: RegularMove): Cutting | undefined {
  const squareAxes = axesBeforeSquares(base, to);
  const pieceAxes = squareAxes ?? (to.windowAxis === undefined ? outerAxes(base, move) : [to.windowAxis]);
  const windowSteps = writtenWindowSteps(base, to);
  const spreads = base.tensor.shape
    .flatMap((length, axis) => spreadOn(axis, length, move, pieceAxes) ?? [])
    .map((spread) => withLoneWindow(spread, windowSteps.get(spread.axis)));
  const hasLoneWindow = spreads.some(({ isLoneWindow }) => isLoneWindow);
  if ((pieceAxes.length === 0 && !hasLoneWindow) || spreads.length < base.tensor.shape.length)
    return undefined;
  const count = elementCount(pieceAxes.map((axis) => to.tensor.shape[axis] ?? 1));
  const cut = spreads.filter((spread) => (spread.count > 1 || spread.isLoneWindow) && spread.size > 1);
  const facts = { base, result: to, pieceAxes, count, spreads, cut, missesSquares: false };
  const [only, second] = cut;
  const [rows, columns] = spreads.slice(-2);
  if (cut.some(({ size, step, dilation }) => step !== size || dilation > 1))
    return { ...facts, kind: "windows" };
  if (second) return { ...facts, kind: "tiles" };
  if (hasLoneWindow) return { ...facts, kind: "windows" };
  if (squareAxes && rows && columns?.size === columns?.length)
    return { ...facts, kind: "strips", cut: [rows], missesSquares: true };
  if (!only || isRegrouping(base, to, move, pieceAxes, only)) return undefined;
  if (isHeads(only, move, pieceAxes, spreads.length)) return { ...facts, kind: "heads" };
  if (!rows || !columns || only.axis < rows.axis) return { ...facts, kind: "pieces" };
  if (rows.size === columns.size) return { ...facts, kind: "tiles", cut: [rows, columns] };
  const across = only === rows ? columns : rows;
  const keepsAcross =
    move.strides.some(({ sourceAxis }) => sourceAxis === across.axis) && across.size === across.length;
  if (!keepsAcross || (only === columns && spreads.length > 2)) return { ...facts, kind: "pieces" };
  const isFlattened = to.tensor.shape.length < spreads.length;
  return {
    ...facts,
    kind: "strips",
    missesSquares: isFlattened && holdsSquare(rows.size * columns.size, spreads),
  };
}

/** For each source axis that is spread over several axes of the result, the one that moves along it in the longest steps. */
function outerAxes(base: TensorNode, { strides }: RegularMove): number[] {
  const axes = base.tensor.shape.flatMap((_, sourceAxis) => {
    const own = strides.filter((stride) => stride.sourceAxis === sourceAxis);
    // Windows with a step of 1 tie with their own contents, and come first.
    const [outer, ...inner] = own.toSorted((one, other) => other.step - one.step || one.axis - other.axis);
    return outer && inner.some(({ axis }) => axis !== outer.axis) ? [outer.axis] : [];
  });
  return [...new Set(axes)].sort((one, other) => one - other);
}

/** For `img.reshape(-1, p, p)`, which looks like squares and keeps the order of the rows: the axes that count them. */
export function axesBeforeSquares(base: TensorNode, to: TensorNode): number[] | undefined {
  const [height = 0, width = 0] = base.tensor.shape.slice(-2);
  const { shape } = to.tensor;
  const [side = 0, otherSide] = shape.slice(-2);
  const keepsRows = base.tensor.shape.length > 2 && shape.at(-3) === height;
  const looksSquare = shape.length > 2 && side > 1 && side === otherSide && side < width && !keepsRows;
  if (!looksSquare || height % side !== 0 || width % side !== 0 || !keepsOrder(base, to)) return undefined;
  return [...shape.keys()].slice(0, -2);
}

/** A reshape to as many axes, or a pixel shuffle, divides one axis only to merge its parts into others. */
function isRegrouping(
  base: TensorNode,
  to: TensorNode,
  move: RegularMove,
  pieceAxes: number[],
  cut: AxisSpread,
): boolean {
  const [before, after] = [base.tensor.shape.length, to.tensor.shape.length];
  if (before === 2 && after <= 2) return true;
  return (
    before === after &&
    move.strides.some(({ axis, sourceAxis }) => pieceAxes.includes(axis) && sourceAxis !== cut.axis)
  );
}

/** The last axis is divided, and the pieces move in front of the axis before it: `(B, T, C)` to `(B, heads, T, d)`. */
function isHeads(
  cut: AxisSpread,
  { strides }: RegularMove,
  [pieceAxis = 0]: number[],
  rank: number,
): boolean {
  const tokens = strides.find(({ sourceAxis }) => sourceAxis === rank - 2);
  const within = strides.filter(({ sourceAxis, axis }) => sourceAxis === cut.axis && axis !== pieceAxis);
  return (
    rank > 2 &&
    cut.axis === rank - 1 &&
    within.length === 1 &&
    tokens !== undefined &&
    pieceAxis < tokens.axis
  );
}

/** Whether this many elements would make a square that tiles the image, with or without all its channels. */
function holdsSquare(elements: number, spreads: AxisSpread[]): boolean {
  const [height = 0, width = 0] = spreads.slice(-2).map(({ length }) => length);
  return [1, spreads.at(-3)?.length ?? 1].some((channels) => {
    const side = Math.sqrt(elements / channels);
    return side > 1 && Number.isInteger(side) && height % side === 0 && width % side === 0;
  });
}

/** The axes whose ends were dropped for want of a whole piece. A slice that takes one part of an axis is not among them. */
export function droppedEnds({ spreads, kind }: Cutting): AxisSpread[] {
  const isSpatial = kind === "tiles" || kind === "windows";
  return spreads.filter((spread) => {
    const rest = leftOver(spread);
    const isRemainder = rest < Math.max(spread.size, spread.step);
    return (
      spread.size > 1 &&
      rest > 0 &&
      (isSpatial ? isRemainder || spread.count > 1 : isRemainder && spread.count > 1)
    );
  });
}
