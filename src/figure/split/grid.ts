import type { Bounds } from "../../core/partitions/cuts";
import { type Slot, slotsOf } from "../slots";
import { CHARACTER_EMS } from "../svg-marks";
import type { LevelOfDetail, PreparedSplit } from "./prepared-split";

/** A row or a column of the drawing. */
export interface Lane {
  offset: number;
  size: number;
  /** Its position on each axis that is laid out in the lane's direction, outermost first. */
  path: [axis: number, position: number][];
  /** The positions that it covers on the last axis of its path. */
  slot: Slot;
  /** The positions that it covers on the cut axis, when that axis is in its path. */
  cut?: Slot;
  /** The same for all lanes of one group. */
  group: number;
  /** It stands for whole groups that are folded away or empty, and not for cells. */
  outer: boolean;
}

/** A tensor or a piece, flattened: two axes are a grid, and the others nest around it. */
export interface Grid {
  columns: Lane[];
  rows: Lane[];
  width: number;
  height: number;
  cells: number;
  /** The widest gaps inside it. */
  gaps: [across: number, down: number];
  /** The cut axis runs down. */
  vertical: boolean;
  /** Axes of which only position 0 is drawn. */
  pinned: number[];
  /** The position on the cut axis of a piece that no longer has that axis, as after `unbind`. */
  origin: number;
}

export const LEAST_FOLD = 18;
const ROOMY_FOLD = 32;
/** How much of `stretch` a fold of whole groups gets. */
const OUTER_FOLD_SHARE = 0.15;
const EMPTY_SIZE = 12;

export function fontOf({ cell }: LevelOfDetail): number {
  if (cell >= 30) return 12;
  return cell >= 24 ? 11 : 10;
}

/** The axes beside the rows and columns that need groups: those longer than 1, and the cut axis. */
export function groupAxes({ input, axis, order }: PreparedSplit): number[] {
  return order.slice(0, -2).filter((at) => (input.shape[at] ?? 0) > 1 || at === axis);
}

/** The gap between neighbours on an axis that has this many axes inside it. */
function gapAt(levels: number): number {
  return levels ? 4 + 7 * Math.min(levels, 3) : 2;
}

type AxisSlots = [axis: number, slots: Slot[]];

function lanesOf(
  split: PreparedSplit,
  tracks: AxisSlots[],
  sizeOf: (slot: Slot, outer: boolean) => number,
): Lane[] {
  const lanes: Lane[] = [];
  let offset = 0;
  let group = 0;
  function lay(depth: number, above: Lane["path"], cutAbove?: Slot): void {
    const [axis, slots] = tracks[depth] ?? [];
    if (axis === undefined || !slots) return;
    const levels = tracks.length - 1 - depth;
    for (const [place, slot] of slots.entries()) {
      if (place > 0) offset += gapAt(levels);
      if (levels) group++;
      const path: Lane["path"] = [...above, [axis, slot.first]];
      const cut = axis === split.axis ? slot : cutAbove;
      if (levels && slot.count === 1) {
        lay(depth + 1, path, cut);
        continue;
      }
      const size = slot.count ? sizeOf(slot, levels > 0) : EMPTY_SIZE;
      lanes.push({ offset, size, path, slot, cut, group, outer: levels > 0 });
      offset += size;
    }
  }
  lay(0, []);
  return lanes;
}

function spanOf(lanes: Lane[]): number {
  const last = lanes.at(-1);
  return last ? last.offset + last.size : 0;
}

