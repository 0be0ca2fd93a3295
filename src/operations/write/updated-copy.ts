// JAX's `x.at[index].set(value)`, which writes into a copy.
import { identityMap, unmoved } from "../../core/moves/mapped-tensor";
import { defineOperation } from "../define";
import { type WrittenIndex, writtenIndex } from "../index/subscripts";
import { tensor, unparsed } from "../parameters";
import type { TensorNode } from "../tensor-node";
import { withItems } from "./assign";

const MARKED = new WeakMap<TensorNode, WrittenIndex>();

export const markForUpdate = defineOperation({
  summary: "Names the elements that `set` replaces.",
  parameters: { input: tensor, index: writtenIndex },
  result({ input, index }, context) {
    const node = context.derive(unmoved(input));
    MARKED.set(node, index);
    return node;
  },
});

export const updatedCopy = defineOperation({
  summary: "A copy with other values in the elements that `at` names.",
  parameters: { input: tensor, other: unparsed },
  move({ input, other }, context) {
    const index = MARKED.get(context.inputNode) ?? context.decline();
    return { tensor: withItems(input, index, other, context), maps: [identityMap(input.shape)] };
  },
  memory: "copy",
  facts: { keepsShape: true },
});
