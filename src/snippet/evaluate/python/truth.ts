import { latest } from "../../../operations/tensor-node";
import { isNamedThing } from "../../modules";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import type { Value } from "../../values/value";
import { entriesIn } from "./dict-entries";
import { callSpecial, hasKnownAncestry } from "./special-methods";

function instanceTruth(
  interpreter: Interpreter,
  value: Value & { kind: "instance" },
  expression: Expression,
): boolean | undefined {
  const answer =
    value.instance.plain ??
    callSpecial(interpreter, value, "__bool__", expression) ??
    callSpecial(interpreter, value, "__len__", expression);
  if (answer) return answer.kind === "instance" ? undefined : truthOf(interpreter, answer, expression);
  return hasKnownAncestry(value.instance.ancestry) ? true : undefined;
}

/** Whether `if value:` is taken. Undefined when it cannot be told. */
export function truthOf(interpreter: Interpreter, value: Value, expression: Expression): boolean | undefined {
  if (interpreter.changes.isSpoiled(value)) return undefined;
  switch (value.kind) {
    case "none":
      return false;
    case "int":
    case "float":
    case "bool":
      return Number(value.value) !== 0;
    case "str":
      return value.value !== "";
    case "list":
    case "tuple":
      return value.items.length > 0;
    case "lazy":
      return (value.sequence.changedItems ?? value.sequence).length > 0;
    case "set":
      return value.members.size > 0;
    case "dict":
    case "view":
      return value.dict.attributes
        ? entriesIn(interpreter, value.dict).length > 0
        : value.dict.entries.size > 0;
    case "tensor": {
      const { tensor } = latest(value.node);
      return tensor.known && tensor.size === 1
        ? Number(tensor.at(tensor.shape.map(() => 0))) !== 0
        : undefined;
    }
    case "instance":
      return instanceTruth(interpreter, value, expression);
    case "path":
      return isNamedThing(value.path) ? true : undefined;
    case "opaque":
      return undefined;
    case "unknown":
      return value.unknown.truth;
    default:
      return true;
  }
}
