import { clamp } from "../../core/clamp";
import { type Bounds, widthOf } from "../../core/partitions/cuts";
import { formatCount, plural } from "../../core/words";
import { labelBox, mutedLabel, textWidth } from "../labels";
import { addBox, addPath, fillOf, inkOf, LOOKS } from "../looks";
import type { Look, Scene, SceneLayer } from "../scene";
import type { Rail } from "./handles";
import { choosePieces, type PreparedSplit } from "./prepared-split";

const ROW_HEIGHT = 16;
const ROW_PITCH = 19;
const MOST_ROWS = 3;
const MOST_SEGMENTS = 128;
const LEAST_SEGMENT = 3;
/** The room that "to scale" needs at the left. */
export const BAR_INDENT = 52;

/** The cut axis to scale. Pieces that overlap or interleave lie in rows of their own. */
export interface ScaleBar {
  segments: { index: number; bounds: Bounds; row: number }[];
  height: number;
}

export function barOf(split: PreparedSplit): ScaleBar {
  const { cuts } = split;
  const ends: number[] = [];
  const drawn = choosePieces(split, (cuts?.count ?? 0) > MOST_SEGMENTS ? 2 : MOST_SEGMENTS);
  const segments = drawn.flatMap((index) => {
    const bounds = cuts?.at(index);
    if (!bounds || bounds.start === bounds.stop) return [];
    const free = ends.findIndex((end) => end <= bounds.start);
    const row = Math.min(free < 0 ? ends.length : free, MOST_ROWS - 1);
    ends[row] = Math.max(ends[row] ?? 0, bounds.stop);
    return [{ index, bounds, row }];
  });
  return { segments, height: ROW_HEIGHT + Math.max(ends.length - 1, 0) * ROW_PITCH };
}

export function drawBar(
  layer: SceneLayer,
  split: PreparedSplit,
  { segments, height }: ScaleBar,
  [left, top]: [number, number],
  width: number,
): { bar: Scene["bar"]; rail: Rail } {
  const { cuts, length, extent, pieces } = split;
  const pitch = width / Math.max(extent, 1);
  const pixelAt = (position: number): number => left + clamp(position, 0, extent) * pitch;

  function drawSegment({ start, stop }: Bounds, row: number, look: Look, texts: string[] = []): void {
    const size = Math.max(pixelAt(stop) - pixelAt(start) - 1, LEAST_SEGMENT);
    const x = Math.min(pixelAt(start), left + width - size);
    const y = top + row * ROW_PITCH;
    addBox(layer, look, { x, y, width: size, height: ROW_HEIGHT }, 3);
    const words = texts.map((text) => ({ text, size: 10 })).find((fit) => textWidth(fit) + 6 <= size);
    const taken = layer.labels.some((other) => {
      const box = labelBox(other);
      return other.y === y + ROW_HEIGHT / 2 && box.x < x + size && box.x + box.width > x;
    });
    if (words && !taken)
      layer.labels.push({ ...words, tone: "ink", x: x + size / 2, y: y + ROW_HEIGHT / 2, anchor: "middle" });
  }

  layer.labels.push({
    ...mutedLabel("to scale", true),
    x: left - BAR_INDENT,
    y: top + ROW_HEIGHT / 2,
    anchor: "start",
  });
  const reached = Math.max(0, ...segments.map(({ bounds }) => bounds.stop));
  if (cuts && cuts.count > MOST_SEGMENTS) {
    const stop = pieces ? length : Math.min(reached, length);
    if (stop > 0) drawSegment({ start: 0, stop }, 0, LOOKS.plain, [plural(cuts.count, "piece")]);
  } else if (!cuts?.tiles) {
    const stop = pieces ? length : Math.min(segments[0]?.bounds.start ?? 0, length);
    if (stop > 0) drawSegment({ start: 0, stop }, 0, LOOKS.gap);
  }
  for (const { index, bounds, row } of segments) {
    const { start, step = 1 } = bounds;
    const count = formatCount(widthOf(bounds));
    const inside = { start, stop: Math.min(bounds.stop, length) };
    const look: Look = { fill: fillOf(index), stroke: inkOf(index), strokeWidth: 0.75, dashed: step > 1 };
    const texts = step > 1 ? [`${count}, in steps of ${step}`, count] : [count];
    if (start < length)
      drawSegment(
        inside,
        row,
        look,
        bounds.stop > length ? [`${formatCount(length - start)} of ${count}`] : texts,
      );
  }
  const fault = (start: number, stop: number, look: Look, word: string): void =>
    drawSegment({ start, stop }, 0, look, [
      `${formatCount(stop - start)} ${word}`,
      formatCount(stop - start),
    ]);
  if (!pieces && reached < length) fault(reached, length, LOOKS.leftOver, "left over");
  if (extent > length) {
    fault(length, extent, LOOKS.missing, "missing");
    addPath(
      layer,
      { stroke: "danger", strokeWidth: 2 },
      `M${Math.round(pixelAt(length))} ${top - 3}v${height + 6}`,
    );
  }
  return {
    bar: { x: left, y: top, width, height, start: 0, stop: extent },
    rail: {
      vertical: false,
      from: 0,
      edge: top + height,
      limit: Math.min(left + width + 12, split.width),
      pitch,
      pixelAt,
    },
  };
}
