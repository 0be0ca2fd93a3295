import { cast } from "../../operations/convert/casts";
import { clone } from "../../operations/convert/copies";
import { toNumpy } from "../../operations/convert/sharing";
import { full, ones, onesLike, random, zeros, zerosLike } from "../../operations/create/filled";
import { dataInShape, fromData } from "../../operations/create/from-data";
import { arange, eye, linspace } from "../../operations/create/ranges";
import type { Dialect } from "../../operations/dialect";
import { concatenate, stack } from "../../operations/join/concatenate";
import { ACTIVATIONS, logSoftmax, silu, softmax, tanhOfFloats } from "../../operations/layers/activations";
import { layerOf } from "../../operations/layers/layer";
import { linear } from "../../operations/layers/linear";
import { add, divide, maximum, minimum, multiply, power, subtract } from "../../operations/maths/binary";
import { matmul } from "../../operations/maths/matmul";
import { max, mean, min, prod, sum } from "../../operations/maths/reductions";
import { cumsum } from "../../operations/maths/running-totals";
import { abs, FLOAT_FUNCTIONS, negative, rsqrt, sigmoid, square } from "../../operations/maths/unary";
import { bracketedIntegers, bracketedLengths, integer, optional } from "../../operations/parameters";
import { shape, shapeTensor } from "../../operations/queries";
import { flip, permute } from "../../operations/shape/reorder";
import { repeatEach, tileEveryAxis } from "../../operations/shape/repeat";
import { reshape } from "../../operations/shape/reshape";
import { roll } from "../../operations/shape/roll";
import { take } from "../../operations/shape/take";
import { expand, squeeze, unsqueeze } from "../../operations/shape/unit-axes";
import { strictPad } from "../spelling/array-moves";
import { buildLibrary } from "../spelling/library";
import { basicProperties, einops, immutableItems, operators } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, type SpellingTable, spell, UNUSED } from "../spelling/spell";

const INVALID = "InvalidArgumentError";

export const tensorflowDialect: Dialect = {
  dtypeModule: "tf",
  int: "int32",
  float: "float32",
  quotients: { int32: "float64", uint32: "float64", int64: "float64", uint64: "float64" },
  neverMixesDtypes: true,
  meanNeedsFloats: true,
  productsNeedMatrices: true,
  indexLists: "never",
  ignoredKeywords: ["name", "seed"],
  raises: {
    axis: INVALID,
    order: INVALID,
    range: INVALID,
    reshape: INVALID,
    squeeze: INVALID,
    expand: INVALID,
    broadcast: INVALID,
    join: INVALID,
    product: INVALID,
    index: INVALID,
    rank: INVALID,
    type: INVALID,
    pattern: "EinopsError",
  },
  raisesIn: { stack: { axis: "ValueError" }, repeat: { axis: "ValueError" } },
};

/** What a TensorFlow tensor has, which is also what Keras hands out on that backend. */
export const tensorflowMembers: SpellingTable[] = [
  operators,
  immutableItems,
  basicProperties,
  { methods: true, spellings: [spell({ numpy: toNumpy, get_shape: shape }, ONLY_TENSOR)] },
];

export const kerasLayers = [
  spell(
    { Dense: layerOf(linear, { units: "outputs" }) },
    { units: "outputs", activation: UNUSED, use_bias: UNUSED },
  ),
];

export const tensorflowLibrary = buildLibrary(tensorflowDialect, [
  ...tensorflowMembers,
  einops,
  {
    modules: ["tf"],
    spellings: [
      spell({ range: arange }, { start: "start", limit: "stop", delta: "step", dtype: "dtype" }),
      spell({ zeros, ones }, { shape: "shape", dtype: "dtype" }),
      spell({ fill: full }, { dims: "shape", value: "value" }),
      spell({ zeros_like: zerosLike, ones_like: onesLike }, { input: "input", dtype: "dtype" }),
      spell(
        { linspace: linspace.with({ dtypeBetweenInts: "float64" }) },
        { start: "start", stop: "stop", num: "count" },
      ),
      spell({ eye }, { num_rows: "rows", num_columns: "columns", dtype: keywordOnly("dtype") }),
      spell({ constant: dataInShape }, { value: "data", dtype: "dtype", shape: "shape" }),
      spell({ convert_to_tensor: fromData }, { value: "data", dtype: "dtype" }),
      spell(
        { Variable: fromData },
        { initial_value: "data", dtype: keywordOnly("dtype"), trainable: keywordOnly(UNUSED) },
      ),
      spell({ cast }, { x: "input", dtype: "dtype" }),
      spell({ identity: clone, stop_gradient: clone, shape: shapeTensor }, { input: "input" }),
      spell({ reshape }, { tensor: "input", shape: "shape" }),
      spell(
        { transpose: permute.reading({ axes: optional(bracketedIntegers) }) },
        { a: "input", perm: "axes" },
      ),
      spell({ squeeze, expand_dims: unsqueeze }, { input: "input", axis: "axes" }),
      spell(
        { broadcast_to: expand.reading({ shape: bracketedLengths }) },
        { input: "input", shape: "shape" },
      ),
      spell({ reverse: flip.reading({ axes: bracketedIntegers }) }, { tensor: "input", axis: "axes" }),
      spell(
        { tile: tileEveryAxis.reading({ times: bracketedLengths }) },
        { input: "input", multiples: "times" },
      ),
      spell({ repeat: repeatEach }, { input: "input", repeats: "times", axis: "axis" }),
      spell(
        { concat: concatenate.reading({ axis: { ...integer, keepsNone: true } }), stack },
        { values: "parts", axis: "axis" },
      ),
      spell(
        { pad: strictPad },
        { tensor: "input", paddings: "widths", mode: "mode", constant_values: "value" },
      ),
      spell({ roll: roll.unless(({ axes }) => !axes) }, { input: "input", shift: "shifts", axis: "axes" }),
      spell(
        { gather: take.with({ axis: 0, countsFromEnd: false }) },
        { params: "input", indices: "positions", axis: keywordOnly("axis") },
      ),
    ],
  },
  { modules: ["tf", "tf.linalg"], spellings: [spell({ matmul }, { a: "input", b: "other" })] },
  {
    modules: ["tf", "tf.math"],
    spellings: [
      spell({ add, subtract, multiply, divide, pow: power, maximum, minimum }, { x: "input", y: "other" }),
      spell({ abs, negative, square, ...FLOAT_FUNCTIONS, sigmoid, rsqrt }, ONLY_TENSOR),
      spell({ cumsum: cumsum.with({ axis: 0 }) }, { x: "input", axis: "axis" }),
      spell(
        { reduce_sum: sum, reduce_prod: prod, reduce_mean: mean, reduce_max: max, reduce_min: min },
        { input_tensor: "input", axis: "axes", keepdims: "keepdims" },
      ),
    ],
  },
  {
    modules: ["tf.random"],
    spellings: [
      spell(
        { normal: random, truncated_normal: random },
        { shape: "shape", mean: UNUSED, stddev: UNUSED, dtype: "dtype" },
      ),
      spell({ uniform: random }, { shape: "shape", minval: UNUSED, maxval: UNUSED, dtype: "dtype" }),
    ],
  },
  {
    modules: ["tf.nn"],
    spellings: [
      spell(
        { ...ACTIVATIONS, swish: silu, tanh: tanhOfFloats },
        { features: "input", approximate: keywordOnly(UNUSED) },
      ),
      spell({ softmax, log_softmax: logSoftmax }, { logits: "input", axis: "axis" }),
    ],
  },
  { modules: ["tf.keras.layers"], spellings: kerasLayers },
]);
