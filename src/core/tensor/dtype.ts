/** How each dtype is held. A bool is a byte, and a 16-bit float is its bits. */
const ARRAYS = {
  bool: Uint8Array,
  uint8: Uint8Array,
  int8: Int8Array,
  uint16: Uint16Array,
  int16: Int16Array,
  uint32: Uint32Array,
  int32: Int32Array,
  uint64: BigUint64Array,
  int64: BigInt64Array,
  float16: Uint16Array,
  bfloat16: Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
} as const;

/** "object" is what a table with text becomes. Its values are never known. */
export type DType = keyof typeof ARRAYS | "object";

export type TypedArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | BigUint64Array
  | BigInt64Array
  | Float32Array
  | Float64Array;

/** The value of one element. A bool is 0 or 1. */
export type Scalar = number | bigint;

export function isDType(name: string): name is DType {
  return Object.hasOwn(ARRAYS, name);
}

export function isFloat(dtype: DType): boolean {
  return dtype === "float32" || dtype === "float64" || isHalf(dtype);
}

export function isHalf(dtype: DType): boolean {
  return dtype === "float16" || dtype === "bfloat16";
}

export function isUnsigned(dtype: DType): boolean {
  return dtype === "uint8" || dtype === "uint16" || dtype === "uint32" || dtype === "uint64";
}

/** Whether its arrays hold bigints. */
export function isWideInteger(dtype: DType): boolean {
  return dtype === "int64" || dtype === "uint64";
}

export function arrayTypeOf(dtype: DType): (typeof ARRAYS)[keyof typeof ARRAYS] {
  return dtype === "object" ? BigUint64Array : ARRAYS[dtype];
}

export function bytesPerElement(dtype: DType): number {
  return arrayTypeOf(dtype).BYTES_PER_ELEMENT;
}

const DTYPES_OF_ARRAYS: Partial<Record<string, DType>> = {
  Uint8Array: "uint8",
  Uint8ClampedArray: "uint8",
  Int8Array: "int8",
  Uint16Array: "uint16",
  Int16Array: "int16",
  Uint32Array: "uint32",
  Int32Array: "int32",
  BigUint64Array: "uint64",
  BigInt64Array: "int64",
  Float32Array: "float32",
  Float64Array: "float64",
};

/** The dtype that a typed array holds when nothing says otherwise. Anything else has none. */
export function dtypeOf(data: TypedArray): DType | undefined {
  // The tag, unlike instanceof, also holds for an array from another realm.
  return ArrayBuffer.isView(data) ? DTYPES_OF_ARRAYS[data[Symbol.toStringTag]] : undefined;
}

export function dataViewOf(array: TypedArray): DataView {
  return new DataView(array.buffer, array.byteOffset, array.byteLength);
}
