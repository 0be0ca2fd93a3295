import type { Interpreter } from "../state/interpreter";
import type { Jump } from "../state/signals";
import { type Expression, lastName, type Statement, spanOf } from "../syntax/tree";
import { expectsErrors } from "../unknowns/name-hints";
import { NONE, type Value } from "../values/value";
import { assign, assignUnknown } from "./assign";
import { ifFollowed } from "./attempt";
import { errorOf, executeTry, noteCaught, runGuarded } from "./exceptions";
import { typeOf } from "./objects/type-checks";
import { callSpecial } from "./python/special-methods";
import { truthOf } from "./python/truth";

/** The classes that `suppress(…)` or `pytest.raises(…)` catches. */
function expectedErrors(manager: Expression): Expression[] | undefined {
  if (manager.type !== "call" || !expectsErrors(lastName(manager.base))) return undefined;
  const written = manager.arguments.flatMap(({ keyword, value }) => (keyword ? [] : [value]));
  return lastName(manager.base) === "suppress" ? written : written.slice(0, 1);
}

export function executeWith(interpreter: Interpreter, statement: Statement<"with">): Jump | undefined {
  const [item, ...others] = statement.items;
  if (!item) return interpreter.execute(statement.body);
  const { value: expression, target } = item;
  const body = others.length > 0 ? [{ ...statement, items: others }] : statement.body;
  const expected = expectedErrors(expression);
  if (expected) {
    if (target) assignUnknown(interpreter, target);
    const header = spanOf(expression);
    const handlers = [
      { header, condition: { type: "tuple" as const, items: expected, ...header }, body: [] },
    ];
    return executeTry(interpreter, {
      type: "try",
      body,
      handlers,
      otherwise: [],
      last: [],
      ...spanOf(statement),
    });
  }
  const manager = interpreter.evaluate(expression);
  const callHook = (name: string, ...positional: Value[]): Value | undefined =>
    ifFollowed(interpreter, () => callSpecial(interpreter, manager, name, expression, ...positional));
  const entered = callHook("__enter__");
  if (target && entered) assign(interpreter, target, entered);
  else if (target) assignUnknown(interpreter, target, undefined, manager);
  const { jump, raised } = runGuarded(interpreter, body, false);
  const error = raised && errorOf(raised);
  const answer = callHook("__exit__", error ? typeOf(error) : NONE, error ?? NONE, NONE);
  if (!raised) return jump;
  if (!answer || truthOf(interpreter, answer, expression) !== true) throw raised;
  noteCaught(interpreter, raised);
  return undefined;
}
