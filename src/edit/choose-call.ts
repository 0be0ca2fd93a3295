import type { Argument, Cuts, Mode } from "../core/partitions/cuts";
import { isListMode } from "../core/partitions/cuts";
import { bestFirst } from "../core/ranking";
import { Refusal } from "../core/refusal";
import { cutsFromRuns } from "../core/rules/make-cuts";
import { FRAMEWORKS, frameworkOf } from "../frameworks/registry";
import { formOf, takesPair } from "../frameworks/split-calls/run-call";
import type { Call } from "../frameworks/types";
import { describeCuts, findArgument, givesCuts, LONGEST_LIST } from "./find-argument";
import { type CallSite, cutsOf, lengthOf } from "./site";
import { Declined } from "./text";

export interface CallChoice {
  call: Call;
  argument: Argument;
}

/** Picks the call and argument that change the current pieces least. In a tie, the earlier call wins. */
export function chooseCall(site: CallSite, calls: Call[], wanted?: Mode): CallChoice {
  const current = site.request.argument;
  const length = lengthOf(site);
  const succeeded = !(site.outcome instanceof Refusal);
  const cuts = cutsOf(site) ?? cutsFromRuns(length, [Math.ceil(length / 2), 1], [Math.floor(length / 2), 1]);
  const currentRule = formOf(site.call, current.mode)?.rule;
  const options = calls.flatMap((call) =>
    call.forms.flatMap(({ mode, rule }) => {
      if (wanted && mode !== wanted) return [];
      const sameMode = mode === current.mode;
      const sameArgument = succeeded && sameMode && givesCuts(call, current, cuts, length);
      const exact = sameArgument ? current : succeeded && findArgument(call, mode, cuts, length);
      const argument = exact || (sameMode ? current : describeCuts(mode, cuts));
      return argument ? [{ call, argument, rule, isExact: Boolean(exact) }] : [];
    }),
  );
  const [best] = options.sort(
    bestFirst([
      { name: "it is not tied to one axis", score: ({ call }) => !call.fixedAxis },
      { name: "it gives the same pieces", score: ({ isExact }) => isExact },
      { name: "it has the same mode", score: ({ argument }) => argument.mode === current.mode },
      { name: "it follows the same rule", score: ({ rule }) => rule === currentRule },
      { name: "it takes a number, not a list", score: ({ argument }) => !isListMode(argument.mode) },
      { name: "it is the same call", score: ({ call }) => call === site.call },
    ]),
  );
  if (!best) throw tooLong(cuts);
  return { call: best.call, argument: takesPair(best.call) ? asPair(best.argument) : best.argument };
}

function asPair(argument: Argument): Argument {
  if (argument.mode !== "sizes") return argument;
  const [first = 0, ...rest] = argument.value;
  return { mode: "sizes", value: [first, rest.reduce((total, size) => total + size, 0)] };
}

export function tooLong({ count }: Cuts): Declined {
  return new Declined(`A list for ${count} pieces would pass the snippet limit of 100 kB.`);
}

/** The calls with this mode: those of the current framework or, if it has none, of the first that has. */
export function callsWithMode(current: Call, mode: Mode): Call[] {
  const withMode = [frameworkOf(current), ...FRAMEWORKS].map(({ calls }) =>
    calls.filter((call) => formOf(call, mode)),
  );
  return withMode.find((calls) => calls.length > 0) ?? [];
}

/** The calls of this framework that could take the cuts as a list, the current one first. */
function listCalls(current: Call, cuts: Cuts): { call: Call; mode: Mode }[] {
  return [current, ...frameworkOf(current).calls.filter((call) => !call.fixedAxis)]
    .filter((call) => !takesPair(call) || cuts.count === 2)
    .flatMap((call) => call.forms.map(({ mode }) => ({ call, mode })))
    .filter(({ mode }) => mode === "sizes" || mode === "positions");
}

export function canMoveCuts(site: CallSite): boolean {
  const cuts = cutsOf(site);
  return cuts !== undefined && cuts.count > 1 && listCalls(site.call, cuts).length > 0;
}

/** The current call if it can give these cuts, and otherwise a call of its framework that takes a list. */
export function callForCuts(site: CallSite, cuts: Cuts): CallChoice {
  const { call, request } = site;
  const keepsMode =
    request.argument.mode !== "unstack" && findArgument(call, request.argument.mode, cuts, lengthOf(site));
  if (keepsMode) return { call, argument: keepsMode };
  const [listed] = listCalls(call, cuts);
  if (!listed) throw new Declined(`${frameworkOf(call).title} has no call that takes these cuts as a list.`);
  const argument = cuts.count <= LONGEST_LIST && describeCuts(listed.mode, cuts);
  if (!argument) throw tooLong(cuts);
  return { call: listed.call, argument };
}
