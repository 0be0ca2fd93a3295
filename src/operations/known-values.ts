import type { IndexMap } from "../core/index-map";
import { listed } from "../core/moves/create";
import { costOf } from "../core/moves/dense";
import { mixingMap } from "../core/moves/mapped-tensor";
import type { DType, Scalar } from "../core/tensor/dtype";
import { unravel } from "../core/tensor/shape";
import type { Tensor } from "../core/tensor/tensor";
import type { OperationContext } from "./context";
import { settledValuesOf } from "./search/tied-order";
import type { TensorNode } from "./tensor-node";
import { Unknowable } from "./value";

/** Searching, sorting and counting look at every value, so they follow tensors up to this size. */
export const MOST_SEARCHED = 2 ** 17;

/** Values that are looked up one by one, as a write or a running total needs them, are followed up to this many. */
const MOST_LOOKED_UP = 4096;

/** Up to here, sums of whole numbers are exact in float32, and so the same in any order. */
export const LARGEST_EXACT = 2 ** 24;

/** Values are read in bulk, which takes about one interpreter step for this many. */
const VALUES_PER_STEP = 16;

/** The values of a tensor in row-major order, if they are known, few enough, and exact as numbers. */
export function numbersOf(tensor: Tensor, { invocation }: OperationContext): number[] | undefined {
  if (!tensor.size) return [];
  if (tensor.size > MOST_SEARCHED) return undefined;
  if (!tensor.known) return settledValuesOf(tensor);
  invocation.spend(Math.ceil((tensor.size * (1 + costOf(tensor))) / VALUES_PER_STEP));
  const values = tensor.values();
  const numbers = Array.from<number | bigint, number>(values, Number);
  return typeof values[0] === "bigint" && !numbers.every(Number.isSafeInteger) ? undefined : numbers;
}

/** The same, for values that decide the shape of a result. */
export function neededNumbers(tensor: Tensor, context: OperationContext): number[] {
  const numbers = numbersOf(tensor, context);
  if (!numbers) throw new Unknowable();
  return numbers;
}

/** A result that mixes the elements of its inputs, with these values in row-major order if they are known. */
export function computedNode(
  shape: number[],
  dtype: DType,
  values: readonly number[] | undefined,
  context: OperationContext,
): TensorNode {
  return context.derive({
    tensor: listed(shape, dtype, values),
    maps: context.sources.map(() => mixingMap([])),
  });
}

/** The map of a step that mixes the positions of one axis. */
export function keepingOtherAxes(shape: readonly number[], mixed: number): IndexMap {
  return mixingMap(shape.map((_, axis) => (axis === mixed ? undefined : axis)));
}

/** Every value of a small tensor whose values are known, in row-major order. */
export function smallValues(tensor: Tensor, spend: (steps: number) => void): Scalar[] | undefined {
  if (!tensor.known || tensor.size > MOST_LOOKED_UP) return undefined;
  spend(tensor.size * (1 + (tensor.size && costOf(tensor))));
  return Array.from({ length: tensor.size }, (_, place) => tensor.at(unravel(place, tensor.shape)));
}
