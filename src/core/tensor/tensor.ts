import { LIMITS, LimitError } from "../limits";
import { formatBytes } from "../words";
import { arrayTypeOf, bytesPerElement, type DType, isHalf, type Scalar, type TypedArray } from "./dtype";
import { ElementBatch } from "./element-batch";
import { addressOf, gather } from "./gather";
import { decodeHalf } from "./half";
import { elementCount, isRowMajor, rowMajorStrides, unravel } from "./shape";
import { lazyStorage, type Storage } from "./storage";

const HALF_PATTERNS = 2 ** 16;

/** A layout over a storage. Strides and offset count elements. */
export class Tensor {
  declare readonly storage: Storage;
  declare readonly dtype: DType;
  declare readonly shape: number[];
  declare readonly strides: number[];
  declare readonly offset: number;

  constructor(storage: Storage, dtype: DType, shape: number[], strides = rowMajorStrides(shape), offset = 0) {
    this.storage = storage;
    this.dtype = dtype;
    this.shape = shape;
    this.strides = strides;
    this.offset = offset;
  }

  get size(): number {
    return elementCount(this.shape);
  }

  get contiguous(): boolean {
    return isRowMajor(this.shape, this.strides);
  }

  /** Whether its values can be looked up. */
  get known(): boolean {
    return this.storage.kind !== "unknown" || this.size === 0;
  }

  address(index: readonly number[]): number {
    return addressOf(this, index);
  }

  /** The value of one element; NaN when it is unknown. */
  at(index: readonly number[]): Scalar {
    const { storage, dtype } = this;
    const address = this.address(index);
    switch (storage.kind) {
      case "range":
        return storage.start + address * storage.step;
      case "constant":
        return storage.value;
      case "lazy":
        return storage.at(address);
      case "data": {
        const held = storage.data[address] ?? Number.NaN;
        return isHalf(dtype) ? decodeHalf(Number(held), dtype) : held;
      }
      case "unknown":
        return Number.NaN;
    }
  }

  /** Every value in row-major order, with 16-bit floats widened. Throws when unknown or past the data limit. */
  values(): TypedArray {
    checkHoldable(this);
    const { dtype, size } = this;
    if (!isHalf(dtype)) {
      const values = new (arrayTypeOf(dtype))(size);
      gather(this, values);
      return values;
    }
    // To save memory, the 16-bit values go in the back half of the result. Each is read before it is written over.
    const values = new Float32Array(size);
    const bits = new Uint16Array(values.buffer, size * 2);
    gather(this, bits);
    const decode = (pattern: number): number => decodeHalf(pattern, dtype);
    const table =
      size > HALF_PATTERNS ? new Float32Array(HALF_PATTERNS).map((_, pattern) => decode(pattern)) : [];
    for (let place = 0; place < size; place++) {
      const pattern = bits[place] ?? 0;
      values[place] = table[pattern] ?? decode(pattern);
    }
    return values;
  }
}

/** Throws unless `count` elements of this tensor can be held in memory. */
export function checkHoldable(tensor: Tensor, count = tensor.size): void {
  if (!tensor.known) throw new Error("The values of this tensor are unknown: only its shape is.");
  const excess = describeExcess(count * bytesPerElement(tensor.dtype));
  if (excess) throw new LimitError(excess);
}

/** What to say of more bytes than one tensor may take. */
export function describeExcess(bytes: number): string | undefined {
  if (bytes <= LIMITS.tensorBytes) return undefined;
  return `This takes ${formatBytes(bytes)}, and the limit is ${formatBytes(LIMITS.tensorBytes)} per tensor.`;
}

/** The storage of a row-major copy. Nothing is copied until a value is asked for. */
export function copiedStorage(tensor: Tensor): Storage {
  const storage = lazyStorage(tensor.size, [tensor.storage], (address) =>
    tensor.at(unravel(address, tensor.shape)),
  );
  if (storage.kind === "lazy") {
    storage.original = tensor;
    storage.atEach = (addresses) => new ElementBatch(addresses, tensor.shape).valuesOf(tensor);
  }
  return storage;
}
