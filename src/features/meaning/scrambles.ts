import type { Axis } from "../../core/axes/axis";
import { oncePer } from "../../core/once";
import { elementCount } from "../../core/tensor/shape";
import { textAt } from "../../edit/text";
import { makeupOf, movedFrom } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import { ancestry } from "../steps/lineage";
import { hasAssumedValues } from "./assumed-values";
import { movesBehind } from "./earlier-tensors";
import {
  isShuffled,
  type Nameable,
  nameablesIn,
  type PlacedFactor,
  placeFactors,
  sharedLength,
} from "./placed-factors";
import { patchTerms, withTileTerm } from "./tile-terms";
import { termsOfPattern, termsOfShape, type WrittenTerm } from "./written-terms";

/** A reshape that gives a named length to elements that did not have it. */
export interface Scramble {
  node: TensorNode;
  input: TensorNode;
  factors: PlacedFactor[];
  terms: WrittenTerm[];
  /** What the reshape gives. In a pattern, other moves may follow. */
  axes: Axis[];
  /** The first term that is in the wrong place, and where the input has it. */
  misplaced: { term: WrittenTerm; home: Nameable };
  /** The reshape is the left side of an einops pattern. */
  isPattern: boolean;
}

/** Each place in the code once, in order. */
export const scramblesIn = oncePer((trace: Trace): Scramble[] => {
  const byPlace = new Map<number | undefined, Scramble>();
  const skewed = new Set<TensorNode>();
  for (const node of trace.nodes) {
    if (node.inputs.some((input) => skewed.has(input.node))) skewed.add(node);
    const scramble = skewed.has(node) || byPlace.has(node.span?.to) ? undefined : scrambleAt(trace, node);
    if (scramble && isSkew(trace, scramble)) skewed.add(node);
    else if (scramble) byPlace.set(node.span?.to, scramble);
  }
  return [...byPlace.values()];
});

function scrambleAt(trace: Trace, node: TensorNode): Scramble | undefined {
  const { source } = trace;
  const input = movedFrom(node);
  const [move, laterMove] = node.inputs[0]?.map.moves ?? [];
  if (!input || !node.span || move?.kind !== "reshape" || node.tensor.size === 0) return undefined;
  if (laterMove && !move.names) return undefined;
  const isAssumed = hasAssumedValues(trace);
  if (isAssumed && mayFitByChance(trace, node, input)) return undefined;
  const { axes } = makeupOf(input);
  const factors = placeFactors(axes);
  const shuffled = axes.map(isShuffled);
  const nameables = nameablesIn(axes, factors).filter(
    ({ factors: [first, second] }) => second || !shuffled[first?.axis ?? -1],
  );
  const written = move.names
    ? termsOfPattern(textAt(source, node.span), move.shape, move.names, nameables, input.tensor.shape)
    : withTileTerm(termsOfShape(source, node, nameables), node, input, factors);
  const isBare =
    !isAssumed && !move.names && written.every(({ axis, isAnonymous }) => isAnonymous || axis === 0);
  const terms = (isBare && patchTerms(trace, node, input, factors)) || written;
  // A length that the input has whole makes the plainer message, so those come first.
  const plainFirst = terms.toSorted((one, other) => other.named.length - one.named.length);
  const [misplaced] = plainFirst.flatMap((term) => {
    const home = abandonedHome(term, terms, factors) ?? abandonedWhole(term, terms, factors);
    return home ? [{ term, home }] : [];
  });
  if (!misplaced || hasRunBefore(node)) return undefined;
  // An axis that is known only by its assumed length is no evidence.
  if (isAssumed && !misplaced.home.label.name) return undefined;
  const given = move.names
    ? move.shape.map((length, axis) => ({ length, name: move.names?.[axis] }))
    : node.axes;
  return { node, input, factors, terms, axes: given, misplaced, isPattern: move.names !== undefined };
}

/**
 * A -1 takes up whatever is left, so beside it an assumed number or width runs though it is wrong, and shifts the names
 * around it. A width that a layer gives is not assumed.
 */
function mayFitByChance({ needs }: Trace, { written }: TensorNode, input: TensorNode): boolean {
  const spellsAll = written?.lengths.every((length) => length.kind === "int" && length.value >= 0);
  const isWidthKnown =
    needs.every(({ kind }) => kind === "tensor") &&
    ancestry(input).some(({ operation }) => operation === "linear");
  return !spellsAll && !isWidthKnown;
}

