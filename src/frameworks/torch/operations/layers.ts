import { identity } from "../../../operations/convert/copies";
import {
  dropout,
  dropoutLayer,
  elu,
  gatedLinear,
  gelu,
  hardsigmoid,
  hardswish,
  hardtanh,
  leakyRelu,
  logSigmoid,
  logSoftmax,
  mish,
  preluLayer,
  relu,
  relu6,
  selu,
  sigmoidOfFloats,
  silu,
  softmax,
  softplus,
  tanhOfFloats,
} from "../../../operations/layers/activations";
import { layerOf } from "../../../operations/layers/layer";
import { normalize } from "../../../operations/layers/normalize";
import { axisOfInput } from "../../../operations/parameters";
import { flatten, unflatten } from "../../../operations/shape/reshape";
import { pad } from "../../../operations/spatial/pad";
import { keywordOnly, rest, type SpellingTable, spell, UNUSED } from "../../spelling/spell";

const NAMED_AXIS = { axis: axisOfInput() };
const HARDTANH = { min_val: UNUSED, max_val: UNUSED, inplace: "inplace" } as const;

export const layers: SpellingTable[] = [
  {
    modules: ["torch"],
    methods: true,
    spellings: [
      spell({ relu }, { input: "input" }),
      spell(
        { softmax: softmax.reading(NAMED_AXIS), log_softmax: logSoftmax.reading(NAMED_AXIS) },
        { input: "input", dim: "axis", dtype: "dtype" },
      ),
    ],
  },
  {
    modules: ["F"],
    spellings: [
      spell(
        { relu, relu6, silu, selu, mish, hardswish, hardsigmoid },
        { input: "input", inplace: "inplace" },
      ),
      spell(
        { elu, leaky_relu: leakyRelu },
        { input: "input", alpha: UNUSED, inplace: "inplace", negative_slope: UNUSED },
      ),
      spell(
        { gelu, sigmoid: sigmoidOfFloats, tanh: tanhOfFloats, logsigmoid: logSigmoid },
        { input: "input", approximate: keywordOnly(UNUSED) },
      ),
      spell(
        { softmax, log_softmax: logSoftmax },
        { input: "input", dim: "axis", dtype: keywordOnly("dtype") },
      ),
      spell({ normalize }, { input: "input", p: UNUSED, dim: "axis", eps: UNUSED }),
      spell({ pad }, { input: "input", pad: "widths", mode: "mode", value: "value" }),
      spell({ hardtanh }, { input: "input", ...HARDTANH }),
      spell({ softplus }, { input: "input", beta: UNUSED, threshold: UNUSED }),
      spell({ glu: gatedLinear }, { input: "input", dim: "axis" }),
      spell(
        { dropout, dropout1d: dropout, dropout2d: dropout, dropout3d: dropout },
        { input: "input", p: "drops", training: "training", inplace: "inplace" },
      ),
    ],
  },
  {
    modules: ["nn"],
    spellings: [
      spell(
        {
          ReLU: layerOf(relu),
          ReLU6: layerOf(relu6),
          SiLU: layerOf(silu),
          SELU: layerOf(selu),
          Mish: layerOf(mish),
          Hardswish: layerOf(hardswish),
          Hardsigmoid: layerOf(hardsigmoid),
          Sigmoid: layerOf(sigmoidOfFloats),
          LogSigmoid: layerOf(logSigmoid),
          Tanh: layerOf(tanhOfFloats),
        },
        { inplace: "inplace" },
      ),
      spell({ ELU: layerOf(elu) }, { alpha: UNUSED, inplace: "inplace" }),
      spell({ LeakyReLU: layerOf(leakyRelu) }, { negative_slope: UNUSED, inplace: "inplace" }),
      spell({ Hardtanh: layerOf(hardtanh) }, HARDTANH),
      spell({ Softplus: layerOf(softplus) }, { beta: UNUSED, threshold: UNUSED }),
      spell({ GELU: layerOf(gelu) }, { approximate: UNUSED }),
      spell({ PReLU: preluLayer }, { num_parameters: "channels", init: UNUSED }),
      spell(
        { Softmax: layerOf(softmax), LogSoftmax: layerOf(logSoftmax), GLU: layerOf(gatedLinear) },
        { dim: "axis" },
      ),
      spell(
        { Dropout: dropoutLayer, Dropout1d: dropoutLayer, Dropout2d: dropoutLayer, Dropout3d: dropoutLayer },
        { p: "drops", inplace: "inplace" },
      ),
      spell({ Flatten: layerOf(flatten.with({ start: 1 })) }, { start_dim: "start", end_dim: "stop" }),
      spell({ Unflatten: layerOf(unflatten) }, { dim: "axis", unflattened_size: "sizes" }),
      spell({ Identity: layerOf(identity) }, { args: rest(UNUSED) }, { takesAnyKeyword: true }),
    ],
  },
];
