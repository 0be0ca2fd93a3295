import { isListMode } from "../../frameworks/invoke";
import { CALLS } from "../../frameworks/registry";
import { takesPair } from "../../frameworks/run";
import type { Argument, Mode } from "../../model/cuts";
import { canCut, plainUse, type Use } from "./use";

/** Modes of one kind are written alike. A window is two numbers, and so a kind of its own. */
function kindOf(mode: Mode): string {
  if (mode === "unstack" || mode === "window") return mode;
  return isListMode(mode) ? "list" : "number";
}

/** The same argument and axis in every call that takes such an argument, in the order of the table. */
export function rivalsOf(use: Use): Use[] {
  const { input, axis, argument } = use.request;
  const isPair = Array.isArray(argument.value) && argument.value.length === 2;
  return CALLS.flatMap((call) => {
    if (call === use.call) return use;
    if (!canCut(call, input.shape.length, axis) || (takesPair(call) && !isPair)) return [];
    return call.forms
      .filter(({ mode }) => kindOf(mode) === kindOf(argument.mode))
      .map(({ mode }) => plainUse(call, input, axis, { ...argument, mode } as Argument));
  });
}
