/** How a call reads its argument. A window is the start and length of `narrow`. */
export type Mode = "count" | "size" | "sizes" | "positions" | "unstack" | "window";

export type Argument =
  | { mode: "count" | "size"; value: number }
  | { mode: "sizes" | "positions" | "window"; value: number[] }
  | { mode: "unstack"; value?: undefined };

/** Where one piece lies on the cut axis; `stop` is never below `start`. Only hand-made slices have a step. */
export interface Bounds {
  start: number;
  stop: number;
  step?: number;
}

/** The pieces of one axis, by formula, so that a billion cost what three do. */
export interface Cuts {
  count: number;
  at(index: number): Bounds;
  /** Each width that occurs, with how many pieces have it, in order of first appearance. */
  tally: { width: number; count: number }[];
  /** Each piece starts where the one before it stops, from 0 to the end of the axis. */
  tiles: boolean;
}

export function widthOf({ start, stop, step = 1 }: Bounds): number {
  return step === 1 ? stop - start : Math.ceil((stop - start) / step);
}

/** More than the length of the axis when pieces overlap, and less when they leave a part out. */
export function totalWidth({ tally }: Cuts): number {
  return tally.reduce((total, { width, count }) => total + width * count, 0);
}

export function hasEmptyPiece({ tally }: Cuts): boolean {
  return tally.some(({ width }) => width === 0);
}

export function holds({ start, stop, step = 1 }: Bounds, position: number): boolean {
  return position >= start && position < stop && (position - start) % step === 0;
}

export function formatSlice({ start, stop, step = 1 }: Bounds): string {
  return step === 1 ? `${start}:${stop}` : `${start}:${stop}:${step}`;
}

/** The pieces that hold a position of the axis: none in a gap, several in an overlap. */
export function ownersOf(cuts: Cuts, position: number): number[] {
  if (cuts.tiles) {
    let low = 0;
    let high = cuts.count;
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (cuts.at(middle).stop > position) high = middle;
      else low = middle + 1;
    }
    return low < cuts.count ? [low] : [];
  }
  const owners: number[] = [];
  for (let index = 0; index < cuts.count; index++) if (holds(cuts.at(index), position)) owners.push(index);
  return owners;
}

export function isListMode(mode: Mode): boolean {
  return mode === "sizes" || mode === "positions" || mode === "window";
}
