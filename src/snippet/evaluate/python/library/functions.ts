// What makes or wraps functions: `functools`, and the decorators of Python and of the frameworks.

import { dictOfNames, newDict } from "../../../values/dict";
import { unsupported } from "../../../values/errors";
import { type Descriptor, namespaceValue, PARTIAL } from "../../../values/objects";
import { NONE, native, str, tuple, type Value, valuesPassed } from "../../../values/value";
import { readAttribute } from "../../members";
import { isCallable } from "../../objects/type-checks";
import { readItem } from "../../read-item";
import { entriesIn, findEntry, setEntry } from "../dict-entries";
import { advance } from "../iteration";
import {
  type NativeCall,
  type NativeFunction,
  type NativeTable,
  stringOf,
  unlessNone,
  withLeading,
} from "../native-call";

const unchanged: NativeFunction = (call, target = NONE) => {
  call.allKeywords();
  return target;
};

/** A decorator that can be written with or without brackets, as `@lru_cache` and `@lru_cache(maxsize=8)` can. */
function optionallyCalled(decorate: NativeFunction): NativeFunction {
  return (call, target) => {
    call.allKeywords();
    return target && isCallable(target) ? decorate(call, target) : native(decorate);
  };
}

const partial: NativeFunction = (call, target = unsupported()) => {
  const fixed = call.forwarded(1);
  const named = dictOfNames(fixed.keywords);
  const run = native((later) => {
    const given = withLeading(fixed.positional, later.forwarded());
    const earlier = entriesIn(later.interpreter, named.dict).map(
      ([name, value]) => [stringOf(name), value] as const,
    );
    const keywords = new Map([...earlier, ...given.keywords]);
    const { unknownFrom = given.unknownFrom, unknownOptions = given.unknownOptions } = fixed;
    return later.interpreter.call(
      target,
      { ...given, keywords, unknownFrom, unknownOptions },
      later.expression,
    );
  });
  const attributes = { func: target, args: tuple(fixed.positional), keywords: named, __call__: run };
  return namespaceValue(PARTIAL, Object.entries(attributes), call.expression);
};

/** A cached function gives the very same object again, and does not run again. */
const cached: NativeFunction = (_, target = unsupported()) => {
  const results = newDict();
  const run: NativeFunction = (call, ...positional) => {
    const { interpreter, expression } = call;
    const named = [...call.allKeywords()].map(([name, value]) => tuple([str(name), value]));
    const key = tuple([...positional, ...named]);
    const canBeKey =
      !call.given.absent &&
      valuesPassed(call.given).every(({ kind }) => kind !== "unknown" && kind !== "tensor");
    const earlier = canBeKey ? findEntry(interpreter, results, key) : undefined;
    const result = earlier ?? interpreter.call(target, call.forwarded(), expression);
    if (canBeKey && !earlier) setEntry(interpreter, results, key, result, expression);
    return result;
  };
  return { kind: "native", native: run, binds: true };
};

const describing =
  (form: Descriptor["form"]): NativeFunction =>
  (call, target = call.keyword("fget") ?? NONE, setter = call.keyword("fset")) => ({
    kind: "descriptor",
    descriptor: { form, target, setter },
  });

/** Makes `__enter__` and `__exit__` of the code before and after a generator's `yield`. */
const contextManager: NativeFunction = (_, target = unsupported()) => {
  const run: NativeFunction = (call) => {
    const { interpreter, expression } = call;
    const iterator = call.iterator(interpreter.call(target, call.forwarded(), expression));
    const enter = native(() => advance(interpreter, iterator) ?? unsupported());
    // An error is thrown into the generator, which may or may not catch it.
    const exit = native((_, error) =>
      unlessNone(error) || advance(interpreter, iterator) ? unsupported() : NONE,
    );
    return namespaceValue(
      "contextlib.AbstractContextManager",
      [
        ["__enter__", enter],
        ["__exit__", exit],
      ],
      expression,
    );
  };
  return { kind: "native", native: run, binds: true };
};

const getting =
  (read: (call: NativeCall, owner: Value, key: Value) => Value): NativeFunction =>
  (_, ...keys) =>
    native((call, owner = unsupported()) => {
      const values = keys.map((key) => read(call, owner, key));
      return values.length === 1 && values[0] ? values[0] : tuple(values);
    });

/** Decorators that leave a function's results as they are. */
const TRANSPARENT = [
  "abc.abstractmethod",
  "typing.overload",
  "typing.final",
  "typing.override",
  "typing.no_type_check",
  "typing_extensions.override",
  "torch.compile",
  "torch.jit.script",
  "torch.jit.export",
  "torch.jit.ignore",
  "torch.jit.unused",
  "torch.jit.script_if_tracing",
  "torch.jit._overload_method",
  "torch.compiler.disable",
  "torch.fx.wrap",
];

export const FUNCTION_TOOLS: NativeTable = {
  property: describing("property"),
  staticmethod: describing("static"),
  classmethod: describing("class"),
  "functools.cached_property": describing("cached"),
  "functools.partial": partial,
  "functools.cache": cached,
  "functools.lru_cache": optionallyCalled(cached),
  "functools.wraps": () => native(unchanged),
  "functools.reduce": (call, callee = NONE, source, ...start) => {
    const [first, ...rest] = [...start, ...call.items(source)];
    return rest.reduce((total, item) => call.apply(callee, total, item), first ?? unsupported());
  },
  "contextlib.contextmanager": contextManager,
  "operator.itemgetter": getting(({ interpreter, expression }, owner, key) =>
    readItem(interpreter, owner, key, expression),
  ),
  "operator.attrgetter": getting(({ interpreter, expression }, owner, name) =>
    stringOf(name)
      .split(".")
      .reduce((inner, part) => readAttribute(interpreter, inner, part, expression), owner),
  ),
  "typing.cast": (_, _type, value = unsupported()) => value,
  ...Object.fromEntries(TRANSPARENT.map((path) => [path, optionallyCalled(unchanged)])),
};
