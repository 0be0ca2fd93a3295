import { LIMITS, LimitError } from "../../../core/limits";
import { plural } from "../../../core/words";
import { isInteger } from "../../../operations/dtypes";
import { latest } from "../../../operations/tensor-node";
import type { Interpreter } from "../../state/interpreter";
import type { SplitSite } from "../../trace";
import { raise, unsupported } from "../../values/errors";
import { LazySequence, type PythonIterator } from "../../values/lazy-sequence";
import { int, lazy, list, numberOf, plainOf, str, tuple, type Value } from "../../values/value";
import { entriesIn } from "./dict-entries";

/** About what it costs to make one piece and do something with it. */
const STEPS_PER_PIECE = 100;
const CHARACTERS_PER_READ = 4;
const READS_PER_LIST = 10;

/** A string's characters, as Python counts them: an emoji is one. */
function charactersOf({ budget }: Interpreter, text: string): string[] {
  budget.read(text.length / CHARACTERS_PER_READ);
  return [...text];
}

function sequenceFrom(items: Value[], site?: SplitSite): LazySequence {
  return new LazySequence(items.length, (index) => items[index] ?? unsupported(), site, false);
}

/** Python's own values that have a length and an order. */
export function sequenceOf(interpreter: Interpreter, value: Value | undefined): LazySequence | undefined {
  const { changes, trace } = interpreter;
  switch (value?.kind) {
    case "list":
    case "tuple":
      changes.checkKnown(value.items);
      return sequenceFrom(
        value.items,
        changes.altered.has(value.items) ? undefined : trace.siteOf.get(value.items),
      );
    case "lazy":
      changes.checkKnown(value.sequence);
      return value.sequence.changedItems
        ? sequenceOf(interpreter, list(value.sequence.changedItems))
        : value.sequence;
    case "str": {
      const characters = charactersOf(interpreter, value.value);
      return new LazySequence(characters.length, (index) => str(characters[index] ?? ""));
    }
    case "dict":
      return sequenceOf(interpreter, { kind: "view", dict: value.dict, shows: "keys" });
    case "view": {
      const entries = entriesIn(interpreter, value.dict);
      if (value.shows === "items") return sequenceFrom(entries.map((entry) => tuple([...entry])));
      return sequenceFrom(entries.map(([key, entry]) => (value.shows === "keys" ? key : entry)));
    }
    case "class":
      return value.type.members && sequenceFrom([...value.type.members.values()]);
    default:
      return undefined;
  }
}

/** The Python type of a list, a tuple, a range or the pieces of a split. Undefined where it was not recorded. */
export function sequenceType(value: Value): string | undefined {
  if (value.kind === "list" || value.kind === "tuple") return value.kind;
  return value.kind === "lazy" && value.type !== PIECES ? value.type : undefined;
}

/** The type of a split's result where it may be a list or a tuple. */
export const PIECES = "sequence of pieces";

/** Whether a tuple is a shape of a framework whose shapes equal lists and can be added to them. */
export function mixesWithLists(value: Value): boolean {
  const isLenient = (item: Value): boolean =>
    item.kind === "int" &&
    item.lengthOf !== undefined &&
    !STRICT_SHAPES.includes(item.lengthOf.node.framework ?? "");
  return value.kind === "tuple" && value.items.some(isLenient);
}

/** The frameworks whose shapes are true tuples. */
const STRICT_SHAPES = ["torch", "numpy", "jax", "mlx"];

/** Going through these pieces would use up the steps, and the split is worth more than what follows it. */
export function isTooLong(interpreter: Interpreter, sequence: PythonIterator["source"]): boolean {
  return sequence?.costly === true && sequence.length * STEPS_PER_PIECE > interpreter.budget.left;
}

export function itemsOf(interpreter: Interpreter, sequence: LazySequence | undefined): Value[] {
  if (!sequence || isTooLong(interpreter, sequence)) unsupported();
  interpreter.budget.spend(sequence.length);
  const items: Value[] = [];
  for (let index = 0; index < sequence.length; index++) items.push(sequence.at(index));
  return items;
}

/** A list that remembers the split whose pieces its items stand for. */
export function listFrom(
  interpreter: Interpreter,
  source: PythonIterator["source"],
  items: Value[],
  kind: "list" | "tuple" = "list",
): Value {
  if (source?.site && items.length === source.length) interpreter.trace.siteOf.set(items, source.site);
  return { kind, items };
}

