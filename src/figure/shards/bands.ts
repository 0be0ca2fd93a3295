import { sum } from "../../core/lists";
import { type Bounds, type Cuts, formatSlice } from "../../core/partitions/cuts";
import type { Sharding } from "../../core/sharding/sharding";
import { elementCount, unravel } from "../../core/tensor/shape";
import { type Slot, slotsOf } from "../slots";
import type { Padding } from "./shard-subject";

/** A row or a column of tiles. */
export interface Band {
  /** On each of its axes. */
  box: Bounds[];
  /** For each device that holds it, its share on each of those axes: none in a gap, several in an overlap. */
  holders: number[][];
  /** How many shares are folded into it, if more than one. */
  folded?: number;
  isPadding?: boolean;
  /** Stands beside it where the positions of its edges would not say enough. */
  label?: string;
}

/** All of `count` things, or the first and last few of them. */
export function foldedSlots(count: number, most: number, head: number, tail = head): Slot[] {
  return slotsOf({ start: 0, stop: count }, count > most ? head : count, tail);
}

/** An axis, divided wherever a share or the padding begins or ends. */
function bandsOfAxis(cuts: Cuts, length: number, slots: Slot[], padding: Padding | undefined): Band[] {
  const shares = slots.map((slot) => ({
    slot,
    start: cuts.at(slot.first).start,
    stop: cuts.at(slot.last).stop,
  }));
  const ends = [...shares, ...(padding ? [padding] : [])].flatMap(({ start, stop }) => [start, stop]);
  const edges = [...new Set([0, length, ...ends])].sort((one, other) => one - other);
  return edges.slice(1).map((stop, place) => {
    const start = edges[place] ?? 0;
    const covering = shares.filter((share) => share.start <= start && stop <= share.stop);
    return {
      box: [{ start, stop }],
      holders: covering.map(({ slot }) => [slot.first]),
      folded: covering.find(({ slot }) => slot.count > 1)?.slot.count,
      isPadding: padding && start >= padding.start,
    };
  });
}

/** The bands along some axes of the tensor. Several axes are laid end to end, as a reshape would lay them. */
export function bandsOf(
  { shape, cuts }: Sharding,
  axes: number[],
  most: number,
  padding: Padding | undefined,
): Band[] {
  const counts = axes.map((axis) => cuts[axis]?.count ?? 1);
  const slots = foldedSlots(elementCount(counts), most, 2);
  const [axis = -1] = axes;
  const only = axes.length === 1 && cuts[axis];
  if (only) return bandsOfAxis(only, shape[axis] ?? 0, slots, padding?.axis === axis ? padding : undefined);
  return slots.flatMap(({ first, count }) => {
    const shares = unravel(first, counts);
    const box = axes.flatMap((each, place) => cuts[each]?.at(shares[place] ?? 0) ?? []);
    if (count > 1) return { box, holders: [shares], folded: count, label: "" };
    return box.some(({ start, stop }) => start === stop)
      ? []
      : { box, holders: [shares], label: box.map(formatSlice).join(", ") };
  });
}

/** The size of each band in pixels: to scale, except that each stays visible and a fold stays small. */
export function sizesOfBands(bands: Band[], room: number, least: number): number[] {
  const weights = bands.map(({ box, folded }) =>
    folded ? 0 : elementCount(box.map(({ start, stop }) => stop - start)),
  );
  const spare = Math.max(room - least * bands.length, 0);
  return weights.map((weight) => least + Math.floor((spare * weight) / (sum(weights) || 1)));
}
