import { LIMITS } from "../limits";
import { bytesPerElement, type DType, isFloat, isHalf, type Scalar } from "../tensor/dtype";
import { ElementBatch } from "../tensor/element-batch";
import { decodeHalf, encodeHalf } from "../tensor/half";
import { convertNumbers, type Numbers, numbersFrom } from "../tensor/numbers";
import { axesOf, checkShape, elementCount, rowMajorStrides } from "../tensor/shape";
import type { Storage } from "../tensor/storage";
import { Tensor } from "../tensor/tensor";

/** The value as a dtype holds it. An integer is a bigint only when a number cannot hold it. */
export function convert(value: Scalar, dtype: DType): Scalar {
  const number = Number(value);
  if (dtype === "bool") return Number(number !== 0);
  if (isHalf(dtype)) return decodeHalf(encodeHalf(number, dtype), dtype);
  if (isFloat(dtype)) return dtype === "float32" ? Math.fround(number) : number;
  const whole = typeof value === "bigint" ? value : BigInt(Number.isFinite(number) ? Math.trunc(number) : 0);
  const wrapped = (dtype.startsWith("u") ? BigInt.asUintN : BigInt.asIntN)(8 * bytesPerElement(dtype), whole);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

/** How many look-ups it takes to find one value. */
export function costOf({ storage, known }: Tensor): number {
  return known ? (storage.kind === "lazy" ? storage.depth : 0) : Number.POSITIVE_INFINITY;
}

/** How to find a value, and what the look-ups that it makes cost in all. */
export interface Formula {
  cost: number;
  at(index: number[]): Scalar;
  /** The values of many elements at once. Without it, `at` is asked for each, which is several times slower. */
  atEach?(batch: ElementBatch): Numbers | undefined;
}

function evaluate(formula: Formula, batch: ElementBatch): Numbers | undefined {
  if (formula.atEach) return formula.atEach(batch);
  const index = axesOf(batch.shape);
  const positions = index.map((axis) => batch.positionsOn(axis));
  return numbersFrom(batch.places.length, (member) => {
    for (let axis = 0; axis < index.length; axis++) index[axis] = positions[axis]?.[member] ?? 0;
    return formula.at(index);
  });
}

/** A new tensor with no gaps. Its values are unknown without a formula, or with one that costs too much. */
export function denseTensor(
  shape: number[],
  dtype: DType,
  formula?: Formula,
  strides = rowMajorStrides(shape),
): Tensor {
  checkShape(shape);
  const length = elementCount(shape);
  const indexAt = (address: number): number[] =>
    shape.map((extent, axis) => Math.floor(address / (strides[axis] || 1)) % extent);
  const storage: Storage =
    formula && formula.cost < LIMITS.copyDepth
      ? {
          kind: "lazy",
          length,
          depth: formula.cost + 1,
          at: (address) => convert(formula.at(indexAt(address)), dtype),
          atEach(addresses) {
            const order = axesOf(shape).sort((one, other) => (strides[other] ?? 0) - (strides[one] ?? 0));
            const values = evaluate(formula, new ElementBatch(addresses, shape, order));
            return values && convertNumbers(values, dtype);
          },
        }
      : { kind: "unknown", length };
  return new Tensor(storage, dtype, shape, strides);
}

export function copyOf(input: Tensor, dtype: DType, strides?: number[]): Tensor {
  const formula: Formula = {
    cost: costOf(input),
    at: (index) => input.at(index),
    atEach: (batch) => batch.valuesOf(input),
  };
  return denseTensor(input.shape, dtype, formula, strides);
}

export type StridedShape = Pick<Tensor, "shape" | "strides">;

/** The strides of a dense tensor whose axes lie in this order, innermost first. */
export function stridesInOrder(shape: readonly number[], order: readonly number[]): number[] {
  const strides = [...shape];
  let stride = 1;
  for (const axis of order) {
    strides[axis] = stride;
    stride *= shape[axis] || 1;
  }
  return strides;
}

/**
 * The strides of a result that keeps the memory order of its operands. Where they disagree, the first that
 * has a say decides, or else row-major order wins.
 */
export function stridesAfter(
  shape: readonly number[],
  operands: readonly StridedShape[],
  firstDecides: boolean,
): number[] {
  const votesToSwap = (inner: number, outer: number): boolean[] =>
    operands.flatMap((operand) => {
      const [near, far] = [inner, outer].map((axis) =>
        operand.shape[axis] === 1 ? 0 : Math.abs(operand.strides[axis] ?? 0),
      );
      return near && far ? [near > far] : [];
    });
  const order = axesOf(shape).reverse();
  for (let next = 1; next < order.length; next++) {
    for (let earlier = next - 1, place = next; earlier >= 0; earlier--) {
      const [inner = 0, outer = 0] = [order[earlier], order[place]];
      const votes = votesToSwap(inner, outer);
      if (!votes.length) continue;
      if (firstDecides ? !votes[0] : votes.includes(false)) break;
      if (firstDecides) [order[earlier], order[place]] = [outer, inner];
      else order.splice(earlier, 0, ...order.splice(place, 1));
      place = earlier;
    }
  }
  return stridesInOrder(shape, order);
}
