import { type ItemFactor, itemFactors, itemNoun } from "../../core/axes/describe";
import { factorName, factorsOf, type Makeup } from "../../core/axes/makeup";
import type { Cuts } from "../../core/partitions/cuts";
import { headSizeIn } from "./axis-makeup";
import { namesHeadSize, namesPositions } from "./name-words";
import { isShuffled } from "./placed-factors";

/** Cuts repeat, so if any falls inside an item, one of the first does. */
const CHECKED_CUTS = 64;

export function firstCuts(cuts: Cuts): number[] {
  return Array.from(
    { length: Math.min(cuts.count, CHECKED_CUTS) - 1 },
    (_, index) => cuts.at(index + 1).start,
  );
}

/** The factors whose items belong together, outermost first. `rank` is that of the tensor. */
export function unitsOf(makeup: Makeup, rank: number): ItemFactor[] {
  const factors = factorsOf(makeup);
  const size = factors[1] ? factors.at(-1) : headSizeIn(makeup);
  const named = itemFactors(makeup).filter(({ name, count }) => {
    if (count === 1 || isShuffled(makeup)) return false;
    if (itemNoun(name)) return true;
    const inner = factors[factors.findIndex((factor) => factorName(factor) === name) + 1];
    const innerName = inner && factorName(inner);
    // With one axis it may be a flattened weight, which can be cut anywhere.
    return innerName !== undefined && !namesPositions(innerName) && (rank > 1 || namesHeadSize(innerName));
  });
  const isHeadSize = size && size.length > 1 && (!factors[1] || namesHeadSize(size.name ?? ""));
  if (named.length > 0 || !isHeadSize) return named;
  return [{ name: "heads", count: makeup.length / size.length, width: size.length, first: 0 }];
}

/** The factor of which a cut breaks an item. Even shares of a group, in whole heads, break nothing. */
export function brokenUnit(units: ItemFactor[], cuts: Cuts): ItemFactor | undefined {
  const positions = firstCuts(cuts);
  const isBroken = ({ width }: ItemFactor): boolean => positions.some((position) => position % width !== 0);
  const [only, another] = cuts.tally;
  if (!only || (only.width === 1 && !another)) return undefined;
  const unit = units.findLast(isBroken);
  const isSharedEvenly = unit !== units.at(-1) && !another && (unit?.width ?? 0) % only.width === 0;
  return isSharedEvenly ? undefined : unit;
}
