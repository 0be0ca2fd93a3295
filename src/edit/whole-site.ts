import { cutsFromRuns } from "../core/rules/make-cuts";
import { Pieces } from "../core/tensor/pieces";
import type { TensorNode } from "../operations/tensor-node";
import { siteWithoutCall } from "../snippet/site-without-call";
import type { SplitSite, Trace } from "../snippet/trace";

/** A tensor as a split into one piece, so that the controls can edit its shape as they do that of a split's input. */
export function wholeSite({ needs }: Trace, input: TensorNode): SplitSite {
  const { tensor, span = { from: 0, to: 0 } } = input;
  const [length = 1] = tensor.shape;
  const whole = new Pieces(tensor, 0, cutsFromRuns(length, [length, 1]), { view: true });
  return siteWithoutCall(input, whole, span, { assumed: needs.length > 0 });
}
