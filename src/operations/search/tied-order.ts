// An unstable sort leaves equal keys in any order, so its positions are unknown. Yet `keys[order]` is known, and so is the
// column of keys in `table[order]`. That is what grouping by a key needs.
import type { MappedTensor } from "../../core/moves/mapped-tensor";
import { sameShape, unravel } from "../../core/tensor/shape";
import type { Storage } from "../../core/tensor/storage";
import type { Tensor } from "../../core/tensor/tensor";

interface TiedOrder {
  /** One of the orders that the sort may give. */
  positions: number[];
  /** For each place, the first place that has the same key. */
  firstOfTie: number[];
}

const TIED_ORDERS = new WeakMap<Storage, TiedOrder>();

/** By address, the values that are the same in every order. */
const SETTLED_VALUES = new WeakMap<Storage, (number | undefined)[]>();

export function noteTiedOrder({ storage }: Tensor, positions: number[], keys: number[]): void {
  const firstOfTie: number[] = [];
  for (const [place, key] of keys.entries()) {
    const before = keys[place - 1];
    const isTied = key === before || (Number.isNaN(key) && Number.isNaN(before));
    firstOfTie.push(isTied ? (firstOfTie[place - 1] ?? 0) : place);
  }
  TIED_ORDERS.set(storage, { positions, firstOfTie });
}

/** The order behind an index, if the index is the whole result of an unstable sort. */
export function tiedOrderOf({ storage, shape, contiguous }: Tensor): TiedOrder | undefined {
  return contiguous && sameShape(shape, [storage.length]) ? TIED_ORDERS.get(storage) : undefined;
}

/** The values of `rows[order]` in row-major order, each where all rows with its key agree on it. */
export function valuesInAnyOrder(
  rows: number[][],
  { positions, firstOfTie }: TiedOrder,
): (number | undefined)[] {
  const agreed: (number | undefined)[][] = [];
  for (const [place, first] of firstOfTie.entries()) {
    const row = rows[positions[place] ?? 0] ?? [];
    agreed[first] = agreed[first]?.map((value, column) => (value === row[column] ? value : undefined)) ?? row;
  }
  return firstOfTie.flatMap((first) => agreed[first] ?? []);
}

export function noteSettledValues({ tensor }: MappedTensor, values: (number | undefined)[]): void {
  SETTLED_VALUES.set(tensor.storage, values);
}

/** The values of a view of such a result, if it holds only settled ones. */
export function settledValuesOf(tensor: Tensor): number[] | undefined {
  const settled = SETTLED_VALUES.get(tensor.storage);
  if (!settled) return undefined;
  const values = Array.from(
    { length: tensor.size },
    (_, place) => settled[tensor.address(unravel(place, tensor.shape))],
  );
  return values.every((value) => value !== undefined) ? values : undefined;
}
