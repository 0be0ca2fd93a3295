import { sameShape } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import { RESHAPE_NAMES } from "../../snippet/snippet";
import type { Trace } from "../../snippet/trace";
import type { View } from "../screen/types";
import { keepsOrder } from "./compare-tensors";
import { ancestry, inputsOf, joinBehind, movedInputsOf, originsOf, stepsBetween } from "./lineage";
import { findStep, listSteps } from "./list-steps";

/** The tensors that are drawn side by side. */
export interface StepPair {
  /** None when `to` is made from nothing, and several for a join. */
  from: TensorNode[];
  to: TensorNode;
  /** The steps from one side to the other, with `to` last. None when neither is made from the other. */
  steps: TensorNode[];
}

/** The steps that a view chooses. By default they are the last tensor and the one that it came from. */
export function chooseSteps(trace: Trace, view: Pick<View, "from" | "to">): StepPair | undefined {
  const chosenTo = findStep(trace, view.to);
  const to = chosenTo ?? tellingReshape(trace) ?? lastTensor(trace);
  if (!to) return undefined;
  const from = findStep(trace, view.from);
  if (from === to) return pairOf([], to);
  if (from) return ancestry(from).includes(to) ? pairOf([to], from) : pairOf([from], to);
  const rival = chosenTo || to !== lastTensor(trace) ? undefined : otherRecipe(trace, to);
  return pairOf(rival ? [rival] : sourcesOf(to), to);
}

function pairOf(from: TensorNode[], to: TensorNode): StepPair {
  return { from, to, steps: stepsBetween(from, to) };
}

/**
 * What a module returns is mostly computed, and shows nothing of where elements go. So, unless the snippet's own lines
 * make the last tensor, this is the first result of a reshape, with the moves that follow it. One that reorders comes first.
 */
function tellingReshape(trace: Trace): TensorNode | undefined {
  const { lastValue, nodes, assignments, hasOnlyDefinitions } = trace;
  const last = lastValue?.kind === "tensor" ? lastValue.node : undefined;
  const statement = assignments.at(-1)?.span;
  const isComputedInCall = last?.span && statement && !last.moves && last.span.to <= statement.from;
  if (!hasOnlyDefinitions && !isComputedInCall) return undefined;
  const movedOn = new Set(nodes.flatMap(movedInputsOf));
  const reshaped = nodes.filter(
    (node) =>
      node.moves &&
      !movedOn.has(node) &&
      ancestry(node, movedInputsOf).some(({ operation }) => RESHAPE_NAMES.has(operation)) &&
      // A table of positions that a constructor makes is not what the module is about.
      originsOf(node).every(({ fill }) => fill !== "counting"),
  );
  return reshaped.find((node) => originsOf(node).some((origin) => !keepsOrder(origin, node))) ?? reshaped[0];
}

/** A closing `(a == b).all()` or `y.sum()` has nothing to draw, so the last tensor with axes stands in for it. */
function lastTensor(trace: Trace): TensorNode | undefined {
  const { lastValue, assignments, stop } = trace;
  // In `x.transpose(1, 2).view(-1)`, it is the transpose that explains the failure.
  if (stop?.refusal?.reason === "view-fails" && stop.receiver) return stop.receiver.node;
  const steps = listSteps(trace);
  const candidates = [
    ...steps.map(({ node }) => node),
    ...assignments.map(({ node }) => node),
    ...steps.flatMap(({ node, name }) => (name && name === assignments.at(-1)?.name ? [node] : [])),
    ...(lastValue?.kind === "tensor" ? [lastValue.node] : []),
  ];
  return candidates.findLast(({ tensor }) => tensor.shape.length > 0) ?? candidates.at(-1);
}

function sourcesOf(to: TensorNode): TensorNode[] {
  if (!to.moves) return inputsOf(to).filter(({ name, tensor }) => name || tensor.shape.length > 0);
  const origins = originsOf(to).filter((origin) => origin !== to);
  const join = joinBehind(to);
  if (!join) return origins;
  // Parts that were cut from one tensor, as in rotary pairs, are best seen in that tensor.
  const parts = inputsOf(join);
  const [origin, another] = origins;
  const partsSize = parts.reduce((size, { tensor }) => size + tensor.size, 0);
  return origin && !another && partsSize <= origin.tensor.size ? origins : parts;
}

/** An earlier variable that holds another arrangement of the same elements, in the same shape, and is not used again. */
function otherRecipe({ assignments }: Trace, to: TensorNode): TensorNode | undefined {
  const own = new Set(ancestry(to));
  const rival = assignments.findLast(({ node }) => !own.has(node))?.node;
  if (!rival || !sameShape(rival.tensor.shape, to.tensor.shape)) return undefined;
  return originsOf(rival).some((origin) => originsOf(to).includes(origin)) ? rival : undefined;
}
