import { stridesAfter, stridesInOrder } from "../../core/moves/strides";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { MemoryRules } from "../../operations/dialect";

function reach({ strides }: Tensor, axis: number): number {
  return Math.abs(strides[axis] ?? 0);
}

function copyStrides(input: Tensor): number[] {
  const order = axesOf(input.shape).reverse();
  if (!input.contiguous) order.sort((inner, outer) => reach(input, inner) - reach(input, outer));
  return stridesInOrder(input.shape, order);
}

/** An axis goes outside an earlier one only if every part that has both long lies that way. */
function joinStrides(shape: number[], parts: Tensor[]): number[] {
  const order: number[] = [];
  for (const axis of axesOf(shape)) {
    let place = order.length;
    for (const [earlier, other] of [...order.entries()].reverse()) {
      const voters = parts.filter((part) => part.shape[axis] !== 1 && part.shape[other] !== 1);
      if (voters.some((part) => reach(part, axis) <= reach(part, other))) break;
      if (voters.length) place = earlier;
    }
    order.splice(place, 0, axis);
  }
  return stridesInOrder(shape, order.reverse());
}

export const numpyMemory: MemoryRules = {
  elementwiseStrides: (shape, operands) => stridesAfter(shape, operands, false),
  copyStrides,
  joinStrides,
  totalsKeepOrder: true,
  listedAxisOutermost: true,
  interleavesIndices: true,
};
