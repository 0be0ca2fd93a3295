import { formatSeries } from "../../core/words";
import { drawPhrases, type Phrase } from "../caption";
import { addPath, emptyLayer, LOOKS } from "../looks";
import type { Scene } from "../scene";
import type { Canvas } from "./canvas";
import { NO_PANEL, type Panel, type Room } from "./panel";

/** An input and what is made of it, with an arrow between them. */
export interface TwoSides {
  from: Panel;
  to: Panel;
  /** The result lies under the input, and not to its right. */
  isStacked: boolean;
}

const ARROW_ROOM = { across: 58, down: 40 };
/** About what a title and a ruler take above the cells. */
const HEADING_HEIGHT = 46;
const LEGEND_GAP = 8;
export const NARROW_BELOW = 560;
export const LEAST_WIDTH = 260;

export function sizeOfBoth({ from, to, isStacked }: TwoSides): Room {
  if (to === NO_PANEL) return from;
  return isStacked
    ? { width: Math.max(from.width, to.width), height: from.height + ARROW_ROOM.down + to.height }
    : { width: from.width + ARROW_ROOM.across + to.width, height: Math.max(from.height, to.height) };
}

export function cornerOfResult({ from, isStacked }: TwoSides): [x: number, y: number] {
  return isStacked ? [0, from.height + ARROW_ROOM.down] : [from.width + ARROW_ROOM.across, 0];
}

/** The width of one side when the two share a picture's width evenly. */
export function sideWidth(width: number): number {
  return width < NARROW_BELOW ? width : Math.floor((width - ARROW_ROOM.across) / 2);
}

function arrowPath({ from, to, isStacked }: TwoSides): string {
  if (isStacked)
    return `M${Math.round(Math.min(from.width, to.width) / 2)} ${from.height + 10}v20m-6-6l6 6 6-6`;
  const level = Math.round((HEADING_HEIGHT + Math.min(from.height, to.height)) / 2);
  return `M${from.width + 15} ${level}h28m-7-6l7 6-7 6`;
}

function legendOf(canvases: Canvas[]): Phrase[] {
  const notes = new Map(
    canvases.flatMap(({ remarks }) =>
      [...remarks].map(([remark, names]): [string, Phrase["swatch"]] => [
        `${formatSeries(names)}: ${remark}`,
        undefined,
      ]),
    ),
  );
  for (const [text, swatch] of canvases.flatMap((canvas) => [...canvas.notes])) notes.set(text, swatch);
  const phrases = [...notes].map(
    ([text, swatch]): Phrase => ({ words: { text, size: 12, tone: "muted", prose: true }, swatch }),
  );
  return [...phrases.filter(({ swatch }) => swatch), ...phrases.filter(({ swatch }) => !swatch)];
}

/** Draws each side on its canvas, and under them a legend of what they noted. */
export function drawTwoSides(
  sides: TwoSides,
  canvases: [from: Canvas, to: Canvas],
  room: number,
): Pick<Scene, "width" | "height" | "layers"> {
  const { from, to } = sides;
  const frame = emptyLayer();
  from.draw(canvases[0], 0, 0);
  to.draw(canvases[1], ...cornerOfResult(sides));
  if (to !== NO_PANEL) addPath(frame, LOOKS.line, arrowPath(sides));
  const { width, height } = sizeOfBoth(sides);
  const legend = legendOf(canvases);
  const [right, bottom] = drawPhrases(frame, legend, height + LEGEND_GAP, room);
  return {
    width: Math.ceil(Math.max(width, right)),
    height: Math.ceil(legend.length > 0 ? bottom : height + 2),
    layers: [...canvases.flatMap((canvas) => canvas.layers), frame],
  };
}
