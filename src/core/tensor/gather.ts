import { LIMITS } from "../limits";
import {
  arrayTypeOf,
  bytesPerElement,
  type DType,
  isHalf,
  isWideInteger,
  type Scalar,
  type TypedArray,
} from "./dtype";
import { ElementBatch } from "./element-batch";
import { encodeHalf } from "./half";
import { storeNumbers } from "./numbers";
import { scratchArray, withScratch } from "./scratch";
import { isRowMajor, unravel } from "./shape";
import { rootOf, type Storage, type StoredTensor } from "./storage";
import { eachTurn, loopsOf, type StridedLayout, stridedCopy } from "./strided-copy";

/** The kernels do their address arithmetic in 32 bits. */
const KERNEL_BYTES = 2 ** 31;
/** Making all of a lazy copy is quicker than looking up this share of it, one element at a time. */
const WORTH_MAKING = 1 / 16;
/** Enough elements to repay a batch's setting up, and few enough that its arrays stay in the cache. */
const BATCH_SIZE = 2 ** 12;

export function addressOf({ strides, offset }: StridedLayout, index: readonly number[]): number {
  return strides.reduce((address, stride, axis) => address + stride * (index[axis] ?? 0), offset);
}

/** The storage to read `count` elements from. A lazy copy of real data is made when enough of it is wanted. */
export function readyStorage({ storage, dtype }: StoredTensor, count: number): Storage {
  if (storage.kind !== "lazy" || !storage.original || rootOf(storage).kind !== "data") return storage;
  const { original, length } = storage;
  if (length * bytesPerElement(dtype) > LIMITS.tensorBytes || count < length * WORTH_MAKING) return storage;
  const data = new (arrayTypeOf(dtype))(length);
  gather(original, data);
  return { kind: "data", length, data };
}

/** Fills `target`, which has the tensor's size, with its elements as they are held, in row-major order. */
export function gather(tensor: StoredTensor, target: TypedArray): void {
  if (target.length === 0) return;
  const original = tensor.storage.kind === "lazy" && tensor.storage.original;
  if (original && tensor.storage.length === target.length && isRowMajor(tensor.shape, tensor.strides)) {
    gather(original, target);
    return;
  }
  const storage = readyStorage(tensor, target.length);
  if (storage.kind === "data" && storage.data.byteLength < KERNEL_BYTES) {
    stridedCopy(storage.data, tensor, target);
  } else if (storage.kind === "constant") {
    target[0] = asStored(storage.value, tensor.dtype);
    for (let done = 1; done < target.length; done *= 2) target.copyWithin(done, 0, done);
  } else if (rootOf(storage).kind === "data" || !computeInBatches(tensor, target)) {
    eachTurn(loopsOf(tensor, 1), tensor.offset, 0, (from, to) =>
      copyElement(storage, tensor.dtype, from, target, to),
    );
  }
}

/** False when it meets an integer that float64 cannot hold. */
function computeInBatches(tensor: StoredTensor, target: TypedArray): boolean {
  for (let start = 0; start < target.length; start += BATCH_SIZE) {
    const part = target.subarray(start, start + BATCH_SIZE);
    if (!withScratch(() => computeBatch(tensor, start, part))) return false;
  }
  return true;
}

function computeBatch(tensor: StoredTensor, start: number, target: TypedArray): boolean {
  const places = scratchArray(target.length);
  for (let place = 0; place < places.length; place++) places[place] = start + place;
  const values = new ElementBatch(places, tensor.shape).valuesOf(tensor);
  if (values) storeNumbers(values, tensor.dtype, target);
  return values !== undefined;
}

/** A value as an array of this dtype holds it. */
function asStored(value: Scalar, dtype: DType): Scalar {
  if (isHalf(dtype)) return encodeHalf(Number(value), dtype);
  return isWideInteger(dtype) ? BigInt(value) : Number(value);
}

function copyElement(storage: Storage, dtype: DType, from: number, target: TypedArray, to: number): void {
  if (storage.kind === "lazy" && storage.original) {
    const { original } = storage;
    copyElement(original.storage, dtype, addressOf(original, unravel(from, original.shape)), target, to);
  } else if (storage.kind === "data") {
    // Between arrays of one type, `set` moves bits, where an assignment may change a NaN.
    (target as Uint8Array).set(storage.data.subarray(from, from + 1) as Uint8Array, to);
  } else if (storage.kind === "lazy") {
    target[to] = asStored(storage.at(from), dtype);
  } else if (storage.kind === "constant") {
    target[to] = asStored(storage.value, dtype);
  }
}
