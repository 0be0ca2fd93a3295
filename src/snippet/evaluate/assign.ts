import { Refusal } from "../../core/refusal";
import { plural } from "../../core/words";
import type { Interpreter } from "../state/interpreter";
import { StopSignal } from "../state/signals";
import { type Expression, isStarred, isTextKeyed, spanOf } from "../syntax/tree";
import { stateMakeups } from "../unknowns/given-axes";
import { forgetAttributes, mayShare } from "../unknowns/hidden-writes";
import { raise } from "../values/errors";
import type { LazySequence } from "../values/lazy-sequence";
import { LONGEST_WRITTEN_OUT } from "../values/lazy-sequence";
import type { Unknown } from "../values/unknown";
import { roleOf, unknownValue } from "../values/unknown";
import { lazy, list, NONE, numberOf, type Value } from "../values/value";
import { ifFollowed, isFollowed } from "./attempt";
import { noteChange, setItem } from "./change-items";
import { noteAssignment } from "./last-tensor";
import { writeAttribute } from "./objects/write-attributes";
import { indexableOf, itemsIn } from "./python/iteration";
import { itemsOf, listFrom, rangeOf, sequenceOf } from "./python/sequences";
import { unpackingOf } from "./unpacking";

/** Gives a value to a target. `names` is false for a parameter or a loop's variable, which names no piece. */
export function assign(interpreter: Interpreter, target: Expression, value: Value, names = true): void {
  if (value.kind === "tensor" && isTextKeyed(target)) value.node.name ??= interpreter.snippet.textOf(target);
  if (target.type === "group") assign(interpreter, target.operand, value, names);
  else if (target.type === "tuple" || target.type === "list") unpack(interpreter, target, value, names);
  else if (target.type === "index")
    setItem(
      interpreter,
      interpreter.evaluate(target.base),
      interpreter.evaluate(target.index),
      value,
      target,
    );
  else if (target.type === "name" || target.type === "attribute") {
    const settled = withAnswer(interpreter, target, value);
    if (settled.kind === "unknown" && target.type === "name")
      noteUnknownVariable(interpreter, target, settled.unknown, names);
    if (names) nameValue(interpreter, target, settled);
    if (target.type === "name")
      interpreter.scopes.write(interpreter.scopes.scopeOf(target.name), target.name, target, settled);
    else setAttribute(interpreter, target, settled);
  }
}

/** An unknown can be asked for by its variable, unless that name has stood for something else and would be ambiguous. */
function noteUnknownVariable(
  { unknowns, scopes }: Interpreter,
  target: Expression<"name">,
  unknown: Unknown,
  names: boolean,
): void {
  const isNew =
    !unknowns.names.has(target.name) && !scopes.current.find(target.name) && !unknowns.answerFor(target);
  if (isNew && names) unknown.variable ??= target;
  unknowns.names.add(target.name);
}

/** A `# given` line can name a variable that is set from something unknown. Opened data replaces even a known one. */
function withAnswer(interpreter: Interpreter, target: Expression, value: Value): Value {
  const replaced = value.kind === "unknown" || interpreter.unknowns.answerFor(target)?.overrides;
  const given = replaced ? interpreter.unknowns.given(target, true) : undefined;
  if (given?.kind === "tensor" && value.kind === "tensor") given.node.framework = value.node.framework;
  if (!given && value.kind === "tensor") stateMakeups(interpreter, target, value.node);
  return given ?? value;
}

/** Gives the name of a variable to the tensor, the piece or the axis that it holds, if that has none yet. */
function nameValue(interpreter: Interpreter, target: Expression, value: Value): void {
  const name = interpreter.snippet.textOf(target);
  if (name === "_") return;
  noteAssignment(interpreter, target, name, value);
  const axis = value.kind === "int" && value.lengthOf?.node.axes[value.lengthOf.axis];
  if (axis) axis.name ??= name;
  if (value.kind !== "tensor") return;
  const { node } = value;
  node.name ??= name;
  const pieceNames = node.piece && interpreter.trace.siteOf.get(node)?.pieceNames;
  if (node.piece && !pieceNames?.has(node.piece.index)) pieceNames?.set(node.piece.index, name);
}

function setAttribute(interpreter: Interpreter, target: Expression<"attribute">, value: Value): void {
  const owner = interpreter.evaluate(target.base);
  const isWritten = isFollowed(interpreter, () =>
    writeAttribute(interpreter, owner, target.name, value, target),
  );
  if (!isWritten) forgetAttributes(interpreter, owner);
  noteChange(interpreter, target.base);
}

