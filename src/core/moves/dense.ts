import { LIMITS } from "../limits";
import { convert } from "../tensor/convert";
import type { DType, Scalar } from "../tensor/dtype";
import { ElementBatch } from "../tensor/element-batch";
import { convertNumbers, type Numbers, numbersFrom } from "../tensor/numbers";
import { axesOf, checkShape, elementCount, rowMajorStrides } from "../tensor/shape";
import type { Storage } from "../tensor/storage";
import { Tensor } from "../tensor/tensor";
import { outermostFirst } from "./strides";

/** How many look-ups it takes to find one value. */
export function costOf({ storage, known }: Tensor): number {
  if (!known) return Number.POSITIVE_INFINITY;
  return storage.kind === "lazy" ? storage.depth : 0;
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
            const order = outermostFirst(strides);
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
