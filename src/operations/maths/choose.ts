import { costOf } from "../../core/moves/dense";
import { identityMap } from "../../core/moves/mapped-tensor";
import type { Operator } from "../../core/moves/operators";
import { holdsExactly } from "../../core/tensor/convert";
import { isFloat } from "../../core/tensor/dtype";
import { defineOperation } from "../define";
import { ifKnown, integer, only, optional, pythonNumber, setting, tensor } from "../parameters";
import { nonzero } from "../search/nonzero";
import { checkHolds, combined, meetingDtype, operand } from "./operands";

export const where = defineOperation({
  summary: "One of two values for each truth of a condition. Given only the condition, where it is true.",
  parameters: {
    input: operand,
    ifTrue: optional(operand),
    ifFalse: optional(operand),
    needsBools: setting(false),
  },
  result({ input, ifTrue, ifFalse, needsBools }, context) {
    if (!ifTrue && !ifFalse) return nonzero.with({ perAxis: true }).run(context.call);
    if (!ifTrue || !ifFalse || (needsBools && input.tensor.dtype !== "bool")) return context.decline();
    const dtype = meetingDtype(ifTrue, ifFalse, context.dialect);
    for (const side of [ifTrue, ifFalse]) checkHolds(dtype, side, context);
    const choose: Operator = (truth, first = 0, second = 0) => (truth ? first : second);
    return combined([input, ifTrue, ifFalse], dtype, choose, context);
  },
});

export const maskedFill = defineOperation({
  summary: "Puts one value wherever a mask is true.",
  parameters: {
    input: operand,
    mask: only(operand, (mask) => mask.tensor.dtype === "bool" && !!mask.node),
    value: ifKnown(pythonNumber),
  },
  declines: ({ input: { tensor }, value }) =>
    !!value && !isFloat(tensor.dtype) && !holdsExactly(tensor.dtype, value.value),
  result({ input, mask, value }, context) {
    const fill: Operator | undefined = value && ((kept = 0, isMasked) => (isMasked ? value.value : kept));
    return combined([input, mask], input.tensor.dtype, fill, context, "row-major");
  },
  layoutKnown: "if-inputs-row-major",
});

function triangle(summary: string, keeps: (offset: number, diagonal: number) => boolean) {
  return defineOperation({
    summary,
    parameters: { input: only(tensor, ({ shape }) => shape.length > 1), diagonal: optional(integer, 0) },
    shape: ({ input }) => input.shape,
    indexMap: ({ input }) => identityMap(input.shape),
    values: ({ input, diagonal }) => ({
      cost: costOf(input),
      at: (index) => (keeps((index.at(-1) ?? 0) - (index.at(-2) ?? 0), diagonal) ? input.at(index) : 0),
    }),
    facts: { keepsShape: true },
  });
}

export const tril = triangle("Zeroes what lies above a diagonal.", (offset, diagonal) => offset <= diagonal);
export const triu = triangle("Zeroes what lies below a diagonal.", (offset, diagonal) => offset >= diagonal);

export const diagonalMatrix = defineOperation({
  summary: "A matrix with a vector on its diagonal.",
  parameters: { input: only(tensor, ({ shape }) => shape.length === 1) },
  shape: ({ input }) => [input.size, input.size],
  values: ({ input }) => ({
    cost: costOf(input),
    at: ([row = 0, column]) => (row === column ? input.at([row]) : 0),
  }),
  layoutKnown: "always",
});
