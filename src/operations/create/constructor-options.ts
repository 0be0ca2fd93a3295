import { track } from "../autograd";
import { flag, ifKnown, optionalDtype } from "../parameters";
import type { TensorNode } from "../tensor-node";

/** The parameters that every constructor has. */
export const CONSTRUCTOR_OPTIONS = { dtype: optionalDtype, requiresGrad: ifKnown(flag) };

export function trackedIf(requiresGrad: boolean | undefined, node: TensorNode): TensorNode {
  return requiresGrad ? track(node, true) : node;
}
