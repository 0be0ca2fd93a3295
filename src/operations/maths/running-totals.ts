import { costOf } from "../../core/moves/dense";
import { accumulate } from "../../core/moves/folds";
import { chain, identityMap } from "../../core/moves/mapped-tensor";
import { axisIn } from "../../core/moves/mismatch";
import { isFloat } from "../../core/tensor/dtype";
import { alongAxis } from "../along-axis";
import { defineOperation } from "../define";
import { smallValues } from "../known-values";
import { integer, optional, optionalDtype, tensor } from "../parameters";
import { inInputOrder, totalDtype } from "./reductions";

export const cumsum = defineOperation({
  summary: "Running totals along an axis, or over all elements.",
  parameters: { input: tensor, axis: optional(integer), dtype: optionalDtype },
  declines: ({ input, axis }) => axis !== undefined && !input.shape.length,
  move({ input, axis: written, dtype }, context) {
    const { source, axis } = alongAxis(input, written);
    return chain(source, (whole) => {
      const totals = accumulate(
        whole,
        axis,
        totalDtype(input, context, dtype),
        smallValues(whole, context.invocation.spend),
      );
      return inInputOrder(totals, whole, context);
    });
  },
  memory: "copy",
  // What is unknown here is most often a list of sizes, as in `np.cumsum(sizes)`.
  facts: { takes: "value" },
});

export const cumprod = defineOperation({
  summary: "Running products along an axis.",
  parameters: { input: tensor, axis: optional(integer) },
  declines: ({ input, axis }) => !input.shape.length || (axis === undefined && input.shape.length > 1),
  shape: ({ input }) => input.shape,
  dtype: ({ input }, context) => totalDtype(input, context),
  indexMap: ({ input }) => identityMap(input.shape),
  values({ input, axis = 0 }, context) {
    const along = axisIn(axis, input.shape.length);
    const dtype = totalDtype(input, context);
    const values = isFloat(dtype) ? undefined : smallValues(input, context.invocation.spend);
    const { tensor: products } = accumulate(input, along, dtype, values, "mul");
    return values && { cost: costOf(products), at: (index) => products.at(index) };
  },
});
