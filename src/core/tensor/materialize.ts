import { LIMITS, LimitError } from "../limits";
import { widthOf } from "../partitions/cuts";
import { Shards } from "../sharding/shards";
import { formatCount, plural } from "../words";
import { arrayTypeOf, dtypeOf, type TypedArray } from "./dtype";
import { gather, readyStorage } from "./gather";
import type { Pieces } from "./pieces";
import { rootOf, type Storage, type StoredTensor } from "./storage";
import { checkHoldable, type Tensor } from "./tensor";

/** Each array that is returned takes about 128 bytes itself, even an empty one. */
const MOST_PIECES = LIMITS.tensorBytes / 128;

/** Pieces of one width and step that start `gap` apart. Stacked, they are one tensor, and so one copy. */
interface EvenPieces {
  start: number;
  width: number;
  step: number;
  gap: number;
  count: number;
}

/** A row-major copy of each piece, one after another in one buffer: that of `into`, or a new one. */
export function materialize(pieces: Pieces, into?: TypedArray): TypedArray[] {
  if (pieces instanceof Shards) return copyShards(pieces, into);
  const { input, axis, cuts } = pieces;
  let across = 1;
  for (let other = 0; other < input.shape.length; other++) {
    if (other !== axis) across *= input.shape[other] ?? 1;
  }
  const total = across * cuts.tally.reduce((sum, { width, count }) => sum + width * count, 0);
  checkHoldable(input, total);
  checkPieceCount(cuts.count);
  if (into !== undefined) checkInto(into, input, total);
  const type = arrayTypeOf(input.dtype);
  const target = into ?? new type(total);
  const buffer = target.buffer as ArrayBuffer;
  const size = target.BYTES_PER_ELEMENT;
  const storage = readyStorage(input, total);
  const copies = new Array<TypedArray>(cuts.count);
  let byte = target.byteOffset;
  let index = 0;
  for (const group of evenGroupsOf(pieces)) {
    const length = group.width * across;
    gather(stacked(input, storage, axis, group), new type(buffer, byte, length * group.count));
    for (const stop = index + group.count; index < stop; index++, byte += length * size) {
      copies[index] = new type(buffer, byte, length);
    }
  }
  return copies;
}

function checkPieceCount(count: number): void {
  if (count <= MOST_PIECES) return;
  throw new LimitError(
    `This is ${plural(count, "piece")}, and the limit for copying is ${formatCount(MOST_PIECES)}.`,
  );
}

/** Shards are cut on several axes, so each is copied by itself. */
function copyShards(shards: Shards, into: TypedArray | undefined): TypedArray[] {
  checkPieceCount(shards.length);
  const pieces = [...shards];
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  checkHoldable(shards.input, total);
  if (into !== undefined) checkInto(into, shards.input, total);
  const target = into ?? new (arrayTypeOf(shards.input.dtype))(total);
  let reached = 0;
  return pieces.map((piece) => {
    const copy = target.subarray(reached, reached + piece.size);
    gather(piece, copy);
    reached += piece.size;
    return copy;
  });
}

function checkInto(into: TypedArray, { dtype, storage }: Tensor, total: number): void {
  const held = dtypeOf(into);
  if (!held || arrayTypeOf(held) !== arrayTypeOf(dtype)) {
    throw new TypeError(`These pieces are ${dtype}, so "into" must be a ${arrayTypeOf(dtype).name}.`);
  }
  if (into.length < total) {
    throw new RangeError(
      `The pieces have ${plural(total, "element")}, and "into" has ${formatCount(into.length)}.`,
    );
  }
  const root = rootOf(storage);
  if (root.kind !== "data" || root.data.buffer !== into.buffer) return;
  const from = Math.max(into.byteOffset, root.data.byteOffset);
  const to = Math.min(
    into.byteOffset + total * into.BYTES_PER_ELEMENT,
    root.data.byteOffset + root.data.byteLength,
  );
  if (from < to)
    throw new RangeError(`"into" overlaps the tensor's own data, which the copy would overwrite.`);
}

function evenGroupsOf({ cuts }: Pieces): EvenPieces[] {
  const [only, other] = cuts.tally;
  if (cuts.tiles && only && !other) {
    return [{ start: 0, width: only.width, step: 1, gap: only.width, count: only.count }];
  }
  const groups: EvenPieces[] = [];
  let group: EvenPieces | undefined;
  for (let index = 0; index < cuts.count; index++) {
    const bounds = cuts.at(index);
    const { start, step = 1 } = bounds;
    const width = widthOf(bounds);
    if (group?.count === 1) group.gap = start - group.start;
    if (group?.width === width && group.step === step && start === group.start + group.count * group.gap) {
      group.count++;
    } else {
      group = { start, width, step, gap: 0, count: 1 };
      groups.push(group);
    }
  }
  return groups;
}

function stacked(input: Tensor, storage: Storage, axis: number, group: EvenPieces): StoredTensor {
  const stride = input.strides[axis] ?? 0;
  const shape = [group.count, ...input.shape];
  const strides = [group.gap * stride, ...input.strides];
  shape[axis + 1] = group.width;
  strides[axis + 1] = group.step * stride;
  return { storage, dtype: input.dtype, shape, strides, offset: input.offset + group.start * stride };
}
