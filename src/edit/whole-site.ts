import { cutsFromRuns } from "../core/rules/make-cuts";
import { Pieces } from "../core/tensor/pieces";
import type { TensorNode } from "../operations/tensor-node";
import type { SplitSite, Trace } from "../snippet/trace";

/** A tensor as a split into one piece, so that the controls can edit its shape as they do that of a split's input. */
export function wholeSite({ needs }: Trace, input: TensorNode): SplitSite {
  const { tensor, span = { from: 0, to: 0 } } = input;
  const [length = 1] = tensor.shape;
  return {
    span,
    calleeSpan: span,
    method: false,
    input,
    inputSpan: span,
    arguments: [],
    outcome: new Pieces(tensor, 0, cutsFromRuns(length, [length, 1]), { view: true }),
    pieceNames: new Map(),
    statementFrom: span.from,
    assumed: needs.length > 0,
    assumedPaths: [],
    frameworkAssumed: false,
  };
}
