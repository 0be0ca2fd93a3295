import { createElement, type ReactElement } from "react";
import {
  baselineOf,
  CHARACTER_EMS,
  labelMark,
  type Mark,
  marksOf,
  type Paint,
  tenths,
} from "../../model/drawing";
import type { Label, Layer } from "../../model/scene";

const paint: Paint = (tone) => `var(--${tone})`;

/**
 * A browser spends most of a paint on each text element, so values of one look are set as one.
 * Each character is given its place, so that no font or spacing of the reader's can move it to another cell.
 */
function valuesMark(values: Label[]): Mark {
  const characters = values.flatMap((label) =>
    [...`${label.text} `].map((text, place) => {
      const x = label.x + (place - (label.text.length - 1) / 2) * CHARACTER_EMS * label.size;
      return { text, x: tenths(x), y: baselineOf(label) };
    }),
  );
  const all = (key: "text" | "x" | "y"): unknown[] => characters.map((character) => character[key]);
  const { tag, attributes } = labelMark(values[0] as Label, paint);
  return {
    tag,
    text: all("text").join(""),
    attributes: { ...attributes, x: all("x").join(), y: all("y").join() },
  };
}

/** A layer as SVG elements in the page's colours. */
export function drawLayer({ labels, ...layer }: Layer): ReactElement[] {
  const values = labels.filter(({ value }) => value);
  const tones = [...new Set(values.map(({ tone }) => tone))];
  return [
    ...marksOf({ ...layer, labels: labels.filter(({ value }) => !value) }, paint),
    ...tones.map((tone) => valuesMark(values.filter((label) => label.tone === tone))),
    // Texts keep their keys when the number of paths changes.
  ].map(({ tag, attributes, text }, order) =>
    createElement(tag, { key: order - layer.shapes.length, ...attributes }, text),
  );
}
