import { sum } from "../../core/lists";
import { type Bounds, type Cuts, ownersOf, widthOf } from "../../core/partitions/cuts";

const MOST_LOOKUPS = 4_000_000;

/** Positions of an axis: how many, and the first of them. */
export interface PositionCount {
  count: number;
  first: number;
}

/**
 * The positions that no rank takes, and those that several take. Between two neighbouring ends of the ranges,
 * who takes a position repeats with the step, so one round of each stretch tells all.
 * Undefined if the steps differ, or are too long to go through.
 */
export function coverageOf(
  cuts: Cuts,
  length: number,
): { missed: PositionCount; shared: PositionCount } | undefined {
  const ranges = Array.from({ length: cuts.count }, (_, rank) => cuts.at(rank)).filter(
    (range) => widthOf(range) > 0,
  );
  const stepOf = ({ step = 1 }: Bounds): number => step;
  const step = Math.max(1, ...ranges.map(stepOf));
  const edges = [...new Set([0, length, ...ranges.flatMap(({ start, stop }) => [start, stop])])].sort(
    (one, other) => one - other,
  );
  const stretches = edges.slice(1).map((stop, place) => ({ start: edges[place] ?? 0, stop }));
  const rounds = sum(stretches.map(({ start, stop }) => Math.min(step, stop - start)));
  if (ranges.some((range) => stepOf(range) !== step) || rounds * cuts.count > MOST_LOOKUPS) return undefined;
  const missed = { count: 0, first: length };
  const shared = { count: 0, first: length };
  for (const { start, stop } of stretches)
    for (let position = start; position < Math.min(start + step, stop); position++) {
      const owners = ownersOf(cuts, position).length;
      if (owners === 1) continue;
      const found = owners === 0 ? missed : shared;
      found.count += widthOf({ start: position, stop, step });
      found.first = Math.min(found.first, position);
    }
  return { missed, shared };
}
