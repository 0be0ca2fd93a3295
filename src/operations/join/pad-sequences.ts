import { filled } from "../../core/moves/create";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { chain, unmoved } from "../../core/moves/mapped-tensor";
import { rowMajorCopy } from "../../core/moves/reshape";
import { insertAxis } from "../../core/moves/views";
import { sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { flag, optional, pythonNumber, tensors } from "../parameters";
import { joined } from "./concatenate";

function paddedTo(length: number, part: Tensor, value: number, context: OperationContext): MappedTensor {
  const padding = filled(part.shape.with(0, length - (part.shape[0] ?? 0)), part.dtype, value);
  return joined([unmoved(part), { tensor: padding, maps: [] }], 0, context);
}

export const padSequences = defineOperation({
  summary: "Pads sequences to the longest, and stacks them.",
  parameters: { parts: tensors, batchFirst: flag, value: optional(pythonNumber) },
  declines: ({ parts }) =>
    parts.some(
      ({ shape, dtype }) =>
        !shape.length || dtype !== parts[0]?.dtype || !sameShape(shape.slice(1), parts[0].shape.slice(1)),
    ),
  move({ parts, batchFirst, value }, context) {
    const longest = parts.reduce((most, { shape }) => Math.max(most, shape[0] ?? 0), 0);
    const axis = batchFirst ? 0 : 1;
    const rows = parts.map((part) =>
      chain(paddedTo(longest, part, value?.value ?? 0, context), (padded) => insertAxis(padded, axis)),
    );
    return chain(joined(rows, axis, context), rowMajorCopy);
  },
  memory: "copy",
  layoutKnown: "always",
});
