import { LIMITS } from "../../core/limits";
import type { Interpreter } from "../state/interpreter";
import { nestedTooDeep } from "../syntax/cursor";
import type { Expression } from "../syntax/tree";
import { mayShare } from "../unknowns/hidden-writes";
import { mayRun } from "../unknowns/unknown-paths";
import { dictValue, setValue } from "../values/dict";
import { unsupported } from "../values/errors";
import type { PythonIterator } from "../values/lazy-sequence";
import { Scope } from "../values/scope";
import { roleOf, unknownValue } from "../values/unknown";
import { NONE, tuple, type Value } from "../values/value";
import { assign, assignUnknown } from "./assign";
import { ifFollowed } from "./attempt";
import { assumeCondition, decide } from "./conditions";
import { suspended } from "./generators";
import { assumeOneRound, unknownItem } from "./loops";
import { iteratorOf, nextItem } from "./python/iteration";
import { isTooLong, listFrom } from "./python/sequences";

type Comprehension = Expression<"comprehension">;

/** What a comprehension went through that we could not: its result is then unknown. */
interface Gaps {
  iterables: Value[];
  /** The item that it makes from an unknown one. */
  items: Value[];
}

function evaluateItem(interpreter: Interpreter, { key, item }: Comprehension): Value {
  return key ? tuple([interpreter.evaluate(key), interpreter.evaluate(item)]) : interpreter.evaluate(item);
}

/** Follows a clause whose items are unknown, once, for its splits and for what it may change. */
function followUnknown(
  interpreter: Interpreter,
  expression: Comprehension,
  level: number,
  iterable: Value,
  gaps: Gaps,
): void {
  const { target, iterable: subject } = expression.clauses[level] ?? unsupported();
  gaps.iterables.push(iterable);
  assignUnknown(
    interpreter,
    target,
    roleOf(iterable) === "value" ? iterable : unknownItem(iterable, target),
    iterable,
  );
  const once = (): void => void gaps.items.push(...walkRest(interpreter, expression, level, gaps));
  if (interpreter.snippet.splitsIn(expression.item)) {
    interpreter.paths.assume(assumeOneRound(subject));
    once();
  } else if (iterable.kind === "unknown") mayRun(interpreter, once, [assumeOneRound(subject)]);
}

/** The items that follow from one value of a clause's variable. */
function* walkRest(
  interpreter: Interpreter,
  expression: Comprehension,
  level: number,
  gaps: Gaps,
): Generator<Value> {
  for (const condition of expression.clauses[level]?.conditions ?? []) {
    const truth = decide(interpreter, condition);
    if (truth === false) return;
    if (truth) continue;
    gaps.iterables.push(unknownValue(condition));
    if (!interpreter.snippet.splitsIn(expression.item)) return;
    interpreter.paths.assume(assumeCondition(interpreter, condition, true));
  }
  const next = expression.clauses[level + 1];
  if (!next) yield evaluateItem(interpreter, expression);
  else {
    const iterable = interpreter.evaluate(next.iterable);
    yield* walkClause(
      interpreter,
      expression,
      level + 1,
      iterable,
      followable(interpreter, iterable, next.iterable),
      gaps,
    );
  }
}

function followable(
  interpreter: Interpreter,
  iterable: Value,
  expression: Expression,
): PythonIterator | undefined {
  const iterator = ifFollowed(interpreter, () => iteratorOf(interpreter, iterable, expression));
  return isTooLong(interpreter, iterator?.source) ? undefined : iterator;
}

function* walkClause(
  interpreter: Interpreter,
  expression: Comprehension,
  level: number,
  iterable: Value,
  iterator: PythonIterator | undefined,
  gaps: Gaps,
): Generator<Value> {
  if (!iterator) return followUnknown(interpreter, expression, level, iterable, gaps);
  const { target, conditions } = expression.clauses[level] ?? unsupported();
  const isInnermost = conditions.length === 0 && level === expression.clauses.length - 1;
  for (
    let item = nextItem(interpreter, iterable, iterator);
    item;
    item = nextItem(interpreter, iterable, iterator)
  ) {
    assign(interpreter, target, item, false);
    if (isInnermost) yield evaluateItem(interpreter, expression);
    else yield* walkRest(interpreter, expression, level, gaps);
  }
}

/** A generator gives items only up to its first gap. */
function* untilGap(items: Iterable<Value>, gaps: Gaps): Generator<Value> {
  for (const item of items) yield gaps.iterables.length > 0 ? unsupported() : item;
  if (gaps.iterables.length > 0) unsupported();
}

function unknownResult(expression: Comprehension, { iterables, items }: Gaps): Value {
  const role = roleOf(iterables[0]);
  const dependencies = [...iterables, ...items].map((value) => ({ value }));
  return mayShare(
    [...iterables, ...items],
    unknownValue(expression, role === "pieces" || role === "value" ? { role, dependencies } : undefined),
  );
}

export function evaluateComprehension(interpreter: Interpreter, expression: Comprehension): Value {
  const { form, clauses } = expression;
  const subject = clauses[0]?.iterable ?? unsupported();
  if (clauses.length > LIMITS.nesting) throw nestedTooDeep();
  const iterable = interpreter.evaluate(subject);
  const iterator = followable(interpreter, iterable, subject);
  const scope = new Scope(interpreter.scopes.current);
  scope.isComprehension = true;
  const gaps: Gaps = { iterables: [], items: [] };
  const walk = walkClause(interpreter, expression, 0, iterable, iterator, gaps);
  if (form === "generator" && iterator)
    return suspended(interpreter, expression, scope, untilGap(walk, gaps), iterator.source);
  const items = interpreter.scopes.within(scope, () => [...walk]);
  if (gaps.iterables.length > 0) return unknownResult(expression, gaps);
  if (form === "set") return setValue(items);
  if (form !== "dict") return listFrom(interpreter, iterator?.source, items);
  return dictValue(
    items.map((pair) => ("items" in pair ? [pair.items[0] ?? NONE, pair.items[1] ?? NONE] : unsupported())),
  );
}
