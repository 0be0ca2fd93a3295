import { drawPhrases, nameAndShape, type Phrase } from "../caption";
import { emptyLayer } from "../looks";
import type { Rectangle } from "../scene";
import type { Canvas } from "./canvas";
import type { DrawnTensor } from "./drawn-tensor";

export type Room = Pick<Rectangle, "width" | "height">;

/** A part of a picture that is measured and not yet drawn, so that trying many arrangements is cheap. */
export interface Panel extends Room {
  draw(canvas: Canvas, x: number, y: number): void;
}

export const NO_PANEL: Panel = { width: 0, height: 0, draw() {} };

const TITLE_GAP = 8;
export const PANEL_GAP = { across: 26, down: 14 };

export function fitsIn(panel: Room, room: Room): boolean {
  return panel.width <= room.width && panel.height <= room.height;
}

export function titleOf({ name, shape, axes }: DrawnTensor, room: number): Panel {
  return titlePanel(nameAndShape(name, shape, axes, room), room);
}

export function titlePanel(phrases: Phrase[], room: number): Panel {
  const [right, bottom] = drawPhrases(emptyLayer(), phrases, 0, room);
  return {
    width: Math.ceil(right),
    height: bottom + TITLE_GAP,
    draw: (canvas, x, y) => drawPhrases(canvas.top, phrases, y, room, x),
  };
}

export function underTitle(title: Panel, body: Panel): Panel {
  return {
    width: Math.max(title.width, body.width),
    height: title.height + body.height,
    draw(canvas, x, y) {
      title.draw(canvas, x, y);
      body.draw(canvas, x, y + title.height);
    },
  };
}

/** Panels in reading order, in a table of so many columns. */
export function inColumns(panels: Panel[], columns: number): Panel {
  const widths: number[] = [];
  const heights: number[] = [];
  const placed = panels.map((panel, place) => {
    const [row, column] = [Math.floor(place / columns), place % columns];
    widths[column] = Math.max(widths[column] ?? 0, panel.width + PANEL_GAP.across);
    heights[row] = Math.max(heights[row] ?? 0, panel.height + PANEL_GAP.down);
    return { panel, row, column };
  });
  const before = (sizes: number[], count = sizes.length): number =>
    sizes.slice(0, count).reduce((total, size) => total + size, 0);
  return {
    width: before(widths) - PANEL_GAP.across,
    height: before(heights) - PANEL_GAP.down,
    draw(canvas, x, y) {
      for (const { panel, row, column } of placed)
        panel.draw(canvas, x + before(widths, column), y + before(heights, row));
    },
  };
}
