import { copyOf } from "../../core/moves/dense";
import { unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { stridesInOrder } from "../../core/moves/strides";
import type { DType } from "../../core/tensor/dtype";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { reject } from "../python-values";
import type { TensorNode } from "../tensor-node";

/** An order of axes in memory that a call can ask for. */
export interface MemoryFormat {
  /** The channels, axis 1, lie innermost in tensors of this rank. Without it the order is row-major. */
  channelsLastAtRank?: number;
}

export const ROW_MAJOR: MemoryFormat = {};

const FORMATS = new Map<string, MemoryFormat | undefined>([
  ["torch.contiguous_format", ROW_MAJOR],
  ["torch.channels_last", { channelsLastAtRank: 4 }],
  ["torch.channels_last_3d", { channelsLastAtRank: 5 }],
  ["torch.preserve_format", undefined],
]);

/** Undefined when it is left out, or asks to keep the order. */
export const memoryFormat: ParameterType<MemoryFormat | undefined> = {
  read(value) {
    if (!value) return undefined;
    return value.kind === "path" && FORMATS.has(value.path) ? FORMATS.get(value.path) : reject(value);
  },
};

function stridesIn({ channelsLastAtRank: rank }: MemoryFormat, shape: number[]): number[] {
  const innermostFirst = axesOf(shape).reverse();
  if (rank === undefined) return stridesInOrder(shape, innermostFirst);
  if (rank !== shape.length) {
    const message = `This memory format is for tensors with ${rank} axes, and this one has ${shape.length}.`;
    throw new ArgumentMismatch("order", message);
  }
  return stridesInOrder(shape, [1, ...innermostFirst.filter((axis) => axis !== 1)]);
}

/** Whether a tensor lies in this order with no gaps. The stride of an axis of length 1 does not matter. */
export function liesIn({ channelsLastAtRank: rank }: MemoryFormat, tensor: Tensor): boolean {
  const { shape, strides, contiguous } = tensor;
  if (rank === undefined) return contiguous;
  if (rank !== shape.length || rank < 2) return false;
  const wanted = stridesIn({ channelsLastAtRank: rank }, shape);
  return shape.every((length, axis) => length === 1 || strides[axis] === wanted[axis]);
}

/** A copy of the first tensor argument in this order. Its strides are known, even where the input's are not. */
export function copyInFormat(format: MemoryFormat, dtype: DType, context: OperationContext): TensorNode {
  const { tensor } = context.inputNode;
  const node = context.derive(unmoved(copyOf(tensor, dtype, stridesIn(format, tensor.shape))));
  node.assumedLayout = undefined;
  return node;
}
