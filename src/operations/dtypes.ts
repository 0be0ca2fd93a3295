import { bytesPerElement, type DType, isDType, isFloat, isUnsigned } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import type { Dialect } from "./dialect";
import { reject } from "./python-values";
import type { OperationValue } from "./value";

type Nicknames = Record<string, DType>;

const FLOAT_NICKNAMES: Nicknames = { half: "float16", double: "float64" };
const C_NICKNAMES: Nicknames = {
  ...FLOAT_NICKNAMES,
  float: "float32",
  short: "int16",
  int: "int32",
  long: "int64",
};
const NUMPY_NICKNAMES: Nicknames = {
  ...FLOAT_NICKNAMES,
  single: "float32",
  byte: "int8",
  ubyte: "uint8",
  short: "int16",
  long: "int64",
  intp: "int64",
  bool_: "bool",
};

function within(module: string, nicknames: Nicknames): [string, DType][] {
  return Object.entries(nicknames).map(([name, dtype]) => [`${module}.${name}`, dtype]);
}

/** By path, since a name can be missing from another module or mean another dtype there, as `np.float` once did. */
const NICKNAMED_PATHS = new Map([
  ...within("torch", C_NICKNAMES),
  ...within("tinygrad.dtypes", C_NICKNAMES),
  ...within("np", NUMPY_NICKNAMES),
  ...within("jnp", { single: "float32", double: "float64", bool_: "bool" }),
  ...within("tf", FLOAT_NICKNAMES),
  ...within("mx", { bool_: "bool" }),
]);

const NICKNAMED_STRINGS = new Map(
  Object.entries<DType>({
    ...NUMPY_NICKNAMES,
    f4: "float32",
    f8: "float64",
    i4: "int32",
    i8: "int64",
    u1: "uint8",
  }),
);

/** The dtype at a path such as `np.float32` or `torch.long`. */
export function dtypeNamed(path: string): DType | undefined {
  const name = path.slice(path.lastIndexOf(".") + 1);
  return isDType(name) ? name : NICKNAMED_PATHS.get(path);
}

const NARROWED: Partial<Record<DType, DType>> = { uint64: "uint32", int64: "int32", float64: "float32" };

/** The dtype of 32 bits in place of one of 64. Any other stays. */
export function narrowedDtype(dtype: DType): DType {
  return NARROWED[dtype] ?? dtype;
}

/** The dtype that a framework holds in place of this one. */
export function heldDtype(dtype: DType, dialect: Dialect): DType {
  return dialect.lacks64Bits ? narrowedDtype(dtype) : dtype;
}

/** The dtype that an argument names: `torch.long`, `"f4"`, `float`. */
export function dtypeFrom(value: OperationValue, dialect: Dialect): DType {
  if (value.kind !== "path" && value.kind !== "str") reject(value);
  const written = value.kind === "path" ? value.path : value.value;
  const isOwn =
    value.kind === "path" && (!written.includes(".") || written.startsWith(`${dialect.dtypeModule}.`));
  if (dialect.ownDtypesOnly && !isOwn) reject();
  // Bare, these are Python's own types.
  if (written === "int") return dialect.int;
  if (written === "float") return dialect.pythonFloat ?? dialect.float;
  const nicknamed = value.kind === "str" ? NICKNAMED_STRINGS.get(written) : undefined;
  return heldDtype(nicknamed ?? dtypeNamed(written) ?? reject(), dialect);
}

export function isInteger(dtype: DType): boolean {
  return dtype !== "bool" && dtype !== "object" && !isFloat(dtype);
}

/** Orders the categories: bool, then integers, then floats. */
export function categoryOf(dtype: DType): number {
  if (dtype === "bool") return 0;
  return isFloat(dtype) ? 2 : 1;
}

const FLOATS_BY_BYTES: Record<number, DType> = { 2: "float16", 4: "float32", 8: "float64" };
const INTEGERS_BY_BYTES: Record<number, DType> = { 2: "int16", 4: "int32", 8: "int64" };

/** The dtype in which two tensors meet. */
export function promote(first: DType, second: DType, dialect: Dialect): DType {
  if (first === second) return first;
  if (dialect.neverMixesDtypes) reject();
  if (first === "object" || second === "object") return "object";
  const order = categoryOf(first) - categoryOf(second) || bytesPerElement(first) - bytesPerElement(second);
  const [low, high] = order < 0 ? [first, second] : [second, first];
  // A float or a signed integer needs twice the bytes to hold every value of `narrow`.
  const holding = (family: Record<number, DType>, narrow: DType, other: DType): DType => {
    const bytes = Math.max(2 * bytesPerElement(narrow), bytesPerElement(other));
    return heldDtype(family[bytes] ?? "float64", dialect);
  };
  if (low === "bool") return high;
  if (isFloat(low)) return order === 0 ? "float32" : high;
  if (isFloat(high)) return dialect.floatsHoldIntegers ? holding(FLOATS_BY_BYTES, low, high) : high;
  if (isUnsigned(low) === isUnsigned(high)) return high;
  return isUnsigned(low) ? holding(INTEGERS_BY_BYTES, low, high) : holding(INTEGERS_BY_BYTES, high, low);
}

export function commonDtype(tensors: readonly Tensor[], dialect: Dialect): DType {
  return tensors
    .map(({ dtype }) => heldDtype(dtype, dialect))
    .reduce((left, right) => promote(left, right, dialect));
}
