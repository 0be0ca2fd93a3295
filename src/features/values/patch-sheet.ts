import type { Bounds } from "../../core/partitions/cuts";
import { wholeSite } from "../../edit/whole-site";
import type { Trace } from "../../snippet/trace";
import type { View } from "../screen/types";
import type { AxisSpread } from "../steps/axis-spread";
import { findCutting } from "../steps/cutting";
import { stepsInView } from "../steps/steps-figure";
import { pixelsOf } from "./pixels";
import { type OpenedData, outlineOf, shownOf } from "./shown-split";
import type { PatchSheet } from "./types";

const MOST_ALONG = 32;
/** In pixels: the longer side of all the patches together. */
const SHEET_SIDE = 400;

function firstBounds({ start, size, dilation, count, step }: AxisSpread): Bounds[] {
  return Array.from({ length: Math.min(count, MOST_ALONG) }, (_, place) => {
    const first = start + place * step;
    return { start: first, stop: first + (size - 1) * dilation + 1, step: dilation };
  });
}

/** The tiles or windows that the steps in view cut from an opened image, each with its own pixels. */
export function patchSheetOf(trace: Trace, view: View, opened: OpenedData[]): PatchSheet | undefined {
  const pair = stepsInView(trace, view);
  const cutting = pair && findCutting(pair);
  if (!cutting) return undefined;
  const shown = shownOf(trace, wholeSite(trace, cutting.base), opened);
  const { imagePlane: plane, prefersImage } = outlineOf(shown);
  const [rows, columns] = [plane?.rows, plane?.columns].map((axis) => cutting.spreads[axis ?? -1]);
  if (!plane || !prefersImage || !rows || !columns || rows.count * columns.count < 2) return undefined;
  const [down, across] = [firstBounds(rows), firstBounds(columns)];
  const scale = SHEET_SIDE / Math.max(down.length * rows.size, across.length * columns.size);
  const [width = 1, height = 1] = [columns, rows].map(({ size }) => Math.max(Math.round(size * scale), 1));
  const start = { ...plane, index: cutting.spreads.map((spread) => spread.start) };
  return {
    noun: cutting.kind,
    count: rows.count * columns.count,
    across: across.length,
    width,
    patches: down.flatMap((rows) =>
      across.map((columns) => pixelsOf(shown, start, { rows, columns }, width, height)),
    ),
    aspect: columns.size / rows.size,
  };
}
