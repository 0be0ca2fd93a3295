import { copyOf } from "../../core/moves/dense";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { stridesInOrder } from "../../core/moves/strides";
import { distinctAxes, permute } from "../../core/moves/views";
import { isFloat } from "../../core/tensor/dtype";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import {
  integer,
  integers,
  only,
  optional,
  setting,
  spreadTensors,
  tensorWithAxes,
  text,
} from "../parameters";
import { isSequence } from "../python-values";
import { type AxisLabel, batchLabels, contract, type LabelledTensor } from "./contraction";

const ELLIPSIS = "...";
const TERM = /^[a-zA-Z]*(\.\.\.)?[a-zA-Z]*$/;

/** The labels of a term such as `b...d`, whose dots stand for `dotted` axes. */
function labelsIn(term: string, dotted: number): AxisLabel[] {
  const [before = "", after] = term.split(ELLIPSIS);
  return after === undefined ? [...before] : [...before, ...batchLabels(dotted), ...after];
}

function labelled(term: string, tensor: Tensor): LabelledTensor {
  const labels = labelsIn(term, Math.max(0, tensor.shape.length - term.length + ELLIPSIS.length));
  if (labels.length === tensor.shape.length) return { tensor, labels };
  throw new ArgumentMismatch(
    "product",
    `\`${term}\` does not name the axes of ${formatShape(tensor.shape)}.`,
  );
}

/** Without an arrow, the result has the letters that appear once, in alphabetical order. */
function impliedOutput(terms: string[]): string {
  const letters = [...terms.join("").replaceAll(ELLIPSIS, "")];
  const single = letters.filter((letter) => letters.indexOf(letter) === letters.lastIndexOf(letter));
  return ELLIPSIS + single.sort().join("");
}

/** The result as a batched matrix product leaves it: the shared axes outermost, and then those of each factor. */
function inProductOrder(result: MappedTensor): MappedTensor {
  const { shape, dtype } = result.tensor;
  const group = (axis: number): number => {
    const [inLeft, inRight] = result.maps.map(({ axes }) => axes[axis] !== undefined);
    return inLeft && inRight ? 0 : 1 + Number(inRight);
  };
  const order = axesOf(shape).sort((one, other) => group(one) - group(other));
  return { ...result, tensor: copyOf(result.tensor, dtype, stridesInOrder(shape, order.reverse())) };
}

export const einsum = defineOperation({
  summary: "Multiplies tensors, and sums over the axes whose letters the result lacks.",
  parameters: { equation: text, parts: spreadTensors, multipliesMatrices: setting(false) },
  move({ equation, parts, multipliesMatrices }, context) {
    const [left = "", written, surplus] = equation.replaceAll(" ", "").split("->");
    const terms = left.split(",");
    const output = written ?? impliedOutput(terms);
    if (
      surplus !== undefined ||
      terms.length !== parts.length ||
      ![...terms, output].every((term) => TERM.test(term))
    )
      context.decline();
    const factors = parts.map((part, place) => labelled(terms[place] ?? "", part));
    const dotted = Math.max(
      0,
      ...factors.flatMap(({ labels }) => labels.filter((label) => typeof label === "number")),
    );
    const kept = labelsIn(output, dotted);
    const repeats = (labels: AxisLabel[]): boolean => new Set(labels).size < labels.length;
    // A diagonal is a view in some frameworks, and only some sum over the dots.
    if (
      [kept, ...factors.map(({ labels }) => labels)].some(repeats) ||
      (dotted && !output.includes(ELLIPSIS))
    )
      context.decline();
    const [first, second] = factors;
    if (
      first &&
      !second &&
      kept.length === first.labels.length &&
      kept.every((label) => first.labels.includes(label))
    )
      return permute(
        first.tensor,
        kept.map((label) => first.labels.indexOf(label)),
      );
    if (!second && !isFloat(first?.tensor.dtype ?? "bool") && first?.tensor.dtype !== context.dialect.int)
      context.decline();
    const result = contract(factors, kept, context, true);
    return multipliesMatrices && factors.length === 2 ? inProductOrder(result) : result;
  },
  memory: "view-if-possible",
  layoutKnown: "never",
});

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
