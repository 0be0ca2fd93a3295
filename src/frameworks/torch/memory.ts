import { stridesAfter, stridesInOrder } from "../../core/moves/strides";
import type { Tensor } from "../../core/tensor/tensor";
import type { MemoryRules } from "../../operations/dialect";

/** Images and volumes whose channels lie innermost stay that way, and everything else is row-major. */
function channelsLast(shape: number[], parts: Tensor[]): number[] | undefined {
  if (shape.length !== 4 && shape.length !== 5) return undefined;
  const order = [1, ...[4, 3, 2].filter((axis) => axis < shape.length), 0];
  const liesInOrder = ({ shape: lengths, strides }: Tensor): boolean => {
    let least = strides[1] ?? 0;
    return (
      least > 0 &&
      order.every((axis) => {
        const [length = 0, stride = 0] = [lengths[axis], strides[axis]];
        const fits = length > 0 && stride >= least && (axis > 0 || least !== strides[1]);
        least = stride * length;
        return fits;
      })
    );
  };
  return parts.every(liesInOrder) ? stridesInOrder(shape, order) : undefined;
}

export const torchMemory: MemoryRules = {
  elementwiseStrides: (shape, operands) => stridesAfter(shape, operands, true),
  copyStrides: (input) => stridesAfter(input.shape, [input], true),
  joinStrides: channelsLast,
  forwardStridesOnly: true,
  packsAddedAxes: true,
  powersOfNumbersAreRowMajor: true,
};
