import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { keyText } from "../../values/dict";
import { raise } from "../../values/errors";
import { fieldsOf, namespaceValue, ownAttributes, type SnippetClass } from "../../values/objects";
import { identityOf, int, NONE, numberOf, str, type Value } from "../../values/value";
import { equals } from "../python/comparisons";

/** What `enum.auto()` gives. */
export const AUTOMATIC = { kind: "opaque", type: "enum.auto" } satisfies Value;

/** Turns the constants of an enum's body into its members. With `isPlain`, each is also its number or its string. */
export function makeMembers(
  interpreter: Interpreter,
  type: SnippetClass,
  isPlain: boolean,
  target: Expression,
): void {
  const members = new Map<string, Value>();
  const byValue = new Map<string, Value>();
  let latest = 0;
  for (const [name, written] of ownAttributes(type.fields)) {
    if (name.startsWith("_") || written.kind === "function" || written.kind === "descriptor") continue;
    const automatic = type.ancestry.includes("enum.StrEnum") ? str(name.toLowerCase()) : int(latest + 1);
    const value = written.kind === "opaque" && written.type === AUTOMATIC.type ? automatic : written;
    latest = numberOf(value) ?? latest;
    const made = namespaceValue(
      "enum.Enum",
      [
        ["name", str(name)],
        ["value", value],
      ],
      target,
    );
    made.instance.ancestry = type.ancestry;
    made.instance.plain = isPlain ? value : undefined;
    // A second name for a value is only another way to reach its member.
    const member = byValue.get(keyText(value)) ?? made;
    if (member === made) members.set(name, made);
    byValue.set(keyText(value), member);
    interpreter.scopes.write(type.fields, name, target, member);
  }
  type.members = members;
}

/** The member that has a value, as `Axis(1)` gives it. */
export function enumMember(
  interpreter: Interpreter,
  members: Map<string, Value>,
  value: Value,
  expression: Expression,
): Value {
  const hasValue = (member: Value): boolean =>
    identityOf(member) === identityOf(value) ||
    equals(interpreter, fieldsOf(member)?.find("value")?.value ?? NONE, value, expression);
  return (
    [...members.values()].find(hasValue) ?? raise("ValueError", "No member of this enum has that value.")
  );
}
