import { createElement, type ReactElement } from "react";
import { marksOf } from "../../model/drawing";
import type { Label, Layer } from "../../model/scene";

/** Short, so that a font's rounding cannot add up along it. */
const LONGEST_RUN = 8;

/** Evenly spaced values of one length on one line. */
function runsOf(labels: Label[]): Label[][] {
  const runs: Label[][] = [];
  for (const label of labels) {
    const run = runs.at(-1) ?? [];
    const [first, second = label] = run;
    const joins =
      first?.value &&
      label.value &&
      run.length < LONGEST_RUN &&
      first.y === label.y &&
      first.tone === label.tone &&
      first.text.length === label.text.length &&
      label.x === first.x + run.length * (second.x - first.x);
    if (joins) run.push(label);
    else runs.push([label]);
  }
  return runs;
}

/**
 * A layer as SVG elements in the page's colours. A browser spends most of a paint on each text element,
 * so each run of values is set as one, with the spaces between them widened.
 */
export function drawLayer(layer: Layer): ReactElement[] {
  const spacings: (string | undefined)[] = [];
  const labels = runsOf(layer.labels).flatMap((run, place) => {
    const [first, second] = run;
    if (!first || !second) return run;
    const pitch = second.x - first.x;
    spacings[place] = `calc(${pitch}px - ${first.text.length + 1}ch)`;
    return {
      ...first,
      x: first.x + (pitch * (run.length - 1)) / 2,
      text: run.map(({ text }) => text).join(" "),
    };
  });
  return marksOf({ ...layer, labels }, (tone) => `var(--${tone})`).map(({ tag, attributes, text }, order) => {
    // Texts keep their keys when the number of paths changes.
    const key = order - layer.shapes.length;
    const wordSpacing = spacings[key];
    return createElement(tag, { key, ...attributes, style: wordSpacing && { wordSpacing } }, text);
  });
}
