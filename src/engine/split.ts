import { invoke, isListMode } from "../frameworks/invoke";
import { type Plain, plainFromJavaScript } from "../frameworks/plain";
import { CALLS, callsAt, frameworkOf } from "../frameworks/registry";
import { formOf, runCall } from "../frameworks/run";
import type { Call, Parameter, Request } from "../frameworks/types";
import type { Argument } from "../model/cuts";
import { Refusal } from "../model/refusal";
import type { Pieces } from "../tensor/pieces";
import { Tensor } from "../tensor/tensor";

/**
 * Splits a tensor as a framework would: `split(x, "torch.chunk", 3, -1)`. A final object holds keywords.
 * Throws a Refusal where the framework would raise.
 */
export function split(x: Tensor, call: string, ...args: unknown[]): Pieces {
  if (!(x instanceof Tensor))
    throw new TypeError("The first argument must be a tensor, as `tensor()` makes one.");
  const variants = callsAt(call);
  if (variants.length === 0) {
    throw new TypeError(
      `There is no call "${call}". The calls are ${[...new Set(CALLS.map(({ name }) => name))].join(", ")}.`,
    );
  }
  const first = variants[0];
  const request = first && plainRequest(first, x, args);
  const outcome = request ? runCall(first, request) : bindAndRun(variants, x, args);
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** The usual arguments, whole numbers by position, need no binding or coercion, which cost more than the split. */
function plainRequest(call: Call, input: Tensor, args: unknown[]): Request | undefined {
  const { parameters } = call;
  if (args.length >= parameters.length || call.variant || call.fixedAxis || frameworkOf(call).firstAxis)
    return;
  let axis = 0;
  let argument: Argument | undefined;
  for (let place = 1; place < parameters.length; place++) {
    const { role, takes, only, entry, default: fallback } = parameters[place] as Parameter;
    const value = args[place - 1];
    if (place > args.length && fallback !== undefined) continue;
    const list = Array.isArray(value);
    const whole = list
      ? value.findIndex((size) => !Number.isSafeInteger(size)) < 0
      : Number.isSafeInteger(value);
    if (!whole || only === "keyword" || entry !== undefined) return;
    const mode = takes?.find((candidate) => isListMode(candidate) === list);
    if (role === "axis" && !list) axis = value as number;
    else if (mode && !argument) argument = { mode, value } as Argument;
    else return;
  }
  if (!argument && !formOf(call, "unstack")) return;
  return { input, axis, argument: argument ?? { mode: "unstack" }, options: {} };
}

function bindAndRun(variants: Call[], x: Tensor, args: unknown[]): Pieces | Refusal {
  const keywords = new Map<string, Plain>();
  if (isKeywords(args.at(-1))) {
    for (const [name, value] of Object.entries(args.pop() as object)) {
      if (value !== undefined) keywords.set(name, plainFromJavaScript(value));
    }
  }
  while (args.length > 0 && args.at(-1) === undefined) args.pop();
  return invoke(variants, [x, ...args].map(plainFromJavaScript), keywords, false).outcome;
}

function isKeywords(value: unknown): boolean {
  return (
    typeof value === "object" && value !== null && !(Symbol.iterator in value) && !(value instanceof Tensor)
  );
}
