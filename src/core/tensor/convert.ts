import type { DType, Scalar } from "./dtype";
import { bytesPerElement, isFloat, isHalf, isUnsigned } from "./dtype";
import { decodeHalf, encodeHalf } from "./half";

/** The value as a dtype holds it. An integer is a bigint only when a number cannot hold it. */
export function convert(value: Scalar, dtype: DType): Scalar {
  const number = Number(value);
  if (dtype === "bool") return Number(number !== 0);
  if (isHalf(dtype)) return decodeHalf(encodeHalf(number, dtype), dtype);
  if (isFloat(dtype)) return dtype === "float32" ? Math.fround(number) : number;
  const whole = typeof value === "bigint" ? value : BigInt(Number.isFinite(number) ? Math.trunc(number) : 0);
  const wrapped = (isUnsigned(dtype) ? BigInt.asUintN : BigInt.asIntN)(8 * bytesPerElement(dtype), whole);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

/** Whether a dtype holds this very number, with nothing rounded or wrapped. */
export function holdsExactly(dtype: DType, value: number): boolean {
  return Number(convert(value, dtype)) === value;
}
