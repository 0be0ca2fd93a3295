import type { IndexMap } from "../index-map";
import type { DType } from "../tensor/dtype";
import { type ElementBatch, valuesAt } from "../tensor/element-batch";
import type { Numbers } from "../tensor/numbers";
import { sameShape } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { costOf, denseTensor, type Formula } from "./dense";
import { compose, type MappedTensor } from "./mapped-tensor";
import { ArgumentMismatch, axisIn } from "./mismatch";

function withEntry(list: readonly number[], axis: number, entry: number): number[] {
  return list.map((old, other) => (other === axis ? entry : old));
}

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
    if (
      !sameShape(withEntry(tensor.shape, axis, 0), withEntry(first, axis, 0)) ||
      tensor.shape.length <= axis
    ) {
      throw new ArgumentMismatch(
        "join",
        `${formatShape(first)} and ${formatShape(tensor.shape)} cannot be joined on axis ${axis}: the other axes must match.`,
      );
    }
    const start = total;
    total += tensor.shape[axis] ?? 0;
    const stop = total;
    const map: IndexMap = {
      back(index) {
        const position = index[axis] ?? 0;
        return position >= start && position < stop ? withEntry(index, axis, position - start) : undefined;
      },
      forward: (index) => withEntry(index, axis, (index[axis] ?? 0) + start),
      axes: first.map((_, other) => (other === axis ? undefined : other)),
      moves: [{ kind: "join", axis }],
    };
    return { tensor, start, stop, map, maps: maps.map((early) => compose(early, map)) };
  });
  const shape = withEntry(first, axis, total);
  const cost = placed.reduce((most, part) => Math.max(most, costOf(part.tensor)), 0);
  const at = (index: number[]): number | bigint => {
    const part = placed[partAt(placed, index[axis] ?? 0)];
    return part?.tensor.at(part.map.back(index) ?? []) ?? 0;
  };
  const atEach = (batch: ElementBatch): Numbers | undefined => joinedValues(placed, axis, batch);
  return {
    tensor: denseTensor(shape, dtype, { cost, at, atEach }, stridesFor?.(shape)),
    maps: placed.flatMap((part) => part.maps),
  };
}

/** Takes the listed positions of an axis. Without the list, only the shape is known. */
export function gather(
  input: Tensor,
  axis: number,
  length: number,
  positions?: readonly number[],
): MappedTensor {
  const back = (index: readonly number[]): number[] | undefined =>
    positions && withEntry(index, axis, positions[index[axis] ?? 0] ?? 0);
  const formula: Formula | undefined = positions && {
    cost: costOf(input),
    at: (index) => input.at(back(index) ?? []),
    atEach(batch) {
      const stride = input.strides[axis] ?? 0;
      const addresses = batch.addressesIn({
        strides: withEntry(input.strides, axis, 0),
        offset: input.offset,
      });
      const picks = batch.positionsOn(axis);
      for (let member = 0; member < addresses.length; member++) {
        (addresses[member] as number) += (positions[picks[member] as number] ?? 0) * stride;
      }
      return valuesAt(input, addresses);
    },
  };
  return {
    tensor: denseTensor(withEntry(input.shape, axis, length), input.dtype, formula),
    maps: [
      {
        back,
        forward(index) {
          const place = positions?.indexOf(index[axis] ?? 0) ?? -1;
          return place < 0 ? undefined : withEntry(index, axis, place);
        },
        *forwardAll(index) {
          for (const [place, position] of positions?.entries() ?? []) {
            if (position === index[axis]) yield withEntry(index, axis, place);
          }
        },
        axes: input.shape.map((_, other) => (other === axis ? undefined : other)),
      },
    ],
  };
}
