// Dataclasses and named tuples: classes whose constructor is made from their fields.

import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { dictOfNames } from "../../values/dict";
import { raise, unsupported } from "../../values/errors";
import {
  instanceOf,
  isSnippetClass,
  namespaceValue,
  type RecordField,
  type SnippetClass,
} from "../../values/objects";
import { Scope } from "../../values/scope";
import {
  bool,
  NONE,
  native,
  type PassedArguments,
  passing,
  pathValue,
  tuple,
  type Value,
} from "../../values/value";
import {
  type NativeCall,
  type NativeFunction,
  type NativeTable,
  stringOf,
  unlessNone,
} from "../python/native-call";
import { callSpecial, hasKnownAncestry } from "../python/special-methods";
import { typeOf } from "./type-checks";

const FIELD = "dataclasses.Field";

export function recordOf({ ancestry }: SnippetClass): Map<string, RecordField> {
  return ancestry.filter(isSnippetClass).find(({ record }) => record)?.record ?? new Map();
}

/** The value of each field for a call of the class. With no caller, a field that has no default is left out. */
export function bindFields(
  interpreter: Interpreter,
  type: SnippetClass,
  given: PassedArguments,
  expression: Expression,
): Map<string, Value> {
  const record = recordOf(type);
  const positional = [...given.positional];
  const bound = new Map<string, Value>();
  interpreter.budget.spend(record.size);
  if (given.unknownFrom !== undefined) unsupported();
  for (const [name, { fallback, factory, taken }] of record) {
    const passed = taken ? undefined : positional.shift();
    if (passed && given.keywords.has(name))
      raise("TypeError", `\`${type.name}\` is given \`${name}\` twice.`);
    const value =
      passed ??
      given.keywords.get(name) ??
      fallback ??
      (factory && interpreter.call(factory, passing(), expression));
    if (value) bound.set(name, value);
    else if (taken !== "never" && !given.absent && !given.unknownOptions)
      raise("TypeError", `\`${type.name}\` is missing its argument \`${name}\`.`);
  }
  const stray = [...given.keywords.keys()].find((name) => !record.has(name));
  if (!hasKnownAncestry(type.ancestry)) return stray || positional.length > 0 ? unsupported() : bound;
  if (stray) raise("TypeError", `\`${type.name}\` has no field \`${stray}\`.`);
  if (positional.length > 0)
    raise("TypeError", `\`${type.name}\` is given more arguments than it has fields.`);
  return bound;
}

function readField(call: NativeCall, stated: Value | undefined, byKeyword: boolean): RecordField {
  const field = instanceOf(stated);
  if (field?.ancestry[0] !== FIELD) return { fallback: stated, taken: byKeyword ? "by keyword" : undefined };
  const option = (name: string): Value | undefined => field.fields.find(name)?.value;
  const taken = call.isTrue(option("kw_only") ?? bool(byKeyword)) ? "by keyword" : undefined;
  return {
    fallback: option("default"),
    factory: option("default_factory"),
    isUncompared: !call.isTrue(option("compare") ?? bool(true)),
    taken: call.isTrue(option("init") ?? bool(true)) ? taken : "never",
  };
}

/** Works out a class's fields: those of its bases, then its own annotated names. */
export function collectFields(call: NativeCall, type: SnippetClass, byKeyword = false): void {
  const { snippet, changes } = call.interpreter;
  const record = new Map(
    type.ancestry
      .filter(isSnippetClass)
      .reverse()
      .flatMap((ancestor) => [...(ancestor.record ?? [])]),
  );
  for (const [name, annotation] of type.annotations) {
    const written = annotation ? snippet.textOf(annotation) : "";
    if (/\bClassVar\b/.test(written)) continue;
    if (/\b(InitVar|KW_ONLY)\b/.test(written)) unsupported();
    const variable = type.fields.find(name);
    const field = readField(call, variable?.value, byKeyword);
    if (variable) changes.set(variable, field.fallback);
    record.set(name, field);
  }
  type.record = record;
}

