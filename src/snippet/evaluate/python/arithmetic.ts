import { LIMITS, LimitError } from "../../../core/limits";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { dictValue } from "../../values/dict";
import { raise, unsupported } from "../../values/errors";
import { bool, float, int, list, numberOf, plainOf, str, tuple, type Value } from "../../values/value";
import { equals, hasItem, isSameObject, order } from "./comparisons";
import { entriesIn } from "./dict-entries";
import { formatWithPercent } from "./format";
import { integerOf, itemsOf, mixesWithLists, sequenceOf, sequenceType } from "./sequences";
import { operateOnSets } from "./sets";

/** Python's remainder takes the sign of the divisor. */
function remainder(left: number, right: number): number {
  const rest = left % right;
  return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest;
}

function floorDivide(left: number, right: number): number {
  const rest = left % right;
  return Math.round((left - rest) / right) - Number(rest !== 0 && rest < 0 !== right < 0);
}

type Calculation = (left: number, right: number) => number;

const CALCULATIONS: Record<string, Calculation> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "//": floorDivide,
  "%": remainder,
  "**": (left, right) => left ** right,
};

const BITWISE: Record<string, Calculation> = {
  "<<": (left, right) => (right < 0 ? unsupported() : left && left * 2 ** right),
  ">>": (left, right) => (right < 0 ? unsupported() : Math.floor(left / 2 ** Math.min(right, 64))),
  "&": (left, right) => Number(BigInt(left) & BigInt(right)),
  "|": (left, right) => Number(BigInt(left) | BigInt(right)),
  "^": (left, right) => Number(BigInt(left) ^ BigInt(right)),
};

const DIVISIONS = ["/", "//", "%"];
/** On two bools these give a bool. */
const LOGICAL = ["&", "|", "^"];

const ORDERS: Record<string, (difference: number) => boolean> = {
  "<": (difference) => difference < 0,
  "<=": (difference) => difference <= 0,
  ">": (difference) => difference > 0,
  ">=": (difference) => difference >= 0,
};

export function checkedInt(value: number): Value {
  if (!(Math.abs(value) <= LIMITS.integer))
    throw new LimitError("This number is too large: the limit is 2^53.");
  return int(value);
}

function calculate(interpreter: Interpreter, operator: string, left: Value, right: Value): Value {
  const [first, second] = [numberOf(left) ?? unsupported(), numberOf(right) ?? unsupported()];
  if ((second === 0 && DIVISIONS.includes(operator)) || (first === 0 && second < 0 && operator === "**")) {
    raise("ZeroDivisionError", "This divides by zero.");
  }
  const whole = left.kind !== "float" && right.kind !== "float";
  const calculation = CALCULATIONS[operator] ?? (whole ? BITWISE[operator] : undefined) ?? unsupported();
  if (interpreter.snippet.javascript) {
    const value = operator === "%" ? first % second : calculation(first, second);
    return Number.isInteger(value) ? checkedInt(value) : float(value);
  }
  const value = calculation(first, second);
  if (Number.isNaN(value)) unsupported();
  if (left.kind === "bool" && right.kind === "bool" && LOGICAL.includes(operator)) return bool(value !== 0);
  return whole && operator !== "/" && !(operator === "**" && second < 0) ? checkedInt(value) : float(value);
}

export function repeatSequence(interpreter: Interpreter, sequence: Value, count: Value): Value {
  const times = Math.max(integerOf(count), 0);
  if (sequence.kind === "str") {
    interpreter.budget.spend(sequence.value.length * times);
    return str(sequence.value.repeat(sequence.value ? times : 0));
  }
  if (
    sequence.kind !== "list" &&
    sequence.kind !== "tuple" &&
    (sequence.kind !== "lazy" || sequence.type === "range")
  )
    unsupported();
  const once = "items" in sequence ? sequence.items : itemsOf(interpreter, sequence.sequence);
  const length = once.length * times;
  interpreter.budget.spend(length);
  const items: Value[] = [];
  while (items.length < length) for (const item of once) items.push(item);
  return { kind: sequenceType(sequence) === "tuple" ? "tuple" : "list", items };
}

function concatenate(interpreter: Interpreter, left: Value, right: Value): Value {
  if (left.kind === "str" && right.kind === "str") {
    interpreter.budget.spend(left.value.length + right.value.length);
    return str(left.value + right.value);
  }
  const sides = [left, right];
  const types = sides.map(sequenceType);
  const isSequence = (side: Value): boolean =>
    "items" in side || (side.kind === "lazy" && side.type !== "range");
  if (!sides.every(isSequence)) {
    const isPlain = (side: Value): boolean =>
      isSequence(side) || "value" in side || side.kind === "none" || side.kind === "lazy";
    if (!sides.every(isPlain)) unsupported();
    raise("TypeError", "These two cannot be added, since they are not of one type.");
  }
  if (types.includes("list") && types.includes("tuple") && !sides.some(mixesWithLists))
    raise(
      "TypeError",
      "A tuple and a list cannot be added. A shape is a tuple, so write `shape + (2, 3)` or `[*shape, 2, 3]`.",
    );
  const items = sides.flatMap((side) => itemsOf(interpreter, sequenceOf(interpreter, side)));
  return types.includes("tuple") && !types.includes("list") ? tuple(items) : list(items);
}

/** A binary operator on Python's own values. */
export function operate(
  interpreter: Interpreter,
  operator: string,
  first: Value,
  second: Value,
  expression: Expression,
): Value {
  if (operator === "is" || operator === "is not")
    return bool(isSameObject(first, second) === (operator === "is"));
  const [left, right] = [plainOf(first), plainOf(second)];
  if (operator === "==" || operator === "!=")
    return bool(equals(interpreter, left, right, expression) === (operator === "=="));
  if (operator === "in" || operator === "not in")
    return bool(hasItem(interpreter, right, left, expression) === (operator === "in"));
  if (left.kind === "set" || left.kind === "view") return operateOnSets(interpreter, operator, left, right);
  const holds = ORDERS[operator];
  if (holds) return bool(holds(order(interpreter, left, right, expression)));
  const isNumber = numberOf(left) !== undefined;
  if ((isNumber && numberOf(right) !== undefined) || interpreter.snippet.javascript)
    return calculate(interpreter, operator, left, right);
  if (left.kind === "dict" && right.kind === "dict" && operator === "|" && left.dict.type === "dict")
    return dictValue([...entriesIn(interpreter, left.dict), ...entriesIn(interpreter, right.dict)]);
  if (left.kind === "str" && operator === "%") return str(formatWithPercent(interpreter, left.value, right));
  if (operator === "*")
    return isNumber ? repeatSequence(interpreter, right, left) : repeatSequence(interpreter, left, right);
  // `int | None`, which `isinstance` takes as it does a tuple of types.
  if (operator === "|" && left.kind === "path" && right.kind === "path" && !left.path.includes("."))
    return tuple([left, right]);
  return operator === "+" ? concatenate(interpreter, left, right) : unsupported();
}
