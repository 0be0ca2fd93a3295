import { combineEach } from "../tensor/combine-each";
import { type DType, isFloat, isHalf, type Scalar } from "../tensor/dtype";
import type { ElementBatch } from "../tensor/element-batch";
import { allWithin, convertNumbers, type Numbers, numbersFrom } from "../tensor/numbers";
import { axesOf, elementCount, unravel } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { listed } from "./create";
import { convert, costOf, denseTensor } from "./dense";
import { type MappedTensor, mixingMap, unmoved } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import { expand, permute } from "./views";

export interface Operator {
  (...values: Scalar[]): Scalar;
  /** The same for many elements, with an array for each operand. It may write over those. */
  each?(operands: Numbers[]): Numbers | undefined;
}

/** Holds for two numbers or for two bigints, which the type system cannot say. */
type BinaryFormula = (left: number, right: number) => number | boolean;

interface BinaryArithmetic {
  formula: BinaryFormula;
  /** Frameworks round its floats in ways of their own. */
  integersOnly?: boolean;
  /** The largest integer that the formula can take as a number, where that is not `LARGEST_OPERAND`. */
  largestOperand?: number;
}

/** Two integers up to this size have an exact sum in float64. */
const LARGEST_OPERAND = 2 ** 52;
const LARGEST_INT32 = 2 ** 31 - 1;

/** It has the sign of the divisor, as in Python. */
function remainder(left: number, right: number): number {
  const rest = left % right;
  return rest && rest < 0 !== right < 0 ? rest + right : rest;
}

function floorQuotient(left: number, right: number): number {
  const quotient = (left - remainder(left, right)) / right;
  return typeof quotient === "number" ? Math.round(quotient) : quotient;
}

const ARITHMETIC = {
  add: { formula: (left, right) => left + right },
  sub: { formula: (left, right) => left - right },
  mul: { formula: (left, right) => left * right },
  truediv: { formula: (left, right) => left / right },
  floordiv: { formula: floorQuotient },
  truncdiv: { formula: (left, right) => (left - (left % right)) / right, integersOnly: true },
  mod: { formula: remainder },
  pow: { formula: (left, right) => left ** right, integersOnly: true },
  maximum: { formula: (left, right) => (left < right || Number.isNaN(right) ? right : left) },
  minimum: { formula: (left, right) => (left > right || Number.isNaN(right) ? right : left) },
  and: { formula: (left, right) => left & right, largestOperand: LARGEST_INT32 },
  or: { formula: (left, right) => left | right, largestOperand: LARGEST_INT32 },
  xor: { formula: (left, right) => left ^ right, largestOperand: LARGEST_INT32 },
  lt: { formula: (left, right) => left < right },
  le: { formula: (left, right) => left <= right },
  gt: { formula: (left, right) => left > right },
  ge: { formula: (left, right) => left >= right },
  eq: { formula: (left, right) => left === right },
  ne: { formula: (left, right) => left !== right },
} satisfies Record<string, BinaryArithmetic>;

export type ArithmeticName = keyof typeof ARITHMETIC;

/** The operator as a dtype carries it out. There is none where frameworks round in ways of their own. */
export function operatorFor(name: ArithmeticName, dtype: DType): Operator | undefined {
  const arithmetic: BinaryArithmetic = ARITHMETIC[name];
  if (isHalf(dtype) || (isFloat(dtype) && arithmetic.integersOnly)) return undefined;
  const { formula, largestOperand = LARGEST_OPERAND } = arithmetic;
  const widen = (value: Scalar = 0): number =>
    (isFloat(dtype) ? convert(value, dtype) : BigInt(convert(value, dtype))) as number;
  const operator: Operator = (left, right) => {
    const result = formula(widen(left), widen(right));
    return typeof result === "boolean" ? Number(result) : result;
  };
  const ifExact = (numbers: Numbers | undefined, largest: number): Numbers | undefined =>
    numbers && (isFloat(dtype) || allWithin(numbers, -largest, largest)) ? numbers : undefined;
  operator.each = (operands) => {
    const [left, right] = operands.map((numbers) => ifExact(convertNumbers(numbers, dtype), largestOperand));
    if (!left || !right) return undefined;
    combineEach(name, formula, left, right);
    return ifExact(left, Number.MAX_SAFE_INTEGER);
  };
  return operator;
}

function applyToBatch(operator: Operator, operands: Tensor[], batch: ElementBatch): Numbers | undefined {
  const columns = operands.map((operand) => batch.valuesOf(operand));
  if (!columns.every((column) => column !== undefined)) return undefined;
  if (operator.each) return operator.each(columns);
  const [only] = columns;
  return numbersFrom(batch.places.length, (member) =>
    only && columns.length === 1
      ? operator(only[member] as number)
      : operator(...columns.map((column) => column[member] as number)),
  );
}

