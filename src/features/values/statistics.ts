import { LIMITS } from "../../core/limits";
import { oncePer } from "../../core/once";
import { bytesPerElement, type Scalar } from "../../core/tensor/dtype";
import type { Pieces } from "../../core/tensor/pieces";
import { Tensor } from "../../core/tensor/tensor";
import { exactValue } from "../../figure/cell-text";
import { asViews, blocksOf } from "./blocks";
import { PIECES_PER_PAGE, type PieceStatistics, type PieceSummary } from "./types";

const BLOCK = 2 ** 15;
/** Short enough that an edit does not wait for it. */
const TURN_MILLISECONDS = 12;
/** A second sum, scaled by this, stands in when the plain one overflows. */
const SHRINK = 2 ** -64;
const MEAN_DIGITS = 7;
/** Below this, a whole number or a half is exact, and is written in full. */
const LARGEST_IN_FULL = 1e15;

interface StatisticsWork {
  steps: Generator<number, PieceSummary>;
  latest: PieceSummary;
}

/** The work on each piece of a split, by the piece's index. */
const worksOf = oncePer((_: Pieces) => new Map<number, StatisticsWork>());

export function formatNumber(value: number, digits: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
  if (Math.abs(value) < LARGEST_IN_FULL && Number.isInteger(value * 2)) return String(value);
  const rounded = Number(value.toPrecision(digits));
  // Padded with zeros, a rounded number would look exact.
  return Math.abs(rounded) < 10 ** digits ? String(rounded) : rounded.toExponential();
}

function spell({ dtype }: Tensor, min: Scalar, max: Scalar, mean: number, nans: number): PieceStatistics {
  const exact = (value: Scalar): string =>
    exactValue(new Tensor({ kind: "constant", length: 1, value }, dtype, []), []);
  return { min: exact(min), max: exact(max), mean: formatNumber(mean, MEAN_DIGITS), nans };
}

/** A range is least and greatest at two opposite corners, and its mean lies halfway. */
function byFormula(piece: Tensor): PieceStatistics {
  const corner = (sign: number): Scalar =>
    piece.at(piece.shape.map((length, axis) => (sign * (piece.strides[axis] ?? 0) > 0 ? length - 1 : 0)));
  const [first, last] = [corner(-1), corner(1)];
  const [min, max] = first <= last ? [first, last] : [last, first];
  return spell(piece, min, max, Number(min) / 2 + Number(max) / 2, Number.isNaN(min) ? piece.size : 0);
}

/** Yields the share that is done, and returns the statistics or why there are none. */
function* summarize(piece: Tensor): Generator<number, PieceSummary> {
  const { size, storage } = piece;
  if (size === 0) return "It is empty.";
  if (!piece.known) return "Its values are unknown.";
  if (storage.kind === "range" || storage.kind === "constant") return byFormula(piece);
  if (size * bytesPerElement(piece.dtype) > LIMITS.tensorBytes) return "It is past the limit of 1 GiB.";
  let min: Scalar = Number.POSITIVE_INFINITY;
  let max: Scalar = Number.NEGATIVE_INFINITY;
  let [sum, shrunk, nans, seen] = [0, 0, 0, 0];
  for (const block of blocksOf(piece, BLOCK)) {
    if (seen > 0) yield seen / size;
    const values = block.values();
    for (let place = 0; place < values.length; place++) {
      const value = values[place] ?? 0;
      if (value < min) min = value;
      if (value > max) max = value;
      const number = Number(value);
      if (Number.isNaN(number)) nans++;
      else {
        sum += number;
        shrunk += number * SHRINK;
      }
    }
    seen += values.length;
  }
  const count = size - nans;
  if (count === 0) return spell(piece, Number.NaN, Number.NaN, Number.NaN, nans);
  return spell(piece, min, max, Number.isFinite(sum) ? sum / count : shrunk / count / SHRINK, nans);
}

/** Goes on with the statistics of a page of pieces for a moment, from where the last call stopped. */
export function summariesOf(pieces: Pieces, from: number): Record<number, PieceSummary> {
  const known = worksOf(pieces);
  const summaries: Record<number, PieceSummary> = {};
  const until = performance.now() + TURN_MILLISECONDS;
  for (let index = from; index < from + PIECES_PER_PAGE; index++) {
    const piece = asViews(pieces).at(index);
    if (!piece) break;
    const work = known.get(index) ?? { steps: summarize(piece), latest: 0 };
    known.set(index, work);
    while (typeof work.latest === "number" && performance.now() < until)
      work.latest = work.steps.next().value;
    summaries[index] = work.latest;
  }
  return summaries;
}
