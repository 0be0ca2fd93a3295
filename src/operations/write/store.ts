import { copyOf } from "../../core/moves/dense";
import { convert } from "../../core/tensor/convert";
import { unravel } from "../../core/tensor/shape";
import { lazyStorage } from "../../core/tensor/storage";
import { Tensor } from "../../core/tensor/tensor";
import { smallValues } from "../known-values";
import { forgetValues, memoryOf, type TensorNode } from "../tensor-node";

export function isExpanded({ shape, strides }: Tensor): boolean {
  return strides.some((stride, axis) => !stride && shape[axis] !== 1);
}

/** Puts values into a tensor's memory. They stay known if there are few, or if they replace all of it. */
export function store(target: TensorNode, content: Tensor, spend: (steps: number) => void): void {
  const { tensor } = target;
  const { storage, dtype, shape } = tensor;
  const memory = memoryOf(target);
  const values = smallValues(content, spend);
  const repeats = isExpanded(tensor);
  if (!repeats && tensor.contiguous && tensor.size === storage.length && !values) {
    memory.storage = copyOf(content, dtype).storage;
  } else if (values && !repeats) {
    const written = new Map(
      values.map((value, place) => [tensor.address(unravel(place, shape)), convert(value, dtype)]),
    );
    const before = new Tensor(storage, dtype, [storage.length]);
    const kept = written.size < storage.length ? [storage] : [];
    memory.storage = lazyStorage(
      storage.length,
      kept,
      (address) => written.get(address) ?? before.at([address]),
    );
  } else forgetValues(target);
}
