import type { Row } from "./build";
import { cast } from "./casts";
import { arange, eye, fill, fillLike, fromData, linspace } from "./constructors";
import { getItem } from "./indexing";
import { cat, einops, stack, stackBySide } from "./joining";
import { binary, cumsum, floatUnary, matmul, reduction, unary } from "./maths";
import * as query from "./queries";
import * as shaping from "./shaping";

const OPERATORS = "add sub mul truediv floordiv mod pow and or";

function dunders(names: string, prefix = ""): string {
  return names.replace(/\w+/g, `__${prefix}$&__`);
}

export const IN_PLACE_OPERATORS = dunders(OPERATORS, "i");
export const FLOAT_FUNCTIONS = "exp log log2 log10 log1p expm1 sqrt sin cos tan tanh";
export const ACTIVATIONS = "relu relu6 gelu silu elu selu leaky_relu sigmoid softplus mish";

/** What Python's syntax does with any framework's tensor. */
export const operators: Row[] = [
  [getItem, "__getitem__", "x index"],
  [binary, `${dunders(`${OPERATORS} lt le gt ge eq ne`)} ${dunders(OPERATORS, "r")}`, "x other"],
  [matmul, "__matmul__ __rmatmul__", "x other"],
  [unary, "__neg__"],
  [query.length, "__len__"],
];

export const basicProperties: Row[] = [
  [query.shape, "shape"],
  [query.rank, "ndim"],
  [query.dtype, "dtype"],
  [query.opaque, "device"],
];

export const einopsFunctions: Row[] = [[einops, "rearrange repeat", "tensor pattern **"]];

/** The tables below are NumPy's spelling, which JAX, Keras and MLX follow. */
export const arrayProperties: Row[] = [
  ...basicProperties,
  [query.size, "size"],
  [query.itemSize, "itemsize"],
  [query.byteCount, "nbytes"],
  [shaping.permute, "T"],
];

/** `first` is the framework's keyword for the array. */
export function arrayFunctions(first: string): Row[] {
  return [
    [arange, "arange", "start stop step dtype"],
    [fill, "zeros ones empty", "shape dtype"],
    [fill, "full", "shape fill_value dtype"],
    [fillLike, "zeros_like ones_like empty_like", `${first} dtype`],
    [fillLike, "full_like", `${first} fill_value dtype`],
    [linspace(), "linspace", "start stop num endpoint * dtype"],
    [eye, "eye", "N M:columns k dtype"],
    [eye, "identity", "n dtype"],
    [fromData(true), "array", "object dtype"],
    [fromData(false), "asarray", `${first} dtype`],
    [shaping.reshape, "reshape", `${first} shape`],
    [shaping.permute, "transpose permute_dims", `${first} axes`],
    [shaping.moveAxes, "moveaxis", `${first} source destination`],
    [shaping.unsqueeze, "expand_dims", `${first} axis`],
    [shaping.expand, "broadcast_to", `${first} shape`],
    [shaping.flip, "flip", `${first} axis`],
    [shaping.tile("any"), "tile", `${first} reps:shape`],
    [cat, "concatenate concat", "arrays axis"],
    [stack, "stack", "arrays axis"],
    [stackBySide, "hstack vstack", "tup"],
    [binary, "add subtract multiply divide floor_divide power maximum minimum", "x other"],
    [matmul, "matmul", "x other"],
    [unary, "abs negative square"],
    [floatUnary, FLOAT_FUNCTIONS],
    [query.shape, "shape"],
    [query.rank, "ndim"],
    ...functionsAndMethods(first),
  ];
}

function functionsAndMethods(first: string): Row[] {
  return [
    [shaping.swapAxes, "swapaxes", `${first} axis1 axis2`],
    [shaping.squeeze, "squeeze", `${first} axis`],
    [shaping.ravel, "ravel", first],
    [shaping.repeatEach, "repeat", `${first} repeats axis`],
    [cumsum, "cumsum", `${first} axis dtype`],
    [reduction, "sum prod mean max min", `${first} axis * keepdims`],
  ];
}

export const arrayMethods: Row[] = [
  ...operators,
  ...functionsAndMethods("x"),
  [shaping.reshape, "reshape", "x *shape"],
  [shaping.permute, "transpose", "x *axes"],
  [shaping.ravel, "flatten"],
  [cast, "astype", "x dtype * copy"],
  [query.toList, "tolist"],
  [query.item, "item"],
];
