import { elementwise } from "../../core/moves/elementwise";
import { unmoved } from "../../core/moves/mapped-tensor";
import { operatorFor } from "../../core/moves/operators";
import { expand, stretchOf } from "../../core/moves/views";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import { joined } from "../join/concatenate";
import { keepingOtherAxes } from "../known-values";
import { axisOfInput, integer, only, optional, tensor } from "../parameters";

/** Past this order, the values would be lost anyway. */
const HIGHEST_ORDER = 16;

export const diff = defineOperation({
  summary: "The difference between each position of an axis and the one before it.",
  parameters: {
    input: tensor,
    order: optional(
      only(integer, (order) => order > 0 && order <= HIGHEST_ORDER),
      1,
    ),
    axis: axisOfInput(-1),
    before: optional(tensor),
    after: optional(tensor),
  },
  move({ input, order, axis, before, after }, context) {
    const parts = [before, input, after].filter((part) => part !== undefined);
    const isWidened = (part: Tensor): boolean => !part.shape.length && !context.dialect.ownTensorsOnly;
    const pieces = parts.map((part) =>
      isWidened(part) ? expand(part, input.shape.with(axis, 1)) : unmoved(part),
    );
    let result = parts.length > 1 ? joined(pieces, axis, context).tensor : input;
    const { dtype } = result;
    const operator = operatorFor(dtype === "bool" ? "ne" : "sub", dtype);
    for (let pass = 0; pass < order; pass++) {
      const length = Math.max(0, (result.shape[axis] ?? 0) - 1);
      const sides = [1, 0].map((start) => stretchOf(result, axis, start, start + length).tensor);
      result = elementwise(sides, dtype, operator, context.dialect.memory?.elementwiseStrides).tensor;
    }
    return { tensor: result, maps: [keepingOtherAxes(input.shape, axis)] };
  },
  memory: "copy",
});
