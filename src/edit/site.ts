import type { Cuts } from "../core/partitions/cuts";
import { Refusal } from "../core/refusal";
import { attemptedCuts } from "../core/rules/attempt";
import type { Span } from "../core/span";
import { normalizeAxis } from "../core/tensor/shape";
import { parameterNamed } from "../frameworks/split-calls/bind";
import { formOf } from "../frameworks/split-calls/run-call";
import type { Call, Parameter, Request } from "../frameworks/types";
import type { SplitSite, WrittenArgument, WrittenSplit } from "../snippet/trace";
import { textAt } from "./text";

/** A split made by a call whose arguments could be read. */
export type CallSite = SplitSite & { call: Call; request: Request };

export function isCallSite(site: SplitSite): site is CallSite {
  return site.call !== undefined && site.request !== undefined;
}

/** The cut axis, from 0; undefined when the input has no such axis. */
export function axisOf({ outcome, request, input }: SplitSite): number | undefined {
  const axis = request?.axis ?? (outcome instanceof Refusal ? undefined : outcome.axis);
  return axis === undefined ? undefined : normalizeAxis(axis, input.tensor.shape.length);
}

export function lengthOf(site: SplitSite): number {
  const { shape } = site.input.tensor;
  return shape[axisOf(site) ?? shape.length] ?? 0;
}

/** The cuts that were made or, for a refused call, those that were asked for. */
export function cutsOf(site: SplitSite): Cuts | undefined {
  if (!(site.outcome instanceof Refusal)) return site.outcome.cuts;
  if (!isCallSite(site) || axisOf(site) === undefined) return undefined;
  const { argument } = site.request;
  const rule = formOf(site.call, argument.mode)?.rule;
  return rule && attemptedCuts(rule, lengthOf(site), argument);
}

/** The arguments that were written for a role, in the order of the signature. */
export function writtenFor(
  { call, method, arguments: written }: WrittenSplit,
  role: Parameter["role"],
): WrittenArgument[] {
  const parameterOf = ({ keyword }: WrittenArgument, place: number): Parameter | undefined =>
    call &&
    (keyword ? parameterNamed(call, keyword.name, method) : call.parameters[place + (method ? 1 : 0)]);
  return (call?.parameters ?? [])
    .filter((parameter) => parameter.role === role)
    .flatMap((parameter) =>
      written.filter((each, place) => parameterOf(each, place) === parameter && each.value.kind !== "none"),
    );
}

/** The text of the count, size or list, if it is worked out from names and not written as numbers. */
export function computedArgument(source: string, site: SplitSite): string | undefined {
  const [argument] = writtenFor(site, "argument");
  const text = argument && textAt(source, argument.span);
  return text && /\p{L}/u.test(text) ? text : undefined;
}

/** Where the count, size or list is written, or the whole split if there is none. */
export function argumentSpan(site: SplitSite): Span {
  return writtenFor(site, "argument")[0]?.span ?? site.span;
}
