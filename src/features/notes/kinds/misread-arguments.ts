import { sum } from "../../../core/lists";
import { hasEmptyPiece } from "../../../core/partitions/cuts";
import { Refusal } from "../../../core/refusal";
import { fillWildcard, gapsBetween, sizes } from "../../../core/rules/by-list";
import { balanced, fixed } from "../../../core/rules/by-number";
import { formatCount, formatList, plural } from "../../../core/words";
import { respell } from "../../../edit/call-edits";
import { LONGEST_LIST, sameCuts } from "../../../edit/find-argument";
import { argumentSpan, type CallSite, computedArgument, isCallSite, lengthOf } from "../../../edit/site";
import { frameworkOf } from "../../../frameworks/registry";
import { formOf } from "../../../frameworks/split-calls/run-call";
import type { Trace } from "../../../snippet/trace";
import { asReceiver } from "../../as-receiver";
import { type FixProposal, proposeCuts, proposePositionsFrom } from "../../fixes/propose";
import { fitsNames } from "../../naming";
import { callToRecut } from "../blame";
import type { Finding, NoteKind, SplitFailure } from "../note-kind";

/** Nobody wants a fix that lists more cuts than this. */
const LONGEST_USEFUL_LIST = 40;

function lacksAxis({ site: { outcome } }: SplitFailure): boolean {
  return outcome instanceof Refusal && outcome.reason === "bad-axis";
}

/** A number that was meant as a count and is read as a size, or the reverse. */
export const sizeOrCount: NoteKind = {
  onFailure(trace, failure) {
    const site = callToRecut(failure);
    if (!site || lacksAxis(failure)) return [];
    const { mode, value } = site.request.argument;
    if ((mode !== "size" && mode !== "count") || value < 1 || !Number.isInteger(value)) return [];
    const length = lengthOf(site);
    const meant = mode === "size" ? "count" : "size";
    const cuts = (meant === "count" ? balanced : fixed).cut(length, value, []);
    // Where both readings give the same pieces, the reading is not the mistake.
    if (mode === "count" && sameCuts(cuts, balanced.cut(length, value, []))) return [];
    const takesSize = frameworkOf(site.call).calls.some((call) => formOf(call, "size"));
    if (meant === "size" && !takesSize && !site.unpacking && cuts.count > LONGEST_USEFUL_LIST) return [];
    const purpose =
      meant === "count" ? `Make ${plural(value, "piece")}` : `Make pieces of ${formatCount(value)}`;
    const brief = `Read as a ${meant}, ${value} would cut ${formatCount(length)} into ${plural(cuts.count, "piece")}.`;
    return [
      {
        code: "size-or-count",
        message: `\`${site.call.path}\` reads ${value} as a ${mode}. ${brief}`,
        brief,
        span: argumentSpan(site),
        fixes: () => proposeCuts(trace, site, purpose, cuts, { mode: meant }),
        isGuess: true,
      },
    ];
  },
};

/** A list that was meant as sizes and is read as positions, or the reverse. */
export const sizesOrPositions: NoteKind = {
  onFailure(trace, failure) {
    const site = callToRecut(failure);
    return site && !lacksAxis(failure) ? readListTheOtherWay(trace, site) : [];
  },
  // Sizes that are read as positions raise nothing. They show as pieces that are empty or that overlap.
  onPieces(trace, site, { cuts }) {
    if (trace.stop || !isCallSite(site) || site.request.argument.mode !== "positions") return [];
    const looksMisread = !cuts.tiles || hasEmptyPiece(cuts);
    return looksMisread ? readListTheOtherWay(trace, site) : [];
  },
};

function readListTheOtherWay(trace: Trace, site: CallSite): Finding[] {
  const { mode, value } = site.request.argument;
  if ((mode !== "sizes" && mode !== "positions") || value.length === 0 || value.length > LONGEST_LIST)
    return [];
  const length = lengthOf(site);
  // Offsets often name the ends of the axis too, as in [0, 1024, 1280, 2304]. No cut falls there.
  const positions = value.slice(value[0] === 0 ? 1 : 0, value.at(-1) === length ? -1 : undefined);
  const widths = mode === "sizes" ? gapsBetween(length, positions) : fillWildcard(length, value);
  if (sum(widths) !== length || widths.some((width) => width < 0) || !fitsNames(site, widths.length))
    return [];
  const [read, meant] = mode === "sizes" ? ["sizes", "places to cut"] : ["places to cut", "sizes"];
  const fixes = (): FixProposal[] => {
    const purpose = `Read them as ${meant}`;
    const cuts = sizes.cut(length, 0, widths);
    const expression = positionsExpression(trace, site, value);
    return [
      ...(expression ? proposePositionsFrom(trace, site, purpose, cuts, expression) : []),
      ...proposeCuts(trace, site, purpose, cuts, { mode: mode === "sizes" ? "positions" : "sizes" }),
    ];
  };
  const brief = `Read as ${meant}, the list would cut ${formatCount(length)} into ${plural(widths.length, "piece")}.`;
  return [
    {
      code: "sizes-or-positions",
      message: `\`${site.call.path}\` reads ${formatList(value)} as ${read}. ${brief}`,
      brief,
      span: argumentSpan(site),
      fixes,
      isGuess: true,
    },
  ];
}

/** The places to cut, written with the user's own expression for the list. */
function positionsExpression(trace: Trace, site: CallSite, list: number[]): string | undefined {
  const text = computedArgument(trace.source, site);
  if (!text) return undefined;
  if (site.request.argument.mode === "positions") {
    const module = respell(trace, site.call.path).replace(/\.\w+$/, "");
    return `${module}.cumsum(${text})[:-1]`;
  }
  const ends = `${list[0] === 0 ? 1 : ""}:${list.at(-1) === lengthOf(site) ? -1 : ""}`;
  return ends === ":" ? text : `${asReceiver(text)}[${ends}]`;
}
