import { Refusal } from "../../core/refusal";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { Pieces } from "../../core/tensor/pieces";
import type { Tensor } from "../../core/tensor/tensor";
import { latest } from "../../operations/tensor-node";
import type { Interpreter } from "../state/interpreter";
import { spanOf } from "../syntax/tree";
import type { LastValue } from "../trace";
import { lazySequenceOf, type Value } from "../values/value";
import { ifFollowed } from "./attempt";
import { sequenceOf } from "./python/sequences";

/** A longer list is not looked into, unless it is a split's own result. */
const MOST_ITEMS = 1000;

/** What the snippet's last statement gives. Undefined where that is no expression and no assignment. */
export function lastValueOf(interpreter: Interpreter): LastValue | undefined {
  const value = interpreter.trace.result;
  const statement = interpreter.snippet.statements.at(-1);
  if (statement?.type === "broken") return { kind: "unfollowed", span: spanOf(statement) };
  if (!value || statement?.type !== "assign") return undefined;
  if (value.kind === "unknown") return { kind: "unfollowed", span: spanOf(value.unknown.expression) };
  if (value.kind !== "tensor") return describeItems(interpreter, value);
  const node = latest(value.node);
  const isUnpacked = statement.targets.some(({ type }) => type === "tuple" || type === "list");
  return isUnpacked && node.tensor.shape.length > 0
    ? { kind: "pieces", pieces: rowsOf(node.tensor) }
    : { kind: "tensor", node };
}

/** Unpacking a tensor splits it along its first axis. */
export function rowsOf(tensor: Tensor): Pieces {
  const [length = 0] = tensor.shape;
  return new Pieces(tensor, 0, cutsFromRuns(length, [1, length]), { view: true, removesAxis: true });
}

function describeItems(interpreter: Interpreter, value: Value): LastValue {
  const site = lazySequenceOf(value)?.site;
  // After a write to the input, the split's own pieces hold the old values.
  if (site && !(site.outcome instanceof Refusal) && latest(site.input) === site.input)
    return { kind: "pieces", pieces: site.outcome };
  const sequence = ifFollowed(interpreter, () => sequenceOf(interpreter, value));
  if (!sequence || sequence.length > MOST_ITEMS) return { kind: "other" };
  const items = Array.from({ length: sequence.length }, (_, index) => sequence.at(index));
  const unknown = items.find((item) => item.kind === "unknown")?.unknown;
  if (unknown) return { kind: "unfollowed", span: spanOf(unknown.expression) };
  const pieces = items.flatMap((item) => (item.kind === "tensor" ? [latest(item.node).tensor] : []));
  return pieces.length === items.length ? { kind: "pieces", pieces } : { kind: "other" };
}
