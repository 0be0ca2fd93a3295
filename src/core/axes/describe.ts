import { formatCount, formatSeries } from "../words";
import { type PartCounts, partLabel, partsIn, presentParts } from "./holdings";
import type { PartsMakeup } from "./makeup";
import { factorName, factorsOf, type Makeup, totalLength } from "./makeup";

/** Past this many, parts are counted and not listed. */
const LISTED_PARTS = 6;

/** The nouns that count items, by the words that code has for them. */
const ITEM_NOUNS: [RegExp, string][] = [
  [/heads?$|^nh$/i, "head"],
  [/groups?$/i, "group"],
  [/experts?$/i, "expert"],
  [/frames?$/i, "frame"],
  [/ranks?$/i, "rank"],
];

/** What one item of a factor is called: "head" for `self.num_heads`. Most names give none. */
export function itemNoun(name: string): string | undefined {
  return ITEM_NOUNS.find(([pattern]) => pattern.test(name))?.[1];
}

/** "head 5", "heads 8 to 15", or "`T` 0 to 3" for a name that is no noun. */
export function describeItems(name: string, first: number, last = first): string {
  const noun = itemNoun(name);
  if (first === last) return `${noun ?? name} ${formatCount(first)}`;
  return `${noun ? `${noun}s` : name} ${formatCount(first)} to ${formatCount(last)}`;
}

/** A named factor with others inside it, so that a cut can fall inside one of its items. */
export interface ItemFactor {
  name: string;
  count: number;
  /** The positions of the axis that one item takes. */
  width: number;
  /** The number that its first item had before any slice. */
  first: number;
}

/** The named factors of a makeup that hold others, outermost first. */
export function itemFactors(makeup: Makeup): ItemFactor[] {
  const factors = factorsOf(makeup);
  return factors.flatMap((factor, place) => {
    const name = factorName(factor);
    const width = totalLength(factors.slice(place + 1));
    const isInOrder = factor.kind === "plain" || (factor.kind === "excerpt" && factor.step === 1);
    const first = factor.kind === "excerpt" ? factor.start : 0;
    return name && width > 1 && isInOrder ? [{ name, count: factor.length, width, first }] : [];
  });
}

/** "all of gate and none of up", or "384 of wq, 320 of wk and 320 of wv". `totals` is what there is of each. */
export function describeParts(held: PartCounts, totals?: PartCounts): string {
  const listed = held.size > LISTED_PARTS ? presentParts(held) : [...held.keys()];
  if (listed.length > LISTED_PARTS) return `some of each of ${formatCount(listed.length)} parts`;
  const amounts = listed.map((name) => {
    const count = held.get(name) ?? 0;
    if (count === 0) return `none of ${name}`;
    return `${count === totals?.get(name) ? "all" : formatCount(count)} of ${name}`;
  });
  return formatSeries(amounts);
}

function describeItemsIn({ name, count, width, first }: ItemFactor, start: number, stop: number): string {
  const item = (number: number, last = number): string =>
    describeItems(name, first + (number % count), first + (last % count));
  const share = (positions: number, number: number): string =>
    `${2 * positions === width ? "half" : `${formatCount(positions)}/${formatCount(width)}`} of ${item(number)}`;
  const [firstWhole, afterWhole] = [Math.ceil(start / width), Math.floor(stop / width)];
  if (firstWhole > afterWhole) return share(stop - start, afterWhole);
  return [
    ...(start % width ? [share(width - (start % width), firstWhole - 1)] : []),
    ...(afterWhole > firstWhole ? [item(firstWhole, afterWhole - 1)] : []),
    ...(stop % width ? [share(stop % width, afterWhole)] : []),
  ].join(", then ");
}

/** The items that a stretch holds, as "heads 8 to 15" or "head 0, then half of head 1", if it has named ones. */
function describeItemsHeld(makeup: Makeup, start: number, stop: number): string | undefined {
  if (stop <= start) return undefined;
  if (makeup.kind === "excerpt")
    return makeup.step === 1
      ? describeItemsHeld(makeup.of, makeup.start + start, makeup.start + stop)
      : undefined;
  if (makeup.kind === "plain") return makeup.name && describeItems(makeup.name, start, stop - 1);
  if (makeup.kind === "parts") {
    const { inside, offset } = partAt(makeup, start);
    const isInOne = inside?.kind === "factors" && stop - offset <= inside.length;
    return isInOne ? describeItemsHeld(inside, start - offset, stop - offset) : undefined;
  }
  const [outer] = itemFactors(makeup);
  if (!outer) return undefined;
  // Under an unnamed factor the items come round again, and a range of them would mislead.
  const period = outer.count * outer.width;
  const isInOneRound = Math.floor(start / period) === Math.floor((stop - 1) / period);
  return isInOneRound ? describeItemsIn(outer, start, stop) : undefined;
}

/** What the positions from `start` up to `stop` of an axis hold, in words. Undefined when nothing there has a name. */
export function describeStretch(makeup: Makeup, start: number, stop: number): string | undefined {
  const held = partsIn(makeup, start, stop);
  const items = describeItemsHeld(makeup, start, stop);
  if (held.size === 0) return items;
  const [only, another] = presentParts(held);
  if (items && !another) return `${items} of ${only}`;
  const parts = describeParts(held, makeup.kind === "parts" ? fullLengths(makeup) : partsIn(makeup));
  return items ? `${items}: ${parts}` : parts;
}

function fullLengths({ parts }: PartsMakeup): PartCounts {
  const totals: PartCounts = new Map();
  for (const [place, { name, fullLength }] of parts.entries()) {
    const label = partLabel(name, place);
    totals.set(label, (totals.get(label) ?? 0) + fullLength);
  }
  return totals;
}

function partAt({ parts }: PartsMakeup, position: number) {
  let offset = 0;
  for (const [place, { name, makeup }] of parts.entries()) {
    if (position < offset + makeup.length) return { label: partLabel(name, place), inside: makeup, offset };
    offset += makeup.length;
  }
  return { offset };
}

/** Where one position lies in each named factor and part, outermost first: "head 5", "wk", "d 0". */
export function describePosition(makeup: Makeup, position: number): string[] {
  if (makeup.kind === "plain") return makeup.name ? [describeItems(makeup.name, position)] : [];
  if (makeup.kind === "excerpt") return describePosition(makeup.of, makeup.start + position * makeup.step);
  if (makeup.kind === "parts") {
    const { label, inside, offset } = partAt(makeup, position);
    return inside ? [label, ...describePosition(inside, position - offset)] : [];
  }
  let inner = makeup.length;
  return makeup.factors.flatMap((factor) => {
    inner /= factor.length;
    return describePosition(factor, Math.floor(position / inner) % factor.length);
  });
}
