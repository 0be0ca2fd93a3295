// What we cannot follow may return or keep what it was given, so a change to its result may change what we know.

import { forgetValues } from "../../operations/tensor-node";
import type { Interpreter } from "../state/interpreter";
import { fieldsOf } from "../values/objects";
import { identityOf, type Value } from "../values/value";

/** An unknown value remembers at most this many others. */
const MOST_REACHED = 32;

/** The known tensors, containers and objects that some values are or hold. It does not look into attributes. */
export function reachedFrom({ budget }: Interpreter, values: (Value | undefined)[]): Value[] {
  const reached = new Map<object, Value>();
  const pending = [...values];
  for (const value of pending) {
    const identity = value && identityOf(value);
    if (!value || !identity || reached.has(identity)) continue;
    reached.set(identity, value);
    const inner = contentsOf(value);
    budget.read(inner.length);
    for (const item of inner) pending.push(item);
  }
  return [...reached.values()].filter(({ kind }) => kind !== "unknown");
}

function contentsOf(value: Value): Value[] {
  switch (value.kind) {
    case "list":
    case "tuple":
      return value.items;
    case "dict":
    case "view":
      return [...value.dict.entries.values()].map(([, entry]) => entry);
    case "iterator":
      return value.iterator.items ?? [];
    case "instance":
      return value.instance.items ?? [];
    case "lazy":
      return value.sequence.site ? [{ kind: "tensor", node: value.sequence.site.input }] : [];
    case "unknown":
      return value.unknown.reaches ?? [];
    default:
      return [];
  }
}

/** Notes that `result`, if it is unknown, may be or hold any of `sources`, or share their memory. */
export function mayShare(sources: (Value | undefined)[], result: Value): Value {
  if (result.kind !== "unknown") return result;
  const { unknown } = result;
  const add = (source: Value): void => {
    const identity = identityOf(source);
    const reaches = unknown.reaches ?? [];
    if (identity && reaches.length < MOST_REACHED && !reaches.some((other) => identityOf(other) === identity))
      unknown.reaches = [...reaches, source];
  };
  for (const source of sources) {
    if (source?.kind === "unknown" && !unknown.reaches) unknown.reaches = source.unknown.reaches;
    else if (source?.kind === "unknown" && source.unknown.reaches !== unknown.reaches)
      source.unknown.reaches?.forEach(add);
    else if (source && source.kind !== "unknown") add(source);
  }
  return result;
}

export function isTable(value: Value): boolean {
  return value.kind === "tensor" && value.node.framework === "pandas";
}

/** A write to a table can add or drop rows and columns. */
function forgetTensor(interpreter: Interpreter, value: Value & { kind: "tensor" }): void {
  forgetValues(value.node);
  if (isTable(value)) interpreter.changes.spoil(value);
}

/** Forgets the values of the tensors that some values are, hold or may share memory with. */
export function forgetTensors(interpreter: Interpreter, values: Value[]): void {
  for (const value of reachedFrom(interpreter, values))
    if (value.kind === "tensor") forgetTensor(interpreter, value);
}

/** Forgets the same, and also the contents of the lists, dicts and sets among them. */
export function forgetContents(interpreter: Interpreter, values: Value[]): void {
  for (const value of reachedFrom(interpreter, values)) {
    if (value.kind === "tensor") forgetTensor(interpreter, value);
    else if (value.kind !== "lazy") interpreter.changes.spoil(value);
  }
}

/** Forgets one attribute of an object, or all of them. */
export function forgetAttributes(interpreter: Interpreter, owner: Value, name?: string): void {
  const fields = fieldsOf(owner);
  if (!fields) return;
  if (owner.kind === "instance") {
    owner.instance.open = true;
    if (owner.instance.layer) owner.instance.layer.isStale = true;
  }
  interpreter.budget.read(fields.variables.size);
  for (const [own, variable] of fields.variables) {
    if (variable.value && (name ?? own) === own) interpreter.changes.set(variable, STALE_ATTRIBUTE);
  }
}

/** What a forgotten attribute holds. It is asked for by the text that reads it, such as `config.heads`. */
export const STALE_ATTRIBUTE: Value = { kind: "opaque", type: "forgotten attribute" };
