import type { DType, Scalar } from "../tensor/dtype";
import { axesOf, elementCount, sameShape, unravel } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { listed } from "./create";
import { denseTensor } from "./dense";
import { broadcastShape } from "./elementwise";
import type { MappedTensor } from "./mapped-tensor";
import { mixingMap, unmoved } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import type { ArithmeticName } from "./operators";
import { operatorFor } from "./operators";
import { permute } from "./views";

/** Running totals along an axis, from the input's values where they are given. */
export function accumulate(
  input: Tensor,
  axis: number,
  dtype: DType,
  values?: Scalar[],
  arithmetic: ArithmeticName = "add",
): MappedTensor {
  const { shape } = input;
  const operator = operatorFor(arithmetic, dtype);
  const inner = elementCount(shape.slice(axis + 1));
  const totals: Scalar[] = [];
  if (!operator || !values) return unmoved(listed(shape, dtype));
  for (const [place, value] of values.entries()) {
    const isFirst = unravel(place, shape)[axis] === 0;
    totals.push(isFirst ? value : operator(totals[place - inner] ?? 0, value));
  }
  return unmoved(listed(shape, dtype, totals));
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
  const aligned = sameShape(rows, left.shape.slice(0, -1));
  return {
    tensor: denseTensor(shape, dtype),
    maps: [
      mixingMap(shape.map((_, axis) => (aligned && axis < rows.length ? axis : undefined))),
      mixingMap(shape.map((_, axis) => (axis === rows.length ? right.shape.length - 1 : undefined))),
    ],
  };
}
