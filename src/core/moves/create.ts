import { convert, holdsExactly } from "../tensor/convert";
import type { DType, Scalar } from "../tensor/dtype";
import { checkShape, elementCount, ravel } from "../tensor/shape";
import { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { denseTensor } from "./dense";
import { ArgumentMismatch } from "./mismatch";

/** A tensor of one value, or of unknown values. */
export function filled(shape: number[], dtype: DType, value?: Scalar, strides?: number[]): Tensor {
  if (shape.some((length) => length < 0)) {
    throw new ArgumentMismatch("negative", `The shape ${formatShape(shape)} has a negative length.`);
  }
  if (value === undefined) return denseTensor(shape, dtype, undefined, strides);
  checkShape(shape);
  const length = elementCount(shape);
  return new Tensor({ kind: "constant", length, value: convert(value, dtype) }, dtype, shape, strides);
}

export function counting(length: number, start: number, step: number, dtype: DType): Tensor {
  checkShape([length]);
  const last = start + (length - 1) * step;
  const exact = [start, last, last - step].every(
    (value) => Number.isInteger(value) && holdsExactly(dtype, value),
  );
  return exact && Number.isInteger(step)
    ? new Tensor({ kind: "range", length, start, step }, dtype, [length])
    : denseTensor([length], dtype, { cost: 0, at: ([position = 0]) => start + position * step });
}

/** A tensor of these values, in row-major order. */
export function listed(shape: number[], dtype: DType, values?: readonly Scalar[]): Tensor {
  return denseTensor(shape, dtype, values && { cost: 0, at: (index) => values[ravel(index, shape)] ?? 0 });
}
