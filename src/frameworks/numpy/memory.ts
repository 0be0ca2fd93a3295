import { stridesAfter, stridesInOrder } from "../../core/moves/strides";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { MemoryRules } from "../../operations/dialect";

function strideSize({ strides }: Tensor, axis: number): number {
  return Math.abs(strides[axis] ?? 0);
}

function copyStrides(input: Tensor): number[] {
  const order = axesOf(input.shape).reverse();
  if (!input.contiguous) order.sort((inner, outer) => strideSize(input, inner) - strideSize(input, outer));
  return stridesInOrder(input.shape, order);
}

/** An axis goes outside an earlier one only if it does so in every part in which both are longer than 1. */
function joinStrides(shape: number[], parts: Tensor[]): number[] {
  const order: number[] = [];
  for (const axis of axesOf(shape)) {
    let place = order.length;
    for (const [earlier, other] of [...order.entries()].reverse()) {
      const longOnBoth = parts.filter((part) => part.shape[axis] !== 1 && part.shape[other] !== 1);
      if (longOnBoth.some((part) => strideSize(part, axis) <= strideSize(part, other))) break;
      if (longOnBoth.length) place = earlier;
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
