// Every read and write of a dict goes through here, since `vars(config)` is a dict of an object's attributes.

import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { STALE_ATTRIBUTE } from "../../unknowns/hidden-writes";
import { type DictEntry, keyText, type PythonDict } from "../../values/dict";
import { raise, unsupported } from "../../values/errors";
import { ownAttributes } from "../../values/objects";
import { int, passing, str, type Value } from "../../values/value";

function nameOf(key: Value): string {
  return key.kind === "str" ? key.value : unsupported();
}

export function entriesIn(interpreter: Interpreter, dict: PythonDict): DictEntry[] {
  interpreter.changes.checkKnown(dict);
  const entries = dict.attributes
    ? ownAttributes(dict.attributes)
        .filter((attribute) => dict.includes?.(attribute) ?? true)
        .map(([name, value]): DictEntry => [str(name), value])
    : [...dict.entries.values()];
  interpreter.budget.read(entries.length);
  return dict.attributes && entries.some(([, value]) => value === STALE_ATTRIBUTE) ? unsupported() : entries;
}

export function findEntry(interpreter: Interpreter, dict: PythonDict, key: Value): Value | undefined {
  interpreter.changes.checkKnown(dict);
  if (dict.attributes)
    return entriesIn(interpreter, dict).find(([name]) => nameOf(name) === nameOf(key))?.[1];
  return dict.entries.get(chargedKey(interpreter, key))?.[1];
}

export function setEntry(
  interpreter: Interpreter,
  dict: PythonDict,
  key: Value,
  value: Value,
  target: Expression,
): void {
  if (dict.attributes) interpreter.scopes.write(dict.attributes, nameOf(key), target, value);
  else {
    const text = chargedKey(interpreter, key);
    dict.entries.set(text, [dict.entries.get(text)?.[0] ?? key, value]);
    interpreter.changes.touch(dict);
  }
}

export function removeEntry(interpreter: Interpreter, dict: PythonDict, key: Value): boolean {
  if (dict.attributes) return interpreter.scopes.remove(dict.attributes, nameOf(key));
  interpreter.changes.touch(dict);
  return dict.entries.delete(chargedKey(interpreter, key));
}

/** The text of a key, for which a long one pays. */
export function chargedKey({ budget }: Interpreter, key: Value): string {
  const text = keyText(key);
  budget.move(text.length);
  return text;
}

export function missingKey(key: Value): never {
  return raise("KeyError", `There is no key ${"value" in key ? `\`${key.value}\`` : "like this one"} here.`);
}

/** `dict[key]`. */
export function readEntry(
  interpreter: Interpreter,
  dict: PythonDict,
  key: Value,
  expression: Expression,
): Value {
  const found = findEntry(interpreter, dict, key);
  if (found) return found;
  if (dict.type === "Counter") return int(0);
  if (!dict.factory) missingKey(key);
  const made = interpreter.call(dict.factory, passing(), expression);
  setEntry(interpreter, dict, key, made, expression);
  return made;
}
