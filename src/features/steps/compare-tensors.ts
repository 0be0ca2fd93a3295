import { routeBetween } from "../../core/partitions/route";
import { ravel, sameShape } from "../../core/tensor/shape";
import type { TensorNode } from "../../operations/tensor-node";
import { ancestry, movedInputsOf, originsOf } from "./lineage";
import { everyIndex, probeIndices } from "./probes";

/** An element of a tensor that other tensors were arranged from. */
export interface OriginalElement {
  node: TensorNode;
  index: readonly number[];
}

export interface TensorComparison {
  /** The first place that holds different elements, and what each tensor has there. Padding has no original. */
  difference?: { index: number[]; originals: (OriginalElement | undefined)[] };
  /** False when the tensors are so large that the answer rests on some of their places. */
  isCertain: boolean;
}

const MOST_COMPARED = 8192;

function originalOf(start: TensorNode, startIndex: readonly number[]): OriginalElement | undefined {
  let element: OriginalElement | undefined = { node: start, index: startIndex };
  while (element && movedInputsOf(element.node).length > 0) {
    const { node, index }: OriginalElement = element;
    element = undefined;
    for (const input of node.inputs) {
      const earlier = input.map.back(index);
      if (earlier) element ??= { node: input.node, index: earlier };
    }
  }
  return element;
}

function followsRules(node: TensorNode): boolean {
  return ancestry(node, movedInputsOf).every(({ moves }) => moves !== "by-list");
}

/** Compares two arrangements of one source's elements, place by place. Undefined for tensors that are no such pair. */
export function compareTensors(one: TensorNode, other: TensorNode): TensorComparison | undefined {
  const { shape, size } = one.tensor;
  const origins = originsOf(one);
  if (!sameShape(shape, other.tensor.shape) || !originsOf(other).some((origin) => origins.includes(origin)))
    return undefined;

  function differenceAt(index: number[]): TensorComparison["difference"] {
    const originals = [originalOf(one, index), originalOf(other, index)];
    const [first, second] = originals;
    const isSame =
      first && second
        ? first.node === second.node && sameShape(first.index, second.index)
        : first === second && Object.is(one.tensor.at(index), other.tensor.at(index));
    return isSame ? undefined : { index, originals };
  }
  function firstAmong(indices: Iterable<number[]>): TensorComparison["difference"] {
    let looked = 0;
    for (const index of indices) {
      const difference = differenceAt(index);
      if (difference || ++looked === MOST_COMPARED) return difference;
    }
    return undefined;
  }

  if (size <= MOST_COMPARED) return { difference: firstAmong(everyIndex(shape)), isCertain: true };
  // Two rules that differ do so on a large share of the places, so probes settle it. Lists of positions need not.
  const areRules = followsRules(one) && followsRules(other);
  const probed = firstAmong(probeIndices(shape));
  if (!probed && areRules) return { isCertain: true };
  const first = firstAmong(everyIndex(shape));
  return { difference: first ?? probed, isCertain: first !== undefined };
}

/** Whether a tensor holds all the elements of an earlier one in their row-major order, as after a reshape. */
export function keepsOrder(from: TensorNode, to: TensorNode): boolean {
  const { shape, size } = to.tensor;
  if (size !== from.tensor.size || (size > MOST_COMPARED && !followsRules(to))) return false;
  const route = routeBetween(to, from);
  const indices = size > 0 && followsRules(to) ? probeIndices(shape) : [...everyIndex(shape)];
  return indices.every((index) => {
    const [source] = route(index);
    return source && ravel(source, from.tensor.shape) === ravel(index, shape);
  });
}
