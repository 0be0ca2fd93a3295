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
import { type CallResult, type RequestedCall, whyNotShared, writtenCall } from "./requested-call";
import { showBriefly } from "./show-call";
import type { CallsWithResult, ComparedCall, Comparison } from "./types";
import { barOf } from "./width-bar";

function resultWord(result: CallResult): string {
  if (result instanceof Refusal) return result.raises ?? "";
  if (result.style.view === undefined) return "";
  return result.style.view ? "views" : "copies";
}

function compared(
  requested: RequestedCall,
  result: CallResult,
  input: string,
  current: boolean,
): ComparedCall {
  const { argument, axis, input: tensor } = requested.request;
  const refused = result instanceof Refusal;
  const keepsAxis = argument.mode === "unstack" && !refused && !result.style.removesAxis;
  const reads = formOf(requested.call, argument.mode)?.rule.reads(
    tensor.shape.at(axis) ?? 0,
    Number(argument.value),
  );
  return {
    ...showBriefly(requested, input),
    framework: frameworkOf(requested.call).title,
    argument,
    reads: keepsAxis ? `${reads}, axis kept` : (reads ?? ""),
    result: resultWord(result),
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
  const own = groups.find(({ members }) => members.some(({ requested }) => requested === current));
  const cuts = groups.flatMap(({ result }) => (result instanceof Refusal ? [] : result.cuts));
  const agreeing =
    own?.result instanceof Refusal ? [] : (own?.members.map(({ requested }) => requested) ?? []);
  return {
    headline: headlineOf(current.request.argument, rivals.length, groups.length),
    outcomes: groups.map(({ result, members }): CallsWithResult => {
      const calls = members.map((member) =>
        compared(member.requested, member.result, input, member.requested === current),
      );
      return result instanceof Refusal
        ? { calls, refusal: result.message }
        : { calls, bar: barOf(result.cuts) };
    }),
    scale: Math.max(0, ...cuts.map(totalWidth)),
    hidden: findHiddenDifference(current, agreeing),
  };
}
