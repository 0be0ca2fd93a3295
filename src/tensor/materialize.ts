import { widthOf } from "../model/cuts";
import { formatCount } from "../model/words";
import { arrayTypeOf, dtypeOf, type TypedArray } from "./dtype";
import type { Pieces } from "./pieces";
import { elementCount } from "./shape";
import { checkHoldable, Tensor } from "./tensor";

/** A row-major copy of each piece, one after another in one buffer: that of `into`, or a new one. */
export function materialize(pieces: Pieces, into?: TypedArray): TypedArray[] {
  const { input, axis, cuts } = pieces;
  const across = elementCount(input.shape.filter((_, other) => other !== axis));
  const count = across * cuts.tally.reduce((sum, { width, count }) => sum + width * count, 0);
  checkHoldable(input, count);
  const type = arrayTypeOf(input.dtype);
  if (into && (dtypeOf(into) !== dtypeOf(new type(0)) || into.length < count)) {
    throw new TypeError(`\`into\` must be a ${type.name} of at least ${formatCount(count)} elements.`);
  }
  const target = into ?? new type(count);
  const stride = input.strides[axis] ?? 0;
  let to = 0;
  return Array.from({ length: cuts.count }, (_, index) => {
    const bounds = cuts.at(index);
    const shape = input.shape.with(axis, widthOf(bounds));
    const strides = input.strides.with(axis, stride * (bounds.step ?? 1));
    const view = new Tensor(input.storage, input.dtype, shape, strides, input.offset + bounds.start * stride);
    const copy = target.subarray(to, to + view.size);
    to += view.size;
    view.copyTo(copy);
    return copy;
  });
}
