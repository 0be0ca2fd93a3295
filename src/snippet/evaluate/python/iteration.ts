import type { Interpreter } from "../../state/interpreter";
import { StopSignal } from "../../state/signals";
import type { Expression } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { LazySequence, type PythonIterator } from "../../values/lazy-sequence";
import { int, numberOf, type Value } from "../../values/value";
import { callMethod } from "../tensors";
import { isTooLong, itemsOf, sequenceOf } from "./sequences";
import { callSpecial } from "./special-methods";

/** Anything whose items can be reached by position, a tensor's rows included. */
export function indexableOf(
  interpreter: Interpreter,
  value: Value | undefined,
  expression: Expression,
): LazySequence | undefined {
  if (value?.kind !== "tensor") return sequenceOf(interpreter, value);
  const [length] = value.node.tensor.shape;
  const row = (index: number): Value =>
    callMethod(interpreter, "__getitem__", [value, int(index)], expression) ?? unsupported();
  return length === undefined ? undefined : new LazySequence(length, row, undefined, true);
}

export function iteratorValue(iterator: PythonIterator): Value {
  return { kind: "iterator", iterator };
}

/** An iterator over a list. It sees items that are added meanwhile, as Python's does. */
export function iteratorOver(items: Value[]): PythonIterator {
  let index = 0;
  return { next: () => (index < items.length ? items[index++] : undefined), items };
}

/** An iterator of ours, from a JavaScript generator. */
export function iteratorFrom(
  generator: Iterator<Value, unknown>,
  source?: PythonIterator["source"],
): PythonIterator {
  const next = (): Value | undefined => {
    const result = generator.next();
    return result.done ? undefined : result.value;
  };
  return { next, source };
}

/** The smallest table that CPython keeps a set in. */
const SET_SLOTS = 8;

/** A set's members in Python's order. That is known only when each is a small integer, which is then its own slot. */
function orderedMembers(members: Value[]): Value[] | undefined {
  if (members.length < 2) return members;
  const slotOf = (member: Value): number => (member.kind === "int" ? member.value : -1);
  const hasOwnSlot = (member: Value): boolean =>
    slotOf(member) >= 0 && slotOf(member) < Math.max(SET_SLOTS, members.length + 1);
  return members.every(hasOwnSlot)
    ? members.toSorted((left, right) => slotOf(left) - slotOf(right))
    : undefined;
}

export function membersOf({ changes, budget }: Interpreter, { members }: Value & { kind: "set" }): Value[] {
  changes.checkKnown(members);
  budget.read(members.size);
  return [...members.values()];
}

/** Calls a method of the snippet's for each item, until it raises the error that ends the iteration. */
function iteratorByMethod(read: (index: number) => Value | undefined, ending: string): PythonIterator {
  let index = 0;
  const next = (): Value | undefined => {
    try {
      const item = read(index++);
      // If a method's result is unknown, it is also unknown whether it ended the iteration.
      return item && item.kind !== "unknown" ? item : unsupported();
    } catch (error) {
      if (error instanceof StopSignal && error.stop.refusal?.raises === ending) return undefined;
      throw error;
    }
  };
  return { next };
}

function instanceIterator(
  interpreter: Interpreter,
  value: Value,
  expression: Expression,
): PythonIterator | undefined {
  const own = callSpecial(interpreter, value, "__iter__", expression);
  if (own?.kind === "instance")
    return iteratorByMethod(() => callSpecial(interpreter, own, "__next__", expression), "StopIteration");
  if (own) return iteratorOf(interpreter, own, expression);
  if (!interpreter.findAttribute(value, "__getitem__", expression)) return undefined;
  return iteratorByMethod(
    (index) => callSpecial(interpreter, value, "__getitem__", expression, int(index)),
    "IndexError",
  );
}

