import type { Argument, Mode } from "../../core/partitions/cuts";
import { isListMode } from "../../core/partitions/cuts";
import { NotUnderstood, Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { frameworkOf } from "../registry";
import type { Call, Parameter, Request } from "../types";
import { bindArguments, keywordOf } from "./bind";
import { coerceArgument, coerceInput, coerceInteger, readsAsList } from "./coerce";
import type { Plain } from "./plain-argument";
import { plainTensorOf } from "./plain-argument";
import { formOf, runCall } from "./run-call";

export interface Invoked {
  call: Call;
  /** Absent when the arguments do not fit the signature. Its input is a new tensor when a list was given. */
  request?: Request;
  outcome: Pieces | Refusal;
}

/**
 * Runs a call, given its variants and its arguments as written. A method's tensor comes first.
 * What the framework would raise is the outcome; NotUnderstood, Unknowable and LimitError are thrown.
 */
export function invoke(
  variants: Call[],
  positional: Plain[],
  keywords: ReadonlyMap<string, Plain>,
  method: boolean,
): Invoked {
  const call = chooseVariant(variants, keywords);
  const spread =
    method && call.spreadsList && positional.length > 2 && positional.slice(1).every(Number.isInteger);
  try {
    const request = readRequest(
      call,
      spread ? [positional[0] ?? null, positional.slice(1)] : positional,
      keywords,
      method,
    );
    return { call, request, outcome: runCall(call, request) };
  } catch (error) {
    if (error instanceof Refusal) return { call, outcome: error };
    throw error;
  }
}

/** A variant holds from its version on, and the newest comes first. */
function chooseVariant(variants: Call[], keywords: ReadonlyMap<string, Plain>): Call {
  const call = variants.find(
    ({ variant }) =>
      !variant ||
      Object.entries(variant).every(([name, since]) => Number(keywords.get(name) ?? since) >= since),
  );
  if (!call) throw new NotUnderstood(`That version of \`${variants[0]?.path}\` has not been recorded.`);
  return call;
}

function readRequest(
  call: Call,
  positional: Plain[],
  keywords: ReadonlyMap<string, Plain>,
  method: boolean,
): Request {
  const bound = bindArguments(call, positional, keywords, method);
  if (call.read) return call.read(call.parameters.map((parameter) => bound.get(parameter)));
  const given = call.parameters.filter(
    (parameter) => bound.has(parameter) && !(bound.get(parameter) === null && parameter.default === null),
  );
  const plainOf = (parameter: Parameter | undefined): Plain => (parameter && bound.get(parameter)) ?? null;
  // The parameter that carries the count, the size or the list.
  const carrier = given.find(({ role }) => role === "argument");
  const mode = modeOf(call, carrier, plainOf(carrier), method);
  const formCoerces = formOf(call, mode)?.coerces;
  const coerces = formCoerces ? { ...call.coerces, ...formCoerces } : (call.coerces ?? {});
  const input = coerceInput(call, coerces, plainOf(call.parameters[0]));
  const rank = input.shape.length;

  let axis = call.fixedAxis?.(rank) ?? 0;
  let value: number | number[] | undefined;
  const pair: number[] = [];
  const options: Record<string, number> = {};
  for (const parameter of given) {
    const plain = plainOf(parameter);
    const described = `\`${keywordOf(parameter, method)}\``;
    if (parameter.role === "axis") {
      axis = requestedAxis(call, coerceInteger(call, coerces.floatAxis, plain, described), rank);
    } else if (parameter.entry !== undefined) {
      pair[parameter.entry] = coerceInteger(call, coerces.float, plain, described);
    } else if (parameter === carrier) {
      checkKeyword(call, parameter, plain, keywords);
      value = coerceArgument(call, coerces, plain, described);
    } else if (parameter.role === "option" || parameter.role === "argument") {
      if (parameter.role === "argument" && Array.isArray(plain)) {
        throw new Refusal(undefined, "signature", `\`${call.path}\` takes a count or a list, and not both.`);
      }
      options[parameter.name] = coerceInteger(call, undefined, plain, described);
    }
  }
  // An option that a printed call would set is kept at the default that this call relies on.
  for (const name in formOf(call, mode)?.options) {
    options[name] ??= call.parameters.find((parameter) => parameter.name === name)?.default ?? 0;
  }
  const argument = (mode === "unstack" ? { mode } : { mode, value: value ?? pair }) as Argument;
  return { input, axis, argument, options };
}

/** Where axes count from 1 there are no negative ones, so 0 and below land out of range. */
function requestedAxis(call: Call, written: number, rank: number): number {
  if (!frameworkOf(call).firstAxis) return written;
  return written > 0 ? written - 1 : written - rank - 1;
}

function modeOf(call: Call, carrier: Parameter | undefined, given: Plain, method: boolean): Mode {
  if (!carrier) {
    if (formOf(call, "unstack")) return "unstack";
    throw new Refusal(undefined, "signature", `\`${call.path}\` needs a count or a list of sizes.`);
  }
  const list = carrier.entry !== undefined || readsAsList(call.coerces ?? {}, given);
  const mode = carrier.takes?.find((candidate) => isListMode(candidate) === list);
  if (mode) return mode;
  const [wanted, found] = list ? ["one number", "a list"] : ["a list", "one number"];
  const message = `\`${call.path}\` takes ${wanted} as \`${keywordOf(carrier, method)}\`, and not ${found}.`;
  throw new Refusal(call.coerces?.none, "bad-type", message);
}

/** Some calls have one keyword for a number, another for a list and a third for a tensor. */
function checkKeyword(
  call: Call,
  parameter: Parameter,
  given: Plain,
  keywords: ReadonlyMap<string, Plain>,
): void {
  const { name, listName, tensorName } = parameter;
  const used = listName && [name, listName, tensorName].find((keyword) => keyword && keywords.has(keyword));
  if (!used) return;
  const isTensor = plainTensorOf(given) !== undefined;
  const expected = Array.isArray(given) ? listName : (isTensor && tensorName) || name;
  if (used === expected || (isTensor && used === name && !readsAsList({}, given))) return;
  throw new Refusal(
    "TypeError",
    "signature",
    `\`${call.path}\` takes this argument as \`${expected}\`, and not as \`${used}\`.`,
  );
}
