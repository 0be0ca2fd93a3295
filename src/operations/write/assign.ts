import { expand, removeAxes } from "../../core/moves/views";
import { Refusal } from "../../core/refusal";
import { axesOf, ravel, unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { isIndexList, selectByIndex } from "../index/index-lists";
import { overwritten } from "../index/scatter";
import { selectedView, subscriptOf, type WrittenIndex, writtenIndex } from "../index/subscripts";
import { numbersOf } from "../known-values";
import { checkHolds, operand } from "../maths/operands";
import { setting, tensor, unparsed } from "../parameters";
import { memoryOf, type TensorNode } from "../tensor-node";
import type { OperationValue } from "../value";
import { checkUnshared, write } from "./write";

/** The framework refuses to write to a tensor whose elements share addresses. */
const refusesExpanded = setting(false);

function contentFrom(value: OperationValue | undefined, target: Tensor, context: OperationContext): Tensor {
  const content = operand.read(value, context);
  checkHolds(target.dtype, content, context);
  return content.tensor;
}

export const assign = defineOperation({
  summary: "Writes a number, or another tensor, over every element.",
  parameters: { input: tensor, other: unparsed, refusesExpanded },
  facts: { writes: "values" },
  result: ({ other, refusesExpanded }, context) =>
    write((target) => {
      if (refusesExpanded) checkUnshared(target);
      return expand(contentFrom(other, target, context), target.shape).tensor;
    }, context),
});

/** A tensor with other values in the elements that an index picks. Of two writes to one element, the later holds. */
export function withItems(
  target: Tensor,
  index: WrittenIndex,
  value: OperationValue | undefined,
  context: OperationContext,
): Tensor {
  const { tensor: picked, maps } = selectByIndex(target, index, context);
  const content = contentFrom(value, target, context);
  const mixesDtypes = value?.kind === "tensor" && content.shape.length > 0 && content.dtype !== target.dtype;
  if ((mixesDtypes && context.dialect.ownTensorsOnly) || content.shape.length > picked.shape.length)
    context.decline();
  const values = picked.known ? numbersOf(expand(content, picked.shape).tensor, context) : undefined;
  context.invocation.spend(values?.length ?? 0);
  const placeOf = (member: number): number =>
    ravel(maps[0]?.back(unravel(member, picked.shape)) ?? context.decline(), target.shape);
  return overwritten(target, values && new Map(values.map((written, member) => [placeOf(member), written])));
}

export const setItem = defineOperation({
  summary: "Writes over the elements that an index selects.",
  parameters: {
    input: tensor,
    index: writtenIndex,
    other: unparsed,
    refusesExpanded,
    /** The framework has a reading of its own for None in such an index. */
    newAxesDiffer: setting(false),
  },
  facts: { writes: "values" },
  result({ input, index, other, refusesExpanded, newAxesDiffer }, context) {
    if (index.entries.some(isIndexList))
      return write((target) => withItems(target, index, other, context), context);
    const locate = (): TensorNode => {
      const subscripts = index.entries.map(subscriptOf);
      // Scalars take no writes, where arrays with no axes do.
      const mayBeScalar = context.dialect.hasScalars && !input.shape.length;
      if (mayBeScalar || (newAxesDiffer && subscripts.includes(null))) context.declineAsUncertain();
      const view = selectedView(input, subscripts, index.isTuple, context);
      // A framework that shows no views still writes through an index.
      return { ...context.derive(view), tensor: view.tensor, memory: memoryOf(context.inputNode) };
    };
    const contentFor = (target: Tensor): Tensor => {
      if (refusesExpanded) checkUnshared(target);
      const content = contentFrom(other, target, context);
      const surplus = Math.max(0, content.shape.length - target.shape.length);
      return expand(removeAxes(content, axesOf(content.shape).slice(0, surplus)).tensor, target.shape).tensor;
    };
    return write(contentFor, context, locate);
  },
});

export const refuseSetItem = defineOperation({
  summary: "Refuses to write, since these tensors cannot be changed.",
  parameters: { input: tensor },
  facts: { writes: "values" },
  result() {
    throw new Refusal("TypeError", "other", "These tensors cannot be changed, so no item can be assigned.");
  },
});
