import { Refusal } from "../../core/refusal";
import { sameShape } from "../../core/tensor/shape";
import { listBounds } from "../../edit/find-argument";
import type { SplitSite, Trace } from "../../snippet/trace";
import { pieceWithShapeOf } from "../fixes/later-reshapes";

/**
 * Whether hand-made slices overlap because they are the same window, shifted. That is plain when they lie one apart,
 * as in `ids[:-1]` and `ids[1:]`, or meet element by element, as in `x[2:] - x[:-2]`.
 */
export function areShiftedOnPurpose({ nodes, sites }: Trace, site: SplitSite): boolean {
  const { call, outcome } = site;
  if (call || outcome instanceof Refusal || outcome.cuts.tiles || outcome.cuts.tally.length !== 1)
    return false;
  const bounds = listBounds(outcome.cuts);
  if (bounds.some(({ step = 1 }) => step > 1)) return false;
  const starts = bounds.map(({ start }) => start).sort((one, other) => one - other);
  if (starts.every((start, place) => start === place)) return true;
  return nodes.some(({ inputs, tensor }) => {
    const met = inputs.flatMap(({ node }) => {
      const piece = sameShape(node.tensor.shape, tensor.shape) && pieceWithShapeOf(node);
      return piece && sites[piece.site] === site ? [piece.index] : [];
    });
    return new Set(met).size > 1;
  });
}
