import { valuesAt } from "../tensor/element-batch";
import type { Tensor } from "../tensor/tensor";
import type { Formula } from "./dense";
import { costOf, denseTensor } from "./dense";
import type { MappedTensor } from "./mapped-tensor";

/** Takes the listed positions of an axis. Without the list, only the shape is known. */
export function takePositions(
  input: Tensor,
  axis: number,
  length: number,
  positions?: readonly number[],
): MappedTensor {
  const back = (index: readonly number[]): number[] | undefined =>
    positions && index.with(axis, positions[index[axis] ?? 0] ?? 0);
  const formula: Formula | undefined = positions && {
    cost: costOf(input),
    at: (index) => input.at(back(index) ?? []),
    atEach(batch) {
      const stride = input.strides[axis] ?? 0;
      const addresses = batch.addressesIn({
        strides: input.strides.with(axis, 0),
        offset: input.offset,
      });
      const picks = batch.positionsOn(axis);
      for (let member = 0; member < addresses.length; member++) {
        (addresses[member] as number) += (positions[picks[member] as number] ?? 0) * stride;
      }
      return valuesAt(input, addresses);
    },
  };
  return {
    tensor: denseTensor(input.shape.with(axis, length), input.dtype, formula),
    maps: [
      {
        back,
        forward(index) {
          const place = positions?.indexOf(index[axis] ?? 0) ?? -1;
          return place < 0 ? undefined : index.with(axis, place);
        },
        *forwardAll(index) {
          for (const [place, position] of positions?.entries() ?? []) {
            if (position === index[axis]) yield index.with(axis, place);
          }
        },
        axes: input.shape.map((_, other) => (other === axis ? undefined : other)),
      },
    ],
  };
}
