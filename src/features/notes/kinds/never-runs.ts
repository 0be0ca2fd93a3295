import { isListMode } from "../../../core/partitions/cuts";
import { Refusal } from "../../../core/refusal";
import { ceiling } from "../../../core/rules/by-number";
import { lineAt } from "../../../core/span";
import { formatCount, plural } from "../../../core/words";
import { writtenFor } from "../../../edit/site";
import { textAt } from "../../../edit/text";
import { FRAMEWORKS, methodCalls, shortName } from "../../../frameworks/registry";
import { bindArguments } from "../../../frameworks/split-calls/bind";
import { takesPair } from "../../../frameworks/split-calls/run-call";
import type { Call } from "../../../frameworks/types";
import type { PendingSplit, Stop, Trace } from "../../../snippet/trace";
import { type FixProposal, proposeEdits } from "../../fixes/propose";
import { namesWanted, shorten } from "../../naming";
import { foreignKeyword } from "../foreign-keyword";
import type { Finding, NoteKind } from "../note-kind";

/** A split that raises whatever the unknown values turn out to be. */
interface DoomedSplit {
  split: PendingSplit;
  refusal: Refusal;
}

/** Says so before any question is answered, as for `q, k, v = h.chunk(2)` with an unknown `h`. */
export const neverRuns: NoteKind = {
  onSnippet(trace) {
    const doomed = doomedSplits(trace);
    const [first] = doomed;
    if (!first) return [];
    const { split, refusal } = first;
    const finding = refusal.reason === "signature" ? wrongSignature(trace, first) : wrongCount(trace, first);
    const holds = (mended: Trace): boolean => doomedSplits(mended).length < doomed.length;
    const headline = `Line ${lineAt(trace.source, split.span.from)} raises ${refusal.raises}, whatever the shapes are.`;
    return [
      {
        ...finding,
        leads: { tone: "error", headline },
        fixes: () => (finding.fixes?.() ?? []).map((proposal) => ({ ...proposal, holds })),
      },
    ];
  },
};

/** Where a snippet is sure to raise, although it has open questions. */
export function certainStop(trace: Trace): Stop | undefined {
  const doomed = doomedSplits(trace).find(({ split }) => split.isCertain);
  if (!doomed) return undefined;
  const { split, refusal } = doomed;
  return { span: split.span, message: refusal.message, refusal, assumed: false };
}

function doomedSplits(trace: Trace): DoomedSplit[] {
  // JavaScript has no keywords, and unpacks any number of pieces.
  if (trace.language !== "python") return [];
  return trace.pendingSplits.flatMap((split) => {
    const refusal = refusalOf(trace, split, split.call);
    // An unknown object with a `split` of its own may take any keywords, so only one from another split call counts.
    if (refusal?.reason === "signature" && split.method && !foreignKeyword(trace, split)) return [];
    // If nothing says whose method it is, it has to fail in every framework that has one of that name.
    const readings = split.frameworkAssumed
      ? FRAMEWORKS.flatMap(({ id }) => methodCalls(id, shortName(split.call)))
      : [];
    return refusal && readings.every((call) => refusalOf(trace, split, call)) ? [{ split, refusal }] : [];
  });
}

function refusalOf({ source }: Trace, split: PendingSplit, call: Call): Refusal | undefined {
  const { arguments: written, method, unpacking } = split;
  const positional = written.filter(({ keyword }) => !keyword).map(() => true);
  const keywords = new Map(written.flatMap(({ keyword }) => (keyword ? [[keyword.name, true]] : [])));
  if (method && call.spreadsList && positional.length > 1) return undefined;
  try {
    bindArguments(call, method ? [true, ...positional] : positional, keywords, method);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  const wanted = namesWanted(split);
  const count = pieceCount({ ...split, call });
  if (!unpacking || wanted === undefined || !count) return undefined;
  const fewest = count.mayBeFewer ? 1 : count.most;
  if (wanted <= count.most && (wanted >= fewest || unpacking.star !== undefined)) return undefined;
  const gives = `${count.mayBeFewer ? "at most " : ""}${plural(count.most, "piece")}`;
  const message = `\`${call.path}\` gives ${gives} here, and \`${shorten(textAt(source, unpacking.span))}\` needs ${formatCount(wanted)}.`;
  return new Refusal("ValueError", "unpack-mismatch", message);
}

/** How many pieces the argument alone calls for. A size, or an unstacking, leaves that to the length. */
function pieceCount(split: PendingSplit): { most: number; mayBeFewer: boolean } | undefined {
  const { call } = split;
  const [argument, second] = writtenFor(split, "argument");
  if (!argument || second || takesPair(call) || call.single) return undefined;
  const { value } = argument;
  const form = call.forms.find(({ mode }) => isListMode(mode) === "items" in value);
  if ("items" in value) {
    return form && { most: value.items.length + Number(form.mode === "positions"), mayBeFewer: false };
  }
  if (value.kind !== "int" || value.value < 1 || form?.mode !== "count") return undefined;
  return { most: value.value, mayBeFewer: form.rule === ceiling };
}

function wrongSignature(trace: Trace, { split, refusal }: DoomedSplit): Finding {
  return foreignKeyword(trace, split) ?? { code: "signature", message: refusal.message, span: split.span };
}

function wrongCount(trace: Trace, { split, refusal }: DoomedSplit): Finding {
  const [argument] = writtenFor(split, "argument");
  const wanted = namesWanted(split) ?? 0;
  const fixes = (): FixProposal[] =>
    argument?.value.kind === "int" && wanted > 1
      ? [
          proposeEdits(trace, `Ask for ${plural(wanted, "piece")}`, [
            { span: argument.span, text: String(wanted) },
          ]),
        ]
      : [];
  return { code: "unpack-mismatch", message: refusal.message, span: split.unpacking?.span, fixes };
}