/** What a `for` loop would go through. Undefined when that is not known. */
export function iteratorOf(
  interpreter: Interpreter,
  value: Value | undefined,
  expression: Expression,
): PythonIterator | undefined {
  if (!value || interpreter.changes.isSpoiled(value)) return undefined;
  if (value.kind === "iterator") return value.iterator;
  if (value.kind === "instance") return instanceIterator(interpreter, value, expression);
  if (value.kind === "set") {
    const members = orderedMembers(membersOf(interpreter, value));
    return members && iteratorOver(members);
  }
  const source = indexableOf(interpreter, value, expression);
  if (!source) return undefined;
  if (value.kind === "list") return listIterator(interpreter, value.items, source);
  const dict = "dict" in value ? value.dict : undefined;
  const size = dict?.entries.size;
  let index = 0;
  const next = (): Value | undefined => {
    if (dict?.entries.size !== size)
      raise("RuntimeError", "This dict changes its size while a loop goes through it.");
    return index < source.length ? source.at(index++) : undefined;
  };
  return { next, source };
}

function listIterator({ changes }: Interpreter, items: Value[], source: LazySequence): PythonIterator {
  const live = iteratorOver(items);
  const next = (): Value | undefined => {
    changes.checkKnown(items);
    return live.next();
  };
  return { next, source, items };
}

/** An item may pass through several iterators, as in a `zip`, so it counts as read and not as made. */
const READS_PER_ITEM = 4;

/** Takes an iterator's next item. After a failure, what is left of it is unknown. */
export function advance({ budget, changes }: Interpreter, iterator: PythonIterator): Value | undefined {
  budget.read(READS_PER_ITEM);
  changes.checkKnown(iterator);
  changes.touch(iterator);
  try {
    // Iterators can be wrapped in one another without end.
    budget.enter();
    return iterator.next();
  } catch (error) {
    changes.spoiled.add(iterator);
    throw error;
  } finally {
    budget.leave();
  }
}

/** The items that an iterator has left, one by one. */
export function* remaining(interpreter: Interpreter, iterator: PythonIterator): Generator<Value> {
  for (let item = advance(interpreter, iterator); item; item = advance(interpreter, iterator)) yield item;
}

/** All the items of anything that can be iterated. */
export function itemsIn(interpreter: Interpreter, value: Value | undefined, expression: Expression): Value[] {
  const sequence = indexableOf(interpreter, value, expression);
  if (sequence) return itemsOf(interpreter, sequence);
  const iterator = iteratorOf(interpreter, value, expression);
  return !iterator || isTooLong(interpreter, iterator.source)
    ? unsupported()
    : [...remaining(interpreter, iterator)];
}

/** The same, for a use in which their order does not matter. */
export function itemsInAnyOrder(
  interpreter: Interpreter,
  value: Value | undefined,
  expression: Expression,
): Value[] {
  return value?.kind === "set" ? membersOf(interpreter, value) : itemsIn(interpreter, value, expression);
}

export function lengthIn(interpreter: Interpreter, value: Value, expression: Expression): Value {
  if (value.kind === "tensor")
    return callMethod(interpreter, "__len__", [value], expression) ?? unsupported();
  if (value.kind === "instance")
    return callSpecial(interpreter, value, "__len__", expression) ?? unsupported();
  if (value.kind === "set") return int(value.members.size);
  if (value.kind === "dict" && !value.dict.attributes) return int(value.dict.entries.size);
  if (value.kind === "iterator" || value.kind === "none" || numberOf(value) !== undefined)
    raise("TypeError", "A number, a generator or None has no length.");
  return int((sequenceOf(interpreter, value) ?? unsupported()).length);
}

/** The next item for a loop over `iterable`. Nothing else can see an iterator that the loop made, so its steps need no record. */
export function nextItem(
  interpreter: Interpreter,
  iterable: Value,
  iterator: PythonIterator,
): Value | undefined {
  if (iterable.kind === "iterator" || iterable.kind === "instance") return advance(interpreter, iterator);
  return iterator.next();
}
