import { clamp } from "../../core/clamp";
import { formatCount, formatSeries } from "../../core/words";
import { mutedLabel, textWidth, type UnplacedLabel } from "../labels";
import type { Rectangle } from "../scene";
import { tenths } from "../svg-marks";
import { blockCell, blockReading, hintElements, nameBox } from "./block-cell";
import { type BlockMap, stretchesOf } from "./block-map";
import type { Canvas } from "./canvas";
import { axesBeside, axisTitle, type DrawnTensor, lengthOf } from "./drawn-tensor";
import type { Panel, Room } from "./panel";
import { RULER_HEIGHT } from "./sheet";

/** A block is never thinner than this, so that one row of padding still shows. */
export const LEAST_BLOCK = 5;
/** Neither side of a map gets less than this share of the room's shorter side, however unequal the two axes are. */
const LEAST_SHARE = 0.6;
const SHORT_AXIS_PITCH = 44;
const RULER_GAP = 6;

export function lengthsOf({ rowEdges, columnEdges }: BlockMap): [rows: number, columns: number] {
  return [rowEdges.at(-1) ?? 1, columnEdges.at(-1) ?? 1];
}

/** The largest map that a room holds. Elements are square unless that would leave one side a sliver. */
export function mapSize(map: BlockMap, room: Room): Room {
  const [rows, columns] = lengthsOf(map);
  const pitch = Math.min(room.width / columns, room.height / rows, SHORT_AXIS_PITCH);
  const side = (length: number, blocks: number, most: number): number => {
    const least = Math.max(
      Math.min(Math.min(room.width, room.height) * LEAST_SHARE, length * SHORT_AXIS_PITCH),
      blocks * (LEAST_BLOCK + 1),
    );
    return Math.floor(clamp(length * pitch, least, most));
  };
  return {
    width: side(columns, map.columnEdges.length - 1, room.width),
    height: side(rows, map.rowEdges.length - 1, room.height),
  };
}

/** The pixel of each edge. Thin blocks are widened at the cost of the others. */
function pixelsOf(edges: number[], size: number): number[] {
  const length = edges.at(-1) ?? 1;
  const least = Math.min(LEAST_BLOCK, size / (edges.length - 1));
  const shares = stretchesOf(edges).map(([start, stop]) => ((stop - start) / length) * size);
  const thin = shares.filter((share) => share < least);
  const rest = (size - thin.length * least) / (size - thin.reduce((total, share) => total + share, 0));
  const pixels = [0];
  for (const share of shares) pixels.push((pixels.at(-1) ?? 0) + (share < least ? least : share * rest));
  return pixels.map(tenths);
}

function sliceText(start: number, stop: number, length: number): string {
  if (stop - start === length) return ":";
  return stop - start === 1 ? String(start) : `${start}:${stop}`;
}

/** Draws a map's blocks over a rectangle. */
export function drawBlocks(
  canvas: Canvas,
  drawn: DrawnTensor,
  map: BlockMap,
  area: Rectangle,
  isBare = false,
): void {
  const [tops, lefts] = [pixelsOf(map.rowEdges, area.height), pixelsOf(map.columnEdges, area.width)];
  const [rows, columns] = [lengthOf(drawn, map.plane.rows), lengthOf(drawn, map.plane.columns)];
  const isFine = Math.min(area.height / tops.length, area.width / lefts.length) < 16;
  const gap = isFine ? 1 : 2;
  const across = stretchesOf(map.columnEdges);
  for (const [row, [top, bottom]] of stretchesOf(map.rowEdges).entries()) {
    for (const [column, [left, right]] of across.entries()) {
      const [x, y] = [lefts[column] ?? 0, tops[row] ?? 0];
      const [width, height] = [(lefts[column + 1] ?? 0) - x - gap, (tops[row + 1] ?? 0) - y - gap];
      const box = { x: area.x + x + gap / 2, y: area.y + y + gap / 2, width, height };
      const owners = map.owners[row]?.[column] ?? [];
      const layer = canvas.paint(box, owners, false, isFine ? 1.5 : 3);
      if (isBare) continue;
      const [first] = owners;
      if (first !== undefined) hintElements(layer, box, bottom - top, right - left);
      const text = first !== undefined && owners.length === 1 ? nameBox(layer, box, drawn, first) : undefined;
      const entries: (number | string)[] = [...map.origin];
      if (map.plane.rows >= 0) entries[map.plane.rows] = sliceText(top, bottom, rows);
      entries[map.plane.columns] = sliceText(left, right, columns);
      canvas.addCell(
        layer,
        blockCell(canvas, box, owners, blockReading(drawn, entries, owners), text),
        first,
      );
    }
  }
}

