import type { Operator } from "../../core/moves/operators";
import { isFloat } from "../../core/tensor/dtype";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { promote } from "../dtypes";
import { checkHolds, combined, meetingDtype, type Operand, operand } from "./operands";

/** A bound that is unknown leaves the values unknown, and the shape as it is. */
const bound: ParameterType<Operand | "unknown" | undefined> = {
  holds: "tensor",
  read(value, context) {
    if (!value || value.kind === "none") return undefined;
    return value.kind === "unknown" ? "unknown" : operand.read(value, context);
  },
};

export const clamp = defineOperation({
  summary: "Keeps each element between two bounds. A float bound turns integers into floats.",
  parameters: { input: operand, least: bound, greatest: bound },
  facts: { keepsShape: true },
  result({ input, least, greatest }, context) {
    const { dialect } = context;
    const bounds = [least, greatest].filter((each) => each !== undefined && each !== "unknown");
    const isKnown = least !== "unknown" && greatest !== "unknown";
    if (input.tensor.dtype === "bool" || (!least && !greatest)) context.declineAsUncertain();
    if (!isKnown && !isFloat(input.tensor.dtype)) context.decline();
    const [dtype = input.tensor.dtype, other = dtype] = bounds.map((each) =>
      meetingDtype(input, each, dialect),
    );
    const widest = promote(dtype, other, dialect);
    for (const each of bounds) checkHolds(widest, each, context);
    const operator: Operator = (value = 0, first = 0, second = first) => {
      if (Number.isNaN(first) || Number.isNaN(second)) return Number.NaN;
      const raised = least && first > value ? first : value;
      return greatest && second < raised ? second : raised;
    };
    return combined([input, ...bounds], widest, isKnown ? operator : undefined, context);
  },
});
