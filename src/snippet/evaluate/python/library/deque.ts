// `collections.deque`: an object whose methods share one list.

import { raise, unsupported } from "../../../values/errors";
import { DEQUE, namespaceValue, UNKNOWN_BASE } from "../../../values/objects";
import { int, list, NONE, type Value } from "../../../values/value";
import { ifFollowed } from "../../attempt";
import { iteratorValue } from "../iteration";
import { replaceItems } from "../lists";
import { type NativeCall, type NativeFunction, type NativeTable, unlessNone } from "../native-call";
import { integerOf, subscript } from "../sequences";

type DequeEnd = "left" | "right";

/** These methods are listed so that a call of one forgets the items, and so that no copy shares them. */
const UNFOLLOWED = [
  "insert",
  "remove",
  "reverse",
  "__setitem__",
  "__delitem__",
  "__iadd__",
  "__imul__",
  "__copy__",
];

class Deque {
  readonly items: Value[] = [];
  /** Counts the changes, since a loop over a deque must not see one. */
  private version = 0;

  constructor(private readonly capacity: number) {}

  /** The items, for a change to them. */
  change({ interpreter }: NativeCall): Value[] {
    interpreter.changes.alter(this.items);
    this.version++;
    return this.items;
  }

  /** Each item that goes past the capacity pushes one out at the other end. */
  add(call: NativeCall, end: DequeEnd, added: Value[]): Value {
    for (const item of added) {
      const items = this.change(call);
      if (end === "left") call.interpreter.budget.scan(items.length);
      const length = end === "left" ? items.unshift(item) : items.push(item);
      if (length > this.capacity) this.take(call, end === "left" ? "right" : "left");
    }
    return NONE;
  }

  take(call: NativeCall, end: DequeEnd): Value {
    const items = this.change(call);
    if (end === "left") call.interpreter.budget.scan(items.length);
    return (end === "left" ? items.shift() : items.pop()) ?? raise("IndexError", "This deque is empty.");
  }

  rotate(call: NativeCall, steps: number): Value {
    const items = this.change(call);
    const first = -steps % (items.length || 1);
    replaceItems(call.interpreter, items, [...items.slice(first), ...items.slice(0, first)]);
    return NONE;
  }

  iterator(call: NativeCall, items: Value[]): Value {
    const { version } = this;
    const inner = call.iterator(list(items));
    const next = (): Value | undefined => {
      call.interpreter.changes.checkKnown(this.items);
      if (version !== this.version) raise("RuntimeError", "This deque changes while a loop goes through it.");
      return inner.next();
    };
    return iteratorValue({ next, items });
  }
}

function methodsOf(deque: Deque): NativeTable {
  const { items } = deque;
  return {
    __len__: () => int(items.length),
    __iter__: (call) => deque.iterator(call, items),
    __reversed__: (call) => deque.iterator(call, call.items(list(items)).reverse()),
    __getitem__: ({ interpreter }, index = NONE) =>
      index.kind === "slice"
        ? raise("TypeError", "A deque cannot be sliced. `list(…)` makes a list of it.")
        : subscript(interpreter, list(items), index),
    append: (call, item = unsupported()) => deque.add(call, "right", [item]),
    appendleft: (call, item = unsupported()) => deque.add(call, "left", [item]),
    extend: (call, source) => deque.add(call, "right", call.items(source)),
    extendleft: (call, source) => deque.add(call, "left", call.items(source)),
    pop: (call, index) => (index ? unsupported() : deque.take(call, "right")),
    popleft: (call) => deque.take(call, "left"),
    rotate: (call, steps = int(1)) => deque.rotate(call, integerOf(steps)),
    clear: (call) => {
      deque.change(call).length = 0;
      return NONE;
    },
    ...Object.fromEntries(UNFOLLOWED.map((name) => [name, unsupported])),
  };
}

/** A method that cannot be followed leaves the items unknown. */
function boundTo({ items }: Deque, method: NativeFunction): Value {
  const receiver = list(items);
  const run: NativeFunction = (call, ...positional) => {
    const { changes } = call.interpreter;
    changes.checkKnown(items);
    const result = ifFollowed(call.interpreter, () =>
      call.given.unknownFrom === undefined ? method(call, ...positional) : unsupported(),
    );
    if (!result) changes.spoil(receiver);
    return result ?? unsupported();
  };
  return { kind: "native", native: run, receiver };
}

const makeDeque: NativeFunction = (
  call,
  source = call.keyword("iterable"),
  maxlen = call.keyword("maxlen") ?? NONE,
) => {
  const capacity = unlessNone(maxlen) ? integerOf(maxlen) : Infinity;
  if (capacity < 0) raise("ValueError", "The `maxlen` of a deque cannot be negative.");
  const deque = new Deque(capacity);
  if (source) deque.add(call, "right", call.items(source));
  const methods = Object.entries(methodsOf(deque)).map(([name, method]): [string, Value] => [
    name,
    boundTo(deque, method),
  ]);
  const value = namespaceValue(DEQUE, [["maxlen", maxlen], ...methods], call.expression);
  value.instance.items = deque.items;
  // It has more methods than these, such as `==`.
  value.instance.ancestry.push(UNKNOWN_BASE);
  return value;
};

export const DEQUE_FUNCTIONS: NativeTable = { [DEQUE]: makeDeque };
