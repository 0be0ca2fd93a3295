import type { Axis } from "../../core/axes/axis";
import { sum } from "../../core/lists";
import { type Bounds, formatSlice } from "../../core/partitions/cuts";
import { deviceAt, deviceCount, pieceAtPlace } from "../../core/sharding/mesh";
import { firstPlaceOf, type Sharding } from "../../core/sharding/sharding";
import { addPath } from "../looks";
import { PIECE_COLOURS } from "../palette";
import type { Look, Rectangle, SceneLayer, Tone } from "../scene";
import { tenths } from "../svg-marks";

/** Positions of one axis that hold no data. They may lie past its end. */
export interface Padding extends Bounds {
  axis: number;
}

/** What a picture needs to know of a sharding. */
export interface ShardSubject {
  name: string;
  axes: readonly Axis[];
  /** Shown, since the memory of each device rests on it. Examples have none. */
  dtype?: string;
  sharding: Sharding;
  /** What holds a shard, and the title over all of them. */
  holder: { noun: string; title: string };
  /** The rows are dealt out in turn by a sampler. */
  isDealt: boolean;
  /** The framework refuses it, so what no device holds is an error. */
  isRefused: boolean;
  padding?: Padding;
  /** Positions and local shape aside, what there is to say of the device at a place. */
  linesAt(place: number): { text: string; tone: Tone }[];
}

/** More devices than this are folded. */
export const MOST_DEVICES = 32;

export const SHARD_LOOKS = {
  short: { stroke: "warning", strokeWidth: 1.75 },
  empty: { stroke: "muted", dashed: true },
  card: { stroke: "muted", strokeWidth: 0.5 },
  hatch: { stroke: "ink", strokeWidth: 0.6 },
} satisfies Record<string, Look>;

export function holderName(
  { holder, sharding }: Pick<ShardSubject, "holder" | "sharding">,
  place: number,
): string {
  return `${holder.noun} ${deviceAt(sharding.mesh, place)}`;
}

export interface DeviceColour {
  fill: Tone;
  ink: Tone;
}

/** Eight devices, as in one machine, each have their own. */
export function deviceColour(device: number): DeviceColour {
  const colour = device % PIECE_COLOURS.length;
  return { fill: `piece-${colour}-fill`, ink: `piece-${colour}-ink` };
}

/** Copies have one colour. In a large mesh, device numbers would give whole rows the same. */
export function colourOf(sharding: Sharding, shares: number[]): DeviceColour {
  const { mesh } = sharding;
  const isLarge = deviceCount(mesh) > MOST_DEVICES;
  return deviceColour(isLarge ? sum(shares) : pieceAtPlace(mesh, firstPlaceOf(sharding, shares)));
}

/** A box as Python indexes it: `[0:4, :]`. */
export function formatBox(box: Bounds[], shape: readonly number[]): string {
  const entries = box.map((bounds, axis) => {
    const length = shape[axis] ?? 0;
    const isWhole = bounds.start === 0 && bounds.stop === length && (bounds.step ?? 1) === 1;
    return isWhole
      ? ":"
      : formatSlice({ ...bounds, stop: Math.max(Math.min(bounds.stop, length), bounds.start) });
  });
  return `[${entries.join(", ") || "..."}]`;
}

const HATCH_PITCH = 7;

/** The mark of padding: slanting lines. */
export function addHatch(layer: SceneLayer, { x, y, width, height }: Rectangle): void {
  for (let reach = HATCH_PITCH; reach < width + height; reach += HATCH_PITCH) {
    const [right, down] = [Math.min(reach, width), Math.min(reach, height)];
    const [from, to] = [
      [x + right, y + reach - right],
      [x + reach - down, y + down],
    ];
    addPath(layer, SHARD_LOOKS.hatch, `M${from.map(tenths).join(" ")}L${to.map(tenths).join(" ")}`);
  }
}
