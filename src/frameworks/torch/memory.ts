import { stridesAfter, stridesInOrder } from "../../core/moves/strides";
import type { Tensor } from "../../core/tensor/tensor";
import type { MemoryRules } from "../../operations/dialect";

/** Whether each axis of `innermostFirst` steps over all those before it. Gaps are allowed. */
function liesInOrder({ shape, strides }: Tensor, innermostFirst: number[]): boolean {
  const channelStride = strides[1] ?? 0;
  if (channelStride <= 0) return false;
  let spanned = channelStride;
  for (const axis of innermostFirst) {
    const [length = 0, stride = 0] = [shape[axis], strides[axis]];
    // With one element in each sample, either order fits, and row-major is taken.
    const isAmbiguous = axis === 0 && spanned === channelStride;
    if (length === 0 || stride < spanned || isAmbiguous) return false;
    spanned = stride * length;
  }
  return true;
}

/** Images and volumes whose channels lie innermost stay that way, and everything else is row-major. */
function channelsLast(shape: number[], parts: Tensor[]): number[] | undefined {
  if (shape.length !== 4 && shape.length !== 5) return undefined;
  const order = [1, ...[4, 3, 2].filter((axis) => axis < shape.length), 0];
  return parts.every((part) => liesInOrder(part, order)) ? stridesInOrder(shape, order) : undefined;
}

export const torchMemory: MemoryRules = {
  elementwiseStrides: (shape, operands) => stridesAfter(shape, operands, true),
  copyStrides: (input) => stridesAfter(input.shape, [input], true),
  joinStrides: channelsLast,
  forwardStridesOnly: true,
  packsAddedAxes: true,
  powersOfNumbersAreRowMajor: true,
};
