import { clamp } from "../core/clamp";
import { printable } from "../core/printable";
import type { Rectangle, SceneLabel, SceneLayer, ScenePath, Tone } from "./scene";

type Attributes = Record<string, string | number | undefined>;

/** An SVG element, with attributes named as React names them. */
export interface SvgMark {
  tag: "path" | "text";
  attributes: Attributes;
  text?: string;
}

/** How a surface spells a colour: as a CSS variable in a page, as a literal in a file. */
export type Paint = (tone: Tone) => string;

/** How far a character of the code font advances. */
export const CHARACTER_EMS = 0.6;

export function tenths(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}

export function boxPath({ x, y, width, height }: Rectangle, rounding = 4): string {
  const radius = tenths(Math.min(rounding, width / 2, height / 2));
  const across = tenths(width - 2 * radius);
  const down = tenths(height - 2 * radius);
  const corner = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${tenths(x + radius)} ${tenths(y)}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function pathMark({ path, fill, opacity, stroke, strokeWidth, dashed }: ScenePath, paint: Paint): SvgMark {
  return {
    tag: "path",
    attributes: {
      d: path,
      fill: fill ? paint(fill) : "none",
      fillOpacity: opacity,
      stroke: stroke && paint(stroke),
      strokeWidth,
      strokeDasharray: dashed ? "3 4" : undefined,
    },
  };
}

/** Not every SVG viewer knows dominant-baseline. */
export function baselineOf({ y, size }: Pick<SceneLabel, "y" | "size">): number {
  return tenths(y + size * 0.36);
}

export function labelMark(label: SceneLabel, paint: Paint): SvgMark {
  const { text, x, size, tone, anchor, bold, prose } = label;
  return {
    tag: "text",
    text: printable(text),
    attributes: {
      x: tenths(x),
      y: baselineOf(label),
      fill: paint(tone),
      fontSize: size,
      fontWeight: bold ? 700 : undefined,
      textAnchor: anchor,
      className: prose ? "picture-prose" : undefined,
    },
  };
}

/** What the page and an exported file both draw for a layer. */
export function marksOf({ paths, labels }: SceneLayer, paint: Paint): SvgMark[] {
  return [...paths.map((path) => pathMark(path, paint)), ...labels.map((label) => labelMark(label, paint))];
}

/** The size of the text in a cell of this height. */
export function cellFont(cell: number): number {
  return clamp(Math.round(cell * 0.4), 10, 14);
}
