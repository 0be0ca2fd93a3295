import type { Argument, Mode } from "../../core/partitions/cuts";
import { isListMode } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { OFFERED_CALLS } from "../../frameworks/registry";
import { runCall, takesPair } from "../../frameworks/split-calls/run-call";
import { canCut, plainCall, type RequestedCall, whyNotShared } from "./requested-call";

/** Modes of one kind are written alike. A window is two numbers, and so a kind of its own. */
function kindOf(mode: Mode): string {
  if (mode === "unstack" || mode === "window") return mode;
  return isListMode(mode) ? "list" : "number";
}

/** A call with a fixed axis can need more axes than the tensor has, which says nothing about the argument. */
function suitsRank({ call, request }: RequestedCall): boolean {
  const result = call.fixedAxis && runCall(call, request);
  return !(result instanceof Refusal && result.reason === "bad-axis");
}

/** The same argument and axis in every call that takes such an argument, in the order of the table. */
export function comparableCalls(requested: RequestedCall): RequestedCall[] {
  const { input, axis, argument } = requested.request;
  if (whyNotShared(argument)) return [requested];
  const isPair = Array.isArray(argument.value) && argument.value.length === 2;
  return [...new Set([...OFFERED_CALLS, requested.call])].flatMap((call) => {
    if (call === requested.call) return requested;
    if (!canCut(call, input.shape.length, axis) || (takesPair(call) && !isPair)) return [];
    return call.forms
      .filter(({ mode }) => kindOf(mode) === kindOf(argument.mode))
      .map(({ mode }) => plainCall(call, input, axis, { ...argument, mode } as Argument))
      .filter(suitsRank);
  });
}
