import type { IndexMap } from "../index-map";
import type { Tensor } from "../tensor/tensor";
import type { Formula } from "./dense";
import { costOf, denseTensor } from "./dense";
import type { MappedTensor } from "./mapped-tensor";

/** The values that come from where a map says. Any that come from nowhere are `filler`. */
export function valuesThrough(input: Tensor, map: IndexMap, filler = 0): Formula {
  return {
    cost: costOf(input),
    at(index) {
      const source = map.back(index);
      return source ? input.at(source) : filler;
    },
  };
}

/** A row-major copy of those values. */
export function copyThrough(input: Tensor, shape: number[], map: IndexMap, filler?: number): MappedTensor {
  return { tensor: denseTensor(shape, input.dtype, valuesThrough(input, map, filler)), maps: [map] };
}

/** The remainder that is never negative, as in Python. */
export function wrapAround(position: number, length: number): number {
  return ((position % length) + length) % length;
}

/** Moves the positions of each axis along by its shift. Those that fall off one end come back at the other. */
export function roll(input: Tensor, shifts: readonly number[]): MappedTensor {
  const { shape } = input;
  const shifted = (index: readonly number[], direction: number): number[] =>
    shape.map((length, axis) => wrapAround((index[axis] ?? 0) + direction * (shifts[axis] ?? 0), length));
  return copyThrough(input, shape, {
    back: (index) => shifted(index, -1),
    forward: (index) => shifted(index, 1),
    axes: shape.map((_, axis) => (shifts[axis] ? undefined : axis)),
  });
}
