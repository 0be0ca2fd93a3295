import type { DType } from "./dtype";

const FLOAT16 = { fractionBits: 10, bias: 15 };
const BFLOAT16 = { fractionBits: 7, bias: 127 };
const SIGN_BIT = 0x8000;

/** Every exponent that the two formats need lies within this distance of 0. */
const EXPONENT_REACH = 140;
const POWERS = Float64Array.from({ length: 2 * EXPONENT_REACH }, (_, place) => 2 ** (place - EXPONENT_REACH));

/** Looked up, since `**` would take most of a conversion's time. */
function powerOfTwo(exponent: number): number {
  return POWERS[exponent + EXPONENT_REACH] ?? 0;
}

const FLOAT64_BIAS = 1023;
/** The bits of a float64's fraction that lie in its high word. */
const HIGH_FRACTION_BITS = 20;
const scratch = new DataView(new ArrayBuffer(8));

/** The floor of a positive number's base-2 logarithm, read from its bits. */
function exponentOf(magnitude: number): number {
  scratch.setFloat64(0, magnitude);
  return (scratch.getUint32(0) >>> HIGH_FRACTION_BITS) - FLOAT64_BIAS;
}

/** The number that the bits of a float16 or bfloat16 stand for. */
export function decodeHalf(bits: number, dtype: DType): number {
  const { fractionBits, bias } = dtype === "bfloat16" ? BFLOAT16 : FLOAT16;
  const unit = 1 << fractionBits;
  const sign = bits & SIGN_BIT ? -1 : 1;
  const exponent = (bits & (SIGN_BIT - 1)) >> fractionBits;
  const fraction = bits & (unit - 1);
  if (exponent === 2 * bias + 1) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? unit + fraction : 2 * fraction) * powerOfTwo(exponent - bias - fractionBits);
}

/** The bits of the nearest float16 or bfloat16, ties to even. */
export function encodeHalf(value: number, dtype: DType): number {
  const { fractionBits, bias } = dtype === "bfloat16" ? BFLOAT16 : FLOAT16;
  const infinity = (2 * bias + 1) << fractionBits;
  if (Number.isNaN(value)) return infinity | (1 << (fractionBits - 1));
  const sign = value < 0 || Object.is(value, -0) ? SIGN_BIT : 0;
  const magnitude = Math.min(Math.abs(value), powerOfTwo(bias + 1));
  const exponent = Math.max(exponentOf(magnitude), 1 - bias);
  const scaled = magnitude * powerOfTwo(fractionBits - exponent);
  const nearest = Math.round(scaled);
  const rounded = nearest - scaled === 0.5 ? nearest & ~1 : nearest;
  return sign | Math.min(((exponent + bias - 1) << fractionBits) + rounded, infinity);
}
