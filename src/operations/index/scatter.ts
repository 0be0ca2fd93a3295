import { costOf, denseTensor } from "../../core/moves/dense";
import { identityMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import type { Scalar } from "../../core/tensor/dtype";
import { isFloat } from "../../core/tensor/dtype";
import { ravel, sameShape, unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import { numbersOf } from "../known-values";
import { operand } from "../maths/operands";
import { axisOfInput, only, setting, tensor } from "../parameters";

/** A tensor with new values at some row-major places. Without them, all its values are unknown. */
export function overwritten(input: Tensor, written: ReadonlyMap<number, number> | undefined): Tensor {
  const at = (index: number[]): Scalar => written?.get(ravel(index, input.shape)) ?? input.at(index);
  return denseTensor(input.shape, input.dtype, written && { cost: costOf(input), at });
}

export const scatter = defineOperation({
  summary: "Writes or adds values at the positions that an index gives along an axis.",
  parameters: {
    input: tensor,
    axis: axisOfInput(),
    index: only(tensor, ({ dtype }) => dtype === "int64"),
    other: operand,
    adds: setting(false),
  },
  declines({ input, axis, index, other: { node, tensor: source } }) {
    const fitsIn = ({ shape }: Tensor, except?: number): boolean =>
      shape.length === index.shape.length &&
      shape.every((length, each) => each === except || length >= (index.shape[each] ?? 0));
    return !fitsIn(input, axis) || (!!node && (!fitsIn(source) || source.dtype !== input.dtype));
  },
  move({ input, axis, index, other, adds }, context) {
    const length = input.shape[axis] ?? 0;
    const positions = numbersOf(index, context);
    const stray = positions?.find((position) => position < 0 || position >= length);
    if (stray !== undefined)
      throw new ArgumentMismatch("range", `Index ${stray} is outside an axis of length ${length}.`);
    const written = new Map<number, number>();
    context.invocation.spend(positions?.length ?? 0);
    for (const [member, position] of positions?.entries() ?? []) {
      const from = unravel(member, index.shape);
      const to = from.with(axis, position);
      const earlier = adds ? (written.get(ravel(to, input.shape)) ?? Number(input.at(to))) : 0;
      written.set(ravel(to, input.shape), earlier + Number(other.tensor.at(other.node ? from : [])));
    }
    const mayRound = adds && isFloat(input.dtype) && ![...written.values()].every(Number.isInteger);
    const isKnown = positions && other.tensor.known && !mayRound;
    return { tensor: overwritten(input, isKnown ? written : undefined), maps: [identityMap(input.shape)] };
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});

export const indexUpdate = defineOperation({
  summary: "Adds or copies slices at some positions of an axis. The values are not worked out.",
  parameters: { input: tensor, axis: axisOfInput(), index: tensor, other: tensor },
  declines: ({ input, axis, index, other }) =>
    index.shape.length !== 1 ||
    other.dtype !== input.dtype ||
    !sameShape(other.shape, input.shape.with(axis, index.size)),
  shape: ({ input }) => input.shape,
  indexMap: ({ input }) => identityMap(input.shape),
});
