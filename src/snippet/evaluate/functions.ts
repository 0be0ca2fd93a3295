import { LIMITS } from "../../core/limits";
import type { Interpreter } from "../state/interpreter";
import { SnippetLimitError } from "../state/signals";
import { STEPS_PER_CALL } from "../state/step-budget";
import { isStub, yieldsInside } from "../syntax/names";
import { type Expression, type FunctionParameter, spanOf } from "../syntax/tree";
import { eitherOf, joinExits } from "../unknowns/unknown-paths";
import type { Closure, FunctionDefinition } from "../values/objects";
import { Scope } from "../values/scope";
import { unknownValue } from "../values/unknown";
import { NO_CALLER, NONE, type PassedArguments, type Value } from "../values/value";
import { assign } from "./assign";
import { startGenerator } from "./generators";
import { bindParameters } from "./parameters";

export function makeClosure(interpreter: Interpreter, definition: FunctionDefinition): Closure {
  const { scopes, stack, snippet } = interpreter;
  const defaults = new Map<FunctionParameter, Value>();
  for (const parameter of definition.parameters) {
    if (parameter.fallback) defaults.set(parameter, interpreter.evaluate(parameter.fallback));
  }
  // A method does not see the names of its class's body.
  let scope = scopes.current;
  while (scope.classBody && scope.parent) scope = scope.parent;
  const closure = {
    definition,
    scope,
    defaults,
    owner: scopes.current.classBody ?? scopes.frame?.closure.owner,
  };
  if (snippet.splitsIn(definition) || interpreter.setup.reshaping.has(definition)) {
    const name = definition.type === "def" ? definition.target : definition;
    stack.uncalled.set(definition, () => callClosure(interpreter, closure, NO_CALLER, name));
  }
  return closure;
}

/** The scope of a call, with its parameters set. */
function openScope(interpreter: Interpreter, closure: Closure, given: PassedArguments): Scope {
  const bound = bindParameters(interpreter, closure, given);
  const scope = new Scope(closure.scope);
  scope.frame = { closure, self: given.positional[0] };
  interpreter.scopes.within(scope, () => {
    for (const [{ target }, value] of bound)
      assign(interpreter, target, value ?? interpreter.unknowns.givenOrUnknown(target), false);
  });
  return scope;
}

/** What a function's body gives. Undefined when that is not known. */
function runBody(interpreter: Interpreter, definition: FunctionDefinition): Value | undefined {
  if (definition.type === "lambda") return interpreter.evaluate(definition.result);
  const { statement } = interpreter.stack;
  const exitCount = interpreter.paths.exits.length;
  const jump = interpreter.execute(definition.body);
  interpreter.trace.link(statement, jump?.statement);
  const early = joinExits(interpreter, exitCount, ["return", "yield", "break", "continue"]);
  if (jump?.word === "raise" || isStub(definition) || yieldsInside(definition)) return undefined;
  const results = [jump?.value ?? NONE, ...early.map(({ value }) => value)];
  return early.length === 0 ? results[0] : eitherOf(interpreter, results);
}

export function callClosure(
  interpreter: Interpreter,
  closure: Closure,
  given: PassedArguments,
  expression: Expression,
): Value {
  const { stack, paths, budget, scopes } = interpreter;
  const { definition } = closure;
  // A recursion whose end depends on something unknown would never end.
  if (!paths.isCertain && stack.functions.includes(definition)) return unknownValue(expression);
  if (stack.functions.length >= LIMITS.nesting)
    throw new SnippetLimitError(`Calls are nested more than ${LIMITS.nesting} deep, which is the limit.`);
  budget.spend(STEPS_PER_CALL + definition.parameters.length);
  if (definition.type === "def" && definition.isAsync && !given.absent)
    paths.assume({
      span: spanOf(definition.target),
      message: `\`${definition.target.name}\` is async, and was taken to run where it is called.`,
    });
  const scope = openScope(interpreter, closure, given);
  if (definition.type === "def" && yieldsInside(definition) && !given.absent)
    return startGenerator(interpreter, definition, scope);
  stack.called.add(definition);
  const { statement } = stack;
  const exitCount = paths.exits.length;
  stack.functions.push(definition);
  try {
    return scopes.within(scope, () => runBody(interpreter, definition)) ?? unknownValue(expression);
  } finally {
    stack.functions.pop();
    stack.statement = statement;
    paths.exits.splice(exitCount);
  }
}
