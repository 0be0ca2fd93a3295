import { Refusal } from "../../../core/refusal";
import { balanced } from "../../../core/rules/by-number";
import { formatCount, plural } from "../../../core/words";
import { type CallSite, computedArgument, isCallSite, lengthOf, writtenFor } from "../../../edit/site";
import { textAt } from "../../../edit/text";
import type { SplitSite, Trace } from "../../../snippet/trace";
import { type FixProposal, proposeCuts, proposeInnerCuts } from "../../fixes/propose";
import { namesWanted, shorten } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";

/** Why a split was refused, or why its pieces could not be unpacked. This note carries the best of all fixes. */
export const failedSplit: NoteKind = {
  onFailure(trace, { stop, refusal: { reason: code, message }, site }) {
    if (stop.site !== site) return [];
    const spanOf = (role: "axis" | "argument") => writtenFor(site, role)[0]?.span ?? site.calleeSpan;
    switch (code) {
      case "unpack-mismatch":
        return unpackMismatch(trace, site);
      case "bad-axis":
        return [{ code, message, span: spanOf("axis") }];
      case "sum-mismatch":
        return [{ code, message, brief: "", span: spanOf("argument") }];
      case "not-divisible":
        return [{ code, message, span: spanOf("argument"), fixes: () => allowUnequalPieces(trace, site) }];
      default:
        return [];
    }
  },
};

function allowUnequalPieces(trace: Trace, site: SplitSite): FixProposal[] {
  if (!isCallSite(site) || site.request.argument.mode !== "count") return [];
  const { argument } = site.request;
  return proposeCuts(
    trace,
    site,
    "Allow unequal pieces",
    balanced.cut(lengthOf(site), argument.value, []),
    argument,
  );
}

function unpackMismatch(trace: Trace, site: SplitSite): Finding[] {
  const { unpacking, outcome } = site;
  const wanted = namesWanted(site);
  if (!unpacking || wanted === undefined || outcome instanceof Refusal) return [];
  return [
    {
      code: "unpack-mismatch",
      message: `\`${shorten(textAt(trace.source, unpacking.span))}\` needs ${unpacking.star === undefined ? "" : "at least "}${plural(wanted, "piece")}, and the split of a length of ${formatCount(lengthOf(site))} gives ${formatCount(outcome.length)}.`,
      brief: "",
      span: unpacking.span,
      fixes: () => (isCallSite(site) ? fitToNames(trace, site, wanted) : []),
    },
  ];
}

function fitToNames(trace: Trace, site: CallSite, wanted: number): FixProposal[] {
  const { argument } = site.request;
  const length = lengthOf(site);
  if ((argument.mode === "count" || argument.mode === "size") && wanted > 0 && wanted <= length) {
    // A size such as `n // 2` was meant for any length, as a count is.
    const mode = computedArgument(trace.source, site) ? "count" : argument.mode;
    return proposeCuts(trace, site, `Get exactly ${wanted}`, balanced.cut(length, wanted, []), { mode });
  }
  return proposeInnerCuts(trace, site);
}
