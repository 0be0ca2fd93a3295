import { type Argument, type Cuts, isListMode, type Mode } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { formatList } from "../../core/words";
import { attemptsForCall } from "../../edit/apply-change";
import { rewriteCall } from "../../edit/call-edits";
import type { CallChoice } from "../../edit/choose-call";
import { findArgument, sameCuts } from "../../edit/find-argument";
import { type CallSite, isCallSite, lengthOf } from "../../edit/site";
import { applyEdits, type TextEdit } from "../../edit/text";
import { frameworkOf } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import type { SplitSite, Trace } from "../../snippet/trace";
import { fitsNames, shorten } from "../naming";

/** A fix that has not been tried yet. */
export interface FixProposal {
  /** The words for its button. */
  label: string;
  /** Whole snippets that spell the same fix, the least intrusive first. */
  sources: string[];
  /** Whether the mended snippet does what the label says. */
  holds?(mended: Trace): boolean;
  /** It answers a question and mends nothing, so it is offered even if the snippet then raises. */
  isChoice?: boolean;
  /** It mends what was found with assumed values, so it is tried with such values too. */
  assumes?: boolean;
  /** For `Fix.figure`. */
  figureAfter?(mended: Trace): string | undefined;
  /** Set when it cuts in other places, and not when it only mends how the code is spelled. */
  recut?: Recut;
}

/** A split as it is written, and the pieces that a fix makes it give. */
export interface Recut {
  site: CallSite;
  pieces: Pieces;
}

export function proposeEdits({ source }: Trace, label: string, edits: TextEdit[]): FixProposal {
  return { label, sources: [applyEdits(source, edits)] };
}

/** The same split, in a mended snippet. */
export function siteAfter(trace: Trace, site: SplitSite, mended: Trace): SplitSite | undefined {
  // A fix is tried without suggested values, so the splits that rest on those are missing from it.
  const place = trace.sites.filter(({ assumed }) => !assumed).indexOf(site);
  return mended.sites[place] ?? mended.sites.at(-1);
}

/** Turns a split into another call. Gives nothing if that call is refused, or does not fit the names on the left. */
export function proposeCall(
  trace: Trace,
  site: CallSite,
  label: string,
  choice: CallChoice,
  axis = site.request.axis,
): FixProposal[] {
  const { call, argument } = choice;
  const pieces = runCall(call, { input: site.request.input, axis, argument, options: {} });
  if (pieces instanceof Refusal || !fitsNames(site, pieces.length)) return [];
  const { candidates, reached } = attemptsForCall(trace, site, choice, axis, true);
  // A fix should change the call alone, so the spellings that change an earlier line come last.
  const textBefore = trace.source.slice(0, site.span.from);
  const sources = [...candidates.filter((text) => text.startsWith(textBefore)), ...candidates];
  const holds = (mended: Trace): boolean => {
    const after = siteAfter(trace, site, mended);
    return after !== undefined && reached(after);
  };
  return [{ label, sources, holds, recut: { site, pieces } }];
}

/** The calls of the same framework that give these cuts. The `preferred` mode comes first, then modes like today's. */
function waysToCut(site: CallSite, cuts: Cuts, preferred: Mode | undefined, length: number): CallChoice[] {
  const others = frameworkOf(site.call).calls.filter(
    (call) => !call.fixedAxis && call.name !== site.call.name,
  );
  const ways = [site.call, ...others].flatMap((call) =>
    call.forms.flatMap(({ mode }) => {
      const argument = mode !== "unstack" && mode !== "window" && findArgument(call, mode, cuts, length);
      return argument ? [{ call, argument }] : [];
    }),
  );
  const takesList = isListMode(site.request.argument.mode);
  return [
    ...new Set([
      ...ways.filter(({ argument }) => argument.mode === preferred),
      ...ways.filter(({ argument }) => isListMode(argument.mode) === takesList),
      ...ways,
    ]),
  ];
}

/** Makes a split give these cuts. Each label is `purpose`, then the call or the argument that does it. */
export function proposeCuts(
  trace: Trace,
  site: CallSite,
  purpose: string,
  cuts: Cuts,
  preferred?: Pick<Argument, "mode">,
  axis = site.request.axis,
): FixProposal[] {
  return waysToCut(site, cuts, preferred?.mode, site.request.input.shape.at(axis) ?? 0).flatMap((choice) => {
    const { mode, value } = choice.argument;
    const argument = Array.isArray(value) ? `\`${formatList(value)}\`` : `a ${mode} of ${value}`;
    const means = choice.call === site.call ? argument : `\`${choice.call.path}\``;
    return proposeCall(trace, site, `${purpose}: ${means}`, choice, axis);
  });
}

/** Whether two fixes end in the same pieces. Two that only mend the spelling do. */
export function cutsAlike(one: Recut | undefined, other: Recut | undefined): boolean {
  if (!one || !other) return one === other;
  return one.pieces.axis === other.pieces.axis && sameCuts(one.pieces.cuts, other.pieces.cuts);
}

/** Makes a split cut at the positions that an expression gives, so that the fix holds for other inputs too. */
export function proposePositionsFrom(
  trace: Trace,
  site: CallSite,
  purpose: string,
  cuts: Cuts,
  expression: string,
): FixProposal[] {
  const [choice] = waysToCut(site, cuts, "positions", lengthOf(site));
  if (choice?.argument.mode !== "positions") return [];
  const request = { ...site.request, argument: choice.argument };
  const edit = rewriteCall(trace, site, choice.call, request, undefined, { argument: expression });
  const means = choice.call === site.call ? shorten(expression) : choice.call.path;
  const sources = [applyEdits(trace.source, [edit])];
  return proposeCall(trace, site, `${purpose}: \`${means}\``, choice).map((proposal) => ({
    ...proposal,
    sources,
  }));
}

/** Drops the positions at the ends of the axis, each of which gives an empty piece. */
export function proposeInnerCuts(trace: Trace, site: SplitSite): FixProposal[] {
  if (!isCallSite(site) || site.request.argument.mode !== "positions") return [];
  const positions = site.request.argument.value;
  const value = positions.filter((position) => position !== 0 && position !== lengthOf(site));
  if (value.length === positions.length) return [];
  const argument = { mode: "positions", value } as const;
  return proposeCall(trace, site, "Do not cut at the ends of the axis", { call: site.call, argument });
}
