import { clamp } from "../../core/clamp";
import type { Bounds } from "../../core/partitions/cuts";
import { formatCount } from "../../core/words";
import {
  LINE_HEIGHT,
  mutedLabel,
  shorten,
  stackLines,
  textWidth,
  type UnplacedLabel,
  widest,
} from "../labels";
import { inkOf } from "../looks";
import { type Cuboid, drawCuboid, SLANT, unitsOf } from "./cuboid";
import { pieceSlots } from "./cuboid-slots";
import { axisTitle, type DrawnTensor } from "./drawn-tensor";
import type { Panel } from "./panel";

/** The pieces that a block comes apart into. */
export interface BlockPieces {
  axis: number;
  count: number;
  /** Those to draw, in order. */
  shown: number[];
  boundsOf(piece: number): Bounds;
  /** What is written under a piece's name, such as its shape. */
  captionOf(piece: number): string;
}

/** The side of one element's cube in pixels, in the order in which they are tried. */
export const CUBE_SIZES = [46, 42, 38, 34, 31, 28, 25, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4];
export const MOST_BLOCK_PIECES = 8;

const LABEL_GAP = 8;
const MOST_LABEL_WIDTH = 110;

/** The size of a cuboid's front, and how far its back lies to the right and up, in pixels. */
type CuboidMeasures = Record<"width" | "height" | "right" | "up", number>;

/** How pieces lie apart along one axis. */
interface Parting {
  /** In units. Depth is foreshortened, so it takes more. */
  gap: number;
  /** The pixels along the axis that a piece's labels need. */
  roomFor(lines: UnplacedLabel[]): number;
  /** Where they begin, from the top left corner of its front. */
  labelAt(measures: CuboidMeasures): [x: number, y: number];
}

const PARTINGS: [depth: Parting, rows: Parting, columns: Parting] = [
  {
    gap: 3.2,
    roomFor: (lines) => (lines.length * LINE_HEIGHT) / SLANT.up,
    labelAt: ({ width, height, right, up }) => [width + right + LABEL_GAP, height - (up + LABEL_GAP) / 2],
  },
  {
    gap: 1,
    roomFor: (lines) => lines.length * LINE_HEIGHT,
    labelAt: ({ width, height, right, up }) => [width + right + LABEL_GAP, (height - up) / 2 - LINE_HEIGHT],
  },
  {
    gap: 1,
    roomFor: (lines) => widest(lines) + LABEL_GAP,
    labelAt: ({ width, height }) => [width / 2, height + LABEL_GAP / 2],
  },
];

function measuresOf(cuboid: Cuboid, unit: number): CuboidMeasures {
  const [depth = 0, height = 0, width = 0] = cuboid.map((slots) => unitsOf(slots) * unit);
  return { width, height, right: depth * SLANT.right, up: depth * SLANT.up };
}

interface WholeBlockView extends Panel {
  /** The top left corner of the block's front, from the corner of the panel. */
  front: [x: number, y: number];
}

interface ApartBlockView extends Panel {
  /** The top left corner of each piece's front, from the corner of the panel. */
  fronts: Map<number, [x: number, y: number]>;
}

/** A tensor of rank 3 as one block, with the name of each axis along its edge. */
export function wholeBlockView(drawn: DrawnTensor, cuboid: Cuboid, unit: number): WholeBlockView {
  const { width, height, right, up } = measuresOf(cuboid, unit);
  const nameOf = (axis: number): UnplacedLabel =>
    shorten(mutedLabel(axisTitle(drawn, axis)), MOST_LABEL_WIDTH / 2);
  const [deep, down, across] = [nameOf(0), nameOf(1), nameOf(2)];
  const left = Math.ceil(widest([deep, down])) + LABEL_GAP;
  const top = Math.ceil(up) + LABEL_GAP;
  return {
    width: Math.ceil(left + Math.max(width + right, textWidth(across))) + 1,
    height: Math.ceil(top + height) + LINE_HEIGHT + LABEL_GAP / 2,
    front: [left, top],
    draw(canvas, panelLeft, panelTop) {
      const [x, y] = [panelLeft + left, panelTop + top];
      drawCuboid(canvas, canvas.newLayer(), drawn, cuboid, unit, [x, y]);
      canvas.top.labels.push(
        { ...deep, x: x + right / 2 - LABEL_GAP, y: y - up / 2 - LABEL_GAP / 2, anchor: "end" },
        { ...down, x: x - LABEL_GAP, y: y + Math.max(height / 2, LABEL_GAP), anchor: "end" },
        { ...across, x: x + width / 2, y: y + height + LINE_HEIGHT - LABEL_GAP / 2, anchor: "middle" },
      );
    },
  };
}

