// How many ranks or devices a snippet runs on.

import { keyOf } from "../../snippet";
import { WORLD_NAMES } from "../../state/devices";
import type { Interpreter } from "../../state/interpreter";
import { unsupported } from "../../values/errors";
import { numberOf } from "../../values/value";

/** The number that a `# given` line or a suggestion has for this text. */
export function givenNumber(interpreter: Interpreter, text: string): number | undefined {
  return numberOf(interpreter.setup.answers.get(keyOf(text))?.make(interpreter));
}

/** The number of ranks, where the snippet settles it in one way only. */
export function knownWorldSize(interpreter: Interpreter): number | undefined {
  const { devices, scopes } = interpreter;
  const named = [...WORLD_NAMES].map((name) => scopes.globals.variables.get(name)?.value);
  const sizes = new Set([...devices.worldSizes, ...named].flatMap((value) => numberOf(value) ?? []));
  const [only] = sizes.size === 1 ? sizes : [];
  return givenNumber(interpreter, "world_size") ?? devices.worldSize ?? only;
}

/** The number of ranks, for a call that leaves it to the process group. It is asked for if nothing settles it. */
export function worldSize(interpreter: Interpreter): number {
  const size = knownWorldSize(interpreter);
  if (size === undefined && !interpreter.snippet.hasSplitCall)
    interpreter.unknowns.needs.set("world_size", { text: "world_size", kind: "value", hint: {} });
  return size ?? unsupported();
}