/** A value as a framework can take it, with lazy sequences written out. Unknown entries are added to `unknowns`. */
export function spelledOut(interpreter: Interpreter, value: Value, unknowns: Value[], depth = 0): Value {
  if (value.kind === "int") return value;
  if (depth > LIMITS.nesting)
    throw new LimitError(`A list is nested more than ${LIMITS.nesting} deep, which is the limit.`);
  if (value.kind === "unknown") unknowns.push(value);
  if (value.kind === "tensor") interpreter.changes.checkKnown(value.node);
  if (value.kind === "slice") {
    for (const bound of [value.start, value.stop, value.step])
      spelledOut(interpreter, bound, unknowns, depth + 1);
  }
  const written =
    value.kind === "lazy"
      ? { ...list(itemsOf(interpreter, sequenceOf(interpreter, value))), origin: value.origin }
      : value;
  if (written.kind !== "list" && written.kind !== "tuple") return value;
  interpreter.changes.checkKnown(written.items);
  interpreter.budget.read(written.items.length + READS_PER_LIST);
  return {
    ...written,
    items: written.items.map((item) => spelledOut(interpreter, item, unknowns, depth + 1)),
  };
}

/** An integer, or a tensor that holds one. */
export function integerOf(value: Value | undefined): number {
  if (value?.kind === "tensor") {
    const { tensor } = latest(value.node);
    if (tensor.known && tensor.shape.length === 0 && isInteger(tensor.dtype)) return Number(tensor.at([]));
  }
  if (value?.kind === "float") {
    raise(
      "TypeError",
      `${value.value} is a float here, and a whole number is needed. \`//\` divides to one.`,
      "bad-type",
    );
  }
  return numberOf(value && plainOf(value)) ?? unsupported();
}

export function positionIn(length: number, index: Value): number {
  const position = integerOf(index);
  if (position < -length || position >= length) {
    raise("IndexError", `There is no index ${position} among ${plural(length, "item")}.`);
  }
  return position < 0 ? position + length : position;
}

export function rangeOf(start: number, stop: number, step: number, at = int, costly = false): LazySequence {
  if (step === 0) raise("ValueError", "A step cannot be 0.");
  const length = Math.max(Math.ceil((stop - start) / step), 0);
  return new LazySequence(length, (index) => at(start + index * step), undefined, costly);
}

export function sliceOf(sequence: LazySequence, slice: Value & { kind: "slice" }): LazySequence {
  const { length } = sequence;
  const step = slice.step.kind === "none" ? 1 : integerOf(slice.step);
  const [lowest, highest] = step < 0 ? [-1, length - 1] : [0, length];
  const clamp = (bound: Value, otherwise: number): number => {
    if (bound.kind === "none") return otherwise;
    const position = integerOf(bound);
    return Math.min(Math.max(position < 0 ? position + length : position, lowest), highest);
  };
  const [first, last] = step < 0 ? [highest, lowest] : [lowest, highest];
  return rangeOf(clamp(slice.start, first), clamp(slice.stop, last), step, sequence.at, sequence.costly);
}

/** `container[index]` for Python's own sequences. */
export function subscript(interpreter: Interpreter, container: Value, index: Value): Value {
  if (container.kind === "iterator" || container.kind === "view" || container.kind === "set")
    raise(
      "TypeError",
      "A generator, a set or a dict's view has no items by position. `list(…)` makes a list of it.",
    );
  if (container.kind === "class") unsupported();
  const sequence = sequenceOf(interpreter, container) ?? unsupported();
  if (index.kind !== "slice") return sequence.at(positionIn(sequence.length, index));
  const part = sliceOf(sequence, index);
  if (container.kind === "lazy") return lazy(part, container.type);
  const items = itemsOf(interpreter, part);
  if (container.kind === "list" || container.kind === "tuple") return { kind: container.kind, items };
  return str(items.map((item) => (item.kind === "str" ? item.value : "")).join(""));
}

export function unknownsIn(interpreter: Interpreter, value: Value): Value[] {
  const unknowns: Value[] = [];
  spelledOut(interpreter, value, unknowns);
  return unknowns;
}
