import { type Bounds, widthOf } from "../../model/cuts";
import type { Pixels, Plane } from "../../model/data";
import type { Tensor } from "../../tensor/tensor";
import { paint, scaleOf, shareOf } from "./colours";

/** A part of a plane. */
export interface Region {
  rows: Bounds;
  columns: Bounds;
  /** The channels that it has, where it does not have all. */
  channels?: Bounds;
}

const ALPHA = 3;
const COLOURS = [0, 1, 2];

/** Every position, or `most` of them evenly spread. */
export function positionsOf(bounds: Bounds, most: number): number[] {
  const width = widthOf(bounds);
  const count = Math.min(width, Math.max(Math.floor(most), 1));
  return Array.from(
    { length: count },
    (_, place) => bounds.start + Math.floor(((place + 0.5) / count) * width) * (bounds.step ?? 1),
  );
}

/** Which of red, green, blue and alpha each channel gives. Alpha on its own is drawn in grey. */
function channelRoles(count: number, present: number[]): [channel: number, targets: number[]][] {
  const isAlpha = (channel: number): boolean => count % 2 === 0 && channel === count - 1;
  return present.map((channel) => {
    if (isAlpha(channel)) return [channel, present.length > 1 ? [ALPHA] : COLOURS];
    return [channel, count > 2 ? [channel] : COLOURS];
  });
}

/** A region in at most `width` by `height` pixels, each with the colour of one element. */
export function pixelsOf(
  tensor: Tensor,
  plane: Plane,
  region: Region,
  width: number,
  height: number,
): Pixels {
  const scale = scaleOf(tensor, plane.image);
  const [rows, columns] = [positionsOf(region.rows, height), positionsOf(region.columns, width)];
  const rgba = new Uint8ClampedArray(rows.length * columns.length * 4);
  const index = [...plane.index];
  const { channels } = plane;
  const count = tensor.shape[channels ?? -1] ?? 0;
  const roles = channelRoles(count, positionsOf(region.channels ?? { start: 0, stop: count }, 4));
  let at = 0;
  for (const row of rows) {
    if (plane.rows !== undefined) index[plane.rows] = row;
    for (const column of columns) {
      index[plane.columns] = column;
      rgba[at + ALPHA] = 255;
      if (channels === undefined) paint(rgba, at, scale, Number(tensor.at(index)));
      else {
        for (const [channel, targets] of roles) {
          index[channels] = channel;
          const level = 255 * shareOf(scale, Number(tensor.at(index)));
          for (const target of targets) rgba[at + target] = level;
        }
      }
      at += 4;
    }
  }
  return { width: columns.length, height: rows.length, rgba };
}
