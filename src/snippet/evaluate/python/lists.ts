import { formatCount, plural } from "../../../core/words";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { dictOfNames } from "../../values/dict";
import { raise, unsupported } from "../../values/errors";
import { identityOf, int, list, NONE, numberOf, type Value } from "../../values/value";
import { checkedInt } from "./arithmetic";
import { order } from "./comparisons";
import { itemsIn } from "./iteration";
import { type MethodTable, type NativeCall, unlessNone } from "./native-call";
import {
  integerOf,
  itemsOf,
  listFrom,
  PIECES,
  positionIn,
  rangeOf,
  sequenceOf,
  sliceOf,
  subscript,
} from "./sequences";

/** Puts other items in a list, which everything that refers to the list then sees. */
export function replaceItems({ changes, budget }: Interpreter, items: Value[], others: Value[]): void {
  budget.read(others.length);
  changes.alter(items);
  items.length = 0;
  for (const item of others) items.push(item);
}

/** The items of a list that is about to be changed. A split's list of pieces is written out for that. */
export function changeableItems(interpreter: Interpreter, value: Value): Value[] | undefined {
  if (value.kind === "list") return value.items;
  if (value.kind !== "lazy" || (value.type !== "list" && value.type !== PIECES)) return undefined;
  value.sequence.changedItems ??= itemsOf(interpreter, value.sequence);
  return value.sequence.changedItems;
}

/** The positions that a slice picks from a list. */
function positionsOf(interpreter: Interpreter, items: Value[], slice: Value & { kind: "slice" }): number[] {
  return itemsOf(interpreter, sliceOf(rangeOf(0, items.length, 1), slice)).map(integerOf);
}

/** `items[index] = value`. */
export function setListItem(
  interpreter: Interpreter,
  items: Value[],
  index: Value,
  value: Value,
  target: Expression,
): void {
  interpreter.changes.alter(items);
  if (index.kind !== "slice") {
    items[positionIn(items.length, index)] = value;
    return;
  }
  const others = itemsIn(interpreter, value, target);
  const positions = positionsOf(interpreter, items, index);
  if (index.step.kind === "none" || integerOf(index.step) === 1) {
    const start = items.length - positionsOf(interpreter, items, { ...index, stop: NONE }).length;
    replaceItems(interpreter, items, [
      ...items.slice(0, start),
      ...others,
      ...items.slice(start + positions.length),
    ]);
    return;
  }
  if (others.length !== positions.length)
    raise(
      "ValueError",
      `${plural(others.length, "item")} cannot replace the ${formatCount(positions.length)} of this slice.`,
    );
  for (const [place, position] of positions.entries()) items[position] = others[place] ?? NONE;
}

/** `del items[index]`. */
export function removeListItem(interpreter: Interpreter, items: Value[], index: Value): void {
  const removed = new Set(
    index.kind === "slice" ? positionsOf(interpreter, items, index) : [positionIn(items.length, index)],
  );
  replaceItems(
    interpreter,
    items,
    items.filter((_, position) => !removed.has(position)),
  );
}

/** Items in the order that the call's `key` and `reverse` ask for. */
export function sortedItems(call: NativeCall, items: Value[]): Value[] {
  const key = unlessNone(call.keyword("key"));
  const sign = call.isTrue(call.keyword("reverse")) ? -1 : 1;
  const keyed = items.map((item) => ({ item, rank: key ? call.apply(key, item) : item }));
  keyed.sort((left, right) => {
    const difference = order(call.interpreter, left.rank, right.rank, call.expression);
    return Number.isNaN(difference) ? unsupported() : sign * difference;
  });
  return keyed.map(({ item }) => item);
}

function placeOf(call: NativeCall, items: Value[], wanted: Value | undefined, start = 0): number {
  const identity = wanted && identityOf(wanted);
  const isWanted = (item: Value): boolean =>
    (identity !== undefined && identityOf(item) === identity) || call.equals(item, wanted);
  const place = items.findIndex((item, position) => position >= start && isWanted(item));
  return place < 0 ? raise("ValueError", "The item that is looked for is not in the list.") : place;
}

/** A list's methods that change it. They are given its items. */
export const LIST_CHANGERS: MethodTable<Value[]> = {
  append: (_, items, item = unsupported(), another) => {
    items.push(another ? unsupported() : item);
    return NONE;
  },
  push: (_, items, ...added) => int(items.push(...added)),
  extend: (call, items, source) => {
    for (const item of call.items(source)) items.push(item);
    return NONE;
  },
  insert: ({ interpreter }, items, index, item = unsupported()) => {
    interpreter.budget.move(items.length);
    items.splice(integerOf(index), 0, item);
    return NONE;
  },
  pop: ({ interpreter }, items, index = int(-1)) => {
    const position = positionIn(items.length, index);
    interpreter.budget.move(items.length - position);
    return items.splice(position, 1)[0] ?? NONE;
  },
  remove: (call, items, item) => {
    call.interpreter.budget.move(items.length);
    items.splice(placeOf(call, items, item), 1);
    return NONE;
  },
  reverse: ({ interpreter }, items) => {
    replaceItems(interpreter, items, items.toReversed());
    return interpreter.snippet.javascript ? list(items) : NONE;
  },
  sort: (call, items) => {
    replaceItems(
      call.interpreter,
      items,
      call.interpreter.snippet.javascript ? unsupported() : sortedItems(call, items),
    );
    return NONE;
  },
  clear: (_, items) => {
    items.length = 0;
    return NONE;
  },
  shift: (_, items) => items.shift() ?? unsupported(),
  unshift: unsupported,
  splice: unsupported,
  fill: unsupported,
};

function mapItems(call: NativeCall, self: Value, callee: Value = unsupported()): Value {
  const items = call.items(self).map((item, place) => call.apply(callee, item, int(place)));
  return listFrom(call.interpreter, sequenceOf(call.interpreter, self), items);
}

/** The methods of lists and tuples that only read them; a shape's and a JavaScript array's too. */
export const SEQUENCE_READERS: MethodTable<Value> = {
  copy: (call, self) => list(call.items(self)),
  count: (call, self, wanted) => int(call.items(self).filter((item) => call.equals(item, wanted)).length),
  index: (call, self, wanted, start = int(0), stop) =>
    stop || integerOf(start) < 0
      ? unsupported()
      : int(placeOf(call, call.items(self), wanted, integerOf(start))),
  _asdict: (_, self) =>
    self.kind === "tuple" && self.names
      ? dictOfNames(self.names.map((name, place) => [name, self.items[place] ?? NONE]))
      : unsupported(),
  _replace: (call, self) =>
    self.kind === "tuple" && self.names && !call.given.unknownOptions
      ? {
          ...self,
          origin: undefined,
          items: self.items.map((item, place) => call.keyword(self.names?.[place] ?? "") ?? item),
        }
      : unsupported(),
  as_list: (call, self) => list(call.items(self)),
  numel: (call, self) =>
    checkedInt(call.items(self).reduce((count, item) => count * (numberOf(item) ?? unsupported()), 1)),
  slice: ({ interpreter }, self, start = NONE, stop = NONE) =>
    subscript(interpreter, self, { kind: "slice", start, stop, step: NONE }),
  map: mapItems,
  forEach: mapItems,
};
