// Reading the attributes of objects and classes, in Python's order.

import { isTorchClass, memberPath } from "../../modules";
import type { Interpreter } from "../../state/interpreter";
import { StopSignal } from "../../state/signals";
import { type Expression, spanOf } from "../../syntax/tree";
import { STALE_ATTRIBUTE } from "../../unknowns/hidden-writes";
import { newDict } from "../../values/dict";
import {
  type Ancestor,
  fieldsOf,
  type Instance,
  instanceOf,
  instanceValue,
  isModule,
  isSnippetClass,
  NAMESPACES,
  UNKNOWN_BASE,
} from "../../values/objects";
import { NONE, native, passing, pathValue, str, type Value } from "../../values/value";
import type { NativeFunction } from "../python/native-call";
import { callSpecial, hasKnownAncestry } from "../python/special-methods";
import { ancestryOfClass, ancestryOfPath, isBuiltinClass } from "./ancestry";
import { libraryMember } from "./library-members";
import { moduleRegistry } from "./module-tree";
import { OTHER_MODULE_METHODS } from "./torch-module";
import { typeOf } from "./type-checks";

/** The first of some classes' attributes that has this name, not yet bound to anything. */
export function findInClasses(
  interpreter: Interpreter,
  ancestry: Ancestor[],
  name: string,
  instance?: Instance,
): Value | undefined {
  interpreter.budget.read(ancestry.length);
  for (const ancestor of ancestry) {
    if (!isSnippetClass(ancestor)) {
      const member = libraryMember(ancestor, name, instance);
      if (member) return member;
      // What a base that we do not know does to set itself up is not what a later one does.
      if (ancestor === UNKNOWN_BASE && name === "__init__") return undefined;
      continue;
    }
    const variable = ancestor.fields.find(name);
    // What is unknown anyway rests on no assumption.
    if (ancestor.assumption && variable?.value?.kind !== "unknown")
      interpreter.paths.assume(ancestor.assumption);
    interpreter.trace.link(interpreter.stack.statement, variable?.statement);
    if (variable) return variable.value;
  }
  return undefined;
}

/** A class's attribute as it is seen through an instance, or through the class itself. */
function bind(
  interpreter: Interpreter,
  member: Value,
  owner: Value,
  name: string,
  expression: Expression,
): Value {
  const isOnClass = owner.kind === "class" || owner.kind === "path";
  if (member.kind !== "descriptor") {
    const binds = member.kind === "function" || (member.kind === "native" && member.binds);
    return binds && !isOnClass ? { kind: "method", target: member, self: owner } : member;
  }
  const { form, target } = member.descriptor;
  if (form === "static") return target;
  if (form === "class") return { kind: "method", target, self: isOnClass ? owner : typeOf(owner) };
  if (isOnClass) return member;
  const value = interpreter.call(target, passing(owner), expression);
  if (form === "cached") interpreter.scopes.setField(owner, name, expression, value);
  return value;
}

function ownField(interpreter: Interpreter, owner: Value, name: string): Value | undefined {
  const variable = fieldsOf(owner)?.find(name);
  interpreter.trace.link(interpreter.stack.statement, variable?.statement);
  return variable?.value;
}

const isSpecial = (name: string): boolean => name.startsWith("__") && name.endsWith("__");

function instanceAttribute(
  interpreter: Interpreter,
  owner: Value & { kind: "instance" },
  name: string,
  expression: Expression,
): Value | undefined {
  const { instance } = owner;
  const member = findInClasses(interpreter, instance.ancestry, name, instance);
  const isProperty = member?.kind === "descriptor" && member.descriptor.form === "property";
  const own = isProperty ? undefined : ownField(interpreter, owner, name);
  if (own) return own;
  if (member) {
    // An attribute of the class that has `__get__` decides for itself what it reads as.
    return (
      callSpecial(interpreter, member, "__get__", expression, owner, typeOf(owner)) ??
      bind(interpreter, member, owner, name, expression)
    );
  }
  if (name === "__class__") return typeOf(owner);
  if (name === "__dict__" && !isModule(owner))
    return instance.open ? undefined : { kind: "dict", dict: { ...newDict(), attributes: instance.fields } };
  if (isSpecial(name)) return undefined;
  const registry = isModule(owner) ? moduleRegistry(interpreter, owner, name) : undefined;
  if (registry) return registry;
  const fallback = instance.assumedDefaults?.get(name);
  if (!fallback || interpreter.unknowns.answerFor(expression))
    return callSpecial(interpreter, owner, "__getattr__", expression, str(name));
  const message = `\`${interpreter.snippet.textOf(expression)}\` comes from the command line, and was taken to have its default.`;
  interpreter.paths.assume({ span: spanOf(expression), message });
  return fallback;
}

