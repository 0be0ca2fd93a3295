// Random orders and picks. Only their shapes are known.

import { filled } from "../../core/moves/create";
import { elementCount } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { isIndexList } from "../index/index-lists";
import { keepingOtherAxes } from "../known-values";
import {
  flag,
  floatTensor,
  integer,
  lengths,
  optional,
  optionalDtype,
  tensor,
  unparsed,
} from "../parameters";
import { nameAxes } from "../tensor-node";

export const permutation = defineOperation({
  summary: "The numbers below a length, in random order.",
  parameters: { length: integer, dtype: optionalDtype },
  result: ({ length, dtype }, context) =>
    nameAxes(context.create(filled([length], dtype ?? context.dialect.int), "random"), [
      context.call.given.length,
    ]),
});

export const shuffled = defineOperation({
  summary: "The numbers below a length, or the rows of a tensor, in random order.",
  parameters: { length: unparsed },
  result({ length }, context) {
    if (!length || !isIndexList(length)) return permutation.run(context.call);
    const { shape, dtype } = tensor.read(length, context);
    return context.derive({ tensor: filled(shape, dtype), maps: [keepingOtherAxes(shape, 0)] });
  },
  layoutKnown: "if-inputs-row-major",
});

export const choice = defineOperation({
  summary: "Random picks from a vector, or from the numbers below a length.",
  parameters: { input: tensor, shape: lengths, replaces: optional(flag, true) },
  declines({ input, shape, replaces }) {
    const choices = input.shape.length ? input.size : Number(input.at([]));
    return input.shape.length > 1 || !(choices >= (replaces ? 1 : elementCount(shape)));
  },
  result: ({ input, shape }, context) => context.create(filled(shape, input.dtype), "random"),
  layoutKnown: "always",
});

export const multinomial = defineOperation({
  summary: "Random positions on the last axis, whose values are their weights.",
  parameters: { input: floatTensor, count: integer, replaces: flag },
  declines: ({ input: { shape }, count, replaces }) =>
    ![1, 2].includes(shape.length) || count < 1 || (!replaces && count > (shape.at(-1) ?? 0)),
  shape: ({ input, count }) => input.shape.with(-1, count),
  dtype: () => "int64",
  layoutKnown: "always",
});
