import { LIMITS, LimitError } from "../model/limits";
import { formatBytes } from "../model/words";
import { arrayTypeOf, bytesPerElement, type DType, isHalf, type Scalar, type TypedArray } from "./dtype";
import { decodeHalf, encodeHalf } from "./half";
import { elementCount, isRowMajor, rowMajorStrides, unravel } from "./shape";
import { lazyStorage, type Storage } from "./storage";
import { stridedCopy } from "./strided-copy";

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
    return this.strides.reduce((address, stride, axis) => address + stride * (index[axis] ?? 0), this.offset);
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
    const values: TypedArray = new (arrayTypeOf(isHalf(this.dtype) ? "float32" : this.dtype))(this.size);
    const convert = this.dtype.endsWith("int64") ? BigInt : Number;
    for (let place = 0; place < values.length; place++) {
      values[place] = convert(this.at(unravel(place, this.shape)));
    }
    return values;
  }

  /** Writes every element as it is held, in row-major order. */
  copyTo(target: TypedArray): void {
    const { storage, dtype, shape, strides } = this;
    if (storage.kind === "data") {
      const packed = rowMajorStrides(shape);
      const loops = shape.map((length, axis) => ({
        length,
        from: strides[axis] ?? 0,
        to: packed[axis] ?? 0,
      }));
      stridedCopy(storage.data, target, { loops, from: this.offset, to: 0 });
      return;
    }
    const convert = dtype.endsWith("int64") ? BigInt : Number;
    for (let place = 0; place < target.length; place++) {
      const value = this.at(unravel(place, shape));
      target[place] = isHalf(dtype) ? encodeHalf(Number(value), dtype) : convert(value);
    }
  }
}

/** Throws unless `count` elements of this tensor can be held in memory. */
export function checkHoldable(tensor: Tensor, count = tensor.size): void {
  if (!tensor.known) throw new Error("The values of this tensor are unknown: only its shape is.");
  const bytes = count * bytesPerElement(tensor.dtype);
  if (bytes > LIMITS.tensorBytes) {
    throw new LimitError(`This takes ${formatBytes(bytes)}, and the limit is 1 GiB per tensor.`);
  }
}

/** The storage of a row-major copy. Nothing is copied until a value is asked for. */
export function copiedStorage(tensor: Tensor): Storage {
  return lazyStorage(tensor.size, [tensor.storage], (address) => tensor.at(unravel(address, tensor.shape)));
}
