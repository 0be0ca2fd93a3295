import { sameShape } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import { stepsBetween } from "./lineage";

/** One axis, as a reshape divides it: `count` tiles of `size` positions. */
export interface DividedAxis {
  axis: number;
  count: number;
  size: number;
}

/** Each way to read a shape as an earlier one with two of its axes divided in two. */
function divisionsOf(before: readonly number[], after: readonly number[]): [DividedAxis, DividedAxis][] {
  if (after.length !== before.length + 2) return [];
  const axes = [...before.keys()];
  return axes.flatMap((rows) =>
    axes.slice(rows + 1).flatMap((columns): [DividedAxis, DividedAxis][] => {
      const [down = 0, height = 0] = after.slice(rows);
      const [across = 0, width = 0] = after.slice(columns + 1);
      const merged = after.toSpliced(columns + 1, 2, across * width).toSpliced(rows, 2, down * height);
      if (!sameShape(merged, before)) return [];
      return [
        [
          { axis: rows, count: down, size: height },
          { axis: columns, count: across, size: width },
        ],
      ];
    }),
  );
}

/**
 * The two axes of a reshape to `(down, height, across, width)`, when the next step moves `across` ahead of `height`.
 * If one of those is 1, only the code shows that these are tiles: the elements move as they would for heads or strips.
 */
export function writtenTiles(base: TensorNode, to: TensorNode): DividedAxis[] | undefined {
  for (const { inputs } of stepsBetween([base], to)) {
    const [swap] = inputs;
    const image = swap?.node.inputs[0]?.node.tensor;
    if (!swap || image?.shape.length !== base.tensor.shape.length) continue;
    const placeOf = (axis: number): number => swap.map.axes.indexOf(axis);
    const tiles = divisionsOf(image.shape, swap.node.tensor.shape).find(([rows, columns]) => {
      const [down, across, height] = [placeOf(rows.axis), placeOf(columns.axis + 1), placeOf(rows.axis + 1)];
      return down >= 0 && down < across && across < height;
    });
    if (tiles) return tiles;
  }
  return undefined;
}
