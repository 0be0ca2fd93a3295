import { groupsOf } from "../../core/lists";
import { copyOf } from "../../core/moves/dense";
import { reduce } from "../../core/moves/folds";
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { type ArithmeticName, type Operator, operatorFor } from "../../core/moves/operators";
import { distinctAxes } from "../../core/moves/views";
import {
  bytesPerElement,
  type DType,
  isFloat,
  isHalf,
  isUnsigned,
  type Scalar,
} from "../../core/tensor/dtype";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { heldDtype } from "../dtypes";
import type { OperationFacts } from "../facts";
import { LARGEST_EXACT, numbersOf, smallValues } from "../known-values";
import type { LayoutKnowledge } from "../layout";
import { flag, integers, optional, optionalDtype, tensor } from "../parameters";

/** The dtype of a sum or a product, unless another is `wanted`. */
export function totalDtype({ dtype }: Tensor, context: OperationContext, wanted?: DType): DType {
  const { dialect } = context;
  if (isFloat(dtype) || bytesPerElement(dtype) >= bytesPerElement(dialect.int))
    return wanted ?? heldDtype(dtype, dialect);
  if (!dialect.widensSums) return context.decline();
  return wanted ?? (dialect.widensSums === "keeping-unsigned" && isUnsigned(dtype) ? "uint64" : dialect.int);
}

/** Lays a result out in the order of the input's axes that it keeps, in the frameworks that do. */
export function inInputOrder(
  result: MappedTensor,
  input: Tensor,
  { dialect: { memory } }: OperationContext,
): MappedTensor {
  if (!memory?.totalsKeepOrder) return result;
  const { shape, dtype } = result.tensor;
  const strides = result.maps[0]?.axes.map((axis) => input.strides[axis ?? -1] ?? 0) ?? [];
  return {
    ...result,
    tensor: copyOf(result.tensor, dtype, memory.elementwiseStrides(shape, [{ shape, strides }])),
  };
}

/** Frameworks add floats in blocks, in an order of their own, so a total is known only if the order does not show in it. */
function dependsOnOrder(values: Scalar[], operator: Operator): boolean {
  const inTurn = (items: Scalar[]): Scalar => items.reduce((total, value) => operator(total, value));
  const inHalves = (items: Scalar[]): Scalar => {
    const middle = items.length >> 1;
    return middle === 0
      ? inTurn(items)
      : operator(inHalves(items.slice(0, middle)), inHalves(items.slice(middle)));
  };
  const total = inTurn(values);
  return !Object.is(total, inTurn(values.toReversed())) || !Object.is(total, inHalves(values));
}

interface ReductionDeclaration {
  summary: string;
  dtype(input: Tensor, context: OperationContext): DType;
  /** What combines two values. With it, the values are worked out for small tensors. */
  arithmetic?: ArithmeticName;
  /** In its place, what makes one value of a group. It gives undefined where that value is not known. */
  fold?(group: number[], context: OperationContext): number | undefined;
  takesEmptyTensors?: boolean;
  facts?: OperationFacts;
  layoutKnown?: LayoutKnowledge;
}

function foldedGroups(
  grouped: Tensor,
  size: number,
  fold: NonNullable<ReductionDeclaration["fold"]>,
  context: OperationContext,
): number[] | undefined {
  const numbers = numbersOf(grouped, context);
  if (!numbers || (!size && grouped.shape.length > 1)) return undefined;
  const values = (size ? groupsOf(numbers, size) : [[]]).map((group) => fold(group, context));
  return values.every((value) => value !== undefined) ? values : undefined;
}

function combinedGroups(
  grouped: Tensor,
  size: number,
  operator: Operator,
  dtype: DType,
  context: OperationContext,
): Scalar[] | undefined {
  const values = size ? smallValues(grouped, context.invocation.spend) : undefined;
  if (!values) return undefined;
  const groups = groupsOf(values, size);
  const isInOrder = !isFloat(dtype) || size < (context.dialect.foldsInOrderBelow ?? 0);
  if (!isInOrder && groups.some((group) => dependsOnOrder(group, operator))) return undefined;
  return groups.map((group) => group.reduce((total, value) => operator(total, value)));
}

/** An operation that folds some axes away, or all. */
export function defineReduction({
  summary,
  dtype: dtypeFor,
  arithmetic,
  fold: foldGroup,
  takesEmptyTensors,
  facts,
  layoutKnown,
}: ReductionDeclaration) {
  return defineOperation({
    summary,
    parameters: { input: tensor, axes: optional(integers), keepdims: flag, dtype: optionalDtype },
    declines: ({ input, axes }) => axes !== undefined && !(axes.length && input.shape.length),
    move({ input, axes, keepdims, dtype: wanted }, context) {
      const folded = axes ? distinctAxes(axes, input.shape.length) : axesOf(input.shape);
      if (!input.size && !takesEmptyTensors) context.decline();
      const dtype = wanted ?? dtypeFor(input, context);
      const operator = arithmetic && operatorFor(arithmetic, dtype);
      const fold = (grouped: Tensor, size: number): Scalar[] | undefined =>
        foldGroup
          ? foldedGroups(grouped, size, foldGroup, context)
          : operator && combinedGroups(grouped, size, operator, dtype, context);
      return inInputOrder(reduce(input, folded, keepdims, dtype, fold), input, context);
    },
    memory: "copy",
    layoutKnown,
    facts,
  });
}

export const sum = defineReduction({
  summary: "The sum along some axes, or of all elements.",
  dtype: totalDtype,
  arithmetic: "add",
  takesEmptyTensors: true,
});

export const prod = defineReduction({
  summary: "The product along some axes, or of all elements.",
  dtype: totalDtype,
  arithmetic: "mul",
  // What is unknown here is most often a shape, as in `np.prod(shape)`.
  facts: { takes: "value", givesValue: true },
});

/** Some frameworks refuse a mean, and statistics like it, of integers or into integers. */
export function lacksFloats(
  { input, dtype = input.dtype }: { input: Tensor; dtype?: DType },
  { dialect }: OperationContext,
): boolean {
  return !!dialect.meanNeedsFloats && !(isFloat(input.dtype) && isFloat(dtype));
}

export const mean = defineReduction({
  summary: "The mean along some axes, or of all elements.",
  dtype: ({ dtype }, { dialect }) => (isFloat(dtype) ? dtype : dialect.float),
  fold(group, { dialect, inputNode }) {
    const reach = group.reduce((total, value) => total + Math.abs(value), 0);
    const isExact =
      group.every(Number.isInteger) && reach <= LARGEST_EXACT && !isHalf(inputNode.tensor.dtype);
    return isExact && dialect.meansAreQuotients
      ? group.reduce((total, value) => total + value) / group.length
      : undefined;
  },
}).unless(lacksFloats);

export const max = defineReduction({
  summary: "The greatest element along some axes, or of all.",
  dtype: ({ dtype }) => dtype,
  arithmetic: "maximum",
});

export const min = defineReduction({
  summary: "The least element along some axes, or of all.",
  dtype: ({ dtype }) => dtype,
  arithmetic: "minimum",
});
