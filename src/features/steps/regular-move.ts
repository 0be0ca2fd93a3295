import { routeBetween } from "../../core/partitions/route";
import { sameShape } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import { stepsBetween } from "./lineage";
import { everyIndex, probeIndices } from "./probes";

/**
 * One factor of a result's axis. Read like a digit of the position on that axis, it moves evenly along one axis of the
 * source. Axis 0 of six 4 × 4 tiles has two: 3 steps of 4 columns, and then 2 steps of 4 rows.
 */
export interface Stride {
  /** The axis of the result. */
  axis: number;
  count: number;
  /** -1 when it stays in place, and so repeats. */
  sourceAxis: number;
  step: number;
}

/** Where every element of a result comes from, as a formula. */
export interface RegularMove {
  /** The source of the first element. */
  corner: readonly number[];
  /** By axis, and within an axis the fastest first. */
  strides: Stride[];
}

type SourceOf = (index: readonly number[]) => readonly number[] | undefined;

/** Up to this size a formula is checked on every element. A list of positions can break one anywhere, so it needs that. */
const MOST_CHECKED = { "by-rule": 512, "by-list": 20_000 };

/** The formula that leads from `to` back to `from`. There is none after padding, a roll or a shuffle. */
export function findRegularMove(from: TensorNode, to: TensorNode): RegularMove | undefined {
  const { shape, size } = to.tensor;
  const route = routeBetween(to, from);
  const sourceOf: SourceOf = (index) => route(index)[0];
  const corner = size > 0 ? sourceOf(shape.map(() => 0)) : undefined;
  if (!corner) return undefined;
  const strides: Stride[] = [];
  for (const axis of shape.keys()) {
    const found = stridesAlong(shape, axis, corner, sourceOf);
    if (!found) return undefined;
    strides.push(...found);
  }
  const kind = stepsBetween([from], to).every(({ moves }) => moves === "by-rule") ? "by-rule" : "by-list";
  const isSmall = size <= MOST_CHECKED[kind];
  if (!isSmall && kind === "by-list") return undefined;
  const move = { corner, strides };
  for (const index of isSmall ? everyIndex(shape) : probeIndices(shape)) {
    const source = sourceOf(index);
    if (!source || !sameShape(source, predict(move, index))) return undefined;
  }
  return move;
}

function stridesAlong(
  shape: readonly number[],
  axis: number,
  corner: readonly number[],
  sourceOf: SourceOf,
): Stride[] | undefined {
  const length = shape[axis] ?? 1;
  const sourceAt = (position: number) =>
    sourceOf(shape.map((_, other) => (other === axis ? position : 0))) ?? [];
  const strides: Stride[] = [];
  for (let unit = 1; unit < length; ) {
    const next = sourceAt(unit);
    const sourceAxis = next.findIndex((position, other) => position !== corner[other]);
    const step = (next[sourceAxis] ?? 0) - (corner[sourceAxis] ?? 0);
    const keepsPace = (times: number): boolean =>
      sameShape(
        sourceAt(times * unit),
        corner.map((start, other) => start + (other === sourceAxis ? times * step : 0)),
      );
    const count = firstFailure(keepsPace, length / unit);
    if (count < 2 || (length / unit) % count !== 0) return undefined;
    strides.push({ axis, count, sourceAxis, step });
    unit *= count;
  }
  return strides;
}

/** The least number from 1 for which a test fails, by halving; `end` if it holds for all below that. */
function firstFailure(holds: (number: number) => boolean, end: number): number {
  let [good, bad] = [0, end];
  while (bad - good > 1) {
    const middle = good + Math.floor((bad - good) / 2);
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return bad;
}

function predict({ corner, strides }: RegularMove, index: readonly number[]): number[] {
  const [source, rest] = [[...corner], [...index]];
  for (const { axis, count, sourceAxis, step } of strides) {
    const position = rest[axis] ?? 0;
    if (sourceAxis >= 0) source[sourceAxis] = (source[sourceAxis] ?? 0) + (position % count) * step;
    rest[axis] = Math.floor(position / count);
  }
  return source;
}
