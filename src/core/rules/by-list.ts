import { firstOutside, sum } from "../lists";
import type { Cuts } from "../partitions/cuts";
import { cutsFromBounds, cutsFromRuns } from "./make-cuts";
import type { Rule } from "./rule";

/** The sizes, with a -1 replaced by what the others leave. */
export function fillWildcard(length: number, list: number[]): number[] {
  const rest = length - sum(list) - 1;
  return list.map((size) => (size === -1 ? rest : size));
}

/** The distances from 0 through each position to the end of the axis. */
export function gapsBetween(length: number, positions: number[]): number[] {
  return [...positions, length].map((position, index) => position - (positions[index - 1] ?? 0));
}

function cutSizes(length: number, list: number[]): Cuts {
  const first = list[0] ?? 0;
  if (first >= 0 && firstOutside(list, first, first) < 0) return cutsFromRuns(length, [first, list.length]);
  let stop = 0;
  const bounds = list.map((size) => {
    stop += size;
    return { start: stop - size, stop };
  });
  return cutsFromBounds(length, bounds);
}

export const sizes: Rule = {
  name: "sizes",
  summary: "One piece for each size in the list. The sizes must add up to the length.",
  reads: () => "the list is sizes",
  cut: (length, _, list) => cutSizes(length, list),
};

export const sizesWithWildcard: Rule = {
  name: "sizes",
  summary: `${sizes.summary} One -1 takes what is left.`,
  reads: () => "sizes; -1 takes the rest",
  cut: (length, _, list) => cutSizes(length, fillWildcard(length, list)),
};

export const slices: Rule = {
  name: "slices",
  summary:
    "Positions a, b give the slices [:a], [a:b] and [b:]. As in Python, they may be negative or past the end, so pieces can be empty or overlap.",
  reads: () => "positions, as slices",
  cut(length, _, list) {
    const stops = [...list, length].map((at) => Math.min(Math.max(at < 0 ? at + length : at, 0), length));
    const bounds = stops.map((stop, index) => {
      const start = stops[index - 1] ?? 0;
      return { start, stop: Math.max(start, stop) };
    });
    return cutsFromBounds(length, bounds);
  },
};

export const gaps: Rule = {
  name: "gaps",
  summary: "A cut at each position. The positions must not fall, and must lie between 0 and the length.",
  reads: () => "positions, in order",
  cut: (length, _, list) => cutSizes(length, gapsBetween(length, list)),
};

export const window: Rule = {
  name: "window",
  summary: "One piece of the given width from the given start, which may count from the end.",
  reads: () => "a start and a width",
  cut(length, _, [from = 0, width = 0]) {
    const start = from < 0 ? from + length : from;
    return cutsFromBounds(length, [{ start, stop: start + width }]);
  },
};
