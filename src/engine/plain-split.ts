// The usual arguments, whole numbers by position, need no binding or coercion, which cost more than the split.

import { type Argument, isListMode } from "../core/partitions/cuts";
import type { Refusal } from "../core/refusal";
import type { Pieces } from "../core/tensor/pieces";
import type { Tensor } from "../core/tensor/tensor";
import { callsAt, frameworkOf } from "../frameworks/registry";
import { formOf, runForm } from "../frameworks/split-calls/run-call";
import type { Call, Form } from "../frameworks/types";

/** What a signature says about arguments by position. A place counts from the one after the tensor; -1 is none. */
interface Shortcut {
  call: Call;
  /** How many arguments it takes in this way. `most` is -1 for a call that always needs the full binding. */
  least: number;
  most: number;
  axisPlace: number;
  argumentPlace: number;
  forNumber: Form | undefined;
  forList: Form | undefined;
}

const shortcuts = new Map<string, Shortcut>();
const NO_OPTIONS = Object.freeze({});

function shortcutOf(call: Call): Shortcut {
  const parameters = call.parameters.slice(1);
  const isUnusual = Boolean(call.variant || call.fixedAxis || frameworkOf(call).firstAxis);
  const argumentPlace = parameters.findIndex(({ takes }) => takes);
  const firstOther = parameters.findIndex(
    ({ role, only, entry }, place) =>
      (role !== "axis" && place !== argumentPlace) || only === "keyword" || entry !== undefined,
  );
  const usualCount = firstOther < 0 ? parameters.length : firstOther;
  const formFor = (list: boolean): Form | undefined => {
    const mode = (parameters[argumentPlace]?.takes ?? ["unstack"]).find((each) => isListMode(each) === list);
    return mode && formOf(call, mode);
  };
  const shortcut = {
    call,
    least:
      Math.max(
        parameters.findLastIndex((parameter) => parameter.default === undefined),
        argumentPlace,
      ) + 1,
    most: isUnusual ? -1 : usualCount,
    axisPlace: parameters.findIndex(({ role }) => role === "axis"),
    argumentPlace,
    forNumber: formFor(false),
    forList: formFor(true),
  };
  shortcuts.set(call.name, shortcut);
  return shortcut;
}

function areWhole(list: unknown[]): boolean {
  for (let place = 0; place < list.length; place++) if (!Number.isSafeInteger(list[place])) return false;
  return true;
}

/** The outcome of a call with the usual arguments, and nothing for any others. */
export function runPlainly(name: string, input: Tensor, args: unknown[]): Pieces | Refusal | undefined {
  const shortcut = shortcuts.get(name) ?? callsAt(name).slice(0, 1).map(shortcutOf)[0];
  if (!shortcut || args.length < shortcut.least || args.length > shortcut.most) return undefined;
  const { call, axisPlace, argumentPlace } = shortcut;
  const axis = axisPlace >= 0 && axisPlace < args.length ? args[axisPlace] : 0;
  const value = argumentPlace < 0 ? undefined : args[argumentPlace];
  const list = Array.isArray(value);
  const form = list ? shortcut.forList : shortcut.forNumber;
  const isWhole = list ? areWhole(value) : argumentPlace < 0 || Number.isSafeInteger(value);
  if (!form || !isWhole || !Number.isSafeInteger(axis)) return undefined;
  const argument = { mode: form.mode, value } as Argument;
  return runForm(call, form, { input, axis: axis as number, argument, options: NO_OPTIONS }, 0);
}
