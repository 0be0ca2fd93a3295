import { type Bounds, type Cuts, widthOf } from "../partitions/cuts";
import { cutsFromRuns } from "../rules/make-cuts";
import { elementCount, ravel, unravel } from "../tensor/shape";
import { checkDeviceCount, deviceCount, type Mesh } from "./mesh";

/** Which part of a tensor each device of a mesh holds. */
export interface Sharding {
  mesh: Mesh;
  shape: number[];
  /** For each axis of the tensor, the mesh axes that cut it, outermost first. Any other mesh axis copies. */
  cutBy: number[][];
  /** For each axis of the tensor, its shares. A sampler's reach past the end, where the first positions come again. */
  cuts: Cuts[];
}

/** How a length is shared out: by rounding up, as PyTorch does, or only in equal parts, as JAX does. */
type ShareRule = "ceiling" | "equal";

export function sizesAlong({ sizes }: Mesh, meshAxes: number[]): number[] {
  return meshAxes.map((axis) => sizes[axis] ?? 1);
}

/** Like `torch.chunk`, but with empty pieces up to the count. */
function ceilingCuts(length: number, count: number): Cuts {
  const width = Math.ceil(length / count);
  const full = width && Math.floor(length / width);
  const rest = length - full * width;
  const partial = rest > 0 ? 1 : 0;
  return cutsFromRuns(length, [width, full], [rest, partial], [0, count - full - partial]);
}

/** Cuts every piece again. Rounding up at each level is not the same as rounding up once. */
function cutAgain(outer: Cuts, count: number): Cuts {
  const tally = new Map<number, number>();
  for (const run of outer.tally)
    for (const inner of ceilingCuts(run.width, count).tally)
      tally.set(inner.width, (tally.get(inner.width) ?? 0) + inner.count * run.count);
  return {
    count: outer.count * count,
    tally: [...tally].map(([width, pieces]) => ({ width, count: pieces })),
    tiles: true,
    at(index) {
      const { start, stop } = outer.at(Math.floor(index / count));
      const inner = ceilingCuts(stop - start, count).at(index % count);
      return { start: start + inner.start, stop: start + inner.stop };
    },
  };
}

function uncut(length: number): Cuts {
  return cutsFromRuns(length, [length, 1]);
}

/** Where the equal rule does not divide a length, the shares stop short of its end. */
export function shardOver(mesh: Mesh, shape: number[], cutBy: number[][], rule: ShareRule): Sharding {
  const cuts = shape.map((length, axis) => {
    const sizes = sizesAlong(mesh, cutBy[axis] ?? []);
    const count = elementCount(sizes);
    return rule === "equal"
      ? cutsFromRuns(length, [Math.floor(length / count), count])
      : sizes.reduce(cutAgain, uncut(length));
  });
  return { mesh, shape, cutBy: shape.map((_, axis) => cutBy[axis] ?? []), cuts };
}

/** One device for each of these cuts of one axis. */
export function shardAlong(shape: number[], cutAxis: number, cuts: Cuts): Sharding {
  return {
    mesh: { sizes: [cuts.count], names: [] },
    shape,
    cutBy: shape.map((_, axis) => (axis === cutAxis ? [0] : [])),
    cuts: shape.map((length, axis) => (axis === cutAxis ? cuts : uncut(length))),
  };
}

/** Deals the rows out in turn, as many to each device. The last round is filled up with repeats, or dropped. */
export function dealRows(shape: number[], devices: number, dropsLast: boolean): Sharding {
  checkDeviceCount(devices);
  const rounds = (dropsLast ? Math.floor : Math.ceil)((shape[0] ?? 0) / devices);
  return shardAlong(shape, 0, {
    count: devices,
    tally: [{ width: rounds, count: devices }],
    tiles: false,
    at: (start) => ({ start, stop: Math.max(rounds * devices, start), step: devices }),
  });
}

/** Which share of each axis the device at a place holds. */
export function sharesAt({ mesh, cutBy }: Sharding, place: number): number[] {
  const position = unravel(place, mesh.sizes);
  return cutBy.map((meshAxes) =>
    ravel(
      meshAxes.map((axis) => position[axis] ?? 0),
      sizesAlong(mesh, meshAxes),
    ),
  );
}

/** The first place that holds these shares. */
export function firstPlaceOf({ mesh, cutBy }: Sharding, shares: number[]): number {
  const position = mesh.sizes.map(() => 0);
  for (const [axis, meshAxes] of cutBy.entries()) {
    const along = unravel(shares[axis] ?? 0, sizesAlong(mesh, meshAxes));
    for (const [level, meshAxis] of meshAxes.entries()) position[meshAxis] = along[level] ?? 0;
  }
  return ravel(position, mesh.sizes);
}

export function boxAt(sharding: Sharding, place: number): Bounds[] {
  const shares = sharesAt(sharding, place);
  return sharding.cuts.map((cuts, axis) => cuts.at(shares[axis] ?? 0));
}

export function elementsIn(box: Bounds[]): number {
  return elementCount(box.map(widthOf));
}

/** The axes of the tensor that some mesh axis cuts. */
export function cutAxesOf({ cutBy }: Sharding): number[] {
  return cutBy.flatMap((meshAxes, axis) => (meshAxes.length > 0 ? [axis] : []));
}

/** How many devices hold each shard. */
export function copiesOf({ mesh, cuts }: Sharding): number {
  return deviceCount(mesh) / elementCount(cuts.map(({ count }) => count));
}
