import { sum } from "../lists";
import type { Bounds } from "../partitions/cuts";
import { elementCount } from "../tensor/shape";
import { deviceAt, deviceCount, placeOfDevice } from "./mesh";
import { boxAt, copiesOf, elementsIn, type Sharding } from "./sharding";

/** How evenly a tensor is shared out. */
export interface Balance {
  /** The shape on the fullest device. */
  fullest: number[];
  /** How many devices hold less than that, and yet something. */
  short: number;
  /** How many hold nothing while others hold something. */
  empty: number;
}

export function balanceOf(sharding: Sharding): Balance {
  const fullest = sharding.cuts.map(({ tally }) => Math.max(0, ...tally.map(({ width }) => width)));
  if (fullest.includes(0)) return { fullest, short: 0, empty: 0 };
  const devicesWith = (least: (axis: number) => number): number =>
    copiesOf(sharding) *
    elementCount(
      sharding.cuts.map(({ tally }, axis) =>
        sum(tally.map(({ width, count }) => (width >= least(axis) ? count : 0))),
      ),
    );
  const holding = devicesWith(() => 1);
  const full = devicesWith((axis) => fullest[axis] ?? 0);
  return { fullest, short: holding - full, empty: deviceCount(sharding.mesh) - holding };
}

/** How many elements of its new shard a device has already, and how many it must be sent. */
export function transferAt(
  before: Sharding,
  after: Sharding,
  place: number,
): { kept: number; received: number } {
  const box = boxAt(after, place);
  const earlierPlace = placeOfDevice(before.mesh, deviceAt(after.mesh, place));
  const earlier = earlierPlace === undefined ? undefined : boxAt(before, earlierPlace);
  const kept = earlier ? elementsIn(box.map((bounds, axis) => common(bounds, earlier[axis] ?? bounds))) : 0;
  return { kept, received: elementsIn(box) - kept };
}

function common(one: Bounds, other: Bounds): Bounds {
  const start = Math.max(one.start, other.start);
  return { start, stop: Math.max(Math.min(one.stop, other.stop), start) };
}
