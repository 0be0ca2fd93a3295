import { type DictEntry, newDict, type PythonDict } from "../../values/dict";
import { raise, unsupported } from "../../values/errors";
import { bool, int, list, NONE, str, tuple, type Value } from "../../values/value";
import { checkedInt, operate } from "./arithmetic";
import { entriesIn, findEntry, missingKey, removeEntry, setEntry } from "./dict-entries";
import { type MethodTable, type NativeCall, unlessNone } from "./native-call";
import { integerOf } from "./sequences";

/** The entries of a dict, or of a sequence of pairs. */
export function pairsIn(call: NativeCall, source: Value | undefined): DictEntry[] {
  if (!source) return [];
  if (source.kind === "dict") return entriesIn(call.interpreter, source.dict);
  return call.items(source).map((pair): DictEntry => {
    const [key, value, surplus] = call.items(pair);
    return key && value && !surplus
      ? [key, value]
      : raise("ValueError", "Each entry of a dict needs one key and one value.");
  });
}

/** The entries that `dict(source, **keywords)` and `update` take. */
export function entriesFrom(call: NativeCall, source: Value | undefined): DictEntry[] {
  const named = [...call.keptKeywords()].map(([name, value]): DictEntry => [str(name), value]);
  return [...pairsIn(call, source), ...named];
}

/** Adds to a Counter's counts, or takes from them. */
export function addCounts(
  call: NativeCall,
  dict: PythonDict,
  source: Value | undefined,
  operator: "+" | "-" = "+",
): void {
  const { interpreter, expression } = call;
  const counted =
    source && source.kind !== "dict" ? call.items(source).map((key): DictEntry => [key, int(1)]) : [];
  for (const [key, count] of [
    ...counted,
    ...entriesFrom(call, source?.kind === "dict" ? source : undefined),
  ]) {
    const total = operate(
      interpreter,
      operator,
      findEntry(interpreter, dict, key) ?? int(0),
      count,
      expression,
    );
    setEntry(interpreter, dict, key, total, expression);
  }
}

function countsOf(call: NativeCall, dict: PythonDict): DictEntry[] {
  return dict.type === "Counter" ? entriesIn(call.interpreter, dict) : unsupported();
}

export const DICT_READERS: MethodTable<PythonDict> = {
  get: ({ interpreter }, dict, key = unsupported(), fallback = NONE) =>
    findEntry(interpreter, dict, key) ?? fallback,
  keys: (_, dict) => ({ kind: "view", dict, shows: "keys" }),
  values: (_, dict) => ({ kind: "view", dict, shows: "values" }),
  items: (_, dict) => ({ kind: "view", dict, shows: "items" }),
  copy: ({ interpreter }, dict) => {
    const entries = entriesIn(interpreter, dict);
    interpreter.budget.spend(entries.length);
    return { kind: "dict", dict: { ...newDict(entries, dict.type), factory: dict.factory } };
  },
  total: (call, dict) =>
    checkedInt(countsOf(call, dict).reduce((total, [, count]) => total + integerOf(count), 0)),
  most_common: (call, dict, most) => {
    const entries = countsOf(call, dict).sort(
      ([, left], [, right]) => call.number(right) - call.number(left),
    );
    call.interpreter.budget.spend(entries.length);
    const kept = unlessNone(most) ? entries.slice(0, Math.max(integerOf(most), 0)) : entries;
    return list(kept.map((entry) => tuple([...entry])));
  },
};

export const DICT_CHANGERS: MethodTable<PythonDict> = {
  update: (call, dict, source) => {
    if (dict.type === "Counter") addCounts(call, dict, source);
    else
      for (const [key, value] of entriesFrom(call, source))
        setEntry(call.interpreter, dict, key, value, call.expression);
    return NONE;
  },
  subtract: (call, dict, source) => {
    addCounts(call, dict.type === "Counter" ? dict : unsupported(), source, "-");
    return NONE;
  },
  setdefault: ({ interpreter, expression }, dict, key = unsupported(), fallback = NONE) => {
    const found = findEntry(interpreter, dict, key);
    if (!found) setEntry(interpreter, dict, key, fallback, expression);
    return found ?? fallback;
  },
  pop: ({ interpreter }, dict, key = unsupported(), fallback) => {
    const found = findEntry(interpreter, dict, key);
    if (found) removeEntry(interpreter, dict, key);
    return found ?? fallback ?? missingKey(key);
  },
  popitem: (call, dict, last = call.keyword("last") ?? bool(true)) => {
    const entry =
      entriesIn(call.interpreter, dict).at(call.isTrue(last) ? -1 : 0) ??
      raise("KeyError", "This dict is empty.");
    removeEntry(call.interpreter, dict, entry[0]);
    return tuple([...entry]);
  },
  move_to_end: ({ interpreter, expression }, dict, key = unsupported(), last) => {
    const value =
      last || dict.type !== "OrderedDict"
        ? unsupported()
        : (findEntry(interpreter, dict, key) ?? missingKey(key));
    removeEntry(interpreter, dict, key);
    setEntry(interpreter, dict, key, value, expression);
    return NONE;
  },
  clear: ({ interpreter }, dict) => {
    for (const [key] of entriesIn(interpreter, dict)) removeEntry(interpreter, dict, key);
    return NONE;
  },
};
