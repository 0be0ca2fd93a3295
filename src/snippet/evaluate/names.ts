import { isFrameworkPath, libraryFunctionAt, memberPath, splitCallsAt, usualPath } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { localNames } from "../syntax/names";
import type { Expression } from "../syntax/tree";
import { STALE_ATTRIBUTE } from "../unknowns/hidden-writes";
import { raise } from "../values/errors";
import type { Variable } from "../values/scope";
import { unknownValue } from "../values/unknown";
import { pathValue, str, type Value } from "../values/value";
import { deviceFunctionNamed } from "./devices/index";
import { nativeFunctionAt } from "./python/library/index";

const MATH_CONSTANTS = ["pi", "e", "tau", "inf", "nan"];

function isKnownPath(path: string): boolean {
  return (
    libraryFunctionAt(path) !== undefined ||
    splitCallsAt(path).length > 0 ||
    nativeFunctionAt(path) !== undefined
  );
}

/** What a name that the snippet never sets stands for: something from `import *`, a usual alias or a builtin. */
function impliedPath({ scopes, snippet, setup }: Interpreter, name: string): string | undefined {
  const starred = scopes.starImports.map((module) => memberPath(module, name)).findLast(isKnownPath);
  const builtin = nativeFunctionAt(name) ? name : undefined;
  return starred ?? usualPath(name, snippet.javascript, setup.defaultFramework.framework) ?? builtin;
}

/** Whether a name would be taken for a library's if nothing set it, as `ops` and `jit` would. A builtin is no library's. */
export function passesForOurs(name: string): boolean {
  const path = usualPath(name, false) ?? deviceFunctionNamed(name);
  return path !== undefined && (path.includes(".") || isFrameworkPath(path));
}

/** A function that assigns to a name cannot read the variable of that name outside it. */
function checkNotHidden({ scopes, snippet, paths }: Interpreter, name: string, found: Variable): void {
  const { current } = scopes;
  const definition = current.frame?.closure.definition;
  if (definition?.type !== "def" || current.variables.get(name) === found || current.outerNames?.has(name))
    return;
  const isSetOutside = found.statement !== undefined && found.value?.kind !== "unknown";
  if (!isSetOutside || snippet.javascript || !paths.isCertain || !localNames(definition).has(name)) return;
  raise(
    "UnboundLocalError",
    `\`${definition.target.name}\` assigns to \`${name}\`, so it cannot read the \`${name}\` outside it without \`global\` or \`nonlocal\`.`,
  );
}

export function readName(interpreter: Interpreter, expression: Expression<"name">): Value {
  const { name } = expression;
  const { scopes, trace, stack, unknowns } = interpreter;
  const variable = scopes.scopeOf(name).find(name);
  if (variable?.value) {
    trace.link(stack.statement, variable.statement);
    checkNotHidden(interpreter, name, variable);
    if (variable !== scopes.current.variables.get(name)) stack.tracedReads?.set(variable, variable.value);
    return variable.value === STALE_ATTRIBUTE ? unknowns.givenOrUnknown(expression) : variable.value;
  }
  if (name === "__name__") return str(interpreter.setup.isImported ? "model" : "__main__");
  const given = unknowns.given(expression);
  const isCalled = interpreter.snippet.source[expression.to] === "(";
  const path = given
    ? undefined
    : (impliedPath(interpreter, name) ?? (isCalled ? deviceFunctionNamed(name) : undefined));
  const value = given ?? (path ? pathValue(path) : unknownValue(expression));
  // It is kept, so that `self` is one object wherever it is mentioned.
  scopes.globals.variables.set(name, { value, target: expression });
  return value;
}

/** `from module import *`, which replaces the variables that the module also has. */
export function importAll({ scopes, budget }: Interpreter, module: string): void {
  scopes.starImports.push(module);
  budget.spend(scopes.globals.variables.size);
  for (const name of scopes.globals.variables.keys()) {
    const path = memberPath(module, name);
    if (isKnownPath(path) || (module === "math" && MATH_CONSTANTS.includes(name)))
      scopes.remove(scopes.globals, name);
  }
}
