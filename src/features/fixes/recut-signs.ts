import { sum } from "../../core/lists";
import { widthOf } from "../../core/partitions/cuts";
import { sameValue } from "../../edit/call-edits";
import { axisOf, lengthOf, writtenFor } from "../../edit/site";
import { namesWanted } from "../naming";
import { axisNamesPointTo, featureAxis } from "./piece-names";
import type { Recut } from "./propose";

export function emptiesNamedPiece(recut: Recut): boolean {
  const { site, pieces } = recut;
  const written = sizesAndWidths(recut);
  const { names = [], star = names.length } = site.unpacking ?? {};
  return names.some((name, place) => {
    const index = place > star ? pieces.length - names.length + place : place;
    const isWrittenEmpty = written[index]?.size === 0;
    return name !== "_" && place !== star && !isWrittenEmpty && widthOf(pieces.cuts.at(index)) === 0;
  });
}

export function movesAxis({ site, pieces }: Recut): boolean {
  return pieces.axis !== axisOf(site);
}

/** An axis looks chosen if it is written out or is the long side of a table, and is long enough for the pieces. */
export function leavesChosenAxis(recut: Recut): boolean {
  const { site, pieces } = recut;
  const { shape } = pieces.input;
  if (axisOf(site) === undefined) return false;
  const isLongSide = shape.length === 2 && lengthOf(site) === Math.max(...shape);
  const looksChosen = writtenFor(site, "axis").length > 0 || isLongSide;
  return movesAxis(recut) && looksChosen && (pieces.axis === 0 || lengthOf(site) >= pieces.length);
}

function isEven({ pieces }: Recut): boolean {
  return pieces.cuts.tally.length === 1;
}

/** Two numbers that were written apart agree: the sizes add up to this length, or the size times the names is it. */
export function fitsExactly(recut: Recut): boolean {
  const { site, pieces } = recut;
  const { mode, value } = site.request.argument;
  const length = pieces.input.shape[pieces.axis];
  if (Array.isArray(value)) {
    const widths = Array.from({ length: pieces.length }, (_, index) => widthOf(pieces.cuts.at(index)));
    const stops = widths.map((_, index) => pieces.cuts.at(index).stop);
    const offsets = value[0] === 0 ? value.slice(1) : value;
    return sameValue(widths, value) || sameValue(stops, offsets);
  }
  if (namesWanted(site) !== pieces.length || !isEven(recut)) return false;
  if (value === undefined) return true;
  const fitsAsSize = value * pieces.length === length;
  if (movesAxis(recut)) return mode === "size" && fitsAsSize;
  // In `q, k, v = x.split(3)` the axis may be the default one by mistake too, so the names have their say first.
  const fitsAsCount = mode === "size" && value === pieces.length;
  return (fitsAsSize || fitsAsCount) && (axisNamesPointTo(site) ?? pieces.axis) === pieces.axis;
}

export function isNamedAxis(recut: Recut): boolean {
  const { site, pieces } = recut;
  if (axisNamesPointTo(site) !== pieces.axis) return false;
  // Features come in equal groups, so an axis that would give unequal ones is no reason to move.
  return !movesAxis(recut) || isEven(recut) || Array.isArray(site.request.argument.value);
}

export function isFeatureAxis({ site, pieces }: Recut): boolean {
  return pieces.axis === featureAxis(site, pieces.length);
}

/** Each size that was written, with the width of its piece after the fix. Empty if they no longer pair up. */
function sizesAndWidths({ site, pieces }: Recut): { size: number; width: number }[] {
  const { mode, value } = site.request.argument;
  if (mode !== "sizes" || value.length !== pieces.length) return [];
  return value.map((size, index) => ({ size, width: widthOf(pieces.cuts.at(index)) }));
}

export function keepsProportions(recut: Recut): boolean {
  const pairs = sizesAndWidths(recut);
  const [first] = pairs;
  return first !== undefined && pairs.every(({ size, width }) => size * first.width === width * first.size);
}

export function keepsEqualSizes(recut: Recut): boolean {
  const pairs = sizesAndWidths(recut);
  const widthOfSize = new Map(pairs.map(({ size, width }) => [size, width]));
  // The halves of an odd length differ by one.
  return pairs.every(({ size, width }) => Math.abs((widthOfSize.get(size) ?? width) - width) <= 1);
}

/** Two sizes that were written apart can always be made equal by changing one, so that proves nothing. */
function correctsOneOfTwo(recut: Recut): boolean {
  const [one, other, third] = sizesAndWidths(recut);
  return one !== undefined && other !== undefined && !third && one.size !== other.size;
}

export function dividesEvenly(recut: Recut): boolean {
  return isEven(recut) && !correctsOneOfTwo(recut);
}

export function repeatsSize(recut: Recut): boolean {
  const pairs = sizesAndWidths(recut);
  const kept = new Set(pairs.filter(({ size, width }) => size === width).map(({ size }) => size));
  return !correctsOneOfTwo(recut) && pairs.some(({ size, width }) => size !== width && kept.has(width));
}

export function keepsReading({ site, pieces }: Recut): boolean {
  const { mode, value } = site.request.argument;
  if (mode === "count") return pieces.length === value;
  if (mode === "sizes") return pieces.length === value.length;
  return mode === "size" && widthOf(pieces.cuts.at(0)) === value;
}

/** Sizes that fall short of the length, read as positions, with no names on the left to take the extra piece. */
export function addsPieceToShortSizes({ site, pieces }: Recut): boolean {
  const { mode, value } = site.request.argument;
  return mode === "sizes" && !site.unpacking && pieces.length > value.length && sum(value) < lengthOf(site);
}