function edgeLabel(edge: number): UnplacedLabel {
  return { ...mutedLabel(String(edge)), size: 10 };
}

/** The edges that get a number: the last, and from the first on each that keeps `spacing` from its neighbours. */
function numberedEdges(edges: number[], size: number, spacing: number): [edge: number, pixel: number][] {
  let free = 0;
  return pixelsOf(edges, size).flatMap((pixel, place) => {
    const isClear = place === edges.length - 1 || (pixel >= free && pixel <= size - spacing);
    if (isClear) free = pixel + spacing;
    return isClear ? [[edges[place] ?? 0, pixel]] : [];
  });
}

/** The room that a map's rulers take, to its left and right together and above it. */
export function mapMargins(map: BlockMap): Room & { left: number } {
  const [rows, columns] = lengthsOf(map).map((length) => Math.ceil(textWidth(edgeLabel(length))));
  const left = (map.plane.rows < 0 ? 0 : (rows ?? 0)) + RULER_GAP;
  return { left, width: left + Math.ceil((columns ?? 0) / 2), height: RULER_HEIGHT + 2 };
}

/** "H down, the first 24 of T across, at B = 0". Nothing for all of a matrix. */
function describePlane(drawn: DrawnTensor, map: BlockMap): string | undefined {
  const { plane, origin } = map;
  const [rows, columns] = lengthsOf(map);
  const sides = [
    { axis: plane.rows, shown: rows, way: "down" },
    { axis: plane.columns, shown: columns, way: "across" },
  ].filter(({ axis }) => axis >= 0);
  const isWhole = ({ axis, shown }: (typeof sides)[number]): boolean => shown === lengthOf(drawn, axis);
  if (drawn.shape.length <= 2 && sides.every(isWhole)) return undefined;
  const ways = sides.map((side) => {
    const part = isWhole(side) ? "" : `the first ${formatCount(side.shown)} of `;
    return `${part}${axisTitle(drawn, side.axis)} ${side.way}`;
  });
  const fixed = axesBeside(drawn, plane).map((axis) => `${axisTitle(drawn, axis)} = ${origin[axis]}`);
  return [...ways, ...(fixed.length > 0 ? [`at ${formatSeries(fixed)}`] : [])].join(", ");
}

/** One plane of a large tensor to scale, with a number at the edges of its blocks. */
export function mapView(drawn: DrawnTensor, map: BlockMap, size: Room): Panel {
  const margins = mapMargins(map);
  const { plane } = map;
  return {
    width: margins.width + size.width,
    height: margins.height + size.height + RULER_GAP,
    draw(canvas, left, top) {
      const [x, y] = [left + margins.left, top + margins.height];
      drawBlocks(canvas, drawn, map, { x, y, ...size });
      const { labels } = canvas.top;
      const spacing = textWidth(edgeLabel(lengthsOf(map)[1])) + RULER_GAP;
      for (const [edge, pixel] of numberedEdges(map.columnEdges, size.width, spacing)) {
        labels.push({ ...edgeLabel(edge), x: x + pixel, y: y - RULER_HEIGHT / 2 - 1, anchor: "middle" });
      }
      for (const [edge, pixel] of plane.rows < 0 ? [] : numberedEdges(map.rowEdges, size.height, 13)) {
        labels.push({ ...edgeLabel(edge), x: x - RULER_GAP, y: y + pixel, anchor: "end" });
      }
      const shown = describePlane(drawn, map);
      if (shown) canvas.noteOn(drawn.name, shown);
      canvas.note("to scale");
      if (map.isSampled) canvas.note("long axes are sampled");
    },
  };
}
