// The arguments of a split call: which of them have to be asked for, and how they go to the framework.

import { LIMITS, LimitError } from "../../core/limits";
import { Refusal } from "../../core/refusal";
import { isFloat } from "../../core/tensor/dtype";
import { bindArguments } from "../../frameworks/split-calls/bind";
import type { Invoked } from "../../frameworks/split-calls/invoke";
import { invoke } from "../../frameworks/split-calls/invoke";
import type { Plain } from "../../frameworks/split-calls/plain-argument";
import { toPlain } from "../../frameworks/split-calls/plain-argument";
import type { Call, Parameter } from "../../frameworks/types";
import { latest } from "../../operations/tensor-node";
import type { Interpreter } from "../state/interpreter";
import type { NeedHint } from "../state/unknowns";
import type { Expression } from "../syntax/tree";
import { ask } from "../unknowns/ask";
import { hintFor } from "../unknowns/split-hints";
import { toOperationValue } from "../values/operation-values";
import type { Dependency } from "../values/unknown";
import { unknownValue } from "../values/unknown";
import type { EvaluatedArgument, PassedArguments, Value } from "../values/value";
import { list } from "../values/value";
import { itemsOf, sequenceOf, spelledOut, unknownsIn } from "./python/sequences";

/** What it costs to read one element of a tensor that holds sizes or positions. */
const READS_PER_ELEMENT = 4;

export interface SplitCall extends PassedArguments {
  variants: Call[];
  expression: Expression<"call">;
  written: EvaluatedArgument[];
  /** For a method, its tensor, which also leads `positional`. `missing` when that tensor has no such method. */
  method?: { missing: boolean };
  /** It is a method that is written as a function: `torch.Tensor.chunk(x, 2)`. */
  throughClass?: boolean;
}

function bindsAsMethod({ method, throughClass = false }: SplitCall): boolean {
  return throughClass || method !== undefined;
}

/** Each argument with its parameter; undefined when they do not fit the signature. */
function tryBinding(call: Call, split: SplitCall): Map<Parameter, Value> | undefined {
  try {
    return bindArguments(call, split.positional, split.keywords, bindsAsMethod(split));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The argument that stands for the tensor, if the arguments fit the signature. */
export function boundInput(call: Call, split: SplitCall): Value | undefined {
  const [input] = call.parameters;
  return input && tryBinding(call, split)?.get(input);
}

/** Asks for what is unknown among the arguments that matter, and returns it. */
export function askForUnknowns(interpreter: Interpreter, split: SplitCall, call: Call): Dependency[] {
  const { positional } = split;
  const bound = tryBinding(call, split);
  const formerOrder = positional[0]?.kind === "int" ? call.formerOrder?.roles : undefined;
  const dependencies: (Dependency & { hint: NeedHint })[] = [];
  const entries: [Parameter | undefined, Value | undefined][] = bound
    ? [...bound]
    : [[call.parameters[0], positional[0]]];
  for (const [place, [parameter, value]] of entries.entries()) {
    const role = formerOrder?.[place] ?? parameter?.role;
    if (!value || role === "ignored") continue;
    const as = role === "input" ? "tensor" : "value";
    for (const unknown of unknownsIn(interpreter, value))
      dependencies.push({ value: unknown, as, hint: hintFor(interpreter, call, bound, parameter, value) });
  }
  // The numbers come first, since what is asked for them may settle the tensor too.
  for (const kind of ["value", "tensor"] as const) {
    for (const { value, as, hint } of dependencies) if (as === kind) ask(interpreter, value, kind, hint);
  }
  return dependencies;
}

/** An integer tensor whose values are unknown is, as an argument, a number or a list that has to be given. */
export function withValuesAsked(interpreter: Interpreter, split: SplitCall, call: Call): SplitCall {
  const input = boundInput(call, split);
  const settle = (value: Value): Value => {
    if (value === input || input?.kind === "int" || value.kind !== "tensor" || !value.origin) return value;
    const { known, dtype, size, shape } = latest(value.node).tensor;
    interpreter.budget.read(READS_PER_ELEMENT * Math.min(size, LIMITS.steps));
    if (known || isFloat(dtype)) return value;
    const whole: Expression = { type: "opaque", parts: [], ...value.origin.span };
    const answer =
      interpreter.unknowns.given(whole) ?? unknownValue(whole, { rank: shape.length, entries: shape[0] });
    return { ...answer, origin: { ...answer.origin, span: value.origin.span } };
  };
  const keywords = new Map([...split.keywords].map(([keyword, value]) => [keyword, settle(value)]));
  return input ? { ...split, positional: split.positional.map(settle), keywords } : split;
}

/** Hands the arguments to the framework, which gives pieces or a refusal. */
export function invokeSplit(interpreter: Interpreter, split: SplitCall): Invoked {
  // A call that takes a plain list for its tensor takes any sequence. None takes an iterator for a list.
  const takesRanges = split.variants.some((call) =>
    [call, ...call.forms].some(({ coerces }) => coerces?.listInput === "accepts"),
  );
  const plain = (value: Value): Plain => {
    if (value.kind === "tensor") return toPlain({ kind: "tensor", node: latest(value.node) });
    if (value.kind === "view" && takesRanges)
      return toPlain(toOperationValue(list(itemsOf(interpreter, sequenceOf(interpreter, value)))));
    return toPlain(
      toOperationValue(value.kind === "lazy" && !takesRanges ? value : spelledOut(interpreter, value, [])),
    );
  };
  const keywords = new Map([...split.keywords].map(([keyword, value]) => [keyword, plain(value)]));
  try {
    return invoke(split.variants, split.positional.map(plain), keywords, bindsAsMethod(split));
  } catch (error) {
    if (split.method?.missing && split.variants[0] && !(error instanceof LimitError)) {
      return { call: split.variants[0], outcome: new Refusal(undefined, "other", "") };
    }
    throw error;
  }
}
