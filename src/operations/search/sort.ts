import { groupsOf } from "../../core/lists";
import { denseTensor } from "../../core/moves/dense";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { moveAxes } from "../../core/moves/views";
import type { DType } from "../../core/tensor/dtype";
import { ravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParsedArguments } from "../declaration";
import { defineOperation } from "../define";
import { keepingOtherAxes, numbersOf } from "../known-values";
import { axisOfInput, flag, integer, oneOf, only, optional, setting, tensor } from "../parameters";
import { type TensorNode, tensorValue } from "../tensor-node";
import { noteTiedOrder } from "./tied-order";

const SORTING = {
  input: tensor,
  // An axis of None flattens the tensor first, which is not modelled.
  axis: { ...axisOfInput(-1), keepsNone: true },
  descending: flag,
  stable: flag,
  stableKind: optional(oneOf({ stable: true, mergesort: true, quicksort: false, heapsort: false })),
  /** Up to this length, equal elements keep their order even when that is not asked for. */
  stableUpTo: setting(0),
  /** How many positions are kept. */
  count: optional(integer),
  /** Without it, the top few come in any order, which is not known. */
  isOrdered: optional(flag, true),
};

type Sorting = ParsedArguments<typeof SORTING>;

/** One line along the sorted axis. */
interface SortedLine {
  values: number[];
  positions: number[];
}

/** NaN counts as the greatest. */
function compare(left: number, right: number): number {
  return left - right || Number(Number.isNaN(left)) - Number(Number.isNaN(right));
}

function sortedLines(
  { input, axis, descending, isOrdered }: Sorting,
  context: OperationContext,
): SortedLine[] | undefined {
  const numbers = numbersOf(moveAxes(input, [axis], [-1]).tensor, context);
  if (!numbers || !isOrdered) return undefined;
  context.invocation.spend(numbers.length);
  const sign = descending ? -1 : 1;
  return groupsOf(numbers, input.shape[axis] ?? 0).map((line) => {
    const positions = [...line.keys()].sort((one, other) => sign * compare(line[one] ?? 0, line[other] ?? 0));
    return { positions, values: positions.map((position) => line[position] ?? 0) };
  });
}

function nodeOfLines(
  { input, axis, count }: Sorting,
  lines: number[][] | undefined,
  dtype: DType,
  context: OperationContext,
): TensorNode {
  const shape = count === undefined ? input.shape : input.shape.with(axis, count);
  const others = shape.toSpliced(axis, 1);
  const at = (index: number[]): number =>
    lines?.[ravel(index.toSpliced(axis, 1), others)]?.[index[axis] ?? 0] ?? 0;
  const tensor = denseTensor(shape, dtype, lines && { cost: 0, at });
  return context.derive({ tensor, maps: [keepingOtherAxes(shape, axis)] });
}

function valuesNode(
  sorting: Sorting,
  lines: SortedLine[] | undefined,
  context: OperationContext,
): TensorNode {
  return nodeOfLines(
    sorting,
    lines?.map(({ values }) => values),
    sorting.input.dtype,
    context,
  );
}

/** Where equal elements go is up to the processor, unless the sort is stable. Their positions are then unknown. */
function positionsNode(
  sorting: Sorting,
  lines: SortedLine[] | undefined,
  context: OperationContext,
): TensorNode {
  const { input, axis, stable, stableKind, stableUpTo, count = Infinity } = sorting;
  const hasTies = ({ values }: SortedLine): boolean =>
    values.some((value, place) => place > 0 && place <= count && !compare(value, values[place - 1] ?? 0));
  const isSettled = stable || stableKind || (input.shape[axis] ?? 0) <= stableUpTo || !lines?.some(hasTies);
  const node = nodeOfLines(
    sorting,
    isSettled ? lines?.map(({ positions }) => positions) : undefined,
    context.dialect.int,
    context,
  );
  const [line] = lines ?? [];
  if (!isSettled && line && input.shape.length === 1 && count === Infinity)
    noteTiedOrder(node.tensor, line.positions, line.values);
  return node;
}

function defineSort(summary: string, nodeOf: typeof valuesNode) {
  return defineOperation({
    summary,
    parameters: SORTING,
    result: (sorting, context) => nodeOf(sorting, sortedLines(sorting, context), context),
    layoutKnown: "if-inputs-row-major",
    facts: { keepsShape: true },
  });
}

export const sort = defineSort("The elements along an axis in order.", valuesNode);
export const argsort = defineSort("The positions that put an axis in order.", positionsNode);

function defineSortWithIndices(summary: string) {
  return defineOperation({
    summary,
    parameters: SORTING,
    result(sorting, context) {
      const { input, axis, count = 0 } = sorting;
      if (count < 0 || count > (input.shape[axis] ?? 0))
        throw new ArgumentMismatch("range", `An axis of length ${input.shape[axis]} has no top ${count}.`);
      const lines = sortedLines(sorting, context);
      const items = [valuesNode, positionsNode].map((nodeOf) => tensorValue(nodeOf(sorting, lines, context)));
      return { kind: "tuple", items, fields: ["values", "indices"] };
    },
    layoutKnown: "if-inputs-row-major",
  });
}

export const sortWithIndices = defineSortWithIndices(
  "The elements along an axis in order, and where they were.",
);

export const topk = defineSortWithIndices("The greatest few elements along an axis, and where they were.")
  .with({ descending: true })
  .reading({ count: integer, input: only(tensor, ({ dtype }: Tensor) => dtype !== "bool") });
