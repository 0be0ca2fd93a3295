import { isFloat } from "../../core/tensor/dtype";
import { contiguous } from "../../operations/convert/copies";
import { full, onesLike, random, randomIntegers, zerosLike } from "../../operations/create/filled";
import type { Dialect } from "../../operations/dialect";
import { ACTIVATIONS, gelu, softmax } from "../../operations/layers/activations";
import { layerOf } from "../../operations/layers/layer";
import { linear } from "../../operations/layers/linear";
import { matmul } from "../../operations/maths/matmul";
import { erf, rsqrt, sigmoid } from "../../operations/maths/unary";
import { flatten, unflatten } from "../../operations/shape/reshape";
import { take } from "../../operations/shape/take";
import { paddingModes, padEveryAxis } from "../../operations/spatial/pad-every-axis";
import { setItem } from "../../operations/write/assign";
import { PAD, sharedRoll } from "../spelling/array-moves";
import { arrayFunctions, arrayMembers } from "../spelling/arrays";
import { buildLibrary } from "../spelling/library";
import { einops, inPlaceOperators, REFLECTED, TWO_OPERANDS } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";

const VALUE = "ValueError";
const BAD_INDEX = { axis: "IndexError" };

const dialect: Dialect = {
  dtypeModule: "mx",
  int: "int32",
  float: "float32",
  narrowsNumpyDoubles: true,
  floorDivisionDiffers: true,
  emptyRanges: true,
  squeezesTupleIndices: true,
  ignoredKeywords: ["stream", "key"],
  raises: {
    axis: VALUE,
    order: VALUE,
    reshape: VALUE,
    ambiguous: VALUE,
    squeeze: VALUE,
    expand: VALUE,
    broadcast: VALUE,
    join: VALUE,
    product: VALUE,
    rank: VALUE,
  },
  raisesIn: {
    swapaxes: BAD_INDEX,
    moveaxis: BAD_INDEX,
    sum: BAD_INDEX,
    prod: BAD_INDEX,
    max: BAD_INDEX,
    min: BAD_INDEX,
    __setitem__: { rank: null },
  },
};

const floatProduct = matmul.unless(({ input }) => !isFloat(input.dtype));

export const mlxLibrary = buildLibrary(dialect, [
  ...arrayMembers,
  inPlaceOperators,
  einops,
  {
    modules: ["mx"],
    spellings: [
      ...arrayFunctions("a"),
      spell({ zeros_like: zerosLike, ones_like: onesLike }, { a: "input" }),
      spell({ matmul: floatProduct }, TWO_OPERANDS),
      spell({ full }, { shape: "shape", vals: "value", dtype: "dtype" }),
      spell({ unflatten }, { a: "input", axis: "axis", shape: "sizes" }),
      spell({ contiguous, sigmoid, rsqrt, erf }, ONLY_TENSOR),
      spell({ softmax }, { a: "input", axis: "axis", precise: keywordOnly(UNUSED) }),
      spell(
        { pad: padEveryAxis.reading({ mode: paddingModes({ constant: "constant", edge: "edge" }) }) },
        { a: "input", ...PAD },
      ),
      spell({ roll: sharedRoll }, { a: "input", shift: "shifts", axis: "axes" }),
      spell({ take }, { a: "input", indices: "positions", axis: "axis" }),
    ],
  },
  {
    modules: ["mx.random"],
    spellings: [
      spell({ normal: random }, { shape: "shape", dtype: "dtype", loc: UNUSED, scale: UNUSED }),
      spell(
        { uniform: random, randint: randomIntegers },
        { low: UNUSED, high: UNUSED, shape: "shape", dtype: "dtype" },
      ),
    ],
  },
  {
    modules: ["mx"],
    methods: true,
    spellings: [spell({ flatten }, { a: "input", start_axis: "start", end_axis: "stop" })],
  },
  {
    methods: true,
    spellings: [
      spell({ __matmul__: floatProduct, __rmatmul__: floatProduct.with(REFLECTED) }, TWO_OPERANDS),
      spell(
        { __setitem__: setItem.with({ newAxesDiffer: true }) },
        { x: "input", index: "index", other: "other" },
      ),
    ],
  },
  {
    modules: ["nn"],
    spellings: [
      spell({ ...ACTIVATIONS, gelu_approx: gelu, gelu_fast_approx: gelu }, ONLY_TENSOR),
      spell({ Linear: layerOf(linear) }, { input_dims: "inputs", output_dims: "outputs", bias: UNUSED }),
    ],
  },
]);
