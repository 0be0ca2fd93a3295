import { describeItems, describeStretch } from "../../core/axes/describe";
import { partsIn, presentParts } from "../../core/axes/holdings";
import { formatMakeup, hasParts } from "../../core/axes/makeup";
import { clamp } from "../../core/clamp";
import { type Cuts, formatSlice, ownersOf } from "../../core/partitions/cuts";
import { ravel } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { drawPhrases, tensorTitle } from "../caption";
import { mutedLabel, textWidth } from "../labels";
import { addBox, addPath, emptyLayer, fillOf, inkOf, LOOKS } from "../looks";
import type { Rectangle, Scene, SceneCell, SceneLayer } from "../scene";
import { readerOf } from "../split/cell-reading";
import { HANDLE_ROOM, handlesOf } from "../split/handles";
import { pieceShape } from "../split/piece-shape";
import { type PreparedSplit, prepareSplit } from "../split/prepared-split";
import { describe } from "../split/split-captions";
import type { SplitSubject } from "../split/split-subject";
import { tenths } from "../svg-marks";
import { LEAST_WIDTH } from "../views/two-sides";
import { addHeading, drawHoldings } from "./draw-holdings";
import { addFitting, drawTiers, RulerScale, TIER_GAP } from "./draw-tiers";
import type { RulerSubject } from "./ruler-subject";

const PIECE_HEIGHT = 34;
const CLOSE_UP = { height: 38, leastWidth: 46, mostCells: 16 };
const SECTION_GAP = 16;

/** A split, its axis and how that is laid along the picture. */
interface Ruler {
  split: PreparedSplit;
  subject: RulerSubject;
  cuts: Cuts;
  scale: RulerScale;
  /** Each cut between two pieces. */
  positions: number[];
  /** The cell of the first element at a position of the axis. */
  cellAt(position: number, box: Rectangle): SceneCell;
}

/** Lays out a split along an axis that has factors or parts. The cuts must cover the axis once, in few pieces. */
export function layoutRuler(
  splitSubject: SplitSubject,
  subject: RulerSubject,
  cuts: Cuts,
  room: number,
): Scene {
  const split = prepareSplit(splitSubject, Math.max(Math.floor(room), LEAST_WIDTH));
  const { input, axis = 0, width } = split;
  const scale = new RulerScale(subject.makeup, width);
  const read = readerOf(split);
  const indexes = Array.from({ length: cuts.count }, (_, index) => index);
  const ruler: Ruler = {
    ...{ split, subject, cuts, scale },
    positions: indexes.slice(1).map((index) => cuts.at(index).start),
    cellAt(position, box) {
      const index = input.shape.map((_, other) => (other === axis ? position : 0));
      const [element, address] = [ravel(index, input.shape), input.address(index)];
      return { ...box, element, address, position, reading: read(index, position, element, address) };
    },
  };
  const [base, over] = [emptyLayer(), emptyLayer()];
  const along = { words: { ...mutedLabel(`along axis ${axis}, to scale`, true), size: 12 } };
  const [, titleBottom] = drawPhrases(
    base,
    [...tensorTitle(split.name, input.shape, split.axes, width), along],
    0,
    width,
  );
  const top = titleBottom + SECTION_GAP;
  const piecesTop = drawTiers(base, scale, top, {
    breakIn: (label, { start, stop }) =>
      subject.isWrong && label === subject.unit?.name
        ? ruler.positions.find((cut) => cut > start && cut < stop)
        : undefined,
    onSegment: ({ start }, box) => base.cells.push(ruler.cellAt(start, box)),
  });
  scale.addRowName(base, "pieces", piecesTop + PIECE_HEIGHT / 2);
  const edge = piecesTop + PIECE_HEIGHT;
  const rail = {
    vertical: false,
    edge,
    from: 0,
    limit: width,
    pitch: scale.pitch,
    pixelAt: (at: number) => scale.pixelAt(at),
  };
  const handles = handlesOf(split, indexes, rail).map((handle) => ({
    ...handle,
    snap: subject.unit?.width ?? (hasParts(subject.makeup) ? subject.headWidth : undefined),
  }));
  const cutsBottom = drawCuts(over, ruler, top, edge, edge + (handles.length > 0 ? HANDLE_ROOM : TIER_GAP));
  const holdingsBottom = drawHoldings(base, split, subject, scale, cutsBottom + SECTION_GAP / 2);
  const bottom = drawCloseUp(base, ruler, holdingsBottom + SECTION_GAP / 2);
  return {
    width,
    height: Math.ceil(bottom),
    description: `${describe(split)} The axis is made of ${formatMakeup(subject.makeup)}.`,
    identity: `${axis} ${cuts.count}`,
    layers: [base, ...indexes.map((index) => pieceLayer(ruler, index, piecesTop)), over],
    handles,
    coloursMixedParts: subject.isWrong && hasParts(subject.makeup),
    bar: {
      x: scale.left,
      y: piecesTop,
      width: width - scale.left,
      height: PIECE_HEIGHT,
      start: 0,
      stop: split.length,
    },
  };
}

