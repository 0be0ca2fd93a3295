import { cutsFromBounds } from "../core/rules/make-cuts";
import { type CallChoice, callForCuts, tooLong } from "./choose-call";
import { LONGEST_LIST, listBounds } from "./find-argument";
import { type CallSite, cutsOf, lengthOf } from "./site";
import { Declined } from "./text";

/** The call that has the cut after piece `index` at a position. A cut stops at its neighbours. */
export function moveCut(site: CallSite, index: number, wanted: number): CallChoice {
  const { call, request } = site;
  const cuts = cutsOf(site);
  if (!cuts || index < 0 || index >= cuts.count - 1) throw new Declined("There is no such cut to move.");
  if (cuts.count > LONGEST_LIST) throw tooLong(cuts);
  const length = lengthOf(site);
  const [before, after] = [cuts.at(index), cuts.at(index + 1)];
  const [low, high] =
    cuts.tiles || request.argument.mode !== "positions" ? [before.start, after.stop] : [0, length];
  const position = Math.min(Math.max(wanted, low), high);
  if (position === after.start) return { call, argument: request.argument };
  if (request.argument.mode === "positions") {
    return { call, argument: { mode: "positions", value: request.argument.value.with(index, position) } };
  }
  const bounds = listBounds(cuts)
    .with(index, { ...before, stop: position })
    .with(index + 1, { ...after, start: position });
  const choice = callForCuts(site, cutsFromBounds(length, bounds));
  // A -1 goes on taking what is left.
  const wildcard = request.argument.mode === "sizes" && cuts.tiles ? request.argument.value.indexOf(-1) : -1;
  return wildcard >= 0 && choice.argument.mode === "sizes"
    ? { call: choice.call, argument: { mode: "sizes", value: choice.argument.value.with(wildcard, -1) } }
    : choice;
}
