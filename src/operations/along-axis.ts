import type { MappedTensor } from "../core/moves/mapped-tensor";
import { unmoved } from "../core/moves/mapped-tensor";
import { axisIn } from "../core/moves/mismatch";
import { reshape } from "../core/moves/reshape";
import type { Tensor } from "../core/tensor/tensor";

/** The input and the axis to work along. With no axis named, that is the only one of all its elements. */
export function alongAxis(
  input: Tensor,
  axis: number | undefined,
): { source: MappedTensor; axis: number; length: number } {
  const source = axis === undefined ? reshape(input, [input.size]) : unmoved(input);
  const found = axisIn(axis ?? 0, source.tensor.shape.length);
  return { source, axis: found, length: source.tensor.shape[found] ?? 0 };
}
