import { elementCount, sameShape } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";

/** A later line that writes out a shape for a piece. */
export interface LaterReshape {
  from: readonly number[];
  to: readonly number[];
  /** The lengths of `to` that are written as numbers, with undefined for a -1. */
  stated: (number | undefined)[];
}

/** The piece that a tensor is, or that it was made from by steps that keep its shape, such as `.contiguous()`. */
export function pieceWithShapeOf(start: TensorNode | undefined): TensorNode["piece"] {
  for (let node = start; node; node = node.inputs[0]?.node) {
    if (start && !sameShape(node.tensor.shape, start.tensor.shape)) return undefined;
    if (node.piece) return node.piece;
  }
  return undefined;
}

export function laterReshapes({ nodes, sites }: Trace, site: SplitSite | undefined): LaterReshape[] {
  return nodes.flatMap(({ written, inputs: [input], tensor }) => {
    const piece = written && pieceWithShapeOf(input?.node);
    if (!piece || !input || sites[piece.site] !== site) return [];
    const stated = written.lengths.map((length) =>
      length.kind === "int" && length.value >= 0 ? length.value : undefined,
    );
    return [{ from: input.node.tensor.shape, to: tensor.shape, stated }];
  });
}

/** Whether a reshape only divides and merges axes. (2, 12, 1024) to (2, 16, 12, 64) does neither: it mixes two. */
export function keepsAxesApart({ from, to }: LaterReshape): boolean {
  const boundaries = (shape: readonly number[]): number[] =>
    shape.map((_, axis) => elementCount(shape.slice(0, axis + 1)));
  return boundaries(from).every((one) =>
    boundaries(to).every((other) => one % other === 0 || other % one === 0),
  );
}
