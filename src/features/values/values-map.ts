import { type Bounds, ownersOf, widthOf } from "../../core/partitions/cuts";
import type { Tensor } from "../../core/tensor/tensor";
import { formatSeries } from "../../core/words";
import { cellText, exactValue } from "../../figure/cell-text";
import { scaleOf } from "./colour-scale";
import { type PlaneRegion, pixelsOf, positionsOf } from "./pixels";
import type { ShownSplit } from "./shown-split";
import { formatNumber } from "./statistics";
import {
  type AxisRange,
  PIECES_PER_PAGE,
  type PieceCard,
  type ValuesMapRequest,
  type ValuesMapView,
  type ValuesPlane,
} from "./types";

/** The most elements that one map looks up. A lazy copy is several times slower to look into. */
const MOST_PIXELS = { held: 600_000, lazy: 60_000 };
const MOST_BANDS = 128;
const MOST_TEXTS = 1000;
const MOST_CHANNELS = 4;
const NAMED_OWNERS = 4;
const SCALE_DIGITS = 3;
/** The length of a cell's text, and the room that it needs in pixels. */
const TEXT = { characters: 5, width: 44, height: 18 };
const THUMBNAIL = 140;

/** Whether a plane suits this tensor. A request that was sent just before an edit may be for the old shape. */
function fits({ shape, known, size }: Tensor, { rows, columns, channels, index }: ValuesPlane): boolean {
  return (
    known &&
    size > 0 &&
    index.length === shape.length &&
    shape.every((length, axis) => (index[axis] ?? 0) < length) &&
    [rows ?? 0, columns].every((axis) => axis < shape.length) &&
    (channels === undefined || (shape[channels] ?? Infinity) <= MOST_CHANNELS)
  );
}

/** A range, clipped to its axis. An absent axis, such as the rows of a vector, has length 1. */
function boundsOn({ shape }: Tensor, axis: number | undefined, stretch?: AxisRange): Bounds {
  const length = shape[axis ?? -1] ?? 1;
  const start = Math.min(Math.max(stretch?.from ?? 0, 0), length - 1);
  return { start, stop: Math.max(Math.min(stretch?.to ?? length, length), start + 1) };
}

function indexAt({ rows, columns, index }: ValuesPlane, row: number, column: number): number[] {
  return index.map((position, axis) => {
    if (axis === rows) return row;
    return axis === columns ? column : position;
  });
}

function bandsIn({ partition, pieceName }: ShownSplit, { start, stop }: Bounds): ValuesMapView["bands"] {
  const cuts = partition?.cuts;
  if (!cuts) return [];
  const [first = 0] = cuts.tiles ? ownersOf(cuts, start) : [];
  const [last = cuts.count - 1] = cuts.tiles ? ownersOf(cuts, stop - 1) : [];
  if (last - first >= MOST_BANDS) return undefined;
  return Array.from({ length: last - first + 1 }, (_, place) => {
    const index = first + place;
    return { ...cuts.at(index), index, name: pieceName(index) };
  }).filter((band) => band.stop > Math.max(start, band.start) && band.start < stop);
}

export function mapOf(shown: ShownSplit, request: ValuesMapRequest): ValuesMapView | undefined {
  const { input, axis } = shown;
  const { plane, width, height } = request;
  if (!fits(input, plane)) return undefined;
  const rows = boundsOn(input, plane.rows, request.rows);
  const columns = boundsOn(input, plane.columns, request.columns);
  const [across, down] = [Math.min(widthOf(columns), width), Math.min(widthOf(rows), height)];
  const lookUps = across * down * (input.shape[plane.channels ?? -1] ?? 1);
  const shrink = Math.min(
    Math.sqrt(MOST_PIXELS[input.storage.kind === "lazy" ? "lazy" : "held"] / lookUps),
    1,
  );
  // The cells at the two edges may be only partly in view.
  const roomy =
    width / Math.max(widthOf(columns) - 1, 1) >= TEXT.width &&
    height / Math.max(widthOf(rows) - 1, 1) >= TEXT.height;
  const legible = roomy && !plane.image && widthOf(rows) * widthOf(columns) <= MOST_TEXTS;
  const scale = scaleOf(input, plane.image);
  const isCutShown = axis !== undefined && [plane.rows, plane.columns].includes(axis);
  return {
    rows: { from: rows.start, to: rows.stop },
    columns: { from: columns.start, to: columns.stop },
    pixels: pixelsOf(shown, plane, { rows, columns }, across * shrink, down * shrink),
    texts: legible
      ? positionsOf(rows, MOST_TEXTS).flatMap((row) =>
          positionsOf(columns, MOST_TEXTS).map((column) =>
            cellText(input, indexAt(plane, row, column), TEXT.characters),
          ),
        )
      : undefined,
    bands: isCutShown ? bandsIn(shown, axis === plane.rows ? rows : columns) : [],
    scale: {
      low: formatNumber(scale.low, SCALE_DIGITS),
      high: formatNumber(scale.high, SCALE_DIGITS),
      colours: scale.stops.map((stop) => `rgb(${stop.join(" ")})`),
      sampled: scale.sampled,
    },
  };
}

export function describeCell(
  { name, input, axis, pieces, pieceName }: ShownSplit,
  plane: ValuesPlane,
  row: number,
  column: number,
): string | undefined {
  const index = indexAt(plane, row, column);
  if (!fits(input, { ...plane, index })) return undefined;
  const { channels } = plane;
  const value =
    channels === undefined
      ? exactValue(input, index)
      : `[${positionsOf(boundsOn(input, channels), MOST_CHANNELS)
          .map((channel) => exactValue(input, index.with(channels, channel)))
          .join(", ")}]`;
  const owners =
    pieces && axis !== channels ? ownersOf(pieces.cuts, index[pieces.axis] ?? 0).slice(0, NAMED_OWNERS) : [];
  const subscript = index.map((position, other) => (other === channels ? ":" : position)).join(", ");
  return `${name}[${subscript}] = ${value}${owners.length > 0 ? `, in ${formatSeries(owners.map(pieceName))}` : ""}`;
}

/** A page of pieces, each with a small picture. */
export function cardsOf(shown: ShownSplit, plane: ValuesPlane | undefined, from: number): PieceCard[] {
  const { input, pieces, pieceName } = shown;
  if (!pieces) return [];
  const { axis, cuts } = pieces;
  const side = input.storage.kind === "lazy" ? THUMBNAIL / 2 : THUMBNAIL;
  return Array.from({ length: Math.min(pieces.length - from, PIECES_PER_PAGE) }, (_, place) => {
    const index = from + place;
    const bounds = cuts.at(index);
    const card = { index, name: pieceName(index), shape: pieces.at(index)?.shape ?? [], rows: 0, columns: 0 };
    if (!plane || !fits(input, plane) || widthOf(bounds) === 0) return card;
    const on = (other: number | undefined): Bounds => (other === axis ? bounds : boundsOn(input, other));
    const region: PlaneRegion = {
      rows: on(plane.rows),
      columns: on(plane.columns),
      channels: on(plane.channels),
    };
    // Where the cut axis is not in the picture, each piece shows its own first slice.
    const within = { ...plane, index: plane.index.with(axis, bounds.start) };
    const [rows, columns] = [widthOf(region.rows), widthOf(region.columns)];
    // An image is thinned out alike in both directions, so that its pixels stay square.
    const roomFor = (length: number): number =>
      plane.image ? Math.round((side * length) / Math.max(rows, columns)) : side;
    return {
      ...card,
      rows,
      columns,
      pixels: pixelsOf(shown, within, region, roomFor(columns), roomFor(rows)),
    };
  });
}
