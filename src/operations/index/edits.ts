// Operations that give a tensor with some positions repeated, dropped, added or overwritten.
import { counting } from "../../core/moves/create";
import { costOf, denseTensor } from "../../core/moves/dense";
import { chain, identityMap, type MappedTensor, mixingMap, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import { reshape } from "../../core/moves/reshape";
import { positionIn } from "../../core/moves/subscript";
import { takePositions } from "../../core/moves/take";
import { moveAxes } from "../../core/moves/views";
import { isFloat } from "../../core/tensor/dtype";
import { elementCount, ravel, sameShape, unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { MOST_SEARCHED, neededNumbers, numbersOf } from "../known-values";
import { operand } from "../maths/operands";
import {
  axisOfInput,
  integer,
  integers,
  lengths,
  only,
  optional,
  setting,
  tensor,
  tensorWithAxes,
  unparsed,
} from "../parameters";
import { repeatEach } from "../shape/repeat";
import { nodeFrom } from "../tensor-arguments";
import { isIndexList } from "./index-lists";

/** The input and the axis to work along. With no axis named, that is the only one of all its elements. */
export function alongAxis(
  input: Tensor,
  axis: number | undefined,
): { source: MappedTensor; axis: number; length: number } {
  const source = axis === undefined ? reshape(input, [input.size]) : unmoved(input);
  const found = axisIn(axis ?? 0, source.tensor.shape.length);
  return { source, axis: found, length: source.tensor.shape[found] ?? 0 };
}

/** The positions that `positionAt` gives, unless there are too many to list. */
function listedPositions(
  count: number,
  positionAt: (place: number) => number,
  context: OperationContext,
): number[] | undefined {
  if (count > MOST_SEARCHED) return undefined;
  context.invocation.spend(count);
  return Array.from({ length: count }, (_, place) => positionAt(place));
}

export const repeatByCounts = defineOperation({
  summary: "Repeats each position of an axis, by one count or by a count for each.",
  parameters: { input: tensor, times: unparsed, axis: optional(integer) },
  layoutKnown: "always",
  result(parsed, context) {
    const { input, times } = parsed;
    if (times && !isIndexList(times)) return repeatEach.run(context.call);
    // Given only the counts, it repeats their positions.
    const listed = times ? nodeFrom(times, context).tensor : input;
    if (listed.shape.length !== 1 || !isInteger(listed.dtype) || !input.shape.length) context.decline();
    const counts = neededNumbers(listed, context);
    const { source, axis, length } = alongAxis(
      times ? input : counting(input.size, 0, 1, input.dtype),
      parsed.axis,
    );
    if (counts.some((count) => count < 0) || length > MOST_SEARCHED) context.decline();
    if (counts.length !== length && counts.length !== 1)
      throw new ArgumentMismatch(
        "broadcast",
        `There are ${counts.length} counts for an axis of length ${length}.`,
      );
    const perPosition = Array.from({ length }, (_, position) => counts[position % counts.length] ?? 0);
    const total = perPosition.reduce((sum, count) => sum + count, 0);
    const positions =
      total > MOST_SEARCHED
        ? undefined
        : perPosition.flatMap((count, position) => Array<number>(count).fill(position));
    context.invocation.spend(positions?.length ?? 0);
    const repeated = chain(source, (whole) => takePositions(whole, axis, total, positions));
    return context.derive(times ? repeated : { ...repeated, maps: [mixingMap([])] });
  },
});

export const remove = defineOperation({
  summary: "Drops some positions of an axis.",
  parameters: { input: tensorWithAxes, positions: integers, axis: optional(integer) },
  move(parsed, context) {
    const { source, axis, length } = alongAxis(parsed.input, parsed.axis);
    const dropped = new Set(parsed.positions.map((position) => positionIn(position, length)));
    const kept = listedPositions(length, (position) => position, context)?.filter(
      (position) => !dropped.has(position),
    );
    const count = length - dropped.size;
    if (parsed.positions.length === 1)
      return chain(source, (whole) => takePositions(whole, axis, count, kept));
    // Several are dropped by a mask, which puts their axis outermost.
    return chain(
      source,
      (whole) => moveAxes(whole, [axis], [0]),
      (moved) => takePositions(moved, 0, count, kept),
      (taken) => moveAxes(taken, [0], [axis]),
    );
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});

export const resize = defineOperation({
  summary: "Fills another shape with the elements in order, over and over.",
  parameters: {
    input: only(tensor, ({ size }) => size > 0),
    shape: only(lengths, (shape) => shape.every((length) => length > 0)),
  },
  move({ input, shape }, context) {
    const count = elementCount(shape);
    const positions = listedPositions(count, (place) => place % input.size, context);
    return chain(
      reshape(input, [input.size]),
      (flat) => takePositions(flat, 0, count, positions),
      (taken) => reshape(taken, shape),
    );
  },
  memory: "copy",
  layoutKnown: "always",
});

/** A tensor with new values at some row-major places. Without them, all its values are unknown. */
export function overwritten(input: Tensor, written: ReadonlyMap<number, number> | undefined): Tensor {
  const at = (index: number[]): number | bigint => written?.get(ravel(index, input.shape)) ?? input.at(index);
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
