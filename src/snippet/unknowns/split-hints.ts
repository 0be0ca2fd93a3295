// What a split call tells of an unknown argument, so that the answer that is suggested for it is a possible one.

import { isListMode } from "../../core/partitions/cuts";
import type { Call, Parameter } from "../../frameworks/types";
import type { Interpreter } from "../state/interpreter";
import type { NeedHint } from "../state/unknowns";
import { type Expression, isStarred, lastName } from "../syntax/tree";
import type { Unknown } from "../values/unknown";
import { numberOf, type Value } from "../values/value";

/** The rank of a suggested shape when nothing says otherwise. */
export const USUAL_RANK = 3;

/** Calls that are tied to one axis, as `hsplit` and `vsplit` are, speak of rows and columns. */
const MATRIX_RANK = 2;

/** Functions and methods that give a list or a vector, whatever they are given. */
const LIST_MAKERS = [
  "list",
  "tuple",
  "sorted",
  "accumulate",
  "tolist",
  "cumsum",
  "where",
  "nonzero",
  "flatnonzero",
  "diff",
  "unique",
  "bincount",
  "searchsorted",
  "arange",
  "linspace",
];

/** Whether the code makes a list here: `np.where(steps)[0] + 1`, or `[len(row) for row in rows]`. */
function makesList(expression: Expression): boolean {
  switch (expression.type) {
    case "list":
    case "tuple":
    case "comprehension":
      return true;
    case "group":
      return makesList(expression.operand);
    case "binary":
      return makesList(expression.base) || makesList(expression.right);
    case "index":
      return expression.index.type === "slice" || givesOneListPerAxis(expression.base);
    case "call":
      return LIST_MAKERS.includes(lastName(expression.base));
    default:
      return false;
  }
}

function givesOneListPerAxis(expression: Expression): boolean {
  return expression.type === "call" && ["where", "nonzero"].includes(lastName(expression.base));
}

function isList({ rank, expression }: Unknown): boolean {
  return rank === undefined ? makesList(expression) : rank > 0;
}

/** How many names the running statement unpacks its value into. */
function namesOnTheLeft({ stack: { statement } }: Interpreter): number | undefined {
  const [target] = statement?.type === "assign" ? statement.targets : [];
  const unpacks = target && "items" in target && target.type !== "slice" && !target.items.some(isStarred);
  return unpacks ? target.items.length : undefined;
}

/** The usual rank, or the least that has the axis which the call cuts. */
function rankFor(call: Call, bound: Map<Parameter, Value> | undefined): number {
  const written = [...(bound ?? [])].find(([{ role }]) => role === "axis")?.[1];
  const usual = call.fixedAxis ? MATRIX_RANK : USUAL_RANK;
  const axis = call.fixedAxis?.(usual) ?? numberOf(written) ?? 0;
  return Math.max(usual, axis < 0 ? -axis : axis + 1);
}

export function hintFor(
  interpreter: Interpreter,
  call: Call,
  bound: Map<Parameter, Value> | undefined,
  parameter: Parameter | undefined,
  value: Value,
): NeedHint {
  if (parameter?.role === "axis") return { role: "axis" };
  const pieces = namesOnTheLeft(interpreter);
  if (parameter?.role === "input") return { pieces, rank: rankFor(call, bound) };
  const modes = parameter?.entry === undefined ? parameter?.takes : undefined;
  if (!modes || value.kind !== "unknown") return { pieces };
  const list = modes.includes("positions") ? "positions" : "sizes";
  if (modes.every(isListMode) || (modes.some(isListMode) && isList(value.unknown)))
    return { pieces, role: list, entries: value.unknown.entries };
  return { pieces, role: modes.includes("count") ? "count" : undefined };
}
