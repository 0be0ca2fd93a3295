import { type Bounds, holds } from "./cuts";
import type { BoxPartition } from "./partition";

/** Boxes that are given one by one, such as four hand-made slices. Each has bounds on every axis. */
export function listedBoxes(boxes: Bounds[][]): BoxPartition {
  return {
    kind: "boxes",
    count: boxes.length,
    boxOf: (piece) => boxes[piece] ?? [],
    ownersAt: (index) =>
      boxes.flatMap((box, piece) =>
        box.every((bounds, axis) => holds(bounds, index[axis] ?? 0)) ? [piece] : [],
      ),
  };
}
