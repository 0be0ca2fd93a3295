// `target += operand` and its like, which change a list, a set, a dict or a tensor in place.

import type { Interpreter } from "../state/interpreter";
import { operatorWritten } from "../syntax/operators";
import { type Expression, type Statement, spanOf } from "../syntax/tree";
import { forgetContents, forgetTensors } from "../unknowns/hidden-writes";
import { unsupported } from "../values/errors";
import { derivedValue, roleOf, unknownValue } from "../values/unknown";
import { list, type Value } from "../values/value";
import { assign } from "./assign";
import { attempt, isFollowed } from "./attempt";
import { noteChange, setItem } from "./change-items";
import { settle } from "./expressions";
import { applyBinary } from "./operators";
import { repeatSequence } from "./python/arithmetic";
import { entriesIn, setEntry } from "./python/dict-entries";
import { itemsIn } from "./python/iteration";
import { changeableItems, replaceItems } from "./python/lists";
import { forgetContainer } from "./python/methods";
import { operateOnSets, replaceMembers } from "./python/sets";
import { callSpecial } from "./python/special-methods";
import { readItem } from "./read-item";
import { callMethod, isWritable } from "./tensors";

/** The result of changing a container in place. Undefined when `current` is not one that the operator changes. */
function updateContainer(
  interpreter: Interpreter,
  operator: string,
  current: Value,
  operand: Value,
  target: Expression,
): Value | undefined {
  const items = operator === "+" || operator === "*" ? changeableItems(interpreter, current) : undefined;
  const changesDict = current.kind === "dict" && (operator === "|" || current.dict.type === "Counter");
  if (!items && !changesDict && (current.kind !== "set" || current.frozen)) return undefined;
  const change = (): void => {
    if (items && operator === "+") {
      // NumPy takes over `sizes += array`, and gives an array.
      if (operand.kind === "tensor") unsupported();
      interpreter.changes.alter(items);
      for (const item of itemsIn(interpreter, operand, target)) items.push(item);
    } else if (items)
      replaceItems(
        interpreter,
        items,
        itemsIn(interpreter, repeatSequence(interpreter, list(items), operand), target),
      );
    else if (current.kind === "set")
      replaceMembers(interpreter, current, operateOnSets(interpreter, operator, current, operand));
    else if (current.kind === "dict" && operand.kind === "dict" && current.dict.type !== "Counter") {
      for (const [key, value] of entriesIn(interpreter, operand.dict))
        setEntry(interpreter, current.dict, key, value, target);
    } else unsupported();
  };
  if (isFollowed(interpreter, change)) return current;
  forgetContainer(interpreter, current);
  return operand.kind === "unknown" ? derivedValue(target, [operand]) : unknownValue(target);
}

function updatedValue(
  interpreter: Interpreter,
  { target, operator }: Statement<"update">,
  current: Value,
  operand: Value,
  whole: Expression,
): Value {
  const name = operatorWritten(operator)?.inPlace ?? unsupported();
  const changed =
    updateContainer(interpreter, operator, current, operand, target) ??
    callSpecial(interpreter, current, name, whole, operand);
  const inPlace = changed ?? callMethod(interpreter, name, [current, operand], whole);
  if (!inPlace) {
    try {
      return applyBinary(interpreter, operator, current, operand, target);
    } finally {
      // The library lists no such method, as for `<<=`, but the real one may write into the tensor's views.
      if (isWritable(interpreter, current)) forgetTensors(interpreter, [current]);
    }
  }
  noteChange(interpreter, target);
  // A NumPy scalar cannot change, and answers with a new one.
  const isSame = "node" in inPlace && "node" in current && inPlace.node.memory === current.node.memory;
  return isSame ? current : inPlace;
}

export function executeUpdate(interpreter: Interpreter, statement: Statement<"update">): void {
  const { target, operator } = statement;
  // The container and the index are evaluated once, as in `sizes[order.pop()] += 1`.
  const item =
    target.type === "index"
      ? { target, container: interpreter.evaluate(target.base), index: interpreter.evaluate(target.index) }
      : undefined;
  const current = item
    ? settle(interpreter, target, () => readItem(interpreter, item.container, item.index, target))
    : interpreter.evaluate(target);
  const operand = interpreter.evaluate(statement.value);
  if (current.kind === "unknown") forgetChangedInPlace(interpreter, current);
  // It has no expression of its own, so what is unknown about it can only be asked of the variable.
  const whole: Expression = {
    type: "binary",
    base: target,
    operator,
    right: statement.value,
    ...spanOf(statement),
  };
  let result = attempt(interpreter, whole, () =>
    updatedValue(interpreter, statement, current, operand, whole),
  );
  if (result.kind === "unknown") {
    if (result.unknown.expression === whole) result = unknownValue(target, result.unknown);
    result = interpreter.unknowns.given(target, current.kind === "unknown") ?? result;
  }
  if (item) setItem(interpreter, item.container, item.index, result, item.target);
  else assign(interpreter, target, result);
}

/** A number is replaced and not changed, so only something that may be a list or a tensor can reach others. */
function forgetChangedInPlace(interpreter: Interpreter, current: Value): void {
  if (roleOf(current) === "tensor") forgetTensors(interpreter, [current]);
  else if (roleOf(current) !== "value") forgetContents(interpreter, [current]);
}
