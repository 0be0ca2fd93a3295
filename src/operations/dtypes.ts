import { bytesPerElement, type DType, isDType, isFloat, isUnsigned } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import type { Dialect } from "./dialect";
import { reject } from "./python-values";
import type { OperationValue } from "./value";

const NICKNAMES = new Map<string, DType>([
  ["half", "float16"],
  ["float", "float32"],
  ["double", "float64"],
  ["byte", "uint8"],
  ["short", "int16"],
  ["int", "int32"],
  ["long", "int64"],
  ["bool_", "bool"],
  ["intp", "int64"],
  ["f4", "float32"],
  ["f8", "float64"],
  ["i4", "int32"],
  ["i8", "int64"],
  ["u1", "uint8"],
]);

/** The dtype of this name, which can be a nickname such as `long`. */
export function dtypeNamed(name: string): DType | undefined {
  return isDType(name) ? name : NICKNAMES.get(name);
}

const NARROWED: Partial<Record<DType, DType>> = { uint64: "uint32", int64: "int32", float64: "float32" };

/** The dtype that a framework holds in place of this one. */
export function held(dtype: DType, dialect: Dialect): DType {
  return (dialect.lacks64Bits && NARROWED[dtype]) || dtype;
}

/** The dtype that an argument names: `torch.long`, `"f4"`, `float`. */
export function dtypeFrom(value: OperationValue, dialect: Dialect): DType {
  if (value.kind !== "path" && value.kind !== "str") reject(value);
  const written = value.kind === "path" ? value.path : value.value;
  // Bare, these are Python's own types.
  if (written === "int") return dialect.int;
  if (written === "float") return dialect.pythonFloat ?? dialect.float;
  const name = written.slice(written.lastIndexOf(".") + 1);
  return held(dtypeNamed(name) ?? reject(), dialect);
}

export function isInteger(dtype: DType): boolean {
  return dtype !== "bool" && dtype !== "object" && !isFloat(dtype);
}

/** Orders the categories: bool, then integers, then floats. */
export function categoryOf(dtype: DType): number {
  if (dtype === "bool") return 0;
  return isFloat(dtype) ? 2 : 1;
}

/** The dtype in which two tensors meet. */
export function promote(first: DType, second: DType, dialect: Dialect): DType {
  if (first === second) return first;
  if (dialect.neverMixesDtypes) reject();
  if (first === "object" || second === "object") return "object";
  const order = categoryOf(first) - categoryOf(second) || bytesPerElement(first) - bytesPerElement(second);
  const [low, high] = order < 0 ? [first, second] : [second, first];
  const holding = (family: "int" | "float", doubled: DType, other: DType): DType => {
    const name = `${family}${8 * Math.max(2 * bytesPerElement(doubled), bytesPerElement(other))}`;
    return held(isDType(name) ? name : "float64", dialect);
  };
  if (low === "bool") return high;
  if (isFloat(low)) return order === 0 ? "float32" : high;
  if (isFloat(high)) return dialect.floatsHoldIntegers ? holding("float", low, high) : high;
  if (isUnsigned(low) === isUnsigned(high)) return high;
  return isUnsigned(low) ? holding("int", low, high) : holding("int", high, low);
}

export function commonDtype(tensors: readonly Tensor[], dialect: Dialect): DType {
  return tensors
    .map(({ dtype }) => held(dtype, dialect))
    .reduce((left, right) => promote(left, right, dialect));
}
