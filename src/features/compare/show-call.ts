// Calls and their widths, as the panels print them.

import { type Argument, type Cuts, widthOf } from "../../core/partitions/cuts";
import { formatCount, formatList, plural } from "../../core/words";
import { printCall } from "../../edit/print";
import { unusedX } from "../../edit/text";
import { frameworkOf } from "../../frameworks/registry";
import type { RuleSource } from "../../frameworks/types";
import type { SplitSite } from "../../snippet/trace";
import type { RequestedCall } from "./requested-call";
import type { ShownCall } from "./types";

const LISTED_PIECES = 12;
const LISTED_WIDTHS = 3;
const LISTED_ENTRIES = 8;

/** A short name, or a short member or method call of `self`. */
const PORTABLE_INPUT = /^([a-z_]\w{0,23}|self\.[\w.]{1,24}(\(\w{0,16}\))?)$/i;

/** "3, 3, 1", or for many pieces "333 pieces of 3, 1 of 1". */
export function listWidths({ count, at, tally }: Cuts): string {
  if (count === 0) return "no pieces";
  if (count <= LISTED_PIECES)
    return Array.from({ length: count }, (_, index) => widthOf(at(index))).join(", ");
  if (tally.length > LISTED_WIDTHS) return plural(count, "piece");
  return tally
    .map(
      (run, place) =>
        `${place ? formatCount(run.count) : plural(run.count, "piece")} of ${formatCount(run.width)}`,
    )
    .join(", ");
}

export function describeEvidence(evidence: RuleSource): string {
  return evidence.kind === "recorded" ? `Recorded from ${evidence.version}` : "Read from source, not run";
}

export function showCall({ call, request }: RequestedCall, input: string, expression?: string): ShownCall {
  const framework = frameworkOf(call);
  const evidence = call.evidence ?? framework.evidence;
  return {
    id: call.id,
    code: call.native?.(input, request) ?? printCall(call, input, request, { argument: expression }),
    language: framework.nativeLanguage,
    evidence: describeEvidence(evidence),
    version: evidence.kind === "recorded" ? evidence.version : undefined,
    dependsOn: call.dependsOn,
  };
}

/** What to call the input in a printed call: its text if any framework would take it, or a name that is not in use. */
export function printedName(source: string, site: SplitSite | undefined): string {
  const text = site ? source.slice(site.inputSpan.from, site.inputSpan.to) : "";
  if (PORTABLE_INPUT.test(text)) return text;
  return unusedX(source, "_in");
}

/** Like `showCall`, but a long list loses its middle. */
export function showBriefly({ call, request }: RequestedCall, input: string): ShownCall {
  const { value } = request.argument;
  const brief = Array.isArray(value) && value.length > LISTED_ENTRIES && formatList(value).slice(1, -1);
  // A call prints a list's entries as they are, so the shortened text can stand in for them.
  const argument = brief
    ? ({ ...request.argument, value: [brief] } as unknown as Argument)
    : request.argument;
  return showCall({ call, request: { ...request, argument } }, input);
}
