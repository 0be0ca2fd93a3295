import { chain } from "../../core/moves/mapped-tensor";
import { rowMajorCopy } from "../../core/moves/reshape";
import { viewOf } from "../../core/moves/views";
import { defineOperation } from "../define";
import { oneOf, only, optional, setting, tensors } from "../parameters";
import { tensorValue } from "../tensor-node";

export const meshgrid = defineOperation({
  summary: "For each of some vectors, a grid that repeats it along the others' axes.",
  parameters: {
    parts: only(tensors, (parts) => parts.every(({ shape }) => shape.length === 1)),
    swapsFirstTwo: optional(oneOf({ xy: true, ij: false }), false),
    givesViews: setting(false),
  },
  declines: ({ parts, givesViews }) => givesViews && parts.some(({ dtype }) => dtype !== parts[0]?.dtype),
  result({ parts, swapsFirstTwo, givesViews }, context) {
    const axisOf = (place: number): number =>
      swapsFirstTwo && parts.length > 1 && place < 2 ? 1 - place : place;
    const shape = parts.map((_, axis) => parts[axisOf(axis)]?.size ?? 0);
    const items = context.sources.map((node, place) => {
      const grid = viewOf(
        node.tensor,
        shape.map((length, axis) => (axis === axisOf(place) ? { length, from: 0 } : { length })),
      );
      return tensorValue(context.derive(givesViews ? grid : chain(grid, rowMajorCopy), [node]));
    });
    return { kind: "tuple", items };
  },
});
