import { counting, filled } from "../../core/moves/create";
import { copyOf, costOf, denseTensor } from "../../core/moves/dense";
import { mixingMap, unmoved } from "../../core/moves/mapped-tensor";
import { stridesInOrder } from "../../core/moves/strides";
import { NotUnderstood } from "../../core/refusal";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { defineOperation, type Operation } from "../define";
import { getItem } from "../index/get-item";
import { isIndexList, selectByIndex } from "../index/index-lists";
import { writtenIndex } from "../index/subscripts";
import { notUnderstoodUse } from "../invocation";
import { keepingOtherAxes, neededNumbers } from "../known-values";
import { roundHalfToEven } from "../maths/unary";
import { flag, integer, only, optional, pythonNumber, setting, tensor, unparsed } from "../parameters";
import { intValue } from "../python-values";
import { type TensorNode, tensorValue } from "../tensor-node";
import type { OperationValue } from "../value";
import { asTable, factsOfTable, sideBySide, type TableColumn } from "./table";

/** The interpreter steps that picking from one column is charged. */
const STEPS_PER_COLUMN = 10;

const table = only(tensor, ({ shape }) => shape.length === 1 || shape.length === 2);

const NONE: OperationValue = { kind: "none" };
const ALL: OperationValue = { kind: "slice", start: NONE, stop: NONE, step: NONE };

function nodeOf(
  operation: Operation,
  given: Record<string, OperationValue>,
  context: OperationContext,
): TensorNode {
  const result = operation.run({ ...context.call, given: { ...context.call.given, ...given } });
  return result.kind === "tensor" ? result.node : context.decline();
}

/** The rows and the columns that two entries of an index pick by position. */
function pick(
  rows: OperationValue,
  wanted: OperationValue | undefined,
  context: OperationContext,
): TensorNode {
  const { columns, rowLabels } = factsOfTable(context.inputNode);
  const entries = wanted ? [rows, wanted] : [rows];
  const isUnmodelled = (entry: OperationValue): boolean => entry.kind === "none" || entry.kind === "ellipsis";
  // Two lists pick a block, where NumPy would pair them.
  if (entries.some(isUnmodelled) || (wanted && entries.every(isIndexList))) context.decline();
  const node = nodeOf(getItem, { index: { kind: "tuple", items: entries } }, context);
  if (node.tensor.shape.length > context.inputNode.tensor.shape.length) context.decline();
  const select = (from: Tensor, entry: OperationValue): Tensor =>
    selectByIndex(from, { entries: [entry], isTuple: true }, context).tensor;
  const facts = { rowLabels: rows === ALL ? rowLabels : {} };
  if (!columns) return asTable(node, facts);
  const positions = select(counting(columns.length, 0, 1, "int64"), wanted ?? ALL);
  context.invocation.spend(STEPS_PER_COLUMN * positions.size);
  const kept = neededNumbers(positions, context).flatMap((column) => columns[column] ?? []);
  const picked = kept.map(({ name, values }): TableColumn => ({ name, values: select(values, rows) }));
  const isFrame = node.tensor.shape.length === 2;
  if (wanted) {
    // Fewer columns may fit in a narrower dtype.
    if (isFrame) node.tensor = sideBySide(picked, node.tensor.shape[0] ?? 0, context);
    else node.tensor = positions.shape.length ? context.decline() : (picked[0]?.values ?? node.tensor);
    node.memory = undefined;
  }
  if (!node.tensor.shape.length) node.framework = "numpy";
  return asTable(node, { ...facts, columns: isFrame ? picked : undefined });
}

export const byPosition = defineOperation({
  summary: "Selects rows and columns by position.",
  parameters: { input: table, index: writtenIndex },
  declines: ({ index }) => index.entries.length > 2,
  result: ({ index: { entries } }, context) => pick(entries[0] ?? ALL, entries[1], context),
});

/** A mask that is itself a Series is matched with the rows by label. */
function isMaskFor(index: OperationValue | undefined, { inputNode, invocation }: OperationContext): boolean {
  if (index?.kind !== "tensor" || index.node.tensor.dtype !== "bool" || index.node.tensor.shape.length !== 1)
    return false;
  return (
    index.node.framework !== invocation.framework ||
    factsOfTable(index.node).rowLabels === factsOfTable(inputNode).rowLabels
  );
}

