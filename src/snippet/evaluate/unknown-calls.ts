// A call that we cannot follow makes what it could touch unknown.

import { factsByName } from "../../frameworks/facts";
import { SPLIT_NAMES } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Expression, lastName, spanOf } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import {
  forgetAttributes,
  forgetContents,
  forgetTensors,
  mayShare,
  reachedFrom,
} from "../unknowns/hidden-writes";
import { onlyLooks } from "../unknowns/name-hints";
import { mayRun } from "../unknowns/unknown-paths";
import {
  DEQUE,
  fieldsOf,
  instanceOf,
  isModule,
  isSnippetClass,
  NAMESPACES,
  PARTIAL,
} from "../values/objects";
import type { UnknownFacts } from "../values/unknown";
import { unknownOf, unknownValue } from "../values/unknown";
import { type PassedArguments, passing, type Value, valuesPassed } from "../values/value";
import { attempt } from "./attempt";
import { descendantsOf, ownTensors } from "./objects/module-tree";
import { forgetContainer } from "./python/methods";
import { isWritable, mayHaveChanged, seemsToWrite, standsAlone } from "./tensors";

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

/** A model is mostly handed over to be loaded or initialised, so its layers and sizes are assumed to stay. */
function keepsAttributes({ scopes }: Interpreter, value: Value): boolean {
  return isModule(value) || instanceOf(value) === instanceOf(scopes.frame?.self);
}

/** On a line of its own, an unknown call is there to change its arguments. */
function forgetArguments(interpreter: Interpreter, values: Value[]): void {
  forgetContents(interpreter, values);
  for (const value of values) {
    if (value.kind !== "instance") continue;
    if (!keepsAttributes(interpreter, value)) forgetAttributes(interpreter, value);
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

/** Whether a callee is code that the paste left out. A library's functions write only where their names say so. */
function isLeftOut(callee: Value | undefined): boolean {
  if (callee?.kind !== "unknown") return callee?.kind === "instance" || callee?.kind === "class";
  const { role, operands } = callee.unknown;
  return role === undefined || (role === "object" && !operands);
}

/** The tensors, containers and objects that a function could write into. */
function isChangeable(interpreter: Interpreter, value: Value): boolean {
  if (value.kind === "tensor") return isWritable(interpreter, value);
  if (value.kind !== "instance") return ["list", "dict", "set"].includes(value.kind);
  const { ancestry } = value.instance;
  if (ancestry.includes("enum.Enum")) return false;
  if (isModule(value)) return true;
  return ancestry.some((type) => isSnippetClass(type) || type === DEQUE || NAMESPACES.includes(type));
}

/** Takes a function to leave these arguments alone. What reads them later is marked as resting on that. */
function assumeKept(
  interpreter: Interpreter,
  values: Value[],
  expression: Expression,
  isLikely = false,
): void {
  const { paths, snippet } = interpreter;
  for (const value of values) {
    if (paths.handedOver.covers(value, isLikely)) continue;
    const changeable = reachedFrom(interpreter, [value]).filter((each) => isChangeable(interpreter, each));
    if (changeable.length === 0) continue;
    const callee = snippet.textOf(expression.type === "call" ? expression.base : expression);
    const argument = value.origin?.name ? `\`${value.origin.name}\`` : "its argument";
    const message = `\`${callee}\` is unknown, so it was taken to leave ${argument} as it is.`;
    for (const each of changeable)
      paths.handedOver.add(each, { span: spanOf(expression), message, isLikely });
  }
}

/** All the arguments of a call whose result is used. On a line of its own, only a model, and the method's own object. */
function leftAlone(
  interpreter: Interpreter,
  values: Value[],
  expression: Expression,
  callee: Value | undefined,
): Value[] {
  if (!standsAlone(interpreter, expression)) return values;
  const models = values.filter((value) => value.kind === "instance" && keepsAttributes(interpreter, value));
  return callee?.kind === "instance" ? [callee, ...models] : models;
}

/** Forgets, or assumes to be kept, what an unknown call could write into. */
function followWrites(
  interpreter: Interpreter,
  given: PassedArguments,
  expression: Expression,
  callee: Value | undefined,
): void {
  const name = expression.type === "call" ? lastName(expression.base) : "";
  const facts = factsByName(name);
  const values = valuesPassed(given);
  const [first] = given.positional;
  if (first && facts.writes) forgetContents(interpreter, [first]);
  if (first?.kind === "tensor") mayHaveChanged(interpreter, first.node, facts);
  if (onlyLooks(name)) {
    if (isLeftOut(callee)) assumeKept(interpreter, values, expression, true);
    return;
  }
  if (seemsToWrite(interpreter, facts, given, expression)) {
    if (standsAlone(interpreter, expression)) forgetArguments(interpreter, values);
    // An optimiser's `step` changes the tensors that it was made with.
    forgetTensors(interpreter, callee?.kind === "unknown" ? [callee, ...values] : values);
  }
  if (isLeftOut(callee))
    assumeKept(interpreter, leftAlone(interpreter, values, expression, callee), expression);
  interpreter.trace.noteUnfollowed(expression, values);
}

/** `callee` is what is called, or the object whose method that is. */
export function callUnknown(
  interpreter: Interpreter,
  given: PassedArguments,
  expression: Expression,
  callee?: Value,
): Value {
  const values = valuesPassed(given);
  const [first] = given.positional;
  for (const value of values) interpreter.paths.handedOver.dismissRead(value);
  followWrites(interpreter, given, expression, callee);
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
  const isLayer = role === "object" && operands && first;
  const facts: UnknownFacts = isLayer
    ? { problem, role: "tensor", operands: [first, ...operands] }
    : { problem };
  return mayShare([callee, ...values], unknownValue(expression, facts));
}