const dataclass: NativeFunction = (call, target) => {
  const options = call.allKeywords();
  const decorate: NativeFunction = (inner, value = NONE) => {
    const { interpreter, expression } = inner;
    const type = value.kind === "class" ? value.type : unsupported();
    collectFields(inner, type, inner.isTrue(options.get("kw_only")));
    if (inner.isTrue(options.get("eq") ?? bool(true)))
      type.comparedFields = [...recordOf(type)].flatMap(([name, field]) => (field.isUncompared ? [] : name));
    const initialize: NativeFunction = (making, self = NONE) => {
      for (const [name, field] of bindFields(interpreter, type, making.forwarded(1), making.expression))
        interpreter.scopes.setField(self, name, making.expression, field);
      return callSpecial(interpreter, self, "__post_init__", making.expression) ?? NONE;
    };
    const refuse: NativeFunction = () =>
      raise("FrozenInstanceError", `\`${type.name}\` is frozen, so its fields cannot be set.`);
    const define = (name: string, method: NativeFunction): void =>
      interpreter.scopes.setField(value, name, expression, { kind: "native", native: method, binds: true });
    if (!type.fields.find("__init__") && inner.isTrue(options.get("init") ?? bool(true)))
      define("__init__", initialize);
    if (inner.isTrue(options.get("frozen"))) define("__setattr__", refuse);
    return value;
  };
  return target ? decorate(call, target) : native(decorate);
};

/** The fields of a dataclass's instance, with their values. */
function fieldValues({ interpreter, expression }: NativeCall, value: Value | undefined): [string, Value][] {
  const [type] = instanceOf(value)?.ancestry ?? [];
  if (!value || !isSnippetClass(type) || recordOf(type).size === 0) unsupported();
  return [...recordOf(type).keys()].map((name) => [
    name,
    interpreter.findAttribute(value, name, expression) ?? unsupported(),
  ]);
}

/** `asdict` and `astuple` copy what the fields hold, and go into those that are dataclasses themselves. */
function copiedFields(call: NativeCall, value: Value | undefined): [string, Value][] {
  return fieldValues(call, value).map(([name, field]) => [
    name,
    field.kind === "instance" ? unsupported() : call.apply(pathValue("copy.deepcopy"), field),
  ]);
}

const namedtuple: NativeFunction = (call, name, fields = NONE) => {
  const names =
    fields.kind === "str" ? fields.value.split(/[\s,]+/).filter(Boolean) : call.items(fields).map(stringOf);
  const stated = unlessNone(call.keyword("defaults"));
  const defaults = stated ? call.items(stated) : [];
  const record = new Map(
    names.map((field, place) => [field, { fallback: defaults[place - names.length + defaults.length] }]),
  );
  const type: SnippetClass = {
    name: stringOf(name),
    fields: new Scope(),
    ancestry: ["typing.NamedTuple"],
    annotations: new Map(),
    record,
  };
  type.ancestry.unshift(type);
  return { kind: "class", type };
};

export const RECORD_FUNCTIONS: NativeTable = {
  "dataclasses.dataclass": dataclass,
  "dataclasses.field": (call) => namespaceValue(FIELD, call.allKeywords(), call.expression),
  "dataclasses.asdict": (call, value) => dictOfNames(copiedFields(call, value)),
  "dataclasses.astuple": (call, value) => tuple(copiedFields(call, value).map(([, field]) => field)),
  "dataclasses.replace": (call, value = NONE) => {
    const type = typeOf(value);
    const isTaken = ([name]: [string, Value]): boolean =>
      type.kind === "class" && recordOf(type.type).get(name)?.taken !== "never";
    const keywords = new Map([...fieldValues(call, value).filter(isTaken), ...call.keptKeywords()]);
    return call.interpreter.call(type, { positional: [], keywords }, call.expression);
  },
  "collections.namedtuple": namedtuple,
};
