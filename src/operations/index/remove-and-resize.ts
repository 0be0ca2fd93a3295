import { chain } from "../../core/moves/mapped-tensor";
import { reshape } from "../../core/moves/reshape";
import { positionIn } from "../../core/moves/subscript";
import { takePositions } from "../../core/moves/take";
import { moveAxes } from "../../core/moves/views";
import { elementCount } from "../../core/tensor/shape";
import { alongAxis } from "../along-axis";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { MOST_SEARCHED } from "../known-values";
import { integer, integers, lengths, only, optional, tensor, tensorWithAxes } from "../parameters";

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
