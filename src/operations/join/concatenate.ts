import * as moves from "../../core/moves/join";
import { type MappedTensor, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import { reshape } from "../../core/moves/reshape";
import { insertAxis } from "../../core/moves/views";
import type { DType } from "../../core/tensor/dtype";
import { sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { commonDtype } from "../dtypes";
import { integer, optional, setting, tensors } from "../parameters";

/** The parts end to end, in the dtype and the memory order that the framework gives them. */
export function joined(
  parts: MappedTensor[],
  axis: number,
  context: OperationContext,
  dtype?: DType,
): MappedTensor {
  const { dialect } = context;
  const inputs = parts.map((part) => part.tensor);
  if (inputs.some(({ shape }) => !shape.length)) context.decline();
  return moves.concatenate(parts, axis, dtype ?? commonDtype(inputs, dialect), (shape) =>
    dialect.memory?.joinStrides(shape, inputs),
  );
}

export const concatenate = defineOperation({
  summary: "Joins tensors end to end along an axis.",
  moves: "by-rule",
  parameters: {
    parts: tensors,
    // An axis of None flattens the parts first, which is not modelled.
    axis: { ...optional(integer, 0), keepsNone: true },
    /** A tensor of shape (0,) is left out, whatever the shape of the others. Its dtype still counts. */
    skipsEmptyVectors: setting(false),
  },
  result({ parts, axis, skipsEmptyVectors }, context) {
    const solid = context.sources.filter(({ tensor }) => !sameShape(tensor.shape, [0]));
    const sources = skipsEmptyVectors && solid.length ? solid : context.sources;
    const kept = sources.map(({ tensor }) => unmoved(tensor));
    return context.derive(joined(kept, axis, context, commonDtype(parts, context.dialect)), sources);
  },
});

export const stack = defineOperation({
  summary: "Joins tensors of one shape along a new axis.",
  moves: "by-rule",
  parameters: { parts: tensors, axis: optional(integer, 0) },
  move({ parts, axis }, context) {
    const first = parts[0]?.shape ?? [];
    const added = axisIn(axis, first.length + 1);
    const other = parts.find(({ shape }) => !sameShape(shape, first))?.shape;
    if (other) {
      const message = `${formatShape(first)} and ${formatShape(other)} cannot be stacked: the shapes must be equal.`;
      throw new ArgumentMismatch("join", message, { joining: "stack", shapes: [first, other] });
    }
    const widened = parts.map((part) => insertAxis(part, added));
    return joined(widened, added, context);
  },
  memory: "copy",
});

export function atLeastVector(part: Tensor): MappedTensor {
  return part.shape.length < 1 ? reshape(part, [1]) : unmoved(part);
}

export function atLeastMatrix(part: Tensor): MappedTensor {
  return part.shape.length < 2 ? reshape(part, [1, part.size]) : unmoved(part);
}

export const hstack = defineOperation({
  summary: "Joins tensors side by side: along axis 1, or along the only axis of vectors.",
  moves: "by-rule",
  parameters: { parts: tensors },
  move: ({ parts }, context) =>
    joined(parts.map(atLeastVector), (parts[0]?.shape.length ?? 0) > 1 ? 1 : 0, context),
  memory: "copy",
});

export const vstack = defineOperation({
  summary: "Joins tensors one below the other. A vector counts as one row.",
  moves: "by-rule",
  parameters: { parts: tensors },
  move: ({ parts }, context) => joined(parts.map(atLeastMatrix), 0, context),
  memory: "copy",
});
