import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { distinctAxes } from "../../core/moves/views";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { integer, integers, only, optional, tensorWithAxes } from "../parameters";
import { isSequence } from "../python-values";
import { contract } from "./contraction";

/** Sums over pairs of axes, and keeps the others: those of `left`, and then those of `right`. */
function contractPairs(
  left: Tensor,
  right: Tensor,
  [leftAxes = [], rightAxes = []]: number[][],
  context: OperationContext,
): MappedTensor {
  const [onLeft, onRight] = [
    distinctAxes(leftAxes, left.shape.length),
    distinctAxes(rightAxes, right.shape.length),
  ];
  if (onLeft.length !== onRight.length) context.decline();
  const leftLabels = axesOf(left.shape);
  const rightLabels = right.shape.map((_, axis) => onLeft[onRight.indexOf(axis)] ?? left.shape.length + axis);
  const kept = [...leftLabels, ...rightLabels].filter((label) => !onLeft.includes(label));
  return contract(
    [
      { tensor: left, labels: leftLabels },
      { tensor: right, labels: rightLabels },
    ],
    kept,
    context,
  );
}

function product(summary: string, factor: ParameterType<Tensor>, pairsFor: (right: Tensor) => number[][]) {
  return defineOperation({
    summary,
    parameters: { input: factor, other: factor },
    move: ({ input, other }, context) => contractPairs(input, other, pairsFor(other), context),
    memory: "copy",
    layoutKnown: "always",
  });
}

export const vector = only(tensorWithAxes, ({ shape }) => shape.length === 1);

export const dot = product(
  "Sums the products along the last axis of one tensor and the last but one of another.",
  tensorWithAxes,
  ({ shape }) => [[-1], [Math.max(0, shape.length - 2)]],
);
export const inner = product("Sums the products along the last axes.", tensorWithAxes, () => [[-1], [-1]]);
export const outer = product(
  "The product of each element of one vector with each of another.",
  vector,
  () => [],
);

/** A count of axes, from the end of one tensor and the start of the other, or a list of axes for each. */
const pairedAxes: ParameterType<number[][]> = {
  read(value, context) {
    if (isSequence(value))
      return value.items.length === 2
        ? value.items.map((side) => integers.read(side, context))
        : context.decline();
    const count = optional(integer, 2).read(value, context);
    if (count < 0 || count > context.inputNode.tensor.shape.length) context.decline();
    const first = [...Array(count).keys()];
    return [first.map((axis) => axis - count), first];
  },
};

export const tensordot = defineOperation({
  summary: "Sums the products along pairs of axes.",
  parameters: { input: tensorWithAxes, other: tensorWithAxes, pairs: pairedAxes },
  move({ input, other, pairs }, context) {
    try {
      return contractPairs(input, other, pairs, context);
    } catch (error) {
      // PyTorch broadcasts a length of 1 here, and each framework has its own class for a missing axis.
      if (error instanceof ArgumentMismatch) context.declineAsUncertain();
      throw error;
    }
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});
