// A DataFrame is a tensor of rows by columns, and a Series is a vector. What else is known of them is kept beside the node.
import { costOf, denseTensor } from "../../core/moves/dense";
import { stridesInOrder } from "../../core/moves/strides";
import type { DType } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import { commonDtype } from "../dtypes";
import type { TensorNode } from "../tensor-node";

export interface TableColumn {
  name?: string;
  /** In the column's own dtype. */
  values: Tensor;
}

export interface TableFacts {
  /** A DataFrame's, where they are known. Those of an opened table are not. */
  columns?: TableColumn[];
  /** Shared by the tables whose rows have the same labels in the same order. pandas pairs rows by label. */
  rowLabels: object;
}

const TABLES = new WeakMap<TensorNode, TableFacts>();

export function factsOfTable(node: TensorNode): TableFacts {
  const facts = TABLES.get(node) ?? { rowLabels: {} };
  TABLES.set(node, facts);
  return facts;
}

export function asTable(node: TensorNode, facts: TableFacts): TensorNode {
  TABLES.set(node, facts);
  return node;
}

/** The columns side by side, as `to_numpy()` gives them: column-major, in a dtype that holds them all. */
export function sideBySide(columns: TableColumn[], rows: number, context: OperationContext): Tensor {
  const parts = columns.map(({ values }) => values);
  if (!parts.length) context.decline();
  context.invocation.spend(parts.length);
  const mixesBools = new Set(parts.map(({ dtype }) => dtype === "bool")).size > 1;
  const dtype: DType = mixesBools ? "object" : commonDtype(parts, context.dialect);
  const cost = dtype === "object" ? Infinity : parts.reduce((most, part) => Math.max(most, costOf(part)), 0);
  const shape = [rows, parts.length];
  return denseTensor(
    shape,
    dtype,
    { cost, at: ([row = 0, column = 0]) => parts[column]?.at([row]) ?? 0 },
    stridesInOrder(shape, [0, 1]),
  );
}
