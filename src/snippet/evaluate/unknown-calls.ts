// A call that we cannot follow makes what it could touch unknown.

import { factsByName } from "../../frameworks/facts";
import { SPLIT_NAMES } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Expression, lastName, spanOf } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import { forgetAttributes, forgetContents, forgetTensors, mayShare } from "../unknowns/hidden-writes";
import { onlyLooks } from "../unknowns/name-hints";
import { mayRun } from "../unknowns/unknown-paths";
import { fieldsOf, instanceOf, isModule, PARTIAL } from "../values/objects";
import { unknownOf, unknownValue } from "../values/unknown";
import { type PassedArguments, passing, type Value } from "../values/value";
import { attempt } from "./attempt";
import { descendantsOf, ownTensors } from "./objects/module-tree";
import { forgetContainer } from "./python/methods";
import { mayHaveChanged, seemsToWrite, standsAlone } from "./tensors";

function functionBehind(value: Value): Value {
  if (value.kind === "method") return value.target;
  const instance = instanceOf(value);
  return (instance?.ancestry[0] === PARTIAL && instance.fields.find("func")?.value) || value;
}

/** A function that is handed to unknown code may be called by it. */
export function mayCallBack(interpreter: Interpreter, values: Value[], expression: Expression): void {
  for (const value of values) {
    const target = functionBehind(value);
    // One that holds a split is read on its own afterwards.
    const isFollowed = target.kind === "function" && !interpreter.snippet.splitsIn(target.closure.definition);
    if (isFollowed)
      mayRun(
        interpreter,
        () =>
          attempt(interpreter, expression, () =>
            interpreter.call(value, { ...passing(), unknownFrom: 0, unknownOptions: expression }, expression),
          ),
        [assumeCalled(interpreter, expression)],
      );
    else if (value.kind === "native" && value.receiver) forgetContainer(interpreter, value.receiver);
    else if (value.kind === "iterator") interpreter.changes.spoil(value);
  }
}

function assumeCalled({ snippet }: Interpreter, expression: Expression): AssumedPath {
  return {
    span: spanOf(expression),
    message: `\`${snippet.textOf(expression)}\` is unknown, so it was taken to call the function that it is given.`,
  };
}

/** On a line of its own, an unknown call is there to change its arguments. */
function forgetArguments(interpreter: Interpreter, values: Value[]): void {
  forgetContents(interpreter, values);
  for (const value of values) {
    if (value.kind !== "instance") continue;
    // A model is handed over to be loaded or initialised, which leaves its layers and sizes as they are.
    const keepsAttributes = isModule(value) || value.instance === instanceOf(interpreter.scopes.frame?.self);
    if (!keepsAttributes) forgetAttributes(interpreter, value);
    else if (isModule(value)) {
      const modules = descendantsOf(interpreter, value, { all: false });
      forgetTensors(
        interpreter,
        modules.flatMap(([, module]) => ownTensors(module, "parameter").map(([, tensor]) => tensor)),
      );
    }
  }
}

/** `mock.patch.object(Config, "heads", 3)` names the attribute that it changes. */
function forgetNamedAttribute(
  interpreter: Interpreter,
  { positional: [owner, name] }: PassedArguments,
): void {
  if (owner && owner.kind !== "unknown" && name?.kind === "str" && fieldsOf(owner)?.find(name.value))
    forgetAttributes(interpreter, owner, name.value);
}

function noteForeignSplit({ snippet, trace }: Interpreter, callee: Expression): void {
  const name = lastName(callee);
  if (!SPLIT_NAMES.has(name) || !snippet.splitsIn({ from: callee.to - name.length, to: callee.to })) return;
  const message = `\`${snippet.textOf(callee)}\` is not a split call of a framework that is covered here. If it is one under another name, add its import.`;
  trace.nearMiss ??= { span: spanOf(callee), message };
}

/** `callee` is what is called, or the object whose method that is. */
export function callUnknown(
  interpreter: Interpreter,
  given: PassedArguments,
  expression: Expression,
  callee?: Value,
): Value {
  const name = expression.type === "call" ? lastName(expression.base) : "";
  const facts = factsByName(name);
  const values = [...given.positional, ...given.keywords.values()];
  const [first] = given.positional;
  if (first && facts.writes) forgetContents(interpreter, [first]);
  if (first?.kind === "tensor") mayHaveChanged(interpreter, first.node, facts);
  const isHarmless = onlyLooks(name);
  if (!isHarmless && seemsToWrite(interpreter, facts, given, expression)) {
    if (standsAlone(interpreter, expression)) forgetArguments(interpreter, values);
    // An optimiser's `step` changes the tensors that it was made with.
    forgetTensors(interpreter, callee?.kind === "unknown" ? [callee, ...values] : values);
  }
  if (!isHarmless) interpreter.trace.noteUnfollowed(expression, values);
  // `Thread(target=work, args=(sizes,))` hands its other arguments to the function.
  if (callee && callee.kind !== "path" && values.some((value) => functionBehind(value).kind === "function"))
    forgetContents(interpreter, values);
  forgetNamedAttribute(interpreter, given);
  // These rebuild the module that they are given: `weight_norm`, `prune`, `parametrize`.
  if (callee?.kind === "path" && callee.path.startsWith("torch.nn.utils.") && first && isModule(first))
    forgetAttributes(interpreter, first);
  mayCallBack(interpreter, values, expression);
  if (expression.type === "call") noteForeignSplit(interpreter, expression.base);
  const { problem, role, operands } = unknownOf(callee) ?? {};
  // A library layer whose widths are not known can be followed once they are.
  const asLayer = role === "object" &&
    operands &&
    first && { role: "tensor" as const, operands: [first, ...operands] };
  return mayShare([callee, ...values], unknownValue(expression, { problem, ...asLayer }));
}
