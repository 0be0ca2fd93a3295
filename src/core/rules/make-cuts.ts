import { type Bounds, type Cuts, widthOf } from "../partitions/cuts";

/** Cuts made of runs of equal pieces, each as [width, count], laid end to end on an axis of this length. */
export function cutsFromRuns(length: number, ...runs: [number, number][]): Cuts {
  const tally: Cuts["tally"] = [];
  let pieces = 0;
  let reached = 0;
  for (const run of runs) {
    if (!(run[1] > 0)) continue;
    tally.push({ width: run[0], count: run[1] });
    pieces += run[1];
    reached += run[0] * run[1];
  }
  return {
    count: pieces,
    tally,
    tiles: reached === length,
    at(index) {
      let start = 0;
      let rest = index;
      for (const { width, count } of tally) {
        if (rest < count) return { start: start + rest * width, stop: start + (rest + 1) * width };
        start += width * count;
        rest -= count;
      }
      return { start, stop: start };
    },
  };
}

/** Cuts that list each piece of an axis of this length. */
export function cutsFromBounds(length: number, bounds: Bounds[]): Cuts {
  const tally = new Map<number, { width: number; count: number }>();
  let reached = 0;
  let tiles = true;
  let run: { width: number; count: number } | undefined;
  for (const piece of bounds) {
    const width = widthOf(piece);
    if (run?.width !== width) {
      run = tally.get(width) ?? { width, count: 0 };
      tally.set(width, run);
    }
    run.count++;
    tiles &&= piece.start === reached && piece.stop === reached + width;
    reached = piece.stop;
  }
  return {
    count: bounds.length,
    tally: [...tally.values()],
    tiles: tiles && reached === length,
    at: (index) => bounds[index] ?? { start: length, stop: length },
  };
}
