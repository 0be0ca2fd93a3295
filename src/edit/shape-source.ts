import { LIMITS } from "../core/limits";
import { factsByName } from "../frameworks/facts";
import type { TensorNode } from "../operations/tensor-node";
import type { OperationValue } from "../operations/value";

/** The numbers in the text that decide one length. */
export interface LengthSource {
  /** Each is set to the length. */
  values: OperationValue[];
  /** Each `arange(total).reshape(...)` on the way, whose total follows the length. */
  totals: { total: OperationValue; node: TensorNode; axis: number }[];
}

/** The `n` of `arange(n).reshape(...)`, when this node is such a reshape. */
export function countedTotal({ inputs, written, operation }: TensorNode): OperationValue | undefined {
  const counted = inputs[0]?.node;
  const reshapes = written && inputs.length === 1 && factsByName(operation).reshapes;
  return reshapes && counted?.fill === "counting" ? counted.written?.lengths[0] : undefined;
}

function isNamed({ origin }: OperationValue): boolean {
  return origin?.literal !== undefined && origin.literal.from !== origin.span.from;
}

/** Finds the numbers in the text that set an axis's length. If a step works the length out, gives that step. */
export function lengthSource(start: TensorNode, startAxis: number): LengthSource | TensorNode {
  const found: LengthSource = { values: [], totals: [] };
  const pending: [TensorNode, number][] = [[start, startAxis]];
  const seen = new Set<TensorNode>();
  for (const [node, axis] of pending) {
    if (seen.has(node)) continue;
    if (seen.add(node).size > LIMITS.nesting) return start;
    const length = node.tensor.shape[axis];
    const value = node.written?.lengths[axis];
    const spelled = value?.origin && value.kind === "int" && value.value === length ? [value] : [];
    const total = countedTotal(node);
    const kept = node.inputs.flatMap(({ node: input, map }): [TensorNode, number][] => {
      const from = map.axes[axis];
      return from !== undefined && input.tensor.shape[from] === length ? [[input, from]] : [];
    });
    const isFree = node.inputs.length === 0 || node.stretches || spelled.some(isNamed);
    if (total) found.totals.push({ total, node, axis });
    else if (kept.length > 0) pending.push(...kept);
    else if (!isFree || spelled.length === 0) return node;
    // A length taken from `.shape` follows by itself.
    found.values.push(...spelled.filter(({ lengthOf }) => !lengthOf || kept.length === 0));
  }
  return found;
}

/** The step whose written shape this tensor still has, and whether axes can be added to it and taken from it. */
export function rankSource(start: TensorNode): { node: TensorNode; editable: boolean } {
  let node = start;
  for (;;) {
    const [input, other] = node.inputs;
    if (node.written) return { node, editable: !input || countedTotal(node) !== undefined };
    const keepsShape =
      input &&
      !other &&
      input.node.tensor.shape.length === node.tensor.shape.length &&
      node.tensor.shape.every(
        (length, axis) => input.map.axes[axis] === axis && input.node.tensor.shape[axis] === length,
      );
    if (!keepsShape) return { node, editable: false };
    node = input.node;
  }
}
