import { repeatingMap } from "../../core/index-map";
import { copyThrough } from "../../core/moves/copy-through";
import { denseTensor } from "../../core/moves/dense";
import { chain, mixingMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { reshape } from "../../core/moves/reshape";
import { positionIn } from "../../core/moves/subscript";
import { takePositions } from "../../core/moves/take";
import { ravel, sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { alongAxis } from "../along-axis";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { smallValues } from "../known-values";
import { axisOfInput, integer, optional, setting, tensorWithAxes } from "../parameters";
import { nodeFrom } from "../tensor-arguments";

/** A tensor of positions. The result's elements do not come from it, so it is not among the sources. */
const positionTensor: ParameterType<Tensor> = {
  holds: "index",
  read(value, context) {
    const { tensor } = nodeFrom(value, context);
    return tensor.dtype === "int64" || tensor.dtype === "int32" ? tensor : context.decline();
  },
};

/** The positions, counted from 0. Undefined when they are unknown or too many to read. */
function positionsIn(
  list: Tensor,
  length: number,
  countsFromEnd: boolean,
  { invocation }: OperationContext,
): number[] | undefined {
  return smallValues(list, invocation.spend)?.map((position) => {
    if (position < 0 && !countsFromEnd)
      throw new ArgumentMismatch("index", `A position cannot be ${position} here.`);
    return positionIn(Number(position), length);
  });
}

export const take = defineOperation({
  summary: "Takes the listed positions of an axis, or of all elements in order when no axis is named.",
  moves: "by-list",
  parameters: {
    input: tensorWithAxes,
    positions: positionTensor,
    axis: optional(integer),
    countsFromEnd: setting(true),
  },
  declines: ({ input }) => input.size === 0,
  move({ input, positions, axis: written, countsFromEnd }, context) {
    const { source, axis, length } = alongAxis(input, written);
    const { shape } = source.tensor;
    const listed = positionsIn(positions, length, countsFromEnd, context);
    return chain(
      source,
      (whole) => takePositions(whole, axis, positions.size, listed),
      (taken) => reshape(taken, shape.toSpliced(axis, 1, ...positions.shape)),
    );
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});

export const takeAlongAxis = defineOperation({
  summary: "Gives each place of the result its own position on one axis.",
  moves: "by-list",
  parameters: {
    input: tensorWithAxes,
    positions: positionTensor,
    axis: axisOfInput(),
    countsFromEnd: setting(true),
    /** The positions may be shorter than the input on the other axes, and then cover only their start. */
    crops: setting(false),
  },
  declines({ input, positions: { shape }, axis, crops }) {
    if (shape.length !== input.shape.length || input.size === 0) return true;
    return crops
      ? shape.some((length, other) => other !== axis && length > (input.shape[other] ?? 0))
      : !sameShape(shape.with(axis, 0), input.shape.with(axis, 0));
  },
  move({ input, positions, axis, countsFromEnd }, context) {
    const { shape } = positions;
    const listed = positionsIn(positions, input.shape[axis] ?? 0, countsFromEnd, context);
    const axes = shape.map((length, other) =>
      other !== axis && length === input.shape[other] ? other : undefined,
    );
    if (!listed) return { tensor: denseTensor(shape, input.dtype), maps: [mixingMap(axes)] };
    const back = (index: readonly number[]): number[] => index.with(axis, listed[ravel(index, shape)] ?? 0);
    function* forwardAll(source: readonly number[]): Generator<number[]> {
      if (source.some((position, other) => other !== axis && position >= (shape[other] ?? 0))) return;
      for (let place = 0; place < (shape[axis] ?? 0); place++)
        if (back(source.with(axis, place))[axis] === source[axis]) yield source.with(axis, place);
    }
    return copyThrough(input, shape, repeatingMap(back, forwardAll, axes));
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});
