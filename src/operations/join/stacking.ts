// The ways to join tensors that first give each of them the same rank.
import { counting } from "../../core/moves/create";
import { chain, type MappedTensor, unmoved } from "../../core/moves/mapped-tensor";
import { reshape } from "../../core/moves/reshape";
import { insertAxis } from "../../core/moves/views";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { writtenIndex } from "../index/subscripts";
import { only, tensor, tensors } from "../parameters";
import { intOf } from "../python-values";
import { tensorValue } from "../tensor-node";
import type { OperationValue } from "../value";
import { atLeastMatrix, atLeastVector, joined } from "./concatenate";

function asColumns(part: Tensor): MappedTensor {
  return part.shape.length < 2 ? reshape(part, [part.size, 1]) : unmoved(part);
}

function atLeastVolume(part: Tensor): MappedTensor {
  return part.shape.length < 3
    ? chain(atLeastMatrix(part), (matrix) => insertAxis(matrix, 2))
    : unmoved(part);
}

function stacking(summary: string, widen: (part: Tensor) => MappedTensor, axis: number, parts = tensors) {
  return defineOperation({
    summary,
    parameters: { parts: only(parts, (given) => given.every(({ size }) => size > 0)) },
    move: (parsed, context) => joined(parsed.parts.map(widen), axis, context),
    memory: "copy",
    layoutKnown: "if-inputs-row-major",
  });
}

export const columnStack = stacking(
  "Joins tensors side by side. A vector counts as one column.",
  asColumns,
  1,
);
export const dstack = stacking("Joins tensors along a third axis.", atLeastVolume, 2);

/** The numbers that a slice stands for. */
function rangeOf(
  { start: from, stop: to, step: by }: OperationValue & { kind: "slice" },
  context: OperationContext,
): OperationValue {
  const [start = 0, stop, step = 1] = [from, to, by].map((end) =>
    end.kind === "none" ? undefined : intOf(end),
  );
  if (stop === undefined || step === 0) return context.decline();
  const count = Math.max(0, Math.ceil((stop - start) / step));
  return tensorValue(context.create(counting(count, start, step, context.dialect.int), "counting"));
}

/** What stands between the brackets of `np.r_[0, cuts, 5:8]`. */
const bracketedParts: ParameterType<Tensor[]> = {
  holds: "tensors",
  read(value, context) {
    const { entries } = writtenIndex.read(value, context);
    const parts = entries.map((entry) =>
      tensor.read(entry.kind === "slice" ? rangeOf(entry, context) : entry, context),
    );
    // A lone number yields to the dtype of the arrays, which matters only beside a narrow one.
    const { int, float } = context.dialect;
    const hasNumber = entries.some((entry) => "value" in entry);
    const hasNarrowPart = parts.some(({ dtype }) => dtype !== int && dtype !== float && dtype !== "bool");
    return hasNumber && hasNarrowPart ? context.decline() : parts;
  },
};

/** Unlike the others, it takes empty parts. */
export const joinRows = stacking(
  "Joins numbers, ranges and tensors along the first axis.",
  atLeastVector,
  0,
).reading({ parts: bracketedParts });
export const joinColumns = stacking(
  "Joins vectors as columns, and matrices side by side.",
  asColumns,
  -1,
  bracketedParts,
);

function widening(summary: string, widen: (part: Tensor) => MappedTensor) {
  return defineOperation({
    summary,
    parameters: { input: tensor },
    result({ input }, context) {
      const widened = widen(input);
      return widened.tensor === input ? context.inputNode : context.derive(widened);
    },
  });
}

export const atLeast1d = widening("Gives a scalar one axis.", atLeastVector);
export const atLeast2d = widening("Makes one row of a scalar or a vector.", atLeastMatrix);