/** How far a position of an axis lies from the front corner of the whole block, in pixels. */
export function offsetInBlock(
  cuboid: Cuboid,
  axis: number,
  position: number,
  unit: number,
): [x: number, y: number] {
  const before = (cuboid[axis] ?? []).reduce(
    (units, slot) => units + slot.units * clamp((position - slot.first) / slot.count, 0, 1),
    0,
  );
  return stepAlong(axis, before * unit);
}

function stepAlong(axis: number, pixels: number): [x: number, y: number] {
  if (axis === 0) return [pixels * SLANT.right, -pixels * SLANT.up];
  return axis === 1 ? [0, pixels] : [pixels, 0];
}

/** A block that has come apart along one axis. */
export function apartBlockView(
  drawn: DrawnTensor,
  whole: Cuboid,
  pieces: BlockPieces,
  unit: number,
): ApartBlockView {
  const { axis, shown, count } = pieces;
  const isAcross = axis === 2;
  const parting = PARTINGS[axis] ?? PARTINGS[2];
  let reached = 0;
  const placed = shown.map((piece) => {
    const cuboid = whole.with(axis, pieceSlots(drawn, axis, pieces.boundsOf(piece))) as Cuboid;
    const measures = measuresOf(cuboid, unit);
    const name: UnplacedLabel = {
      text: drawn.pieceNames(piece)[0] ?? "",
      size: 13,
      tone: inkOf(piece),
      bold: true,
    };
    const lines = [name, mutedLabel(pieces.captionOf(piece))].map((line) => shorten(line, MOST_LABEL_WIDTH));
    const thickness = unitsOf(cuboid[axis] ?? []) * unit;
    // Labels need their room whatever the size of the cubes.
    const margin = Math.max((parting.gap * unit) / 2, (parting.roomFor(lines) - thickness) / 2);
    const before = reached > 0 || isAcross ? margin : 0;
    const [x, y] = stepAlong(axis, reached + before);
    reached += before + thickness + margin;
    const [labelRight, labelDown] = parting.labelAt(measures);
    return { piece, cuboid, lines, x, y, labelX: x + labelRight, labelY: y + labelDown, ...measures };
  });
  const top =
    Math.ceil(Math.max(...placed.map(({ y, up, labelY }) => Math.max(up - y, -labelY)))) + LABEL_GAP;
  const reach = placed.map(({ x, width, right, labelX, lines }) =>
    Math.max(x + width + right, labelX + widest(lines) / (isAcross ? 2 : 1)),
  );
  return {
    width: Math.ceil(Math.max(...reach)) + 2,
    height:
      top +
      Math.ceil(
        Math.max(...placed.map(({ y, height, labelY }) => Math.max(y + height, labelY + 2 * LINE_HEIGHT))),
      ) +
      1,
    fronts: new Map(placed.map(({ piece, x, y }) => [piece, [x + 1, y + top]])),
    draw(canvas, panelLeft, panelTop) {
      // What is further back or lower down is drawn first, and partly covered.
      for (const { piece, cuboid, lines, x, y, labelX, labelY } of isAcross ? placed : placed.toReversed()) {
        const layer = canvas.newLayer(piece);
        drawCuboid(canvas, layer, drawn, cuboid, unit, [panelLeft + x + 1, panelTop + top + y], piece);
        canvas.top.labels.push(
          ...stackLines(
            lines,
            panelLeft + labelX + 1,
            panelTop + top + labelY,
            isAcross ? "middle" : "start",
          ),
        );
      }
      if (shown.length < count) canvas.note(`${shown.length} of ${formatCount(count)} pieces are drawn`);
    },
  };
}
