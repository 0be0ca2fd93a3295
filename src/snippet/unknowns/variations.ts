// The answers to try when one does not get a snippet to its end, the likeliest first.

import type { Interpreter } from "../state/interpreter";
import type { NeedHint } from "../state/unknowns";
import { asksForList } from "../state/unknowns";
import type { SplitSite } from "../trace";
import type { SuggestedShape, Suggestion } from "./first-suggestion";
import {
  fitted,
  formatSuggestion,
  isSuggestedShape,
  SOURCE_SHAPES,
  shapeOfRank,
  USUAL_PIECES,
  USUAL_WIDTH,
} from "./first-suggestion";

// The last resorts, when the failure itself points to no answer.
const OTHER_NUMBERS = [2, 4, 1, 3, 6, 8, 12, -1, 0];
const OTHER_LISTS = [[4, 4], [2, 3, 4], [4]];
const OTHER_RANKS = [4, 2, 3, 5, 1, 6];
const OTHER_FACTORS = [2, 3, 4, 1 / 2, 1 / 3];
/** A condition on the shape may stand before the split, as `if boxes.shape[-1] == 4` does. */
const TESTED_LENGTHS = [4, 2, 3, 1];

interface CutLengths {
  wanted: number;
  actual: number;
}

/** What a run that failed, or that split awkwardly, tells of better answers. */
interface Shortfall {
  interpreter: Interpreter;
  site: SplitSite | undefined;
  lengths: CutLengths | undefined;
  /** By what factor a length fell short, where that is known. */
  factors: number[];
}

/** The length that the cut axis should have for a split to go through with even pieces, and the one that it has. */
function lengthsOf({ request, unpacking }: SplitSite): CutLengths | undefined {
  const actual = request?.input.shape.at(request.axis);
  if (!request || actual === undefined) return undefined;
  const { mode, value } = request.argument;
  const names = unpacking?.names.length;
  if (mode === "unstack") return { actual, wanted: names ?? actual };
  if (typeof value === "number")
    return { actual, wanted: value * (mode === "size" ? (names ?? USUAL_PIECES) : USUAL_WIDTH) };
  const total = value.reduce((sum, entry) => sum + (entry < 0 ? USUAL_WIDTH : entry), 0);
  return { actual, wanted: mode === "positions" ? Math.abs(value.at(-1) ?? 0) + USUAL_WIDTH : total };
}

function* valueVariations(
  suggestion: number | number[],
  { site, lengths, factors }: Shortfall,
  pieces = USUAL_PIECES,
): Generator<Suggestion> {
  const total = lengths?.actual ?? USUAL_PIECES * USUAL_WIDTH;
  const count = site?.unpacking?.names.length ?? (Array.isArray(suggestion) ? suggestion.length : pieces);
  const share = Math.floor(total / count);
  if (Array.isArray(suggestion))
    yield [...Array(Math.max(count - 1, 0)).fill(share), total - share * (count - 1)];
  else {
    yield* factors.flatMap((factor) => [suggestion / factor, suggestion * factor]);
    if (lengths) yield suggestion + lengths.actual - lengths.wanted;
  }
  yield* [count, share, ...OTHER_NUMBERS, ...OTHER_LISTS];
}

function* shapeVariations(
  suggestion: SuggestedShape,
  { interpreter: { setup, snippet, trace }, site, lengths, factors }: Shortfall,
): Generator<Suggestion> {
  const { shape } = suggestion;
  if (setup.followsSteps && !snippet.hasSplitCall && !site)
    yield* SOURCE_SHAPES.map((usual) => ({ shape: usual }));
  for (const [axis, length] of [...shape.entries()].reverse()) {
    const candidates = [
      ...(site ? [] : trace.wantedLengths),
      ...factors.map((factor) => length * factor),
      ...(lengths ? [length + lengths.wanted - lengths.actual] : []),
    ];
    for (const candidate of candidates) yield { ...suggestion, shape: shape.with(axis, candidate) };
  }
  const last = shape.at(-1) ?? 1;
  for (const rank of OTHER_RANKS) yield shapeOfRank(rank, last);
  for (const factor of OTHER_FACTORS) yield { shape: shape.with(-1, last * factor) };
  for (const length of TESTED_LENGTHS) yield { shape: shape.with(-1, length) };
  for (const [axis, length] of shape.entries()) yield { shape: shape.with(axis, length * 2) };
}

function isSensible(suggestion: Suggestion): boolean {
  if (typeof suggestion === "number") return Number.isSafeInteger(suggestion) && suggestion >= -1;
  return (Array.isArray(suggestion) ? suggestion : suggestion.shape).every(
    (length) => Number.isSafeInteger(length) && length > 0,
  );
}

/** A variation as the code allows it: with the lengths that a layer takes, and a list where it makes one. */
function asPossible(suggestion: Suggestion, hint: NeedHint): Suggestion[] {
  const { accepted, entries } = hint;
  if (typeof suggestion === "number") return asksForList(hint) ? [] : [suggestion];
  if (Array.isArray(suggestion))
    return suggestion.length === (entries ?? suggestion.length) ? [suggestion] : [];
  return (accepted?.ranks?.includes(suggestion.shape.length) ?? true) ? [fitted(suggestion, accepted)] : [];
}

/** Other answers for one need, after a run in which `site`, or else some step, went wrong. */
export function variationsOf(
  suggestion: Suggestion,
  hint: NeedHint,
  interpreter: Interpreter,
  site: SplitSite | undefined,
): Suggestion[] {
  const lengths = site && lengthsOf(site);
  const factor = site ? lengths && lengths.wanted / lengths.actual : interpreter.trace.missedBy;
  const shortfall = { interpreter, site, lengths, factors: factor === undefined ? [] : [factor] };
  const all = isSuggestedShape(suggestion)
    ? shapeVariations(suggestion, shortfall)
    : valueVariations(suggestion, shortfall, hint.pieces);
  const possible = [...all].flatMap((other) => asPossible(other, hint)).filter(isSensible);
  const distinct = new Map(possible.map((other) => [formatSuggestion(other), other]));
  distinct.delete(formatSuggestion(suggestion));
  return [...distinct.values()];
}
