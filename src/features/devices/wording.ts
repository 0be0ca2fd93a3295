// The words that the picture, the verdict and the notes share.

import { widthOf } from "../../core/partitions/cuts";
import { balanceOf } from "../../core/sharding/balance";
import { deviceAt, deviceCount, meshAxisName, placeOfPiece } from "../../core/sharding/mesh";
import { boxAt, elementsIn, type Sharding } from "../../core/sharding/sharding";
import { bytesPerElement } from "../../core/tensor/dtype";
import { elementCount } from "../../core/tensor/shape";
import { formatBytes, formatCount, formatSeries, plural } from "../../core/words";
import { MOST_DEVICES, type ShardSubject } from "../../figure/shards/shard-subject";
import type { ShardingSite } from "../../snippet/sharding-site";

const LISTED_DEVICES = 6;

export function holderOf({ kind, framework }: ShardingSite): ShardSubject["holder"] {
  if (kind === "batches") return { noun: "batch", title: "Batches" };
  if (kind !== "mesh") return { noun: "rank", title: "Ranks" };
  return { noun: framework === "jax" ? "device" : "rank", title: "Devices" };
}

export function bytesOf({ input }: ShardingSite, elements: number): string {
  return formatBytes(elements * bytesPerElement(input.tensor.dtype));
}

/** So many positions of an axis: "3 rows", "1 column", "2 examples". */
export function positions({ kind, sharding: { shape } }: ShardingSite, axis: number, count: number): string {
  if (kind === "sampler" || kind === "batches") return plural(count, "example");
  if (shape.length === 1) return plural(count, "element");
  if (axis === 0) return plural(count, "row");
  return shape.length === 2 ? plural(count, "column") : `${formatCount(count)} on axis ${axis}`;
}

/** By how much a device's shard is smaller than the fullest: "3 rows". Empty if it is not. */
export function shortfallAt(site: ShardingSite, place: number, fullest: number[]): string {
  const missing = boxAt(site.sharding, place).map((bounds, axis) => (fullest[axis] ?? 0) - widthOf(bounds));
  return formatSeries(missing.flatMap((count, axis) => (count > 0 ? positions(site, axis, count) : [])));
}

export function meshAxesCutting({ mesh, cutBy }: Sharding, axis: number): string {
  const names = (cutBy[axis] ?? []).map((meshAxis) => meshAxisName(mesh, meshAxis));
  return names.map((name) => (mesh.names.length > 0 ? `\`${name}\`` : name)).join(" and then ");
}

/** The places that pass a test, in device order. Undefined for a mesh that is too large to go through. */
export function placesWhere({ mesh }: Sharding, test: (place: number) => boolean): number[] | undefined {
  const length = deviceCount(mesh);
  return length > MOST_DEVICES
    ? undefined
    : Array.from({ length }, (_, piece) => placeOfPiece(mesh, piece)).filter(test);
}

/** Some of a mesh's devices. */
export interface DeviceGroup {
  count: number;
  /** Undefined for a mesh that is too large to go through. */
  places: number[] | undefined;
  /** "ranks 3 and 7", or their count where they are many. */
  name: string;
}

/** The devices that hold less than the fullest one, and those that hold nothing. */
export function unevenDevices(site: ShardingSite): { short: DeviceGroup; empty: DeviceGroup } {
  const { sharding } = site;
  const { fullest, short, empty } = balanceOf(sharding);
  const group = (count: number, test: (elements: number) => boolean): DeviceGroup => {
    const places =
      count > 0 ? placesWhere(sharding, (place) => test(elementsIn(boxAt(sharding, place)))) : [];
    return { count, places, name: nameDevices(site, places, count) };
  };
  return {
    short: group(short, (elements) => elements > 0 && elements < elementCount(fullest)),
    empty: group(empty, (elements) => elements === 0),
  };
}

function nameDevices(site: ShardingSite, places: number[] | undefined, count: number): string {
  const { noun } = holderOf(site);
  if (!places || count > LISTED_DEVICES) return plural(count, noun);
  const numbers = places.map((place) => String(deviceAt(site.sharding.mesh, place)));
  return `${noun}${count === 1 ? "" : "s"} ${formatSeries(numbers)}`;
}
