import { itemNoun } from "../../../core/axes/describe";
import { formatMakeup, type Makeup } from "../../../core/axes/makeup";
import { lineAt } from "../../../core/span";
import { formatCount, formatLines, formatSeries, formatShape } from "../../../core/words";
import { textAt } from "../../../edit/text";
import { makeupOf } from "../../../operations/makeups";
import type { Trace } from "../../../snippet/trace";
import { hasAssumedValues } from "../../meaning/assumed-values";
import { intendedOrder } from "../../meaning/intended-order";
import { namesTokens } from "../../meaning/name-words";
import { type Scramble, scramblesIn } from "../../meaning/scrambles";
import { proposeUnscrambling } from "../../meaning/unscramble";
import type { WrittenTerm } from "../../meaning/written-terms";
import { shorten } from "../../naming";
import type { Verdict } from "../../verdict/types";
import { withAssumedValues } from "../../verdict/verdict";
import type { Finding, NoteKind } from "../note-kind";

export const scrambled: NoteKind = {
  onSnippet: (trace) => scramblesIn(trace).map((scramble) => findingOnScramble(trace, scramble)),
};

/** A product with no order is shown as the code writes it. */
function formatAxis(makeup: Makeup): string {
  const terms = makeup.kind === "plain" && !makeup.name ? makeup.terms : undefined;
  return terms?.map(({ name, length }) => name ?? length).join(" * ") ?? formatMakeup(makeup);
}

/** The name of an axis that the input and the result both have whole, and that the reshape gives other elements. */
function displacedAxis(scramble: Scramble): string | undefined {
  const { term } = scramble.misplaced;
  const isWhole = ({ length, axis }: WrittenTerm): boolean => length === scramble.axes[axis]?.length;
  if (isWhole(term)) return term.text;
  const share = intendedOrder(scramble)?.promised.find(
    ({ term, factor, length }) =>
      isWhole(term) && length === term.length && length === factor.makeup.length && term.low !== factor.low,
  );
  return share && (share.term.text ?? share.factor.makeup.name);
}

/** What is wrong with the elements of the result. */
function describeMixing(scramble: Scramble): string {
  const { text = "", noun, shareOf, length } = scramble.misplaced.term;
  if (shareOf)
    return `the length of ${formatCount(shareOf.whole.label.length)} is not what gets divided into ${shareOf.divisor} × ${text ? `\`${shorten(text)}\`` : length}`;
  const name = displacedAxis(scramble) ?? "";
  const item = noun ?? (namesTokens(name) ? "token" : itemNoun(name));
  if (item) return `each ${item} now holds values of other ${item}s`;
  if (name)
    return `each position along \`${shorten(name)}\` now holds values from other positions of that axis`;
  return `the values are not grouped by \`${shorten(text)}\` as the new shape says`;
}

/** The sentences on one scramble, or on several that go wrong in the same way. */
function describeScrambles({ source }: Trace, first: Scramble, all: Scramble[]): string {
  const inputs = all.map(
    ({ node: { receiverSpan } }) =>
      `\`${shorten(receiverSpan ? textAt(source, receiverSpan) : "the input")}\``,
  );
  const names = [...new Set(inputs)];
  const { node, input, isPattern } = first;
  const has = formatShape(makeupOf(input).axes.map(formatAxis));
  const reason = isPattern
    ? "the pattern's brackets list the factors in another order"
    : `\`${node.operation}\` keeps its elements in order and moves no axis`;
  const advice = isPattern ? "" : " Moving an axis takes a transpose.";
  return `${formatSeries(names)} ${names.length > 1 ? "are each" : "is"} \`${has}\`. On ${linesOf(source, all)}, ${reason}, so ${describeMixing(first)}.${advice}`;
}

function linesOf(source: string, scrambles: Scramble[]): string {
  return formatLines(scrambles.map(({ node }) => lineAt(source, node.span?.to ?? 0)));
}

function headlineOn({ source }: Trace, all: Scramble[]): string {
  const names = [...new Set(all.flatMap(({ node: { name } }) => (name ? `\`${shorten(name)}\`` : [])))];
  if (names.length === 0)
    return `The shape is right, but ${linesOf(source, all)} ${all.length > 1 ? "scramble" : "scrambles"} the elements.`;
  return names.length > 1
    ? `The shapes are right, but ${formatSeries(names)} have their elements scrambled.`
    : `The shape is right, but ${names[0]} has its elements scrambled.`;
}

/** `q`, `k` and `v` usually go wrong together, so on screen the first of them speaks for all. */
function alikeWith(trace: Trace, scramble: Scramble): Scramble[] {
  const faultOf = ({ node, input, misplaced }: Scramble): string =>
    [node.operation, input.tensor.shape, node.tensor.shape, misplaced.term.text].join(" ");
  return scramblesIn(trace).filter((other) => faultOf(other) === faultOf(scramble));
}

export function findingOnScramble(trace: Trace, scramble: Scramble): Finding {
  const { node } = scramble;
  const alike = alikeWith(trace, scramble);
  const verdict: Verdict = { tone: "warning", headline: headlineOn(trace, alike), detail: "" };
  const isAssumed = hasAssumedValues(trace);
  const { headline } = isAssumed ? withAssumedValues(verdict) : verdict;
  return {
    code: "scrambled",
    message: describeScrambles(trace, scramble, [scramble]),
    brief: alike[0] === scramble ? describeScrambles(trace, scramble, alike) : "",
    span: node.written?.span ?? node.span,
    leads: { tone: "warning", headline },
    fixes: () => proposeUnscrambling(trace, scramble),
  };
}
