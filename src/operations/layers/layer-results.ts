import { denseTensor } from "../../core/moves/dense";
import { stridesInOrder } from "../../core/moves/strides";
import { axesOf } from "../../core/tensor/shape";
import type { OperationContext } from "../context";
import { assumeLayout } from "../layout";
import { tensorValue } from "../tensor-node";
import type { OperationValue } from "../value";
import { keepingLeadingAxes } from "./layer-parameters";

/** A layer's result in any shape. */
export function resultIn(
  shape: number[],
  context: OperationContext,
  keptAxes = 0,
  strides?: number[],
): OperationValue {
  const tensor = denseTensor(shape, context.inputNode.tensor.dtype, undefined, strides);
  return tensorValue(assumeLayout(context.derive({ tensor, maps: [keepingLeadingAxes(keptAxes, shape)] })));
}

/** The input's sequences in another width. They are computed step by step, so with `batchFirst` they are a transpose. */
export function sequenceResult(
  width: number,
  batchFirst: boolean,
  context: OperationContext,
): OperationValue {
  const shape = [...context.inputNode.tensor.shape.slice(0, -1), width];
  const order = batchFirst && shape.length === 3 ? [2, 0, 1] : axesOf(shape).reverse();
  return resultIn(shape, context, shape.length - 1, stridesInOrder(shape, order));
}
