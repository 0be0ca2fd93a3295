import { formatSeries } from "../../core/words";
import { textWidth } from "../labels";
import { addPath } from "../looks";
import type { Rectangle, SceneCell, SceneLayer } from "../scene";
import { tenths } from "../svg-marks";
import type { Canvas } from "./canvas";
import { type DrawnTensor, subscript } from "./drawn-tensor";

const ROOMY_ELEMENT_PITCH = 20;
const LEAST_ELEMENT_PITCH = 5;
const NAMED_OWNERS = 3;
const MOST_NAMED_APART = 10;

/** Writes the longest of a piece's names that fits in the middle of its box, and gives that name. */
export function nameBox(
  layer: SceneLayer,
  box: Rectangle,
  drawn: DrawnTensor,
  piece: number,
): string | undefined {
  const size = Math.min(box.width, box.height) < 36 ? 10 : 12;
  const count = drawn.partition?.count ?? 0;
  // Many pieces all take the form that suits the last, so that `y[9]` is not followed by `[10]`.
  const longest = drawn.pieceNames(count > MOST_NAMED_APART ? count - 1 : piece);
  const text =
    drawn.pieceNames(piece)[longest.findIndex((name) => textWidth({ text: name, size }) + 1.5 <= box.width)];
  if (text === undefined || box.height < size + 2) return undefined;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  layer.labels.push({ text, x, y, size, tone: "ink", anchor: "middle" });
  return text;
}

/** Faint lines between the elements of a block, where they are large enough to tell apart. */
export function hintElements(layer: SceneLayer, box: Rectangle, rows: number, columns: number): void {
  const [down, across] = [box.height / rows, box.width / columns];
  if (Math.min(down, across) < LEAST_ELEMENT_PITCH) return;
  const isRoomy = Math.min(down, across) >= ROOMY_ELEMENT_PITCH;
  let path = "";
  for (let row = 1; row < rows; row++)
    path += `M${tenths(box.x)} ${tenths(box.y + row * down)}h${tenths(box.width)}`;
  for (let column = 1; column < columns; column++)
    path += `M${tenths(box.x + column * across)} ${tenths(box.y)}v${tenths(box.height)}`;
  if (path) addPath(layer, { stroke: "surface", strokeWidth: isRoomy ? 0.75 : 0.4 }, path);
}

/** A cell for a block of elements. It has no address, and lights whatever else shows one of its pieces. */
export function blockCell(
  canvas: Canvas,
  box: Rectangle,
  pieces: number[],
  reading: string,
  text?: string,
): SceneCell {
  const { x, y, width, height } = box;
  return { x, y, width, height, address: -1, element: -1 - canvas.drawn.length, pieces, reading, text };
}

/** `x[0:16, 32:48] is in tiles[2]`. */
export function blockReading(drawn: DrawnTensor, entries: (number | string)[], owners: number[]): string {
  const block = drawn.name + subscript(entries);
  const names = owners.slice(0, NAMED_OWNERS).map((owner) => drawn.pieceNames(owner)[0] ?? "");
  if (owners.length > NAMED_OWNERS) names.push("others");
  return names[0] === block ? block : `${block} is in ${formatSeries(names) || "no piece"}`;
}
