import { listed } from "../core/moves/create";
import { concatenate } from "../core/moves/join";
import { ArgumentMismatch } from "../core/moves/mismatch";
import { insertAxis } from "../core/moves/views";
import { Refusal } from "../core/refusal";
import { holdsExactly } from "../core/tensor/convert";
import type { DType } from "../core/tensor/dtype";
import type { OperationContext } from "./context";
import type { Dialect } from "./dialect";
import { commonDtype, isInteger } from "./dtypes";
import { isSequence, type PythonNumber, reject, scalarOf } from "./python-values";
import { latest, type TensorNode } from "./tensor-node";
import type { OperationValue } from "./value";

/** An argument as a tensor. Most frameworks also take a number or nested lists for one. */
export function nodeFrom(value: OperationValue | undefined, context: OperationContext): TensorNode {
  const { framework } = context.invocation;
  const isOwn = value?.kind === "tensor" && (value.node.framework ?? framework) === framework;
  if (!isOwn && context.dialect.ownTensorsOnly) reject(value);
  const { name } = context.call;
  if (isSequence(value) && context.dialect.takesListsOnlyIn?.includes(name) === false)
    throw new ArgumentMismatch(
      "type",
      `\`${context.call.label}\` takes no ${value.kind} in place of a tensor. Convert it first.`,
    );
  return value?.kind === "tensor" ? latest(value.node) : literalNode(value, context);
}

/** A tensor from a number or from nested lists, which can hold tensors. */
export function literalNode(
  value: OperationValue | undefined,
  context: OperationContext,
  wanted?: DType,
): TensorNode {
  const { dialect } = context;
  const { shape, leaves } = unnest(value, context);
  const nodes = leaves.flatMap((leaf) => (leaf?.kind === "tensor" ? [latest(leaf.node)] : []));
  const parts = nodes.map((node) => node.tensor);
  const allTensors = parts.length > 0 && parts.length === leaves.length;
  if (allTensors && shape.length === 1 && parts[0]?.shape.length && !dialect.listsHoldOnlyScalars) {
    const rows = parts.map((part) => insertAxis(part, 0));
    return context.derive(concatenate(rows, 0, wanted ?? commonDtype(parts, dialect)), nodes);
  }
  const raises = dialect.listOfTensorsRaises;
  if (raises && allTensors && shape.length > 0 && parts.every(({ size }) => size > 1)) {
    const dtype = wanted ?? commonDtype(parts, dialect);
    const message = "A tensor cannot be made from a list of tensors in this way. `stack` joins them.";
    if (dtype !== "bool")
      throw new Refusal(isInteger(dtype) ? raises.integers : raises.floats, "other", message);
  }
  const numbers = leaves.map(scalarOf);
  const inferred = allTensors ? commonDtype(parts, dialect) : dtypeOfNumbers(numbers, dialect);
  const dtype = wanted ?? inferred;
  // Some frameworks widen the dtype for such an integer, and others refuse it.
  const overflows = numbers.some(({ kind, value }) => kind === "int" && !holdsExactly(dtype, value));
  if (overflows && isInteger(dtype)) context.decline();
  const values = numbers.map((number) => number.value);
  return context.create(listed(shape, dtype, values), "literal");
}

function unnest(
  value: OperationValue | undefined,
  { invocation }: OperationContext,
): { shape: number[]; leaves: (OperationValue | undefined)[] } {
  const shape: number[] = [];
  let leaves = [value];
  for (let [head] = leaves; isSequence(head); [head] = leaves) {
    const { length } = head.items;
    invocation.spend(leaves.length * length + 1);
    shape.push(length);
    leaves = leaves.flatMap((row) =>
      isSequence(row) && row.items.length === length ? row.items : reject(row),
    );
  }
  return { shape, leaves };
}

function dtypeOfNumbers(numbers: PythonNumber[], dialect: Dialect): DType {
  if (!numbers.length || numbers.some(({ kind }) => kind === "float")) return dialect.float;
  return numbers.some(({ kind }) => kind === "int") ? dialect.int : "bool";
}