function liesIn(term: WrittenTerm, { factors, isLoose }: Nameable): boolean {
  return factors.every(
    (factor) => sharedLength(term, factor) >= (isLoose ? term.length : factor.makeup.length),
  );
}

/** What a term names in the input, if the reshape puts other elements under that name. */
function abandonedHome(
  term: WrittenTerm,
  terms: WrittenTerm[],
  factors: PlacedFactor[],
): Nameable | undefined {
  const [home] = term.named;
  if (!home || term.named.some((each) => liesIn(term, each))) return undefined;
  // One variable can be the length of two things, as in `w.view(3, hidden, hidden)`.
  const namesakes = terms.filter(({ named }) => named.includes(home));
  const places = new Set(term.named.map(({ factors, isLoose, label }) => (isLoose ? label : factors[0])));
  const isKeptUnnamed = terms.some(
    (other) =>
      other.isAnonymous && other.length === term.length && term.named.some((each) => liesIn(other, each)),
  );
  if (namesakes.length > places.size || isKeptUnnamed) return undefined;
  if (isMergedUnnamed(home, terms) && dividesAnotherFactor(term, terms, factors)) return undefined;
  return term.named.find((each) => !namesakes.some((other) => liesIn(other, each)));
}

/** Whether a -1 or a number takes it in whole, as the -1 of `x.view(-1, 5, H, 4)` takes the `H` of `(2, H, 5, 16)`. */
function isMergedUnnamed({ factors }: Nameable, terms: WrittenTerm[]): boolean {
  return terms.some(
    ({ isAnonymous, low, high }) =>
      isAnonymous && factors.every((factor) => factor.low % low === 0 && high % factor.high === 0),
  );
}

/** Whether it and its neighbours divide one factor exactly, as `H` and 4 divide that 16, and take no other name's place. */
function dividesAnotherFactor(term: WrittenTerm, terms: WrittenTerm[], factors: PlacedFactor[]): boolean {
  return factors.some(({ makeup, low, high }) => {
    const inside = terms.filter((each) => each.low >= low && each.high <= high);
    const ownTerms = (makeup.kind === "plain" && makeup.terms) || [];
    return (
      inside.includes(term) &&
      term.length < makeup.length &&
      elementCount(inside.map(({ length }) => length)) === makeup.length &&
      !ownTerms.some(({ name, length }) => name && length === term.length)
    );
  });
}

/** What `C // heads` is a share of, if it or `heads` lies outside that. */
function abandonedWhole(
  term: WrittenTerm,
  terms: WrittenTerm[],
  factors: PlacedFactor[],
): Nameable | undefined {
  const { whole, divisor } = term.shareOf ?? {};
  const [place, another] = whole?.factors ?? [];
  if (!whole || !place || another || terms.some(({ named }) => named.includes(whole))) return undefined;
  const isInside = (each: WrittenTerm): boolean => sharedLength(each, place) >= each.length;
  if (!isInside(term)) {
    const isAnotherFactor = factors.some(
      (factor) => factor.makeup.length === term.length && sharedLength(term, factor) >= term.length,
    );
    return isAnotherFactor ? undefined : whole;
  }
  const divisors = terms.filter((each) => each !== term && each.length === divisor);
  const isMisplaced = divisors.some(({ isAnonymous, named }) => !isAnonymous && named.length === 0);
  const hasRoomElsewhere = terms.some((each) => each !== term && isInside(each));
  return isMisplaced && !hasRoomElsewhere ? whole : undefined;
}

/** A function that reorders an axis gives it new names each time, so calling it twice contradicts nothing. */
function hasRunBefore(node: TensorNode): boolean {
  const [, ...earlier] = movesBehind(node);
  return earlier.some(({ span }) => span?.to === node.span?.to);
}

/** Relative attention pads an axis, reads it at another width and drops a row, in order to shift each row by one more. */
function isSkew({ nodes }: Trace, { node, input }: Scramble): boolean {
  const isPadded =
    input.operation === "pad" ||
    input.inputs.some((part) => input.inputs[1] && part.node.fill === "constant");
  return isPadded && nodes.some((later) => movedFrom(later) === node && later.tensor.size < node.tensor.size);
}
