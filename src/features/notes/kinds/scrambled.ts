import { itemNoun } from "../../../core/axes/describe";
import { formatMakeup, type Makeup } from "../../../core/axes/makeup";
import { lineAt } from "../../../core/span";
import { formatCount, formatShape } from "../../../core/words";
import { textAt } from "../../../edit/text";
import { makeupOf } from "../../../operations/makeups";
import type { Trace } from "../../../snippet/trace";
import { type Scramble, scramblesIn } from "../../meaning/scrambles";
import { proposeUnscrambling } from "../../meaning/unscramble";
import type { WrittenTerm } from "../../meaning/written-terms";
import { shorten } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";

export const scrambled: NoteKind = {
  onSnippet: (trace) => scramblesIn(trace).map((scramble) => findingOnScramble(trace, scramble)),
};

/** A product with no order is shown as the code writes it. */
function formatAxis(makeup: Makeup): string {
  const terms = makeup.kind === "plain" && !makeup.name ? makeup.terms : undefined;
  return terms?.map(({ name, length }) => name ?? length).join(" * ") ?? formatMakeup(makeup);
}

/** What is wrong with the elements that a misplaced length counts. */
function describeMixing({ text = "", noun = itemNoun(text), shareOf, length: width }: WrittenTerm): string {
  const length = `\`${shorten(text)}\``;
  if (shareOf)
    return `the length of ${formatCount(shareOf.whole.label.length)} is not what gets divided into ${shareOf.divisor} × ${text ? length : width}`;
  if (noun) return `each new ${noun} holds elements of several ${noun}s`;
  return `each position along the new ${length} holds elements from several positions along the old ${length}`;
}

export function findingOnScramble(trace: Trace, scramble: Scramble): Finding {
  const { source } = trace;
  const { node, input, misplaced, isPattern } = scramble;
  const line = lineAt(source, node.span?.to ?? 0);
  const inputName = shorten(node.receiverSpan ? textAt(source, node.receiverSpan) : "the input");
  const has = formatShape(makeupOf(input).axes.map(formatAxis));
  const reason = isPattern
    ? "the pattern's brackets list the factors in another order"
    : `\`${node.operation}\` keeps its elements in order and moves no axis`;
  const advice = isPattern ? "" : " Moving an axis takes a transpose.";
  return {
    code: "scrambled",
    message: `\`${inputName}\` is \`${has}\`. On line ${line}, ${reason}, so ${describeMixing(misplaced.term)}.${advice}`,
    span: node.written?.span ?? node.span,
    leads: {
      tone: "warning",
      headline: `The shape is right, but ${node.name ? `\`${shorten(node.name)}\` has its elements scrambled` : `line ${line} scrambles the elements`}.`,
    },
    fixes: () => proposeUnscrambling(trace, scramble),
  };
}
