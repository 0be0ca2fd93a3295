import type { Axis } from "../core/axes/axis";
import { formatCount, formatSeries } from "../core/words";
import { drawPhrases, nameAndShape, namedShape } from "./caption";
import { mutedLabel, shorten, widest } from "./labels";
import { addBox, emptyLayer, fillOf, inkOf, LOOKS } from "./looks";
import type { Look, Scene } from "./scene";

/** Two tensors that should agree and do not. */
export interface Clash {
  /** `axes` is absent where the shape is not known. */
  tensors: { name: string; axes?: Axis[] }[];
  /** What differs, such as "axis 2", with its number in each tensor. */
  differences: { title: string; lengths: number[] }[];
}

const BAR_HEIGHT = 24;
const ROW_PITCH = 29;
const GAP = 10;
const WIDEST_POSITION = 44;
/** Narrower positions are drawn as one bar. */
const NARROWEST_POSITION = 6;
const LEAST_MARK = 5;

/** Each difference as two bars to one scale, with what the shorter lacks marked in both. */
export function layoutClash({ tensors, differences }: Clash, width: number): Scene {
  const layer = emptyLayer();
  let top = 0;
  const shapes = tensors.flatMap(({ name, axes }) => {
    if (!axes) return [];
    const shape = axes.map(({ length }) => length);
    [, top] = drawPhrases(layer, nameAndShape(name, shape, axes, width), top, width);
    return `${name} has shape ${namedShape(shape, axes)}.`;
  });
  const names = tensors.map(({ name }) => shorten({ text: name, size: 13, tone: "ink" }, width / 4));
  const left = widest(names) + GAP;

  for (const { title, lengths } of differences) {
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const caption = [
      { words: { ...mutedLabel(`${title}, to scale`, true), size: 12 } },
      {
        words: { text: `${formatCount(most - least)} more`, size: 12, tone: "danger", prose: true },
        swatch: LOOKS.leftOver,
      },
    ] as const;
    top = drawPhrases(layer, [...caption], top && top + GAP, width)[1] + GAP / 2;
    const numbers = lengths.map(
      (length) => ({ text: formatCount(length), size: 13, tone: "danger", bold: true }) as const,
    );
    const pitch = Math.min((width - left - widest(numbers) - GAP) / most, WIDEST_POSITION);
    const end = left + most * pitch;
    const shared = Math.min(least * pitch, most * pitch - LEAST_MARK);
    const addStretch = (look: Look, from: number, to: number, positions: number): void => {
      const count = pitch < NARROWEST_POSITION ? Math.min(positions, 1) : positions;
      const size = (to - from) / count;
      for (let place = 0; place < count; place++)
        addBox(
          layer,
          look,
          { x: left + from + place * size, y: top, width: Math.max(size - 1, 1), height: BAR_HEIGHT },
          2,
        );
    };
    for (const [row, number] of numbers.entries()) {
      addStretch({ fill: fillOf(row), stroke: inkOf(row), strokeWidth: 0.75 }, 0, shared, least);
      addStretch(lengths[row] === most ? LOOKS.leftOver : LOOKS.missing, shared, most * pitch, most - least);
      const y = top + BAR_HEIGHT / 2;
      layer.labels.push(
        { ...(names[row] ?? number), x: 0, y, anchor: "start" },
        { ...number, x: end + GAP, y, anchor: "start" },
      );
      top += ROW_PITCH;
    }
  }
  const compared = differences.map(
    ({ title, lengths }) => `They differ in ${title}: ${formatSeries(lengths.map(formatCount))}.`,
  );
  const description = [...shapes, ...compared].join(" ");
  return { width, height: top, description, identity: "clash", layers: [layer], handles: [] };
}
