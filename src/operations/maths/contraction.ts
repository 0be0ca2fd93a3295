import { listed } from "../../core/moves/create";
import { type MappedTensor, mixingMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { type DType, isHalf } from "../../core/tensor/dtype";
import { elementCount, ravel, unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import { commonDtype } from "../dtypes";
import { LARGEST_EXACT, numbersOf } from "../known-values";

/** Axes with the same label are multiplied position by position. */
export type AxisLabel = string | number;

export interface LabelledTensor {
  tensor: Tensor;
  labels: AxisLabel[];
}

/** Labels for axes that broadcast, which are numbered from their end. */
export function batchLabels(count: number): number[] {
  return Array.from({ length: count }, (_, place) => count - place);
}

/** Values are worked out for up to this many products. */
const MOST_PRODUCTS = 2048;

/** The length of each label. With `broadcasts`, a length of 1 meets any other. */
function lengthsByLabel(factors: LabelledTensor[], broadcasts: boolean): Map<AxisLabel, number> {
  const lengths = new Map<AxisLabel, number>();
  for (const { tensor, labels } of factors) {
    for (const [axis, label] of labels.entries()) {
      const length = tensor.shape[axis] ?? 1;
      const earlier = lengths.get(label) ?? length;
      if (earlier !== length && !(broadcasts && (earlier === 1 || length === 1))) {
        const shapes = factors.map((factor) => formatShape(factor.tensor.shape)).join(" and ");
        throw new ArgumentMismatch(
          "product",
          `${shapes} cannot be multiplied in this way: a length of ${earlier} meets ${length}.`,
        );
      }
      lengths.set(label, length === 1 ? earlier : length);
    }
  }
  return lengths;
}

/** The sums of products in row-major order, where rounding cannot change them. */
export function summedProducts(
  factors: LabelledTensor[],
  kept: AxisLabel[],
  dtype: DType,
  context: OperationContext,
): number[] | undefined {
  if (!factors.every(({ tensor }) => tensor.known)) return undefined;
  const lengths = lengthsByLabel(factors, true);
  const labels = [...new Set([...kept, ...lengths.keys()])];
  const space = labels.map((label) => lengths.get(label) ?? 1);
  const [count, terms] = [elementCount(space), elementCount(space.slice(kept.length))];
  if (count > MOST_PRODUCTS || !count || isHalf(dtype) || dtype === "bool") return undefined;
  const values = factors.map(({ tensor }) => numbersOf(tensor, context));
  if (!values.every((numbers) => numbers?.every(Number.isInteger))) return undefined;
  context.invocation.spend(count);
  const sums = Array<number>(count / terms).fill(0);
  for (let place = 0; place < count; place++) {
    const positions = unravel(place, space);
    const product = factors.reduce((total, { tensor: { shape }, labels: own }, factor) => {
      const index = own.map((label, axis) =>
        shape[axis] === 1 ? 0 : (positions[labels.indexOf(label)] ?? 0),
      );
      return total * (values[factor]?.[ravel(index, shape)] ?? 0);
    }, 1);
    if (Math.abs(product) * terms > LARGEST_EXACT) return undefined;
    const target = Math.floor(place / terms);
    sums[target] = (sums[target] ?? 0) + product;
  }
  return sums;
}

/** Multiplies the factors, and sums over every label that is not `kept`. */
export function contract(
  factors: LabelledTensor[],
  kept: AxisLabel[],
  context: OperationContext,
  broadcasts = false,
): MappedTensor {
  const { dialect } = context;
  const dtype = commonDtype(
    factors.map(({ tensor }) => tensor),
    dialect,
  );
  const sums = factors.some(({ labels }) => labels.some((label) => !kept.includes(label)));
  const needsCast = ({ tensor }: LabelledTensor): boolean => tensor.dtype !== dtype || dtype === "bool";
  if (sums && dialect.productsNeedOneDtype && factors.some(needsCast)) context.decline();
  const lengths = lengthsByLabel(factors, broadcasts);
  const shape = kept.map((label) => lengths.get(label) ?? context.decline());
  const maps = factors.map(({ tensor, labels }) =>
    mixingMap(
      kept.map((label, axis) =>
        tensor.shape[labels.indexOf(label)] === shape[axis] ? labels.indexOf(label) : undefined,
      ),
    ),
  );
  return { tensor: listed(shape, dtype, summedProducts(factors, kept, dtype, context)), maps };
}
