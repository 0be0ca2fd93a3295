import type { KnownError } from "../../frameworks/known-error";
import type { PastedError } from "../../snippet/clues/pasted-error";
import { interpret } from "../../snippet/interpret";
import type { Stop } from "../../snippet/trace";
import { type Binding, inputShape } from "./bindings";
import { ASSUMED_CODE } from "./faults/fault";
import { failsAs, type Rebuilt, type Workbench, withAssumption, withGivens } from "./rebuild";
import { fillIn } from "./stand-in";

export type PlainError = Extract<KnownError, { fault: "plain" }>;

const EXAMPLE_SHAPE = "(4, 12)";
/** The variable that a statement views or writes to. */
const CHANGED = /^(\w+)(?:\[.*\])? *[-+*/]=|^(\w+)\[.*\] *=|(?<![\w.])(\w+)\.(?:view|\w+_)\(/;

function bindingFor(text: string, kind: Binding["kind"], value: string, isExample: boolean): Binding {
  return { fragment: { from: 0, to: 0, text }, kind, value, isExample };
}

/** The user's own code, if it fails so with the values that would be suggested for it. */
function withSuggestions(
  code: string,
  { raises }: PastedError,
  { note }: PlainError,
  bench: Workbench,
): Rebuilt | undefined {
  const { needs } = interpret(withGivens(code, [], bench).source, { ...bench.options, assume: true });
  const bindings = needs.map(({ text, kind, suggestion = "" }) => bindingFor(text, kind, suggestion, true));
  const rebuilt = withGivens(code, bindings, bench);
  // Suggested values can break a line in other ways, so the split itself or one of its pieces must be to blame.
  const isAlike = ({ refusal, site, receiver }: Stop): boolean =>
    refusal?.reason === note && refusal.raises === raises && Boolean(site ?? receiver);
  return failsAs(rebuilt, bench, isAlike) ? rebuilt : undefined;
}

function withStandIn(
  { clues, statement = "" }: PastedError,
  template: string,
  bench: Workbench,
): Rebuilt | undefined {
  const changed = CHANGED.exec(statement)
    ?.slice(1)
    .find((name) => name && name !== "x");
  const code = fillIn(template, clues).replace(/\b(piece|y)\b/g, (name) => changed ?? name);
  const isExample = clues.length === undefined;
  const input = bindingFor("x", "tensor", isExample ? EXAMPLE_SHAPE : inputShape(clues), isExample);
  const rebuilt = withGivens(code, /\bx\b/.test(code) ? [input] : [], bench);
  return failsAs(rebuilt, bench, () => true)
    ? withAssumption(rebuilt, isExample ? ASSUMED_CODE : undefined)
    : undefined;
}

/** Repeats a failure that has no numbers to go by: with the pasted code, the failing line, or the error's stand-in. */
export function reproducePlain(
  pasted: PastedError,
  error: PlainError,
  bench: Workbench,
): Rebuilt | undefined {
  for (const code of new Set([pasted.code, pasted.statement?.replace(/^return /, "")])) {
    const rebuilt = code && withSuggestions(code, pasted, error, bench);
    if (rebuilt) return rebuilt;
  }
  return error.code ? withStandIn(pasted, error.code, bench) : undefined;
}
