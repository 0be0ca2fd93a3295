import { describeParts, itemNoun } from "../../../core/axes/describe";
import { type PartCounts, presentParts } from "../../../core/axes/holdings";
import { lineAt } from "../../../core/span";
import { formatFirstFew, formatSeries } from "../../../core/words";
import { makeupOf, movedFrom } from "../../../operations/makeups";
import type { TensorNode } from "../../../operations/tensor-node";
import type { Trace } from "../../../snippet/trace";
import { movesBehind } from "../../meaning/earlier-tensors";
import { type MixedPiece, type Mixture, mixturesIn } from "../../meaning/mixed-parts";
import { partLayoutOf } from "../../meaning/part-layout";
import { proposeUnmixing } from "../../meaning/unmix";
import { shorten } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";

const LISTED_PARTS = 6;

export const mixedParts: NoteKind = {
  onSnippet: (trace) => mixturesIn(trace).map((mixture) => findingFor(trace, mixture)),
};

function findingFor(trace: Trace, mixture: Mixture): Finding {
  const { wrong, site, siblings } = mixture;
  const name = `\`${shorten(wrong.name)}\``;
  const layout = `${describeLayout(trace, mixture.whole)}, and the cuts do not follow that.`;
  return {
    code: "mixed-parts",
    message: `${layout} ${name} holds ${describeHeld(wrong.held)}.`,
    // The picture of a split has bars for what each piece holds.
    brief: site && layout,
    span: site?.span ?? siblings.find((node) => node.name === wrong.name)?.span,
    contradicts: site,
    leads: { tone: "warning", headline: `The shapes are right, but ${describeFault(wrong)}.` },
    fixes: () => proposeUnmixing(trace, mixture),
  };
}

/** The parts of a `stack` are one position each, so their counts say nothing of how much is held. */
function describeHeld(held: PartCounts): string {
  const parts = presentParts(held);
  if (parts.length < 2) return `only elements of ${parts[0]}`;
  return Math.max(...held.values()) > 1
    ? describeParts(held)
    : `elements of ${formatFirstFew(parts, LISTED_PARTS)}`;
}

function describeFault({ name, meant }: MixedPiece): string {
  if (!meant) return "each piece mixes the parts";
  return `\`${shorten(name)}\` ${name === meant ? "holds the wrong elements" : `is not \`${shorten(meant)}\``}`;
}

/** How the parts lie in the last tensor that has all of them on one axis, and which line put them so. */
function describeLayout({ source }: Trace, whole: TensorNode): string {
  for (const node of movesBehind(whole)) {
    const [layout] = makeupOf(node).axes.flatMap((axis) => partLayoutOf(axis) ?? []);
    if (!layout || !node.span || (layout.rounds === 1 && movedFrom(node))) continue;
    const parts = formatSeries(layout.parts.map(({ name }) => `\`${shorten(name)}\``));
    const noun = itemNoun(layout.roundName ?? "");
    const turns = noun ? `in turn inside each ${noun}` : `in turn, ${layout.rounds} times over`;
    return `Line ${lineAt(source, node.span.to)} puts ${parts} ${layout.rounds > 1 ? turns : "end to end, in that order"}`;
  }
  return "The parts take turns along the axis";
}