export const byName = defineOperation({
  summary: "Selects columns by name, or rows by a slice or a mask.",
  parameters: { input: table, index: { ...unparsed, holds: "index" } },
  result({ index }, context) {
    if (index && (index.kind === "slice" || isMaskFor(index, context)))
      return pick(index, undefined, context);
    const { columns = [] } = factsOfTable(context.inputNode);
    const positionOf = (key: OperationValue | undefined): OperationValue => {
      const found = columns.flatMap(({ name }, column) =>
        key?.kind === "str" && name === key.value ? column : [],
      );
      return found.length === 1 ? intValue(found[0] ?? 0) : context.decline();
    };
    if (index?.kind !== "list") return pick(ALL, positionOf(index), context);
    return pick(ALL, { kind: "list", items: index.items.map(positionOf) }, context);
  },
});

export const byMask = byName.unless(({ index }, context) => !isMaskFor(index, context));

export const head = defineOperation({
  summary: "The first few rows.",
  parameters: { input: table, count: optional(integer, 5) },
  result: ({ count }, context) => pick({ ...ALL, stop: intValue(count) }, undefined, context),
});

/** A table of this many of the input's rows, in an order that is not known. */
function reordered(count: number, context: OperationContext): TensorNode {
  const { shape, dtype } = context.inputNode.tensor;
  const columns = factsOfTable(context.inputNode).columns?.map(({ name, values }) => ({
    name,
    values: filled([count], values.dtype),
  }));
  const rows = columns ? sideBySide(columns, count, context) : filled(shape.with(0, count), dtype);
  return asTable(context.derive({ tensor: rows, maps: [keepingOtherAxes(shape, 0)] }), {
    columns,
    rowLabels: {},
  });
}

export const sample = defineOperation({
  summary: "Some of the rows, or all, in random order.",
  parameters: { input: table, count: optional(integer), share: optional(pythonNumber) },
  layoutKnown: "never",
  result({ input, count, share }, context) {
    const rows = input.shape[0] ?? 0;
    const taken = share ? roundHalfToEven(share.value * rows) : (count ?? 1);
    return (share && count !== undefined) || !(taken >= 0 && taken <= rows)
      ? context.decline()
      : reordered(taken, context);
  },
});

export const sortRows = defineOperation({
  summary: "The rows in the order of some columns. Their values are not followed.",
  parameters: { input: table },
  layoutKnown: "never",
  result: ({ input }, context) => reordered(input.shape[0] ?? 0, context),
});

export const relabelled = defineOperation({
  summary: "The same rows and columns in a new table.",
  parameters: { input: table, dropsLabels: optional(flag, true), keepsLabels: setting(false) },
  declines: ({ dropsLabels }) => !dropsLabels,
  result({ input, keepsLabels }, context) {
    const { columns, rowLabels } = factsOfTable(context.inputNode);
    const copy = copyOf(input, input.dtype, stridesInOrder(input.shape, axesOf(input.shape)));
    return asTable(context.derive(unmoved(copy)), { columns, rowLabels: keepsLabels ? rowLabels : {} });
  },
});

export const toArray = defineOperation({
  summary: "The values as a NumPy array.",
  parameters: { input: table },
  result: ({ input }, context) => Object.assign(context.derive(unmoved(input)), { framework: "numpy" }),
});

const column = only(
  tensor,
  ({ shape, dtype }) => shape.length === 1 && (dtype === "int64" || dtype === "float64"),
);

export const rowDifferences = defineOperation({
  summary: "Each row less the one before it, and NaN for the first.",
  parameters: { input: column },
  result({ input }, context) {
    const at = ([row = 0]: number[]): number =>
      row ? Number(input.at([row])) - Number(input.at([row - 1])) : Number.NaN;
    const differences = denseTensor(input.shape, "float64", { cost: 2 * costOf(input), at });
    return asTable(
      context.derive({ tensor: differences, maps: [mixingMap([0])] }),
      factsOfTable(context.inputNode),
    );
  },
});

/** An operation of NumPy's on a Series, and on numbers, arrays and other Series with the same rows. */
export function onSeries(operation: Operation): Operation {
  return {
    ...operation,
    run(call) {
      const { input, other } = call.given;
      const facts =
        input?.kind === "tensor" && input.node.tensor.shape.length === 1 && factsOfTable(input.node);
      const isOtherSeries = other?.kind === "tensor" && other.node.framework === call.invocation.framework;
      if (!facts || (isOtherSeries && factsOfTable(other.node).rowLabels !== facts.rowLabels))
        throw new NotUnderstood(notUnderstoodUse(call.name));
      const result = operation.run(call);
      return result.kind === "tensor" ? tensorValue(asTable(result.node, facts)) : result;
    },
  };
}
