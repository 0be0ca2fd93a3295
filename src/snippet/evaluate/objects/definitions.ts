// The `def` and `class` statements, with their decorators.

import { isFrameworkPath } from "../../modules";
import type { Interpreter } from "../../state/interpreter";
import { STEPS_PER_CALL } from "../../state/step-budget";
import type { Expression } from "../../syntax/tree";
import { type Statement, spanOf } from "../../syntax/tree";
import type { AssumedPath } from "../../trace";
import { type Ancestor, isSnippetClass, type SnippetClass, TORCH_MODULE } from "../../values/objects";
import { Scope } from "../../values/scope";
import { unknownValue } from "../../values/unknown";
import { NO_CALLER, passing, type Value } from "../../values/value";
import { attempt } from "../attempt";
import { makeClosure } from "../functions";
import { nativeFunctionAt } from "../python/library/index";
import { NativeCall, type NativeFunction, withLeading } from "../python/native-call";
import { hasKnownAncestry } from "../python/special-methods";
import { ancestryOfClass, linearize } from "./ancestry";
import { makeMembers } from "./enums";
import { instanceToRead } from "./instances";
import { collectFields } from "./records";
import { typeOf } from "./type-checks";

/** The enums whose members are also numbers or strings. */
const PLAIN_ENUMS = ["enum.IntEnum", "enum.StrEnum"];

/** Stands in for what an unknown decorator made of a function: the function itself, with a note that this is assumed. */
function assumedUnchanged(target: Value, assumption: AssumedPath): Value {
  const run: NativeFunction = (call) => {
    call.interpreter.paths.assume(assumption);
    return call.interpreter.call(target, call.forwarded(), call.expression);
  };
  return { kind: "native", native: run, binds: true };
}

function decorate(interpreter: Interpreter, definition: Statement<"def" | "class">, defined: Value): Value {
  const { snippet, scopes } = interpreter;
  return definition.decorators.reduceRight((target, written) => {
    const decorator = interpreter.evaluate(written);
    const isFollowed =
      decorator.kind !== "unknown" && (decorator.kind !== "path" || nativeFunctionAt(decorator.path));
    const result = isFollowed
      ? attempt(interpreter, written, () => interpreter.call(decorator, passing(target), written))
      : undefined;
    if (result && result.kind !== "unknown") return result;
    // A framework's own, such as `jax.vmap`, is there to change what the function gives.
    const isTransform =
      decorator.kind === "path" && isFrameworkPath(decorator.path) && !scopes.current.classBody;
    if (isTransform && target.kind === "function") return unknownValue(definition.target, { role: "object" });
    const assumption = {
      span: spanOf(written),
      message: `\`@${snippet.textOf(written)}\` is unknown, so it was taken to leave \`${definition.target.name}\` as it is.`,
    };
    if (target.kind !== "class")
      return target.kind === "descriptor" ? target : assumedUnchanged(target, assumption);
    target.type.assumption = assumption;
    return target;
  }, defined);
}

export function defineFunction(interpreter: Interpreter, definition: Statement<"def">): void {
  const { target } = definition;
  const { scopes, stack } = interpreter;
  const defined: Value = { kind: "function", closure: makeClosure(interpreter, definition) };
  const value = decorate(interpreter, definition, defined);
  scopes.write(scopes.scopeOf(target.name), target.name, target, value);
  const owner = scopes.current.classBody;
  if (!owner || !stack.uncalled.has(definition)) return;
  stack.uncalled.set(definition, () => {
    const instance = instanceToRead(interpreter, owner, target);
    if (stack.called.has(definition)) return;
    const form = value.kind === "descriptor" ? value.descriptor.form : undefined;
    const leading = form === "class" ? typeOf(instance) : instance;
    interpreter.call(defined, withLeading(form === "static" ? [] : [leading], NO_CALLER), target);
  });
}

/** A base of a class, or its metaclass, with the place where it is written. */
interface WrittenBase {
  value: Value;
  expression: Expression;
  isMetaclass: boolean;
}

function evaluateBases(interpreter: Interpreter, { bases }: Statement<"class">): WrittenBase[] {
  return bases.flatMap(({ keyword, value: expression }): WrittenBase[] => {
    // `Generic[T]` is `Generic`.
    const value = interpreter.evaluate(expression.type === "index" ? expression.base : expression);
    if (!keyword) return [{ value, expression, isMetaclass: false }];
    const isPlainMetaclass = value.kind === "path" && value.path === "abc.ABCMeta";
    if (keyword.name !== "metaclass" || isPlainMetaclass) return [];
    return [{ value: unknownValue(expression), expression, isMetaclass: true }];
  });
}

