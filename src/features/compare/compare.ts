import type { Argument } from "../../core/partitions/cuts";
import { totalWidth } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { formatList, plural } from "../../core/words";
import { frameworkOf } from "../../frameworks/registry";
import { formOf } from "../../frameworks/split-calls/run-call";
import type { SplitSite } from "../../snippet/trace";
import { comparableCalls } from "./comparable-calls";
import { groupByResult } from "./group-by-result";
import { findHiddenDifference } from "./hidden-difference";
import { type CallResult, type RequestedCall, showCall, whyNotShared, writtenCall } from "./requested-call";
import type { CallsWithResult, ComparedCall, Comparison, ShownCall } from "./types";
import { barOf } from "./width-bar";

const LISTED_ENTRIES = 8;

/** Like `showCall`, but a long list loses its middle. */
export function showBriefly({ call, request }: RequestedCall, input: string): ShownCall {
  const { value } = request.argument;
  const brief = Array.isArray(value) && value.length > LISTED_ENTRIES && formatList(value).slice(1, -1);
  const argument = brief
    ? ({ ...request.argument, value: [brief] } as unknown as Argument)
    : request.argument;
  return showCall({ call, request: { ...request, argument } }, input);
}

function compared(use: RequestedCall, result: CallResult, input: string, current: boolean): ComparedCall {
  const { argument, axis, input: tensor } = use.request;
  const refused = result instanceof Refusal;
  const view = refused ? undefined : result.style.view;
  const keepsAxis = argument.mode === "unstack" && !refused && !result.style.removesAxis;
  const reads = formOf(use.call, argument.mode)?.rule.reads(
    tensor.shape.at(axis) ?? 0,
    Number(argument.value),
  );
  return {
    ...showBriefly(use, input),
    framework: frameworkOf(use.call).title,
    argument,
    reads: keepsAxis ? `${reads}, axis kept` : (reads ?? ""),
    result: refused ? (result.raises ?? "") : view === undefined ? "" : view ? "views" : "copies",
    missing:
      !refused && argument.mode === "count" ? Math.max(Math.trunc(argument.value) - result.length, 0) : 0,
    current,
  };
}

function headlineOf(argument: Argument, calls: number, results: number): string {
  const { value, mode } = argument;
  const obstacle = whyNotShared(argument);
  if (obstacle) return `${obstacle}, so it is not handed to the other calls.`;
  if (calls === 1) return "No other call takes such an argument.";
  const written = Array.isArray(value) ? `list, ${formatList(value)},` : `number, ${value},`;
  const subject = mode === "unstack" ? "Unstacking" : `The same ${written} on`;
  return `${subject} the same axis gives ${results > 1 ? `${results} different results` : "one result"} in ${plural(calls, "call")}.`;
}

export function compare(site: SplitSite | undefined, input: string): Comparison {
  const current = site && writtenCall(site);
  if (!current) {
    const headline = site?.call
      ? "The arguments do not fit this call, so there is nothing to hand to the others."
      : "Slices have no argument to compare. Port shows the calls that give the same pieces.";
    return { headline, outcomes: [], scale: 0 };
  }
  const rivals = comparableCalls(current);
  const groups = groupByResult(rivals);
  const own = groups.find(({ members }) => members.some(({ use }) => use === current));
  const cuts = groups.flatMap(({ result }) => (result instanceof Refusal ? [] : result.cuts));
  const agreeing = own?.result instanceof Refusal ? [] : (own?.members.map(({ use }) => use) ?? []);
  return {
    headline: headlineOf(current.request.argument, rivals.length, groups.length),
    outcomes: groups.map(({ result, members }): CallsWithResult => {
      const calls = members.map((member) =>
        compared(member.use, member.result, input, member.use === current),
      );
      return result instanceof Refusal
        ? { calls, refusal: result.message }
        : { calls, bar: barOf(result.cuts) };
    }),
    scale: Math.max(0, ...cuts.map(totalWidth)),
    hidden: findHiddenDifference(current, agreeing),
  };
}
