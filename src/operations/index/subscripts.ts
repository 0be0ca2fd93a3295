import type { ViewAxis } from "../../core/index-map";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { type Subscript, select } from "../../core/moves/subscript";
import { packAddedAxes, viewOf } from "../../core/moves/views";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { intOf, lengthOf, reject } from "../python-values";
import type { OperationValue } from "../value";

/** What stands between the square brackets. */
export interface WrittenIndex {
  entries: OperationValue[];
  isTuple: boolean;
}

export const writtenIndex: ParameterType<WrittenIndex> = {
  holds: "index",
  keepsNone: true,
  read: (value) =>
    value?.kind === "tuple"
      ? { entries: value.items, isTuple: true }
      : { entries: [value ?? reject()], isTuple: false },
};

export function subscriptOf(value: OperationValue): Subscript {
  if (value.kind === "none" || (value.kind === "path" && value.path.endsWith(".newaxis"))) return null;
  if (value.kind === "ellipsis") return "...";
  if (value.kind !== "slice") return intOf(value);
  const [start, stop, step] = [value.start, value.stop, value.step].map((end) =>
    end.kind === "none" ? undefined : lengthOf(end),
  );
  return { start, stop, step };
}

export interface SelectedView extends MappedTensor {
  viewAxes: ViewAxis[];
  corner: number[];
}

/** The view that integers, slices, None and `...` select. */
export function selectedView(
  input: Tensor,
  subscripts: Subscript[],
  isTuple: boolean,
  context: OperationContext,
): SelectedView {
  const { memory } = context.dialect;
  if (subscripts.filter((entry) => entry === "...").length > 1) context.decline();
  const runsBackwards = subscripts.some(
    (entry) => entry && typeof entry === "object" && (entry.step ?? 1) < 0,
  );
  if (memory?.forwardStridesOnly && runsBackwards) {
    // A tuple's other faults are raised first.
    if (isTuple) select(input, subscripts);
    throw new ArgumentMismatch("step", "The step of a slice must be positive here. `flip` reverses an axis.");
  }
  const { viewAxes, corner } = select(input, subscripts);
  const view = viewOf(input, viewAxes, corner);
  if (memory?.packsAddedAxes) packAddedAxes(view, (axis) => viewAxes[axis]?.from === undefined);
  return { ...view, viewAxes, corner };
}
