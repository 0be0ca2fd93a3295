import { type PartCounts, partsHeld, partsIn, presentParts } from "../../core/axes/holdings";
import { sum } from "../../core/lists";
import { oncePer } from "../../core/once";
import { Refusal } from "../../core/refusal";
import { textAt } from "../../edit/text";
import { makeupOf, movedFrom } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";
import { pieceName } from "../naming";
import { hasAssumedValues } from "./assumed-values";
import { makeupCutBy } from "./axis-makeup";
import { movesBehind } from "./earlier-tensors";
import { namesRole, partWords, speaksOfSharding } from "./name-words";

/** A piece that holds the wrong parts. */
export interface MixedPiece {
  name: string;
  held: PartCounts;
  /** The part that it is named after, if it is. */
  meant?: string;
}

/** The pieces of one tensor, of which at least the first holds the wrong parts. */
export interface Mixture {
  wrong: MixedPiece;
  /** All the pieces, when they are named after parts. */
  siblings: TensorNode[];
  /** The tensor that they were taken from, and the split that took them if it was one. */
  whole: TensorNode;
  site?: SplitSite;
}

/** More pieces than this are not one for each part. */
export const MOST_PARTS = 16;

export const mixturesIn = oncePer((trace: Trace): Mixture[] => {
  const mayHaveParts = trace.nodes.some(
    ({ inputs, axes }) => inputs[1]?.map.moves || axes.some(({ madeOf }) => madeOf),
  );
  const named = mayHaveParts && !hasAssumedValues(trace) ? misnamedPieces(trace) : [];
  const sites = knownSites(trace).filter((site) =>
    named.every((each) => each.site?.span.to !== site.span.to),
  );
  return [...named, ...sites.flatMap((site) => oneForEachPart(trace, site) ?? [])];
});

/** The splits that give pieces from known values, each place in the code once. */
export function knownSites({ sites }: Trace): SplitSite[] {
  const known = sites.filter(({ assumed, outcome }) => !assumed && !(outcome instanceof Refusal));
  return [...new Map(known.map((site) => [site.span.to, site])).values()];
}

/** The one part that a name points to: by its role, as `q` does, or by all the words that only that part has. */
export function partNamedBy(name: string, parts: string[]): string | undefined {
  const byInitial = parts.filter((part) => namesRole(part) && partWords(part)[0]?.[0] === name);
  const words =
    partWords(name).length > 0 && byInitial.length === 1 ? partWords(byInitial[0] ?? "") : partWords(name);
  const wordsByPart = parts.map(partWords);
  const isOwn = (word: string): boolean => wordsByPart.filter((each) => each.includes(word)).length === 1;
  const [part, another] = parts.filter((_, place) => {
    const own = wordsByPart[place]?.filter(isOwn) ?? [];
    const shared = own.filter((word) => words.includes(word));
    return shared.some(namesRole) || (shared.length > 0 && shared.length === own.length);
  });
  return another ? undefined : part;
}

/** The steps from a named tensor back to the last one that has a name or that was not merely moved, both included. */
function stepsBehind(piece: TensorNode): TensorNode[] {
  const steps = [piece];
  for (let node = movedFrom(piece); node; node = node.name ? undefined : movedFrom(node)) steps.push(node);
  return steps;
}

function misnamedPieces(trace: Trace): Mixture[] {
  const families = new Map<TensorNode, TensorNode[]>();
  for (const node of trace.nodes) {
    const whole = node.name ? stepsBehind(node).at(-1) : undefined;
    if (whole && whole.tensor.size > node.tensor.size)
      families.set(whole, [...(families.get(whole) ?? []), node].slice(0, MOST_PARTS));
  }
  const byPlace = new Map<number | undefined, Mixture>();
  for (const [whole, nodes] of families) {
    const pieces = nodes.flatMap((node) => asNamedPiece(node) ?? []);
    const isFamily = new Set(pieces.map(({ meant }) => meant)).size > 1;
    const faults = pieces.filter((piece) => (isFamily ? holdsAnother(piece) : isAnotherAltogether(piece)));
    // The first piece often starts with its own part, so the second shows the fault better.
    const wrong = faults.find(({ held, meant }) => held.get(meant) === 0) ?? faults[1] ?? faults[0];
    if (!wrong || byPlace.has(wrong.node.span?.to)) continue;
    const place = stepsBehind(wrong.node).find(({ piece }) => piece)?.piece?.site;
    const siblings = pieces.map(({ node }) => node);
    byPlace.set(wrong.node.span?.to, { wrong, siblings, whole, site: trace.sites[place ?? -1] });
  }
  return [...byPlace.values()];
}

type NamedPiece = MixedPiece & { node: TensorNode; meant: string };

function asNamedPiece(node: TensorNode): NamedPiece | undefined {
  const name = node.name ?? "";
  const readings = partsHeld(makeupOf(node)).flatMap((held) => {
    const meant = partNamedBy(name, [...held.keys()]);
    return meant ? [{ node, name, held, meant }] : [];
  });
  // Attention scores have the same join on two axes, and one that fits the name is enough.
  return readings.find((piece) => !holdsAnother(piece)) ?? readings[0];
}

/** One stray position is let pass, since logits are shifted by one against their tokens. */
function holdsAnother({ held, meant }: NamedPiece): boolean {
  const own = held.get(meant) ?? 0;
  const others = sum([...held.values()]) - own;
  return others > 1 || others >= own;
}

/** A lone name counts only if it says nothing more: `without_cls` holds none of `cls`, and rightly. */
function isAnotherAltogether({ name, held, meant }: NamedPiece): boolean {
  const ownWords = partWords(meant);
  const isPlain = partWords(name).every((word) => ownWords.includes(word));
  return isPlain && (held.get(meant) === 0 || (namesRole(meant) && presentParts(held).length === held.size));
}

/** The statement of a split, up to its end. */
export function statementOf({ source }: Trace, { statementFrom, span }: SplitSite): string {
  return textAt(source, { from: statementFrom, to: span.to });
}

/** As many pieces as parts, each with several. That is right for shards, and after a channel shuffle. */
function oneForEachPart(trace: Trace, site: SplitSite): Mixture | undefined {
  const { outcome, input, unpacking } = site;
  if (outcome instanceof Refusal || outcome.length > MOST_PARTS || !outcome.cuts.tiles) return undefined;
  const axis = makeupCutBy(trace, site);
  if (!axis) return undefined;
  const parts = presentParts(partsIn(axis));
  if (parts.length !== outcome.length || speaksOfSharding(statementOf(trace, site))) return undefined;
  // Pieces that are numbered from 0 are ranks.
  if (unpacking?.names[0]?.endsWith("0")) return undefined;
  const cutsChannels = input.tensor.shape.length === 4 && outcome.axis === 1;
  const mayBeShuffle = cutsChannels || /shuffle/i.test(trace.source);
  if (!parts.every(namesRole) && (!unpacking || mayBeShuffle || wasPermutedSinceJoin(input)))
    return undefined;
  const holdings = parts.map((_, index) => {
    const { start, stop } = outcome.cuts.at(index);
    return partsIn(axis, start, stop);
  });
  const [held] = holdings;
  if (!held || !holdings.every((each) => presentParts(each).length > 1)) return undefined;
  return { wrong: { name: pieceName(site, 0), held }, siblings: [], whole: input, site };
}

function wasPermutedSinceJoin(last: TensorNode): boolean {
  const sinceJoin = movesBehind(last).slice(0, -1);
  return sinceJoin.some(({ inputs }) => inputs[0]?.map.moves?.some(({ kind }) => kind === "view"));
}
