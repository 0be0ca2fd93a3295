import { createElement, type ReactElement } from "react";
import { marksOf } from "../../model/drawing";
import type { Layer } from "../../model/scene";

/** A layer as SVG elements in the page's colours. Texts keep their keys when the number of paths changes. */
export function drawLayer(layer: Layer): ReactElement[] {
  return marksOf(layer, (tone) => `var(--${tone})`).map(({ tag, attributes, text }, order) =>
    createElement(tag, { key: order - layer.shapes.length, ...attributes }, text),
  );
}