function pieceLayer({ split, subject, cuts, scale }: Ruler, index: number, top: number): SceneLayer {
  const bounds = cuts.at(index);
  const [name, shape] = [split.pieceName(index), pieceShape(split.pieces, index, split.axes)];
  const holds = describeStretch(subject.makeup, bounds.start, bounds.stop);
  const description = `${name}, of shape ${shape}, slice ${formatSlice(bounds)}${holds ? `, holds ${holds}` : ""}`;
  const layer: SceneLayer = { ...emptyLayer(), piece: { index, description, gathered: [0, 0] } };
  const box = scale.boxOf(bounds, top, PIECE_HEIGHT);
  // Where there are parts, the colours are theirs.
  const hasColour = !hasParts(subject.makeup);
  addBox(layer, hasColour ? { fill: fillOf(index), stroke: inkOf(index) } : LOOKS.border, box);
  addFitting(layer, box, [`${name} ${shape} · ${formatSlice(bounds)}`, `${name} ${shape}`, name]);
  return layer;
}

/** Draws the cuts through the tiers, and under them where each falls. It says where that ends. */
function drawCuts(
  layer: SceneLayer,
  { subject, scale, positions }: Ruler,
  top: number,
  edge: number,
  below: number,
): number {
  const { unit } = subject;
  let taken = Number.NEGATIVE_INFINITY;
  for (const position of positions) {
    const x = scale.pixelAt(position);
    const isInside = unit && position % unit.width !== 0;
    const isWrong = subject.isWrong && (isInside || hasParts(subject.makeup));
    const tone = isWrong ? "danger" : "ink";
    addPath(layer, { stroke: tone, strokeWidth: isWrong ? 2 : 1.25 }, `M${tenths(x)} ${top - 6}V${edge + 4}`);
    const item =
      isInside && describeItems(unit.name, unit.first + (Math.floor(position / unit.width) % unit.count));
    const words = {
      text: formatCount(position) + (item ? ` falls inside ${item}` : ""),
      size: 12,
      prose: true,
    };
    const half = textWidth(words) / 2;
    const middle = clamp(x, half, scale.width - half);
    if (middle - half < taken) continue;
    layer.labels.push({
      ...words,
      tone: isWrong ? "danger" : "muted",
      x: middle,
      y: below + 10,
      anchor: "middle",
    });
    taken = middle + half + 8;
  }
  return below + 26;
}

/** The positions on either side of the first cut, one cell each. */
function drawCloseUp(
  layer: SceneLayer,
  { subject, cuts, scale, positions: [cut], cellAt }: Ruler,
  top: number,
): number {
  const { length } = subject.makeup;
  if (cut === undefined || scale.pitch >= CLOSE_UP.leastWidth / 2) return top;
  const y = addHeading(layer, "At the first cut", 0, top) + 4;
  const room = scale.width - scale.left;
  const leastWidth = Math.max(CLOSE_UP.leastWidth, textWidth({ text: String(cut), size: 10 }) + 12);
  const count = Math.min(Math.floor(room / leastWidth), CLOSE_UP.mostCells, length);
  const first = clamp(cut - Math.floor(count / 2), 0, length - count);
  const pitch = room / count;
  for (let position = first; position < first + count; position++) {
    const box = {
      x: scale.left + (position - first) * pitch + 1,
      y,
      width: pitch - 2,
      height: CLOSE_UP.height,
    };
    const [part] = presentParts(partsIn(subject.makeup, position, position + 1));
    addBox(layer, part ? scale.lookOfPart(part) : { fill: fillOf(ownersOf(cuts, position)[0] ?? 0) }, box);
    addFitting(layer, box, [String(position)]);
    layer.cells.push(cellAt(position, box));
  }
  const line = `M${tenths(scale.left + (cut - first) * pitch)} ${y - 6}v${CLOSE_UP.height + 12}`;
  addPath(layer, { stroke: subject.isWrong ? "danger" : "ink", strokeWidth: 2 }, line);
  return y + CLOSE_UP.height + 8;
}
