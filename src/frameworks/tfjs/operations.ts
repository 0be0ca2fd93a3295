import { cast } from "../../operations/convert/casts";
import { clone } from "../../operations/convert/copies";
import { full, ones, onesLike, random, zeros, zerosLike } from "../../operations/create/filled";
import { dataInShape } from "../../operations/create/from-data";
import { arange, eye, linspace } from "../../operations/create/ranges";
import type { Dialect } from "../../operations/dialect";
import { concatenate, stack } from "../../operations/join/concatenate";
import { relu } from "../../operations/layers/activations";
import { add, multiply, subtract } from "../../operations/maths/binary";
import { matmul } from "../../operations/maths/matmul";
import { abs, FLOAT_FUNCTIONS, negative, sigmoid, square } from "../../operations/maths/unary";
import { dtype, rank, shape, size, toList } from "../../operations/queries";
import { permute } from "../../operations/shape/reorder";
import { tileEveryAxis } from "../../operations/shape/repeat";
import { ravel, reshape } from "../../operations/shape/reshape";
import { expand, squeeze, unsqueeze } from "../../operations/shape/unit-axes";
import { buildLibrary } from "../spelling/library";
import { TWO_OPERANDS } from "../spelling/python";
import { ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";

const dialect: Dialect = {
  dtypeModule: "tfjs",
  int: "float32",
  float: "float32",
  numbersAreFloatTensors: true,
  productsNeedMatrices: true,
  shapeIsList: true,
  ignoredKeywords: [],
  raises: { reshape: "Error", squeeze: "Error", broadcast: "Error", join: "Error" },
};

const { exp, log, sqrt, tanh } = FLOAT_FUNCTIONS;

export const tfjsLibrary = buildLibrary(dialect, [
  {
    modules: ["tfjs"],
    spellings: [
      spell({ range: arange }, { start: "start", stop: "stop", step: "step", dtype: "dtype" }),
      spell({ zeros, ones }, { shape: "shape", dtype: "dtype" }),
      spell({ fill: full }, { shape: "shape", value: "value", dtype: "dtype" }),
      spell(
        { randomNormal: random, randomUniform: random, truncatedNormal: random },
        { shape: "shape", low: UNUSED, high: UNUSED, dtype: "dtype", seed: UNUSED },
      ),
      spell({ zerosLike, onesLike }, ONLY_TENSOR),
      spell({ linspace }, { start: "start", stop: "stop", num: "count" }),
      spell({ eye }, { rows: "rows", columns: "columns" }),
      spell({ scalar: dataInShape, tensor1d: dataInShape }, { values: "data", dtype: "dtype" }),
      spell(
        { tensor: dataInShape, tensor2d: dataInShape, tensor3d: dataInShape, tensor4d: dataInShape },
        { values: "data", shape: "shape", dtype: "dtype" },
      ),
      spell({ concat: concatenate, stack }, { tensors: "parts", axis: "axis" }),
    ],
  },
  {
    modules: ["tfjs"],
    methods: true,
    spellings: [
      spell({ reshape, broadcastTo: expand }, { x: "input", shape: "shape" }),
      spell({ transpose: permute }, { x: "input", perm: "axes" }),
      spell({ squeeze, expandDims: unsqueeze.with({ axes: [0] }) }, { x: "input", axis: "axes" }),
      spell({ tile: tileEveryAxis }, { x: "input", reps: "times" }),
      spell({ cast }, { x: "input", dtype: "dtype" }),
      spell({ add, sub: subtract, mul: multiply, matMul: matmul }, TWO_OPERANDS),
      spell({ clone, abs, neg: negative, relu, square, exp, log, sqrt, sigmoid, tanh }, ONLY_TENSOR),
    ],
  },
  {
    methods: true,
    spellings: [spell({ flatten: ravel.with({ alwaysCopies: true }), arraySync: toList }, ONLY_TENSOR)],
  },
  { properties: true, spellings: [spell({ shape, rank, size, dtype }, ONLY_TENSOR)] },
]);
