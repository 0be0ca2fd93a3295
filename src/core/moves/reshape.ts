import { checkShape, elementCount, ravel, rowMajorStrides, unravel } from "../tensor/shape";
import { copiedStorage, Tensor } from "../tensor/tensor";
import { formatCount, formatShape, plural } from "../words";
import { chain, type MappedTensor, unmoved } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import { insertAxis } from "./views";

/** The shape with its -1 worked out. With `axis`, it is for that axis alone, whose length is `size`. */
export function resolveShape(lengths: readonly number[], size: number, axis?: number): number[] {
  const asked = `The shape ${formatShape(lengths)}`;
  const fixed = lengths.filter((length) => length !== -1);
  const open = lengths.length - fixed.length;
  if (open > 1 || fixed.some((length) => length < 0)) {
    throw new ArgumentMismatch("negative", `${asked} may have one -1, and no other negative length.`);
  }
  checkShape(fixed);
  const count = elementCount(fixed);
  if (open && count === 0)
    throw new ArgumentMismatch("ambiguous", `${asked} has a 0, so its -1 cannot be worked out.`);
  if (open ? size % count !== 0 : size !== count) {
    const holds = `${open ? "a multiple of " : ""}${plural(count, "element")}`;
    throw new ArgumentMismatch(
      "reshape",
      `${asked} holds ${holds}, and the tensor has ${formatCount(size)}.`,
      { target: [...lengths], ...(axis === undefined ? { elements: size } : { axis, length: size }) },
    );
  }
  return lengths.map((length) => (length < 0 ? size / count : length));
}

/** The strides that reach the same elements in the same order under a new shape, if there are any. */
export function viewStrides(input: Tensor, shape: readonly number[]): number[] | undefined {
  const strides = rowMajorStrides(shape);
  if (input.contiguous) return strides;
  // A block is a stretch of axes that steps evenly through memory. No new axis may straddle two.
  const blocks: { length: number; stride: number }[] = [];
  input.shape.forEach((length, axis) => {
    const stride = input.strides[axis] ?? 0;
    if (length === 1) return;
    const outer = blocks.at(-1)?.stride === length * stride ? blocks.pop() : undefined;
    blocks.push({ length: length * (outer?.length ?? 1), stride });
  });
  let block = blocks.pop();
  for (let axis = shape.length - 1, taken = 1; block && axis >= 0; axis--) {
    const length = shape[axis] ?? 1;
    if (length > 1 && taken === block.length) [block, taken] = [blocks.pop() ?? block, 1];
    strides[axis] = block.stride * taken;
    taken *= length;
    if (block.length % taken) return undefined;
  }
  return strides;
}

/** A view where the strides allow one, and otherwise a row-major copy. `names` are for the new axes. */
export function reshape(
  input: Tensor,
  lengths: readonly number[],
  names?: (string | undefined)[],
): MappedTensor {
  const shape = resolveShape(lengths, input.size);
  checkShape(shape);
  const strides = viewStrides(input, shape);
  const [before, after] = [rowMajorStrides(input.shape), rowMajorStrides(shape)];
  return {
    tensor: strides
      ? new Tensor(input.storage, input.dtype, shape, strides, input.offset)
      : new Tensor(copiedStorage(input), input.dtype, shape),
    maps: [
      {
        back: (index) => unravel(ravel(index, shape), input.shape),
        forward: (index) => unravel(ravel(index, input.shape), shape),
        axes: shape.map((length, axis) => {
          const same = input.shape.findIndex((old, from) => old === length && before[from] === after[axis]);
          return same < 0 ? undefined : same;
        }),
        moves: [{ kind: "reshape", shape, names }],
      },
    ],
  };
}

export function rowMajorCopy(input: Tensor): MappedTensor {
  return unmoved(new Tensor(copiedStorage(input), input.dtype, input.shape));
}

/** Repeats an axis: each of its positions in turn, or the whole of it. */
export function repeatAxis(input: Tensor, axis: number, times: number, eachPosition: boolean): MappedTensor {
  if (times < 0) throw new ArgumentMismatch("negative", `An axis cannot be repeated ${times} times.`);
  const shape = input.shape.map((length, other) => (other === axis ? length * times : length));
  return chain(insertAxis(input, axis + Number(eachPosition), times), (wide) => reshape(wide, shape));
}
