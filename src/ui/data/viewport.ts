import { clamp } from "../../core/clamp";
import type { AxisRange } from "../../features/values/types";

/** One direction of a map: its length in elements, its room in pixels, and what is in view. */
export interface ViewportAxis {
  length: number;
  room: number;
  /** The position at the near edge, which need not be whole. */
  start: number;
  /** The size of an element in pixels. */
  cell: number;
}

export interface Viewport {
  across: ViewportAxis;
  down: ViewportAxis;
}

/** How far a map is zoomed and moved. A cell of 0 fits all of it. */
export interface Camera {
  cell: number;
  left: number;
  top: number;
}

export const FITTED: Camera = { cell: 0, left: 0, top: 0 };
const LARGEST_CELL = 56;

/** Each direction fills its room, so a long thin tensor is stretched until zooming makes its cells square. */
function trackOf(length: number, room: number, start: number, wanted: number): ViewportAxis {
  const cell = Math.max(room / length, wanted);
  return { length, room, cell, start: clamp(start, 0, length - room / cell) };
}

/** The room that a plane takes. An image keeps its proportions. */
export function viewportOf(
  rows: number,
  columns: number,
  image: boolean,
  room: number,
  camera: Camera,
): Viewport {
  const square = Math.min(room / columns, 360 / rows, LARGEST_CELL);
  const width = image ? Math.max(columns * square, 24) : Math.min(columns * LARGEST_CELL, room);
  const height = image ? Math.max(rows * square, 24) : clamp(rows * 30, 44, 300);
  return {
    across: trackOf(columns, width, camera.left, camera.cell),
    down: trackOf(rows, height, camera.top, camera.cell),
  };
}

export function toPixels({ start, cell }: ViewportAxis, position: number): number {
  return (position - start) * cell;
}

/** The element under a pixel. */
export function positionAt({ start, cell, length }: ViewportAxis, pixel: number): number {
  return clamp(Math.floor(start + pixel / cell), 0, length - 1);
}

export function stretchOf(track: ViewportAxis): AxisRange {
  return { from: positionAt(track, 0), to: positionAt(track, track.room - 1e-6) + 1 };
}

export function isZoomed({ across, down }: Viewport): boolean {
  return [across, down].some(({ cell, length, room }) => cell > room / length);
}

/** Zooms by `factor`, keeping the point at these pixels where it is. */
export function zoomed({ across, down }: Viewport, factor: number, [atX, atY]: [number, number]): Camera {
  const cell = Math.min(Math.min(across.cell, down.cell) * factor, LARGEST_CELL);
  const startOf = (track: ViewportAxis, at: number): number =>
    track.start + at / track.cell - at / trackOf(track.length, track.room, 0, cell).cell;
  return { cell, left: startOf(across, atX), top: startOf(down, atY) };
}

/** Moves the content by these pixels. */
export function panned({ across, down }: Viewport, byX: number, byY: number): Camera {
  return {
    cell: Math.min(across.cell, down.cell),
    left: across.start - byX / across.cell,
    top: down.start - byY / down.cell,
  };
}

/** Moves no more than it takes to bring an element into view. */
export function revealing(viewport: Viewport, row: number, column: number): Camera {
  const shift = (track: ViewportAxis, position: number): number =>
    Math.max(-toPixels(track, position), 0) - Math.max(toPixels(track, position + 1) - track.room, 0);
  return panned(viewport, shift(viewport.across, column), shift(viewport.down, row));
}
