import { clamp } from "../../core/clamp";
import type { SceneHandle } from "../scene";
import type { PreparedSplit } from "./prepared-split";

/** The least distance between grips, which is the least size of a touch target. */
const SPACING = 24;
export const HANDLE_ROOM = 34;

/** The line along which cuts can be taken hold of. */
export interface Rail {
  vertical: boolean;
  /** Where the cuts end, across the rail. */
  edge: number;
  /** The stretch of the rail that grips must stay within. */
  from: number;
  limit: number;
  pitch: number;
  pixelAt(position: number): number;
}

/** A grip for each cut between two drawn pieces, as far as the rail has room. */
export function handlesOf(split: PreparedSplit, shown: number[], rail: Rail): SceneHandle[] {
  const { cuts, length } = split;
  if (!cuts || !split.draggable || split.extent === 0) return [];
  const between = shown.filter((index) => shown.includes(index + 1));
  const span = Math.min(rail.pixelAt(split.extent) - rail.pixelAt(0) + SPACING, rail.limit - rail.from);
  // Which cuts have grips depends on counts alone, so that none vanishes while it is being moved.
  const every = Math.ceil(between.length / Math.max(Math.floor(span / SPACING), 1));
  const cutsShown = between
    .filter((_, place) =>
      shown.length < cuts.count ? place < Math.min(2, span / SPACING - 1) : place % every === 0,
    )
    .map((index) => ({ index, before: cuts.at(index), after: cuts.at(index + 1) }))
    .map((cut) => ({ ...cut, pixel: rail.pixelAt(cut.after.start) }))
    .sort((first, second) => first.pixel - second.pixel);

  // Grips that would touch are pushed apart from the left and from the right, and take the mean of the two.
  const pixels = cutsShown.map(({ pixel }) => pixel);
  const spread = pixels.map((_, place) => {
    const pushed = pixels.map((pixel, other) => pixel + (place - other) * SPACING);
    const mean = (Math.max(...pushed.slice(0, place + 1)) + Math.min(...pushed.slice(place))) / 2;
    return clamp(
      mean,
      rail.from + (place + 0.5) * SPACING,
      rail.limit - (pixels.length - place - 0.5) * SPACING,
    );
  });

  return cutsShown
    .map(({ index, before, after, pixel }, place): SceneHandle => {
      const [along = pixel, across] = [spread[place], rail.edge + 19];
      const { vertical, pitch } = rail;
      return {
        index,
        name: `Cut between ${split.pieceName(index)} and ${split.pieceName(index + 1)}`,
        position: after.start,
        least: cuts.tiles ? before.start : 0,
        most: cuts.tiles ? after.stop : Math.max(length, after.start),
        x: vertical ? across : along,
        y: vertical ? along : across,
        foot: vertical ? [rail.edge, pixel] : [pixel, rail.edge],
        vertical,
        pitch,
      };
    })
    .sort((first, second) => first.index - second.index);
}
