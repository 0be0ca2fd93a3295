// The functions that look at objects and classes, or make them.

import { forgetAttributes, forgetContents } from "../../../unknowns/hidden-writes";
import { newDict } from "../../../values/dict";
import { unsupported } from "../../../values/errors";
import { instanceValue, isModule, namespaceValue } from "../../../values/objects";
import { unknownValue } from "../../../values/unknown";
import { bool, NONE } from "../../../values/value";
import { hasAttribute, readAttribute } from "../../members";
import { ancestryOfClass } from "../../objects/ancestry";
import { derivesFrom, isCallable, isInstance, typeOf } from "../../objects/type-checks";
import { removeAttribute, writeAttribute } from "../../objects/write-attributes";
import { type NativeFunction, type NativeTable, stringOf } from "../native-call";

const superOf: NativeFunction = ({ interpreter, expression }, type, self) => {
  const { frame } = interpreter.scopes;
  const after = type ? type.kind === "class" && type.type : frame?.closure.owner;
  const owner = self ?? frame?.self;
  return after && owner
    ? { kind: "super", self: owner, after }
    : unknownValue(expression, { role: "object" });
};

const getattr: NativeFunction = ({ interpreter, expression }, owner = NONE, written, fallback) => {
  const name = stringOf(written);
  if (!fallback) return readAttribute(interpreter, owner, name, expression);
  const exists = hasAttribute(interpreter, owner, name, expression) ?? unsupported();
  return exists ? readAttribute(interpreter, owner, name, expression) : fallback;
};

const setattr: NativeFunction = ({ interpreter, expression }, owner = NONE, name, value = NONE) => {
  if (name?.kind === "str") writeAttribute(interpreter, owner, name.value, value, expression);
  else forgetAttributes(interpreter, owner);
  return NONE;
};

export const REFLECTION_FUNCTIONS: NativeTable = {
  super: superOf,
  object: () => instanceValue(["object"]),
  type: (_, value = unsupported(), bases) => (bases ? unsupported() : typeOf(value)),
  isinstance: ({ interpreter }, value = NONE, type = NONE) =>
    bool(isInstance(interpreter, value, type) ?? unsupported()),
  issubclass: (_, type = NONE, other = NONE) =>
    bool(derivesFrom(ancestryOfClass(type), other) ?? unsupported()),
  callable: (_, value = NONE) =>
    value.kind === "unknown" || value.kind === "instance"
      ? bool(isModule(value) || unsupported())
      : bool(isCallable(value)),
  getattr,
  setattr,
  hasattr: ({ interpreter, expression }, owner = NONE, name) =>
    bool(hasAttribute(interpreter, owner, stringOf(name), expression) ?? unsupported()),
  delattr: ({ interpreter }, owner = NONE, name) => {
    removeAttribute(interpreter, owner, stringOf(name));
    return NONE;
  },
  vars: ({ interpreter, expression }, owner) =>
    owner
      ? readAttribute(interpreter, owner, "__dict__", expression)
      : { kind: "dict", dict: { ...newDict(), attributes: interpreter.scopes.current } },
  globals: ({ interpreter }) => ({
    kind: "dict",
    dict: { ...newDict(), attributes: interpreter.scopes.globals },
  }),
  exec: ({ interpreter: { scopes, changes, unknowns }, interpreter }) => {
    for (const variable of scopes.globals.variables.values()) {
      if (!variable.value || isCallable(variable.value)) continue;
      forgetContents(interpreter, [variable.value]);
      changes.set(variable, unknowns.givenOrUnknown(variable.target));
    }
    return NONE;
  },
  "object.__setattr__": ({ interpreter, expression }, owner = NONE, name, value = NONE) => {
    interpreter.scopes.setField(owner, stringOf(name), expression, value);
    return NONE;
  },
  "types.SimpleNamespace": (call, source) =>
    source ? unsupported() : namespaceValue("types.SimpleNamespace", call.keptKeywords(), call.expression),
  "argparse.Namespace": (call) => namespaceValue("argparse.Namespace", call.keptKeywords(), call.expression),
};