type TargetList = Expression<"tuple" | "list">;

function unpackUnknown(interpreter: Interpreter, targets: TargetList, value: Value, names: boolean): void {
  const { items } = targets;
  const role = roleOf(value);
  const pending = value.kind === "unknown" && interpreter.trace.pendingSplits.get(value.unknown.expression);
  if (pending) pending.unpacking = unpackingOf(interpreter, targets);
  const derived = role === "pieces" || role === "value" || role === "tensor";
  for (const item of items) {
    const target = isStarred(item) ? item.operand : item;
    const own = role === "pieces" && !isStarred(item) ? "tensor" : role;
    const part = derived
      ? unknownValue(target, { role: own, dependencies: [{ value }] })
      : interpreter.unknowns.givenOrUnknown(target);
    assign(interpreter, target, mayShare([value], part), names);
  }
}

function checkCount(
  interpreter: Interpreter,
  target: TargetList,
  star: number,
  { length, site }: LazySequence,
): void {
  const wanted = target.items.length - Number(star >= 0);
  if (site && (!site.unpacking || length !== wanted)) {
    site.unpacking = unpackingOf(interpreter, target);
    interpreter.trace.show();
  }
  if (interpreter.snippet.javascript || (star < 0 ? length === wanted : length >= wanted)) return;
  const message = `${plural(length, site ? "piece" : "value")} cannot be unpacked into ${plural(wanted, "name")}${star < 0 ? "" : " and a starred one"}.`;
  throw new StopSignal({
    span: spanOf(target),
    message,
    refusal: new Refusal("ValueError", site ? "unpack-mismatch" : "other", message),
    site,
  });
}

function unpackable(interpreter: Interpreter, value: Value, target: TargetList): LazySequence | undefined {
  if (value.kind === "unknown") return undefined;
  if (
    (numberOf(value) !== undefined || value.kind === "none") &&
    !interpreter.snippet.javascript &&
    interpreter.paths.isCertain
  )
    raise("TypeError", "A number or None cannot be unpacked into several names.");
  const indexable = indexableOf(interpreter, value, target);
  if (indexable) return indexable;
  const source = value.kind === "iterator" ? value.iterator.source : undefined;
  return sequenceOf(interpreter, listFrom(interpreter, source, itemsIn(interpreter, value, target)));
}

function unpack(interpreter: Interpreter, target: TargetList, value: Value, names: boolean): void {
  const sequence = ifFollowed(interpreter, () => unpackable(interpreter, value, target));
  if (!sequence) {
    unpackUnknown(interpreter, target, value, names);
    return;
  }
  const { items } = target;
  const star = items.findIndex(isStarred);
  checkCount(interpreter, target, star, sequence);
  interpreter.trace.progress++;
  const extra = sequence.length - items.length;
  // Every item is read before any is assigned, since a target may be an entry of the same list.
  const values = items.map((item, place) => {
    const index = star >= 0 && place > star ? place + extra : place;
    if (place === star) {
      const rest = rangeOf(place, place + extra + 1, 1, sequence.at, sequence.costly);
      return rest.length > LONGEST_WRITTEN_OUT ? lazy(rest, "list") : list(itemsOf(interpreter, rest));
    }
    if (index >= sequence.length) return NONE;
    const name = interpreter.snippet.textOf(item);
    if (names && name !== "_" && !sequence.site?.pieceNames.has(index))
      sequence.site?.pieceNames.set(index, name);
    return sequence.at(index);
  });
  for (const [place, item] of items.entries())
    assign(interpreter, isStarred(item) ? item.operand : item, values[place] ?? NONE, names);
}

/** Makes each variable of a target unknown. With `value`, that is what each becomes. Each may be a part of `source`. */
export function assignUnknown(
  interpreter: Interpreter,
  target: Expression,
  value?: Value,
  source?: Value,
): void {
  if (target.type === "tuple" || target.type === "list")
    for (const item of target.items) assignUnknown(interpreter, item, value, source);
  else if (target.type === "group" || isStarred(target))
    assignUnknown(interpreter, target.operand, value, source);
  else
    assign(
      interpreter,
      target,
      mayShare([source], value ?? interpreter.unknowns.givenOrUnknown(target)),
      false,
    );
}
