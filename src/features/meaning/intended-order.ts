import { itemNoun } from "../../core/axes/describe";
import type { PlacedFactor } from "./placed-factors";
import type { Scramble } from "./scrambles";
import type { WrittenTerm } from "./written-terms";

/** A factor of the input, or a share of one, and the term of the target that it is meant to be. */
export interface Share {
  factor: PlacedFactor;
  term: WrittenTerm;
  length: number;
}

/** The same shares twice: as the input has them, and as the names of the target promise them. */
export interface IntendedOrder {
  given: Share[];
  promised: Share[];
}

/** Undefined where the names do not settle the order, or promise the one that the code gives. */
export function intendedOrder(scramble: Scramble): IntendedOrder | undefined {
  const shares = dealShares(scramble);
  return shares && inBothOrders(scramble, shares);
}

/** Deals the input's factors out to the target's terms: first by name, and what is left in order. */
function dealShares({ factors, terms }: Scramble): Share[] | undefined {
  const shares: Share[] = [];
  const left = new Map<PlacedFactor | WrittenTerm, number>([
    ...factors.map((factor) => [factor, factor.makeup.length] as const),
    ...terms.map((term) => [term, term.length] as const),
  ]);
  const leftOf = (each: PlacedFactor | WrittenTerm): number => left.get(each) ?? 1;
  const isFree = (term: WrittenTerm): boolean => leftOf(term) === term.length;

  function deal(factor: PlacedFactor | undefined, term: WrittenTerm | undefined): void {
    if (!factor || !term) return;
    const length = Math.min(leftOf(factor), leftOf(term));
    if (length === 1 || leftOf(factor) % length !== 0 || leftOf(term) % length !== 0) return;
    left.set(factor, leftOf(factor) / length).set(term, leftOf(term) / length);
    shares.push({ factor, term, length });
  }

  for (const term of terms) {
    const home = term.named.find((each) => each.factors.every((factor) => leftOf(factor) > 1));
    for (const factor of home?.factors ?? []) deal(factor, term);
  }
  for (const term of terms) {
    const { whole, divisor } = term.shareOf ?? {};
    if (!whole || whole.factors[1]) continue;
    deal(whole.factors[0], term);
    const divisors = terms.filter((each) => isFree(each) && each.length === divisor);
    // The batch may be as long as there are heads.
    const heads = divisors.find(({ text = "" }) => itemNoun(text) === "head");
    deal(whole.factors[0], heads ?? divisors.find(({ isAnonymous }) => !isAnonymous) ?? divisors[0]);
  }
  // The two sides of a square patch, as in `C * P * P`, come from two axes.
  const sides = terms.filter(
    (term) =>
      isFree(term) && !term.isAnonymous && terms.some((other) => other !== term && other.text === term.text),
  );
  const open = factors.filter((factor) => leftOf(factor) > 1);
  if (open.length === sides.length) for (const [place, side] of sides.entries()) deal(open[place], side);
  const byName = shares.length;
  for (const term of terms) for (const factor of factors) deal(factor, term);
  // A named length that is scraped together from bits of several factors would be a guess.
  const isGuess = ({ term, factor, length }: Share): boolean =>
    !term.isAnonymous && length < term.length && length < factor.makeup.length;
  if (shares.slice(byName).some(isGuess)) return undefined;
  return [...left.values()].some((length) => length > 1) ? undefined : shares;
}

function inBothOrders({ factors, terms }: Scramble, shares: Share[]): IntendedOrder | undefined {
  const bySource = (one: Share, other: Share): number =>
    factors.indexOf(one.factor) - factors.indexOf(other.factor);
  const byTarget = (one: Share, other: Share): number => terms.indexOf(one.term) - terms.indexOf(other.term);
  // In `C * r * r`, each `r` runs through neighbours, wherever the target has it.
  const isSide = ({ term }: Share): number =>
    Number(terms.some((other) => other !== term && other.axis === term.axis && other.text === term.text));
  const given = shares.toSorted(
    (one, other) => bySource(one, other) || isSide(one) - isSide(other) || byTarget(one, other),
  );
  // `D * H` and `H * D` are one number, so a product of whole factors says nothing of their order.
  const keepsOrder = (axis: number): boolean =>
    shares.every(({ term, factor, length }) => term.axis !== axis || length === factor.makeup.length);
  const promised = given.toSorted(
    (one, other) => one.term.axis - other.term.axis || (keepsOrder(one.term.axis) ? 0 : byTarget(one, other)),
  );
  return promised.every((share, place) => share === given[place]) ? undefined : { given, promised };
}
