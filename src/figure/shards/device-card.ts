import { type Bounds, widthOf } from "../../core/partitions/cuts";
import { meshAxisName, pieceAtPlace } from "../../core/sharding/mesh";
import { boxAt, elementsIn, firstPlaceOf, sharesAt } from "../../core/sharding/sharding";
import { elementCount, unravel } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import { LINE_HEIGHT, mutedLabel, stackLines, type UnplacedLabel, widest, wrap } from "../labels";
import { addBox, addCorner, LOOKS } from "../looks";
import type { Rectangle, SceneLayer } from "../scene";
import type { Canvas } from "../views/canvas";
import { planeOf } from "./owner-tiles";
import {
  colourOf,
  type DeviceColour,
  formatBox,
  holderName,
  SHARD_LOOKS,
  type ShardSubject,
} from "./shard-subject";

const MARGIN = 9;
const MAP = { width: 30, height: 44, least: 4 };
const MOST_TEXT_WIDTH = 190;

/** One device, measured and not yet drawn. */
export interface DeviceCard {
  width: number;
  height: number;
  draw(canvas: Canvas, frame: Rectangle): void;
}

/** Where a shard lies in the whole tensor, in small. */
function drawMap(
  layer: SceneLayer,
  { sharding }: ShardSubject,
  box: Bounds[],
  colour: DeviceColour,
  x: number,
  y: number,
): void {
  const { down, across } = planeOf(sharding);
  const stretch = (axis: number | undefined, pixels: number): [from: number, size: number] => {
    const length = sharding.shape[axis ?? -1] ?? 1;
    const bounds = box[axis ?? -1] ?? { start: 0, stop: 1 };
    const size = Math.max((pixels * widthOf(bounds)) / length, MAP.least);
    return [Math.min((pixels * bounds.start) / length, pixels - size), size];
  };
  const [left, width] = stretch(across[0], MAP.width);
  const [top, height] = stretch(down[0], MAP.height);
  addBox(layer, LOOKS.plain, { x, y, width: MAP.width, height: MAP.height }, 2);
  if (elementsIn(box) > 0) addBox(layer, { fill: colour.ink }, { x: x + left, y: y + top, width, height }, 2);
}

/** Without `hasMap`, the card is narrower and is tinted instead. */
export function deviceCard(
  subject: ShardSubject,
  place: number,
  fullest: number[],
  hasMap: boolean,
  room: number,
): DeviceCard {
  const { sharding } = subject;
  const { mesh, shape } = sharding;
  const box = boxAt(sharding, place);
  const shares = sharesAt(sharding, place);
  const colour = colourOf(sharding, shares);
  const name = holderName(subject, place);
  const slice = formatBox(box, shape);
  const localShape = formatShape(box.map(widthOf));
  const remarks = subject.linesAt(place);
  const indent = MARGIN + (hasMap ? MAP.width + MARGIN : 0);
  const words: UnplacedLabel[] = [
    { text: name, size: 12, tone: colour.ink, bold: true },
    { ...mutedLabel(localShape), tone: "ink" },
    mutedLabel(slice),
    ...remarks.map((line) => ({ ...line, size: 11, prose: true })),
  ];
  const lines = words.flatMap((line) => wrap(line, Math.min(room - indent - MARGIN, MOST_TEXT_WIDTH)));
  const position = unravel(place, mesh.sizes).map((along, axis) => `${meshAxisName(mesh, axis)} ${along}`);
  const who = position.length > 1 ? `${name} (${position.join(", ")})` : name;
  const reading = [
    `${who} holds ${subject.name}${slice}`,
    localShape,
    ...remarks.map(({ text }) => text),
  ].join(" · ");
  const isShort = elementsIn(box) < elementCount(fullest);
  const outline = isShort ? SHARD_LOOKS[elementsIn(box) === 0 ? "empty" : "short"] : SHARD_LOOKS.card;
  return {
    width: Math.ceil(indent + widest(lines) + MARGIN),
    height: lines.length * LINE_HEIGHT + 2 * MARGIN - 4,
    draw(canvas, frame) {
      const piece = pieceAtPlace(mesh, place);
      const layer = canvas.newLayer();
      layer.piece = { index: piece, description: reading, gathered: [0, 0] };
      if (hasMap) drawMap(layer, subject, box, colour, frame.x + MARGIN, frame.y + MARGIN);
      else if (elementsIn(box) > 0) addBox(layer, { fill: colour.fill, opacity: 0.35 }, frame);
      addBox(layer, outline, frame);
      if (outline !== SHARD_LOOKS.card)
        canvas.notes.set(outline === SHARD_LOOKS.short ? "short" : "empty", outline);
      if (firstPlaceOf(sharding, shares) !== place) addCorner(layer, colour.ink, frame);
      layer.labels.push(...stackLines(lines, frame.x + indent, frame.y + MARGIN - 2, "start"));
      layer.cells.push({ ...frame, address: -2, element: piece, pieces: [piece], reading });
    },
  };
}
