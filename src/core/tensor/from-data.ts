import { formatShape, plural } from "../words";
import { arrayTypeOf, dtypeOf, isDType, type TypedArray } from "./dtype";
import { checkShape, elementCount, rowMajorStrides } from "./shape";
import { Tensor } from "./tensor";

export interface TensorOptions {
  strides?: number[];
  offset?: number;
  /** Needed for bool (in a Uint8Array), and for float16 and bfloat16 (their bits, in a Uint16Array). */
  dtype?: string;
}

/** A tensor over `data`, which is shared and not copied. */
export function tensor(data: TypedArray, shape: number[], given?: TensorOptions | null): Tensor {
  const options = given ?? {};
  const held = dtypeOf(data);
  if (!held) throw new TypeError("The data must be a typed array, such as a Float32Array.");
  const { dtype = held, offset = 0 } = options;
  if (!isDType(dtype)) throw new TypeError(`There is no dtype "${dtype}".`);
  if (arrayTypeOf(dtype) !== arrayTypeOf(held)) {
    throw new TypeError(
      `The dtype ${dtype} is held in a ${arrayTypeOf(dtype).name}, and this data is ${held}.`,
    );
  }
  if (!shape.every((length) => Number.isInteger(length) && length >= 0)) {
    throw new RangeError(
      `Each length must be a whole number from 0, and the shape is ${formatShape(shape)}.`,
    );
  }
  checkShape(shape);
  const { strides = rowMajorStrides(shape) } = options;
  if (strides.length !== shape.length || ![offset, ...strides].every(Number.isSafeInteger)) {
    throw new RangeError("The offset and the strides must be whole numbers, with one stride per axis.");
  }
  const size = elementCount(shape);
  const reaches = shape.map((length, axis) => (length - 1) * (strides[axis] ?? 0));
  const lowest = reaches.reduce((address, reach) => address + Math.min(reach, 0), offset);
  const highest = reaches.reduce((address, reach) => address + Math.max(reach, 0), offset);
  const isView = options.strides !== undefined || options.offset !== undefined;
  if (isView ? size > 0 && (lowest < 0 || highest >= data.length) : size !== data.length) {
    const wanted = isView ? `reaches addresses ${lowest} to ${highest}` : `has ${plural(size, "element")}`;
    throw new RangeError(
      `The shape ${formatShape(shape)} ${wanted}, and the data has ${plural(data.length, "element")}.`,
    );
  }
  return new Tensor({ kind: "data", length: data.length, data }, dtype, [...shape], [...strides], offset);
}