function inherited(
  interpreter: Interpreter,
  ancestry: Ancestor[],
  owner: Value,
  name: string,
  expression: Expression,
): Value | undefined {
  const member = findInClasses(interpreter, ancestry, name, instanceOf(owner));
  return member && bind(interpreter, member, owner, name, expression);
}

function ancestryOfSelf(self: Value): Ancestor[] {
  if (self.kind === "tuple") return self.type?.ancestry ?? [];
  return self.kind === "instance" ? self.instance.ancestry : ancestryOfClass(self);
}

/** What `super()` reads. The methods of `object` itself end the line. */
function superAttribute(
  interpreter: Interpreter,
  { self, after }: Value & { kind: "super" },
  name: string,
  expression: Expression,
): Value | undefined {
  const ancestry = ancestryOfSelf(self);
  const later = ancestry.slice(ancestry.indexOf(after) + 1);
  const found = inherited(interpreter, later, self, name, expression);
  if (found || !hasKnownAncestry(later)) return found;
  if (name === "__setattr__") return { kind: "method", target: pathValue("object.__setattr__"), self };
  if (name === "__new__") return native((_, type = self) => instanceValue(ancestryOfClass(type)));
  const doesNothing: NativeFunction = (call) => {
    call.allKeywords();
    return NONE;
  };
  return name === "__init__" || name === "__init_subclass__" ? native(doesNothing) : undefined;
}

function lookUpAttribute(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): Value | undefined {
  switch (owner.kind) {
    case "instance":
      return instanceAttribute(interpreter, owner, name, expression);
    case "class":
      return name === "__name__"
        ? str(owner.type.name)
        : inherited(interpreter, owner.type.ancestry, owner, name, expression);
    case "path": {
      const patched = interpreter.scopes.patched.find(memberPath(owner.path, name))?.value;
      return (
        patched ??
        (isTorchClass(owner.path)
          ? inherited(interpreter, ancestryOfPath(owner.path), owner, name, expression)
          : undefined)
      );
    }
    case "super":
      return superAttribute(interpreter, owner, name, expression);
    case "tuple":
      return (
        owner.items[owner.names?.indexOf(name) ?? -1] ??
        inherited(interpreter, ancestryOfSelf(owner), owner, name, expression)
      );
    case "descriptor":
      return name === "setter"
        ? native((_, setter) => ({ kind: "descriptor", descriptor: { ...owner.descriptor, setter } }))
        : undefined;
    default:
      return ownField(interpreter, owner, name);
  }
}

/** An attribute of an object, a class or a named tuple. Undefined when we know of none by that name. */
export function findAttribute(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): Value | undefined {
  const found = lookUpAttribute(interpreter, owner, name, expression);
  return found === STALE_ATTRIBUTE ? interpreter.unknowns.givenOrUnknown(expression) : found;
}

/** Whether an object is known to have no attribute of this name, given that we found none. */
export function isKnownToLack(owner: Value, name: string): boolean {
  const ancestry = ancestryOfSelf(owner);
  if ((owner.kind !== "instance" && owner.kind !== "class") || instanceOf(owner)?.open || isSpecial(name))
    return false;
  if (isModule(owner) && (name.startsWith("_") || OTHER_MODULE_METHODS.includes(name))) return false;
  const isFullyKnown = (ancestor: Ancestor): boolean =>
    isSnippetClass(ancestor) || isBuiltinClass(ancestor) || NAMESPACES.includes(ancestor);
  return ancestry.every(isFullyKnown) && !ancestry.includes("BaseException");
}

/** Python's `hasattr` for an object or a class. Undefined when it cannot be told. */
export function objectHasAttribute(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): boolean | undefined {
  const variable = fieldsOf(owner)?.find(name);
  if (variable?.mayBeUnset) return undefined;
  try {
    return (
      findAttribute(interpreter, owner, name, expression) !== undefined ||
      (isKnownToLack(owner, name) ? false : undefined)
    );
  } catch (error) {
    if (error instanceof StopSignal && error.stop.refusal?.raises === "AttributeError") return false;
    throw error;
  }
}
