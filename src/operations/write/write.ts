import { LimitError } from "../../core/limits";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { Refusal } from "../../core/refusal";
import { isFloat } from "../../core/tensor/dtype";
import { sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import { isTracked } from "../autograd";
import type { OperationContext } from "../context";
import { categoryOf } from "../dtypes";
import { UncertainOutcome } from "../invocation";
import { forgetValues, gradientOf, latest, type TensorNode } from "../tensor-node";
import { isExpanded, store } from "./store";

const VIEW_PROBLEMS = {
  several: "it is one of several views that a split returned together",
  "no-grad": "it is a view that was made while autograd was off",
  plain: "it is a view of a leaf tensor that requires a gradient",
};

/** Refuses a write that the framework would, and otherwise tells autograd of it. */
function checkWritable(target: TensorNode, { call, invocation }: OperationContext): void {
  if (target.readOnly) throw new Refusal("ValueError", "other", "A broadcast array is read-only.");
  const { base, view } = gradientOf(target);
  const { other } = call.given;
  const takesGradient = other?.kind === "tensor" && isTracked(other.node) && isFloat(target.tensor.dtype);
  if (!invocation.gradEnabled || !(base.required || takesGradient)) return;
  if ((base.required && base.leaf) || (view && view !== "plain")) {
    const problem = view ? VIEW_PROBLEMS[view] : "it is a leaf tensor that requires a gradient";
    const message = `Autograd refuses to change this tensor in place: ${problem}.`;
    throw new Refusal("RuntimeError", view ? "inplace-on-view" : "other", message);
  }
  Object.assign(base, { required: true, leaf: false });
}

export function checkUnshared(target: Tensor): void {
  if (target.size && isExpanded(target)) {
    throw new ArgumentMismatch(
      "write",
      "This tensor was expanded, so several of its elements share one address.",
    );
  }
}

/**
 * Writes to the first tensor argument, or to the part of it that `locate` picks, and gives that tensor.
 * Arguments are best read inside the two functions, where one that is unknown costs only the values.
 */
export function write(
  contentFor: (target: Tensor) => Tensor,
  context: OperationContext,
  locate = (): TensorNode => context.inputNode,
): TensorNode {
  try {
    const target = locate();
    checkWritable(target, context);
    store(target, contentFor(target.tensor), context.invocation.spend);
  } catch (error) {
    if ([Refusal, ArgumentMismatch, LimitError, UncertainOutcome].some((kind) => error instanceof kind))
      throw error;
    // The real write may well succeed. It then leaves the shape as it is, and values that we do not know.
    forgetValues(context.inputNode);
  }
  return latest(context.inputNode);
}

/** Writes a computed result, which must fit the shape and the dtype of the tensor that it replaces. */
export function writeResult(compute: () => TensorNode, context: OperationContext): TensorNode {
  return write((target) => {
    const result = compute().tensor;
    if (categoryOf(result.dtype) > categoryOf(target.dtype)) {
      const message = `The result is ${result.dtype}, which cannot be put back into a tensor of ${target.dtype}.`;
      throw new ArgumentMismatch("write", message);
    }
    if (!sameShape(result.shape, target.shape)) {
      const message = `The result has shape ${formatShape(result.shape)}, which does not fit in ${formatShape(target.shape)}.`;
      throw new ArgumentMismatch("broadcast", message);
    }
    checkUnshared(target);
    return result;
  }, context);
}
