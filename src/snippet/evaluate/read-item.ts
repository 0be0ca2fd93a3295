// Reading `container[index]`, for every kind of value.

import { factsByName } from "../../frameworks/facts";
import type { Interpreter } from "../state/interpreter";
import type { Expression } from "../syntax/tree";
import { unsupported } from "../values/errors";
import { derivedValue, roleOf, unknownOf, unknownValue } from "../values/unknown";
import type { Value } from "../values/value";
import { lazySequenceOf, passing } from "../values/value";
import { notePicked } from "./devices/taken-ranges";
import { noteIndexing } from "./hand-made-splits";
import { READ_FROM_TENSORS } from "./members";
import { missingKey, readEntry } from "./python/dict-entries";
import { stringOf } from "./python/native-call";
import { subscript, unknownsIn } from "./python/sequences";
import { callSpecial } from "./python/special-methods";
import { callFunction, callMethod } from "./tensors";
import { unknownStep } from "./unknown-steps";

function indexUnknown(
  interpreter: Interpreter,
  container: Value,
  index: Value,
  expression: Expression,
): Value {
  const role = roleOf(container);
  if (role === "value")
    return derivedValue(
      expression,
      [container, index].flatMap((value) => unknownsIn(interpreter, value)),
    );
  if (role === "pieces") {
    const dependencies = [
      { value: container },
      ...unknownsIn(interpreter, index).map((value) => ({ value, as: "value" as const })),
    ];
    return unknownValue(expression, { role: index.kind === "slice" ? role : "tensor", dependencies });
  }
  // With no split call about, `x[:n]` can only be here as one of the slices of a tensor.
  const isTensorSlice = index.kind === "slice" && !interpreter.snippet.hasSplitCall;
  if (role === "tensor" || index.kind === "tuple" || isTensorSlice) {
    return unknownStep(interpreter, factsByName("__getitem__"), passing(container, index), expression);
  }
  return unknownValue(expression, { problem: unknownOf(container)?.problem });
}

/** `container[index]`. */
export function readItem(
  interpreter: Interpreter,
  container: Value,
  index: Value,
  expression: Expression,
): Value {
  if (container.kind === "tensor" || container.kind === "unknown") {
    // In `df.iloc[…]` and `x.at[…]`, the attribute gives the tensor itself, and says how the index is read.
    const base = expression.type === "index" ? expression.base : expression;
    const accessor = base.type === "attribute" && READ_FROM_TENSORS.has(base) && base.name;
    const value =
      (accessor && callMethod(interpreter, `${accessor}.__getitem__`, [container, index], expression)) ||
      callMethod(interpreter, "__getitem__", [container, index], expression) ||
      indexUnknown(interpreter, container, index, expression);
    if (expression.type === "index") noteIndexing(interpreter, container, value, expression);
    return value;
  }
  // `np.r_[0, cuts]`.
  const joined =
    container.kind === "path" &&
    callFunction(interpreter, `${container.path}.__getitem__`, passing(index), expression);
  if (joined) return joined;
  if (container.kind === "instance")
    return callSpecial(interpreter, container, "__getitem__", expression, index) ?? unsupported();
  if (container.kind === "class" && container.type.members)
    return container.type.members.get(stringOf(index)) ?? missingKey(index);
  const unknowns = unknownsIn(interpreter, index);
  if (unknowns.length === 0) {
    if (container.kind === "dict") return readEntry(interpreter, container.dict, index, expression);
    const item = subscript(interpreter, container, index);
    if (interpreter.devices.rank) notePicked(interpreter, container, index, item, expression);
    return item;
  }
  if (index.kind === "slice") interpreter.devices.slicesUnknowably = true;
  if (container.kind === "dict" && container.dict.factory) interpreter.changes.spoil(container);
  const role = lazySequenceOf(container)?.site && index.kind !== "slice" ? "tensor" : undefined;
  return unknownValue(expression, { role, dependencies: unknowns.map((value) => ({ value, as: "value" })) });
}
