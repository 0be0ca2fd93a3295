import type { Axis } from "../core/axes/axis";
import { elementCount } from "../core/tensor/shape";
import { formatCount, formatShape, plural } from "../core/words";
import { mutedLabel, shorten, textWidth, type UnplacedLabel, wrap } from "./labels";
import { addBox, addCorner, LOOKS } from "./looks";
import type { Look, SceneLayer } from "./scene";

/** A few words of a title or a legend, perhaps after a sample of the look that they explain. */
export interface Phrase {
  words: UnplacedLabel;
  swatch?: Look | "corner";
}

export const SWATCH_ROOM = 18;
const PHRASE_LINE = 19;
const REMARK_GAP = 14;
const WORD_GAP = 10;
const MOST_PHRASE_LINES = 3;
const MOST_NAME_WIDTH = 340;
const COUNTED_FROM = 1000;

/** A shape with the names of its axes: `(B=2, 3, T=10)`. */
export function namedShape(shape: readonly number[], axes: readonly Axis[]): string {
  return formatShape(
    shape.map(
      (length, axis) => axes[axis]?.unknown ?? (axes[axis]?.name ? `${axes[axis]?.name}=${length}` : length),
    ),
  );
}

function roughCount(count: number): string {
  if (count === 0) return "no elements";
  const power = Math.min(Math.floor(Math.log10(count) / 3), 4);
  const unit = ["million", "billion", "trillion"][power - 2];
  return unit
    ? `${formatCount(Number((count / 1000 ** power).toFixed(1)))} ${unit} elements`
    : plural(count, "element");
}

export function nameAndShape(
  name: string,
  shape: readonly number[],
  axes: readonly Axis[],
  room: number,
): Phrase[] {
  return [
    { words: shorten({ text: name, size: 14, tone: "ink", bold: true }, Math.min(room, MOST_NAME_WIDTH)) },
    { words: { text: namedShape(shape, axes), size: 13, tone: "muted" } },
  ];
}

/** A tensor's name and shape, and its size where that is not plain to see. */
export function tensorTitle(
  name: string,
  shape: readonly number[],
  axes: readonly Axis[],
  room: number,
): Phrase[] {
  const size = elementCount(shape);
  const isCounted = (size === 0 || size >= COUNTED_FROM) && !axes.some(({ unknown }) => unknown);
  return [
    ...nameAndShape(name, shape, axes, room),
    ...(isCounted ? [{ words: { ...mutedLabel(roughCount(size), true), size: 12 } }] : []),
  ];
}

/** Sets phrases one after another from `top`, wrapping at `room`, and says how far they reach. */
export function drawPhrases(
  layer: SceneLayer,
  phrases: Phrase[],
  top: number,
  room: number,
  left = 0,
): [right: number, bottom: number] {
  let [x, y, right] = [0, top + PHRASE_LINE / 2, 0];
  for (const [place, { words, swatch }] of phrases.entries()) {
    wrap(words, room - SWATCH_ROOM, MOST_PHRASE_LINES).forEach((line, row) => {
      const indent = swatch && row === 0 ? SWATCH_ROOM : 0;
      if (x > 0 && (row > 0 || x + indent + textWidth(line) > room)) [x, y] = [0, y + PHRASE_LINE];
      const box = { x: left + x, y: y - 6.5, width: 13, height: 13 };
      if (indent && swatch) addBox(layer, swatch === "corner" ? LOOKS.plain : swatch, box, 3);
      if (indent && swatch === "corner") addCorner(layer, "ink", box);
      const followsRemark =
        x > 0 &&
        line.prose &&
        !swatch &&
        phrases[place - 1]?.words.tone === "muted" &&
        phrases[place - 1]?.words.prose;
      if (followsRemark)
        layer.labels.push({ ...line, text: "·", x: left + x - REMARK_GAP / 2, y, anchor: "middle" });
      layer.labels.push({ ...line, x: left + x + indent, y, anchor: "start" });
      x += indent + textWidth(line);
      right = Math.max(right, x);
      x += line.prose ? REMARK_GAP : WORD_GAP;
    });
  }
  return [right, y + PHRASE_LINE / 2];
}