export function broadcastShape(shapes: readonly number[][]): number[] {
  return shapes.reduce((first, second) => {
    const [long, short] = first.length < second.length ? [second, first] : [first, second];
    return long.map((length, axis) => {
      const other = short[axis - long.length + short.length] ?? 1;
      if (length === other || length === 1 || other === 1) return length === 1 ? other : length;
      throw new ArgumentMismatch(
        "broadcast",
        `${formatShape(first)} and ${formatShape(second)} do not broadcast: ${length} meets ${other}, and neither is 1.`,
      );
    });
  });
}

/** Applies an operator to each element, with broadcasting. Without one, only the shape is worked out. */
export function elementwise(
  inputs: readonly Tensor[],
  dtype: DType,
  operator: Operator | undefined,
  stridesFor?: (shape: number[], operands: Tensor[]) => number[] | undefined,
): MappedTensor {
  const shape = broadcastShape(inputs.map((input) => input.shape));
  const stretched = inputs.map((input) => expand(input, shape));
  const operands = stretched.map((step) => step.tensor);
  const formula = operator && {
    // A sum, so that adding a tensor to itself over and over cannot double the cost each time unnoticed.
    cost: inputs.reduce((cost, input) => cost + costOf(input), 0),
    at: (index: number[]) => operator(...operands.map((operand) => operand.at(index))),
    atEach: (batch: ElementBatch) => applyToBatch(operator, operands, batch),
  };
  return {
    tensor: denseTensor(shape, dtype, formula, stridesFor?.(shape, operands)),
    maps: stretched.flatMap((step) => step.maps),
  };
}

/** Values that depend on many others are worked out at once, and only for tensors up to this size. */
const SMALL = 4096;

/** Every value of a small tensor whose values are known, in row-major order. */
export function smallValues(tensor: Tensor, spend: (steps: number) => void): Scalar[] | undefined {
  if (!tensor.known || tensor.size > SMALL) return undefined;
  spend(tensor.size * (1 + (tensor.size && costOf(tensor))));
  return Array.from({ length: tensor.size }, (_, place) => tensor.at(unravel(place, tensor.shape)));
}

/** Running totals along an axis, from the input's values where they are given. */
export function accumulate(
  input: Tensor,
  axis: number,
  dtype: DType,
  values?: Scalar[],
  arithmetic: ArithmeticName = "add",
): MappedTensor {
  const { shape } = input;
  const add = operatorFor(arithmetic, dtype);
  const inner = elementCount(shape.slice(axis + 1));
  const totals: Scalar[] = [];
  values?.forEach((value, place) => {
    totals.push(add && unravel(place, shape)[axis] ? add(totals[place - inner] ?? 0, value) : value);
  });
  return unmoved(listed(shape, dtype, add && values && totals));
}

/** Folds axes away. `fold` gets the input with those axes last, and gives the values if it can. */
export function reduce(
  input: Tensor,
  axes: readonly number[],
  keep: boolean,
  dtype: DType,
  fold: (grouped: Tensor, groupSize: number) => Scalar[] | undefined,
): MappedTensor {
  const others = axesOf(input.shape).filter((axis) => !axes.includes(axis));
  const kept = keep ? input.shape.map((_, axis) => (others.includes(axis) ? axis : undefined)) : others;
  const values = fold(
    permute(input, [...others, ...axes]).tensor,
    elementCount(axes.map((axis) => input.shape[axis] ?? 1)),
  );
  const shape = kept.map((axis) => input.shape[axis ?? -1] ?? 1);
  return { tensor: listed(shape, dtype, values), maps: [mixingMap(kept)] };
}

/** The shape of a matrix product, without its values. */
export function matrixProduct(left: Tensor, right: Tensor, dtype: DType): MappedTensor {
  const inner = left.shape.at(-1);
  if (inner === undefined || inner !== (right.shape.at(-2) ?? right.shape[0])) {
    throw new ArgumentMismatch(
      "product",
      `${formatShape(left.shape)} and ${formatShape(right.shape)} cannot be multiplied: their inner lengths must match.`,
    );
  }
  const batch = broadcastShape([left.shape.slice(0, -2), right.shape.slice(0, -2)]);
  const rows = [...batch, ...left.shape.slice(-2, -1)];
  const shape = [...rows, ...right.shape.slice(1).slice(-1)];
  const aligned = sameStart(rows, left.shape);
  return {
    tensor: denseTensor(shape, dtype),
    maps: [
      mixingMap(shape.map((_, axis) => (aligned && axis < rows.length ? axis : undefined))),
      mixingMap(shape.map((_, axis) => (axis === rows.length ? right.shape.length - 1 : undefined))),
    ],
  };
}

function sameStart(start: readonly number[], shape: readonly number[]): boolean {
  return start.join() === shape.slice(0, -1).join();
}
