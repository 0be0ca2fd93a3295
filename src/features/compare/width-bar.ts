import { sum } from "../../core/lists";
import { type Cuts, totalWidth, widthOf } from "../../core/partitions/cuts";
import { listBounds } from "../../edit/find-argument";
import { listWidths } from "./show-call";
import type { WidthBar } from "./types";

/** A bar has room for this many characters of labels, counting one more for each piece. */
const BAR_CHARACTERS = 40;

export function barOf(cuts: Cuts): WidthBar {
  const description = listWidths(cuts);
  const fits = sum(cuts.tally.map(({ width, count }) => (`${width}`.length + 1) * count)) <= BAR_CHARACTERS;
  const segments: WidthBar["segments"] = fits
    ? listBounds(cuts).map((bounds, index) => ({
        index,
        label: `${widthOf(bounds)}`,
        width: widthOf(bounds),
      }))
    : [{ label: description, width: totalWidth(cuts) }];
  return { segments, description };
}
