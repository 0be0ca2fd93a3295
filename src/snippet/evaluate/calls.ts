import { splitCallsAt, splitMethodsAt, TORCH_TENSOR } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Expression, isStarred, spanOf } from "../syntax/tree";
import { forgetAttributes, forgetTensors, mayShare } from "../unknowns/hidden-writes";
import { raise } from "../values/errors";
import { isModule } from "../values/objects";
import { unknownValue } from "../values/unknown";
import {
  type EvaluatedArgument,
  type PassedArguments,
  pathValue,
  type Value,
  valuesPassed,
} from "../values/value";
import { ifFollowed } from "./attempt";
import { callClosure } from "./functions";
import { instantiate } from "./objects/instances";
import { entriesIn } from "./python/dict-entries";
import { itemsIn } from "./python/iteration";
import { nativeFunctionAt } from "./python/library/index";
import { NativeCall, type NativeFunction, withLeading } from "./python/native-call";
import { runSplit } from "./splits";
import { callFunction, callMember } from "./tensors";
import { callUnknown, mayCallBack } from "./unknown-calls";

export type WrittenArguments = PassedArguments & { written: EvaluatedArgument[] };

export function evaluateArguments(
  interpreter: Interpreter,
  { arguments: list }: Expression<"call">,
): WrittenArguments {
  const given: WrittenArguments = { positional: [], keywords: new Map(), written: [] };
  const add = (argument: EvaluatedArgument): void => {
    const { keyword, value } = argument;
    if (keyword && given.keywords.has(keyword.name))
      raise("TypeError", `This call is given \`${keyword.name}\` twice.`);
    given.written.push(argument);
    if (keyword) given.keywords.set(keyword.name, value);
    else given.positional.push(value);
  };
  for (const { value: expression, keyword } of list) {
    const stars = isStarred(expression) ? expression.operator : "";
    const value = interpreter.evaluate(isStarred(expression) ? expression.operand : expression);
    const span = spanOf(expression);
    if (value.kind === "dict" && (stars === "**" || interpreter.snippet.javascript)) {
      const entries = entriesIn(interpreter, value.dict);
      interpreter.budget.spend(entries.length);
      for (const [key, entry] of entries)
        add({ value: entry, span, keyword: { name: key.kind === "str" ? key.value : "", span } });
    } else if (stars === "**") given.unknownOptions = expression;
    else if (stars) {
      const items =
        value.kind === "unknown"
          ? undefined
          : ifFollowed(interpreter, () => itemsIn(interpreter, value, expression));
      for (const item of items ?? []) add({ value: { ...item, origin: { ...item.origin, span } }, span });
      if (items) continue;
      // For a tensor step, an unknown `*shape` stands for itself.
      given.unknownFrom ??= given.positional.length;
      add({ value: value.kind === "unknown" ? value : mayShare([value], unknownValue(expression)), span });
    } else add({ value, span, keyword });
  }
  const out = given.keywords.get("out");
  if (out?.kind === "tensor" || out?.kind === "unknown") {
    // It gets new values, and may be resized to hold them.
    forgetTensors(interpreter, [out]);
    interpreter.changes.spoil(out);
  }
  return given;
}

/** An unknown `**options` is taken to be empty, and what follows is marked as resting on that. */
export function assumeNoOptions({ paths, snippet }: Interpreter, { unknownOptions }: PassedArguments): void {
  if (!unknownOptions || !isStarred(unknownOptions)) return;
  paths.assume({
    span: spanOf(unknownOptions),
    message: `\`${snippet.textOf(unknownOptions)}\` is unknown, so it was taken to be empty.`,
  });
}

function callNative(
  interpreter: Interpreter,
  run: NativeFunction,
  given: PassedArguments,
  expression: Expression,
): Value {
  const call = new NativeCall(interpreter, given, expression);
  const values = valuesPassed(given);
  const result = ifFollowed(interpreter, () => run(call, ...given.positional));
  if (result && !call.hasUnreadKeywords) return result;
  mayCallBack(interpreter, values, expression);
  // As in `parse_args(namespace=options)`, an object that is given by keyword may be there to be filled.
  for (const value of given.keywords.values())
    if (value.kind === "instance" && !isModule(value)) forgetAttributes(interpreter, value);
  return mayShare(values, unknownValue(expression));
}

function callPath(
  interpreter: Interpreter,
  path: string,
  given: PassedArguments,
  expression: Expression,
): Value {
  const [first] = given.positional;
  const methods = splitMethodsAt(path);
  const throughClass = methods.length > 0;
  const variants = throughClass
    ? methods
    : splitCallsAt(path, first?.kind === "tensor" ? first.node.framework : undefined);
  if (variants.length > 0 && expression.type === "call") {
    // A call that is reached through `map` or `partial` has its arguments written nowhere.
    const span = spanOf(expression);
    const written = given.written ?? [
      ...given.positional.map((value) => ({ value, span })),
      ...[...given.keywords].map(([name, value]) => ({ value, span, keyword: { name, span } })),
    ];
    assumeNoOptions(interpreter, given);
    return runSplit(interpreter, { ...given, written, variants, throughClass, expression });
  }
  const run = nativeFunctionAt(path);
  if (run) return callNative(interpreter, run, given, expression);
  const result = path.startsWith(`${TORCH_TENSOR}.`)
    ? callMember(interpreter, "methods", path.slice(TORCH_TENSOR.length + 1), given, expression)
    : callFunction(interpreter, path, given, expression);
  if (result && result.kind !== "unknown") assumeNoOptions(interpreter, given);
  return result
    ? mayShare(given.positional, result)
    : callUnknown(interpreter, given, expression, pathValue(path));
}

/** Calls anything that can be called. */
export function callValue(
  interpreter: Interpreter,
  callee: Value,
  given: PassedArguments,
  expression: Expression,
): Value {
  try {
    interpreter.budget.enter();
    return dispatch(interpreter, callee, given, expression);
  } finally {
    interpreter.budget.leave();
  }
}

function dispatch(
  interpreter: Interpreter,
  callee: Value,
  given: PassedArguments,
  expression: Expression,
): Value {
  switch (callee.kind) {
    case "path":
      return callPath(interpreter, callee.path, given, expression);
    case "native":
      return callNative(interpreter, callee.native, given, expression);
    case "method":
      return dispatch(interpreter, callee.target, withLeading([callee.self], given), expression);
    case "function":
      assumeNoOptions(interpreter, given);
      return callClosure(interpreter, callee.closure, given, expression);
    case "class":
      assumeNoOptions(interpreter, given);
      return instantiate(interpreter, callee, given, expression);
    default: {
      // Paddle's and Keras's layers, whose bases we do not know, are called through these.
      const names = callee.kind === "instance" ? ["__call__", "forward", "call"] : [];
      for (const name of names) {
        const method = interpreter.findAttribute(callee, name, expression);
        if (method) return callValue(interpreter, method, given, expression);
      }
      return callUnknown(interpreter, given, expression, callee);
    }
  }
}
