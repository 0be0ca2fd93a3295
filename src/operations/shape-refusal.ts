import type { ShapeConflict } from "../core/moves/mismatch";
import { Refusal } from "../core/refusal";
import type { TensorNode } from "./tensor-node";

/** A step that is refused for its shapes, with what is needed to explain and draw that. */
export class ShapeRefusal extends Refusal {
  constructor(
    raises: string,
    message: string,
    readonly conflict: ShapeConflict,
    /** The tensors that the step was given. */
    readonly inputs: TensorNode[],
  ) {
    super(raises, "other", message);
  }
}