/** As in `class Axis(int, Enum)`, whose members are also numbers. */
function isValueType({ value }: WrittenBase): boolean {
  return value.kind === "path" && (value.path === "int" || value.path === "str");
}

/** The ancestors of a class with these bases, without itself. */
function ancestryFor(
  interpreter: Interpreter,
  { body }: Statement<"class">,
  bases: WrittenBase[],
): Ancestor[] {
  const isEnum = bases.some(({ value }) => ancestryOfClass(value).includes("enum.Enum"));
  const classes = bases.filter((base) => !(isEnum && isValueType(base)));
  const ancestry = linearize(classes.map(({ value }) => ancestryOfClass(value)));
  interpreter.budget.read(ancestry.length ** 2);
  // A base that we do not know, under a class with a `forward`, is such as `PreTrainedModel` or `LightningModule`.
  const hasForward = body.some(
    (statement) => statement.type === "def" && statement.target.name === "forward",
  );
  const isTorch = interpreter.setup.defaultFramework.framework.id === "torch";
  if (hasForward && isTorch && !hasKnownAncestry(ancestry) && !ancestry.includes(TORCH_MODULE))
    ancestry.push(TORCH_MODULE);
  return ancestry;
}

/** What using a class takes for granted, when some of its behaviour comes from code that we do not follow. */
function assumptionOf(
  { snippet }: Interpreter,
  { name, fields }: SnippetClass,
  target: Expression,
  bases: WrittenBase[],
): AssumedPath | undefined {
  const metaclass = bases.find(({ isMetaclass }) => isMetaclass);
  const unfollowed = (expression: Expression, part: string): AssumedPath => ({
    span: spanOf(expression),
    message: `The ${part} of \`${name}\` is not followed, so it was taken to change nothing.`,
  });
  if (metaclass) return unfollowed(metaclass.expression, "metaclass");
  if (fields.find("__getattribute__")) return unfollowed(target, "`__getattribute__`");
  const base = bases.find(({ value }) => value.kind === "unknown")?.expression;
  return (
    base && {
      span: spanOf(base),
      message: `The base class \`${snippet.textOf(base)}\` is unknown, so it was taken to override nothing in \`${name}\`.`,
    }
  );
}

/** Calls the `__init_subclass__` of the nearest base that has one, with the keywords that stand among the bases. */
function announceSubclass(
  interpreter: Interpreter,
  type: SnippetClass,
  definition: Statement<"class">,
): void {
  const hooks = type.ancestry
    .filter(isSnippetClass)
    .map(({ fields }) => fields.find("__init_subclass__")?.value);
  const hook = hooks.slice(1).find(Boolean);
  if (!hook) return;
  const keywords = new Map(
    definition.bases.flatMap(({ keyword, value }) =>
      keyword ? [[keyword.name, interpreter.evaluate(value)] as const] : [],
    ),
  );
  const callee = hook.kind === "descriptor" ? hook.descriptor.target : hook;
  interpreter.call(callee, { positional: [{ kind: "class", type }], keywords }, definition.target);
}

export function defineClass(interpreter: Interpreter, definition: Statement<"class">): void {
  const { target, body } = definition;
  const { scopes } = interpreter;
  interpreter.budget.spend(2 * STEPS_PER_CALL);
  const bases = evaluateBases(interpreter, definition);
  const ancestry = ancestryFor(interpreter, definition, bases);
  const type: SnippetClass = { name: target.name, fields: new Scope(), ancestry, annotations: new Map() };
  ancestry.unshift(type);
  const scope = new Scope(scopes.current, type.fields.variables);
  scope.classBody = type;
  scopes.within(scope, () => interpreter.execute(body));
  const finished = attempt(interpreter, target, () => {
    const arePlain = bases.some(isValueType) || PLAIN_ENUMS.some((path) => ancestry.includes(path));
    if (ancestry.includes("enum.Enum")) makeMembers(interpreter, type, arePlain, target);
    if (ancestry[1] === "typing.NamedTuple")
      collectFields(new NativeCall(interpreter, passing(), target), type);
    announceSubclass(interpreter, type, definition);
    type.assumption = assumptionOf(interpreter, type, target, bases);
    return { kind: "class", type };
  });
  scopes.write(scopes.scopeOf(target.name), target.name, target, decorate(interpreter, definition, finished));
}
