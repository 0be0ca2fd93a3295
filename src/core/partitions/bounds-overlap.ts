import type { Bounds } from "./cuts";

/** Two stepped slices are compared at no more than this many positions. */
const MOST_PROBES = 1_000_000;

/** Whether two pieces share a position. Stepped slices such as `::2` and `1::2` interleave, and share none. */
export function boundsOverlap(one: Bounds, other: Bounds): boolean {
  const [dense, sparse] = (one.step ?? 1) <= (other.step ?? 1) ? [one, other] : [other, one];
  const [denseStep, sparseStep] = [dense.step ?? 1, sparse.step ?? 1];
  const first = sparse.start + Math.max(Math.ceil((dense.start - sparse.start) / sparseStep), 0) * sparseStep;
  // After `denseStep` steps of the sparse slice, the remainders repeat.
  const stop = Math.min(one.stop, other.stop, first + sparseStep * Math.min(denseStep, MOST_PROBES));
  for (let position = first; position < stop; position += sparseStep) {
    if ((position - dense.start) % denseStep === 0) return true;
  }
  return false;
}

/** How many positions lie in the range of at least one piece. Those between a piece's steps count too. */
export function coveredLength(pieces: readonly Bounds[]): number {
  let [covered, reached] = [0, 0];
  for (const { start, stop } of pieces.toSorted((one, other) => one.start - other.start)) {
    covered += Math.max(stop - Math.max(start, reached), 0);
    reached = Math.max(reached, stop);
  }
  return covered;
}
