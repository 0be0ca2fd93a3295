// NumPy's spellings, which JAX, Keras and MLX follow.
import { cast } from "../../operations/convert/casts";
import {
  empty,
  emptyLike,
  full,
  fullLike,
  ones,
  onesLike,
  zeros,
  zerosLike,
} from "../../operations/create/filled";
import { asTensor, fromData } from "../../operations/create/from-data";
import { arange, eye, linspace } from "../../operations/create/ranges";
import { concatenate, hstack, stack, vstack } from "../../operations/join/concatenate";
import {
  add,
  divide,
  floorDivide,
  maximum,
  minimum,
  multiply,
  power,
  subtract,
} from "../../operations/maths/binary";
import { matmul } from "../../operations/maths/matmul";
import { max, mean, min, prod, sum } from "../../operations/maths/reductions";
import { cumsum } from "../../operations/maths/running-totals";
import { abs, FLOAT_FUNCTIONS, negative, square } from "../../operations/maths/unary";
import { byteCount, item, itemSize, rank, shape, size, toList } from "../../operations/queries";
import { flip, moveAxes, permute, swapAxes } from "../../operations/shape/reorder";
import { repeatEach, tile } from "../../operations/shape/repeat";
import { ravel, reshape } from "../../operations/shape/reshape";
import { expand, squeeze, unsqueeze } from "../../operations/shape/unit-axes";
import { basicProperties, operators, TWO_OPERANDS } from "./python";
import { keywordOnly, ONLY_TENSOR, rest, type SpelledOperations, type SpellingTable, spell } from "./spell";

export const LINSPACE = {
  start: "start",
  stop: "stop",
  num: "count",
  endpoint: "endpoint",
  dtype: keywordOnly("dtype"),
} as const;
export const ASTYPE = { x: "input", dtype: "dtype", copy: keywordOnly("copy") } as const;

/** `array` is the framework's keyword for the first argument. */
export function arrayFunctions(array: string): SpelledOperations[] {
  return [
    spell({ arange }, { start: "start", stop: "stop", step: "step", dtype: "dtype" }),
    spell({ zeros, ones, empty }, { shape: "shape", dtype: "dtype" }),
    spell({ full }, { shape: "shape", fill_value: "value", dtype: "dtype" }),
    spell(
      { zeros_like: zerosLike, ones_like: onesLike, empty_like: emptyLike },
      { [array]: "input", dtype: "dtype" },
    ),
    spell({ full_like: fullLike }, { [array]: "input", fill_value: "value", dtype: "dtype" }),
    spell({ linspace }, LINSPACE),
    spell({ eye }, { N: "rows", M: "columns", k: "diagonal", dtype: "dtype" }),
    spell({ identity: eye }, { n: "rows", dtype: "dtype" }),
    spell({ array: fromData }, { object: "data", dtype: "dtype" }),
    spell({ asarray: asTensor }, { [array]: "data", dtype: "dtype" }),
    spell({ reshape, broadcast_to: expand }, { [array]: "input", shape: "shape" }),
    spell({ transpose: permute, permute_dims: permute }, { [array]: "input", axes: "axes" }),
    spell({ moveaxis: moveAxes }, { [array]: "input", source: "source", destination: "destination" }),
    spell({ expand_dims: unsqueeze, flip }, { [array]: "input", axis: "axes" }),
    spell({ tile }, { [array]: "input", reps: "times" }),
    spell({ concatenate, concat: concatenate, stack }, { arrays: "parts", axis: "axis" }),
    spell({ hstack, vstack }, { tup: "parts" }),
    spell(
      { add, subtract, multiply, divide, floor_divide: floorDivide, power, maximum, minimum, matmul },
      TWO_OPERANDS,
    ),
    spell({ abs, negative, square, ...FLOAT_FUNCTIONS, shape, ndim: rank }, ONLY_TENSOR),
    ...functionsAndMethods(array),
  ];
}

function functionsAndMethods(array: string): SpelledOperations[] {
  return [
    spell({ swapaxes: swapAxes }, { [array]: "input", axis1: "first", axis2: "second" }),
    spell({ squeeze }, { [array]: "input", axis: "axes" }),
    spell({ ravel }, { [array]: "input" }),
    spell({ repeat: repeatEach }, { [array]: "input", repeats: "times", axis: "axis" }),
    spell({ cumsum }, { [array]: "input", axis: "axis", dtype: "dtype" }),
    spell(
      { sum, prod, mean, max, min },
      { [array]: "input", axis: "axes", keepdims: keywordOnly("keepdims") },
    ),
  ];
}

/** The methods and properties of an array. */
export const arrayMembers: SpellingTable[] = [
  operators,
  basicProperties,
  {
    methods: true,
    spellings: [
      ...functionsAndMethods("x"),
      spell({ reshape }, { x: "input", shape: rest("shape") }),
      spell({ transpose: permute }, { x: "input", axes: rest("axes") }),
      spell({ astype: cast }, ASTYPE),
      spell({ flatten: ravel.with({ alwaysCopies: true }), tolist: toList, item }, ONLY_TENSOR),
    ],
  },
  {
    properties: true,
    spellings: [spell({ size, itemsize: itemSize, nbytes: byteCount, T: permute }, ONLY_TENSOR)],
  },
];
