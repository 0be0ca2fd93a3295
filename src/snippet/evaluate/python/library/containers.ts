// The functions that make or inspect lists, dicts, sets and strings.

import { factsByName } from "../../../../frameworks/facts";
import { dictValue, type PythonDict, setValue } from "../../../values/dict";
import { unsupported } from "../../../values/errors";
import { LazySequence, LONGEST_WRITTEN_OUT } from "../../../values/lazy-sequence";
import { roleOf, unknownValue } from "../../../values/unknown";
import { bool, int, lazy, list, NONE, str } from "../../../values/value";
import { unknownStep } from "../../unknown-steps";
import { order } from "../comparisons";
import { addCounts, entriesFrom } from "../dicts";
import { formatBySpec, reprOf, strOf } from "../format";
import { indexableOf, lengthIn, remaining } from "../iteration";
import { sortedItems } from "../lists";
import { forgetContainer } from "../methods";
import { type NativeFunction, type NativeTable, stringOf, unlessNone } from "../native-call";
import { integerOf, itemsOf, listFrom, rangeOf } from "../sequences";
import { numeric } from "./numbers";

const ASCII_END = 128;

const collecting =
  (kind: "list" | "tuple"): NativeFunction =>
  (call, source) => {
    if (!source) return { kind, items: [] };
    if (source.kind === "unknown")
      return unknownValue(call.expression, { role: roleOf(source), dependencies: [{ value: source }] });
    const sequence = indexableOf(call.interpreter, source, call.expression);
    if (sequence?.costly && sequence.length > LONGEST_WRITTEN_OUT)
      return lazy(new LazySequence(sequence.length, sequence.at, sequence.site, true), kind);
    const items = sequence ? itemsOf(call.interpreter, sequence) : call.items(source);
    return listFrom(
      call.interpreter,
      source.kind === "iterator" ? source.iterator.source : sequence,
      items,
      kind,
    );
  };

const len: NativeFunction = ({ interpreter, given, expression }, value = unsupported()) => {
  if (value.kind !== "unknown") return lengthIn(interpreter, value, expression);
  return roleOf(value)
    ? unknownStep(interpreter, factsByName("__len__"), given, expression)
    : unknownValue(expression, { role: "value", lengthOf: value.unknown });
};

/** `any` and `all`, which stop at the first item whose truth is `decisive`. */
const searching =
  (decisive: boolean): NativeFunction =>
  (call, source) => {
    const items =
      source?.kind === "set"
        ? call.itemsInAnyOrder(source)
        : remaining(call.interpreter, call.iterator(source));
    for (const item of items) if (call.isTrue(item) === decisive) return bool(decisive);
    return bool(!decisive);
  };

const making =
  (type: PythonDict["type"]): NativeFunction =>
  (call, source) =>
    dictValue(entriesFrom(call, source), type);

/** Where an item goes in a sorted list: before those that equal it, or after them. */
const bisecting =
  (side: "before" | "after"): NativeFunction =>
  (call, source, item = unsupported(), low) => {
    const items = low ? unsupported() : call.items(source);
    let [start, stop] = [0, items.length];
    while (start < stop) {
      const middle = (start + stop) >> 1;
      const difference = order(call.interpreter, items[middle] ?? item, item, call.expression);
      if (difference < 0 || (difference === 0 && side === "after")) start = middle + 1;
      else stop = middle;
    }
    return int(start);
  };

/** A function that rearranges its first argument in a way that we do not follow. */
const rearranging: NativeFunction = ({ interpreter }, container = NONE) => {
  forgetContainer(interpreter, container);
  return unsupported();
};

const REARRANGING = [
  "heapq.heappush",
  "heapq.heappop",
  "heapq.heapify",
  "heapq.heapreplace",
  "heapq.heappushpop",
  "bisect.insort",
  "bisect.insort_left",
  "bisect.insort_right",
  "operator.iadd",
  "operator.imul",
  "operator.iconcat",
  "operator.setitem",
  "operator.delitem",
];

export const CONTAINER_FUNCTIONS: NativeTable = {
  len,
  range: numeric((_, ...bounds) => {
    const [start = 0, stop, step = 1] = bounds.map(integerOf);
    return lazy(stop === undefined ? rangeOf(0, start, 1) : rangeOf(start, stop, step), "range");
  }),
  list: collecting("list"),
  tuple: collecting("tuple"),
  set: (call, source) => setValue(source ? call.itemsInAnyOrder(source) : []),
  frozenset: (call, source) => setValue(source ? call.itemsInAnyOrder(source) : [], true),
  dict: making("dict"),
  "dict.fromkeys": (call, keys, value = NONE) => dictValue(call.items(keys).map((key) => [key, value])),
  slice: (_, first = NONE, stop, step = NONE) => ({
    kind: "slice",
    start: stop ? first : NONE,
    stop: stop ?? first,
    step,
  }),
  sorted: numeric((call, source) =>
    list(
      sortedItems(call, call.given.keywords.has("key") ? call.items(source) : call.itemsInAnyOrder(source)),
    ),
  ),
  any: searching(true),
  all: searching(false),
  bool: (call, value) => bool(call.isTrue(value)),
  str: ({ interpreter }, value = str("")) => str(strOf(interpreter, value)),
  repr: ({ interpreter }, value = unsupported()) => str(reprOf(interpreter, value)),
  format: ({ interpreter }, value = unsupported(), spec = str("")) =>
    str(formatBySpec(interpreter, value, stringOf(spec))),
  ord: (_, text) =>
    [...stringOf(text)].length === 1 ? int(stringOf(text).codePointAt(0) ?? 0) : unsupported(),
  chr: (_, code) =>
    integerOf(code) >= 0 && integerOf(code) < ASCII_END
      ? str(String.fromCharCode(integerOf(code)))
      : unsupported(),
  "collections.OrderedDict": making("OrderedDict"),
  "collections.defaultdict": (call, factory = NONE, source) => {
    const value = dictValue(entriesFrom(call, source), "defaultdict");
    value.dict.factory = unlessNone(factory);
    return value;
  },
  "collections.Counter": (call, source) => {
    const value = dictValue([], "Counter");
    addCounts(call, value.dict, source);
    return value;
  },
  "bisect.bisect": bisecting("after"),
  "bisect.bisect_right": bisecting("after"),
  "bisect.bisect_left": bisecting("before"),
  ...Object.fromEntries(REARRANGING.map((path) => [path, rearranging])),
};
