import { axesOf } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";

export type StridedShape = Pick<Tensor, "shape" | "strides">;

/** The axes in the order in which they lie in memory. No stride may be negative. */
export function outermostFirst(strides: readonly number[]): number[] {
  return axesOf(strides).sort((one, other) => (strides[other] ?? 0) - (strides[one] ?? 0));
}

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