/** Lays out the input with these slots on its cut axis. With `removed`, that axis is left out. */
export function gridOf(split: PreparedSplit, detail: LevelOfDetail, cutSlots: Slot[], removed = false): Grid {
  const { shape } = split.input;
  const axes = split.order.filter((axis) => !removed || axis !== split.axis);
  const whole = (axis: number): Bounds => ({ start: 0, stop: shape[axis] ?? 1 });
  // A tensor of rank 0 or 1 has no axis for its rows, so axis -1 stands in, with one position.
  const gridTrack = (axis = -1): AxisSlots => [
    axis,
    axis === split.axis ? cutSlots : slotsOf(whole(axis), detail.keep),
  ];

  const groups: AxisSlots[] = [];
  const pinned: number[] = [];
  let room = detail.groups;
  for (const axis of axes.slice(0, -2).reverse()) {
    const length = shape[axis] ?? 0;
    if (axis === split.axis) groups.unshift([axis, cutSlots]);
    else if (length > 1 && room < 2) pinned.unshift(axis);
    else if (length > 1) {
      groups.unshift([axis, slotsOf(whole(axis), room - 1, 1)]);
      room = Math.floor(room / length);
    }
  }

  const forText = Math.ceil(detail.characters * CHARACTER_EMS * fontOf(detail)) + 8;
  const cellWidth = Math.max(detail.cell, detail.cellWidth ?? 0, forText);
  const across = [...groups.slice(0, detail.turned), gridTrack(axes.at(-1))];
  const down = [...groups.slice(detail.turned), gridTrack(axes.at(-2))];

  /** The size of a fold that keeps its piece to scale, cells at its two ends included. It never outgrows what it hides. */
  function toScale(axis: number | undefined, count: number, cell: number): number {
    if (axis !== split.axis) return 0;
    const [kept, pitch] = [2 * detail.keepCut, cell + gapAt(0)];
    return Math.round(Math.min(detail.cutPitch, pitch) * (count + kept) - kept * pitch);
  }
  const longest = Math.log(
    Math.max(shape[axes.at(-1) ?? -1] ?? 0, axes.at(-1) === split.axis ? split.extent : 0, 2),
  );
  const columns = lanesOf(split, across, ({ count }, outer) => {
    if (count === 1) return cellWidth;
    const share = outer ? OUTER_FOLD_SHARE : Math.min(Math.log(count) / longest, 1);
    const stretched = Math.round(LEAST_FOLD + (detail.stretch - LEAST_FOLD) * share);
    return outer ? stretched : Math.max(stretched, toScale(axes.at(-1), count, cellWidth));
  });
  const rows = lanesOf(split, down, ({ count }, outer) => {
    if (count === 1) return detail.cell;
    if (outer) return LEAST_FOLD;
    const isRoomy = detail.keep > 2 && axes.at(-2) !== split.axis;
    return Math.max(isRoomy ? ROOMY_FOLD : LEAST_FOLD, toScale(axes.at(-2), count, detail.cell));
  });
  const widestGap = (tracks: AxisSlots[]): number => {
    const outermost = tracks.findIndex(([, slots]) => slots.length > 1);
    return gapAt(outermost < 0 ? 0 : tracks.length - 1 - outermost);
  };
  const singles = (lanes: Lane[]): number => lanes.filter(({ slot }) => slot.count === 1).length;
  return {
    columns,
    rows,
    width: spanOf(columns),
    height: spanOf(rows),
    cells: singles(columns) * singles(rows),
    gaps: [widestGap(across), widestGap(down)],
    vertical: down.some(([axis]) => axis === split.axis),
    pinned,
    origin: cutSlots[0]?.first ?? 0,
  };
}

/** Neighbouring lanes that have the same key, as one stretch. */
export interface Band {
  lane: Lane;
  lanes: Lane[];
  offset: number;
  size: number;
}

export function bandsOf(lanes: Lane[], keyOf: (lane: Lane) => unknown): Band[] {
  const bands: Band[] = [];
  for (const lane of lanes) {
    const band = bands.at(-1);
    if (band && band.lane.group === lane.group && keyOf(band.lane) === keyOf(lane)) {
      band.lanes.push(lane);
      band.size = lane.offset + lane.size - band.offset;
    } else bands.push({ lane, lanes: [lane], offset: lane.offset, size: lane.size });
  }
  return bands;
}
