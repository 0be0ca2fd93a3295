import { Refusal } from "../core/refusal";
import { isFloat } from "../core/tensor/dtype";
import type { OperationContext } from "./context";
import { gradientOf, type TensorNode } from "./tensor-node";

/** Makes the tensor a leaf that autograd tracks, or that it does not. */
export function track(node: TensorNode, required: boolean): TensorNode {
  const { dtype } = node.tensor;
  if (required && !isFloat(dtype)) {
    throw new Refusal("RuntimeError", "other", `Autograd tracks only floats, and this is ${dtype}.`);
  }
  Object.assign(gradientOf(node), { base: { required, leaf: true }, view: undefined });
  return node;
}

/** For a layer whose weights are not among its sources: they require a gradient, so its result does. */
export function trackThroughWeights(node: TensorNode, { dialect, invocation }: OperationContext): void {
  if (dialect.hasAutograd && invocation.gradEnabled)
    node.gradient = { base: { required: true, leaf: false } };
}

export function isTracked(node: TensorNode): boolean {
  return node.gradient?.base.required ?? false;
}
