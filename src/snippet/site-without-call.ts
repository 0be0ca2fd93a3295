import type { Span } from "../core/span";
import type { Pieces } from "../core/tensor/pieces";
import type { TensorNode } from "../operations/tensor-node";
import type { SplitSite } from "./trace";

/** A split that no call makes: sibling slices, single positions, or a whole tensor as one piece. */
export function siteWithoutCall(
  input: TensorNode,
  outcome: Pieces,
  span: Span,
  details: Partial<SplitSite>,
): SplitSite {
  return {
    span,
    calleeSpan: span,
    method: false,
    input,
    inputSpan: span,
    arguments: [],
    outcome,
    pieceNames: new Map(),
    statementFrom: span.from,
    assumed: false,
    assumedPaths: [],
    frameworkAssumed: false,
    ...details,
  };
}
