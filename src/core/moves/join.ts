import type { IndexMap } from "../index-map";
import type { DType, Scalar } from "../tensor/dtype";
import type { ElementBatch } from "../tensor/element-batch";
import type { Numbers } from "../tensor/numbers";
import { sameShape } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { costOf, denseTensor } from "./dense";
import { compose, type MappedTensor } from "./mapped-tensor";
import { ArgumentMismatch, axisIn } from "./mismatch";

/** A tensor that fills the positions from `start` up to `stop` of a joined axis. */
interface JoinedPart {
  tensor: Tensor;
  start: number;
  stop: number;
}

/** The index of the part that holds a position, by bisection. */
function partAt(parts: readonly JoinedPart[], position: number): number {
  let low = 0;
  for (let high = parts.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (position < (parts[middle] as JoinedPart).stop) high = middle;
    else low = middle + 1;
  }
  return low;
}

function joinedValues(parts: readonly JoinedPart[], axis: number, batch: ElementBatch): Numbers | undefined {
  const positions = batch.positionsOn(axis);
  const membersByPart = parts.map((): number[] => []);
  for (let member = 0; member < positions.length; member++) {
    membersByPart[partAt(parts, positions[member] as number)]?.push(member);
  }
  // The positions are used up, so their array takes the values.
  const joined = positions;
  for (const [index, { tensor, start }] of parts.entries()) {
    const members = membersByPart[index];
    if (!members?.length) continue;
    const shifted = { ...tensor, offset: tensor.offset - start * (tensor.strides[axis] ?? 0) };
    const values = batch.subset(members).valuesOf(shifted);
    if (!values) return undefined;
    for (let place = 0; place < values.length; place++)
      joined[members[place] as number] = values[place] as number;
  }
  return joined;
}

/** Joins the results of steps, so that the maps lead back to the inputs of those. */
export function concatenate(
  parts: readonly MappedTensor[],
  along: number,
  dtype: DType,
  stridesFor?: (shape: number[]) => number[] | undefined,
): MappedTensor {
  const first = parts[0]?.tensor.shape ?? [];
  const axis = axisIn(along, first.length);
  let total = 0;
  const placed = parts.map(({ tensor, maps }) => {
    if (tensor.shape.length !== first.length || !sameShape(tensor.shape.with(axis, 0), first.with(axis, 0))) {
      throw new ArgumentMismatch(
        "join",
        `${formatShape(first)} and ${formatShape(tensor.shape)} cannot be joined on axis ${axis}: the other axes must match.`,
        { joining: "concatenate", shapes: [first, tensor.shape], along: axis },
      );
    }
    const start = total;
    total += tensor.shape[axis] ?? 0;
    const stop = total;
    const map: IndexMap = {
      back(index) {
        const position = index[axis] ?? 0;
        return position >= start && position < stop ? index.with(axis, position - start) : undefined;
      },
      forward: (index) => index.with(axis, (index[axis] ?? 0) + start),
      axes: first.map((_, other) => (other === axis ? undefined : other)),
      moves: [{ kind: "join", axis }],
    };
    return { tensor, start, stop, map, maps: maps.map((early) => compose(early, map)) };
  });
  const shape = first.with(axis, total);
  const cost = placed.reduce((most, part) => Math.max(most, costOf(part.tensor)), 0);
  const at = (index: number[]): Scalar => {
    const part = placed[partAt(placed, index[axis] ?? 0)];
    return part?.tensor.at(part.map.back(index) ?? []) ?? 0;
  };
  const atEach = (batch: ElementBatch): Numbers | undefined => joinedValues(placed, axis, batch);
  return {
    tensor: denseTensor(shape, dtype, { cost, at, atEach }, stridesFor?.(shape)),
    maps: placed.flatMap((part) => part.maps),
  };
}
