import type { IndexMap } from "../../core/index-map";
import { copyOf } from "../../core/moves/dense";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { stridesInOrder } from "../../core/moves/strides";
import { permute } from "../../core/moves/views";
import { isFloat } from "../../core/tensor/dtype";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { setting, spreadTensors, text } from "../parameters";
import type { AxisLabel, LabelledTensor } from "./contraction";
import { batchLabels, contract } from "./contraction";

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
  const [left, right] = result.maps;
  const has = (map: IndexMap | undefined, axis: number): boolean => map?.axes[axis] !== undefined;
  const axesIn = (isInLeft: boolean, isInRight: boolean): number[] =>
    axesOf(shape).filter((axis) => has(left, axis) === isInLeft && has(right, axis) === isInRight);
  const order = [...axesIn(true, true), ...axesIn(true, false), ...axesIn(false, true)];
  return { ...result, tensor: copyOf(result.tensor, dtype, stridesInOrder(shape, order.reverse())) };
}

function hasRepeats(labels: AxisLabel[]): boolean {
  return new Set(labels).size < labels.length;
}

/** The labels of each factor, and those that the result keeps. */
function readEquation(
  equation: string,
  parts: Tensor[],
  context: OperationContext,
): { factors: LabelledTensor[]; kept: AxisLabel[] } {
  const [left = "", written, surplus] = equation.replaceAll(" ", "").split("->");
  const terms = left.split(",");
  const output = written ?? impliedOutput(terms);
  const isWellFormed = surplus === undefined && [...terms, output].every((term) => TERM.test(term));
  if (!isWellFormed || terms.length !== parts.length) context.decline();
  const factors = parts.map((part, place) => labelled(terms[place] ?? "", part));
  const dotted = Math.max(
    0,
    ...factors.flatMap(({ labels }) => labels.filter((label) => typeof label === "number")),
  );
  const kept = labelsIn(output, dotted);
  // A diagonal is a view in some frameworks, and only some sum over the dots.
  const takesDiagonal = hasRepeats(kept) || factors.some(({ labels }) => hasRepeats(labels));
  if (takesDiagonal || (dotted && !output.includes(ELLIPSIS))) context.decline();
  return { factors, kept };
}

export const einsum = defineOperation({
  summary: "Multiplies tensors, and sums over the axes whose letters the result lacks.",
  parameters: { equation: text, parts: spreadTensors, multipliesMatrices: setting(false) },
  move({ equation, parts, multipliesMatrices }, context) {
    const { factors, kept } = readEquation(equation, parts, context);
    const [first, second] = factors;
    if (first && !second) {
      const { tensor, labels } = first;
      const order = kept.map((label) => labels.indexOf(label));
      if (order.length === labels.length && !order.includes(-1)) return permute(tensor, order);
      // Frameworks differ over whether a sum of narrow integers widens here.
      if (!isFloat(tensor.dtype) && tensor.dtype !== context.dialect.int) context.decline();
    }
    const result = contract(factors, kept, context, true);
    return multipliesMatrices && factors.length === 2 ? inProductOrder(result) : result;
  },
  memory: "view-if-possible",
  layoutKnown: "never",
});
