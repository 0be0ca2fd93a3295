import { movedFrom } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";

/** A tensor and those that it was only moved from, the latest first. */
export function movesBehind(last: TensorNode): TensorNode[] {
  const nodes: TensorNode[] = [];
  for (let node: TensorNode | undefined = last; node; node = movedFrom(node)) nodes.push(node);
  return nodes;
}

/** The tensor that this one is a reshape of, with no other move. */
export function reshapedFrom(node: TensorNode): TensorNode | undefined {
  const [move, another] = node.inputs[0]?.map.moves ?? [];
  return move?.kind === "reshape" && !another ? movedFrom(node) : undefined;
}
