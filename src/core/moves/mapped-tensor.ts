import { copiesThrough, type IndexMap } from "../index-map";
import { axesOf } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";

/** The result of an operation, with one map for each of its inputs. */
export interface MappedTensor {
  tensor: Tensor;
  maps: IndexMap[];
}

/** The step that leaves every element at its index. */
export function unmoved(tensor: Tensor): MappedTensor {
  return { tensor, maps: [identityMap(tensor.shape)] };
}

export function identityMap(shape: readonly number[]): IndexMap {
  return { back: (index) => [...index], forward: (index) => [...index], axes: axesOf(shape), moves: [] };
}

/** For a step that mixes its elements, so that none of the output is one of the input. */
export function mixingMap(axes: IndexMap["axes"]): IndexMap {
  return { back: () => undefined, forward: () => undefined, axes };
}

/** Several operations as one step. Each after the first has one input. */
export function chain(first: MappedTensor, ...rest: ((tensor: Tensor) => MappedTensor)[]): MappedTensor {
  return rest.reduce((before, operation) => {
    const { tensor, maps } = operation(before.tensor);
    return { tensor, maps: before.maps.flatMap((early) => maps.map((late) => compose(early, late))) };
  }, first);
}

export function compose(early: IndexMap, late: IndexMap): IndexMap {
  function* forwardAll(index: readonly number[]): Generator<number[]> {
    for (const between of copiesThrough(early, index)) yield* copiesThrough(late, between);
  }
  return {
    back(index) {
      const between = late.back(index);
      return between && early.back(between);
    },
    forward(index) {
      const between = early.forward(index);
      return between && late.forward(between);
    },
    forwardAll: early.forwardAll || late.forwardAll ? forwardAll : undefined,
    axes: late.axes.map((axis) => early.axes[axis ?? -1]),
    moves: early.moves && late.moves && [...early.moves, ...late.moves],
  };
}
