import { cast } from "../../operations/convert/casts";
import { clone } from "../../operations/convert/copies";
import { toNumpy } from "../../operations/convert/sharing";
import {
  empty,
  emptyLike,
  full,
  ones,
  onesLike,
  random,
  randomIntegers,
  zeros,
  zerosLike,
} from "../../operations/create/filled";
import { fromData } from "../../operations/create/from-data";
import { arange, eye, linspace } from "../../operations/create/ranges";
import type { Dialect } from "../../operations/dialect";
import { concatenate, stack } from "../../operations/join/concatenate";
import { ACTIVATIONS } from "../../operations/layers/activations";
import { size, toList } from "../../operations/queries";
import { permute } from "../../operations/shape/reorder";
import { flatten, reshape } from "../../operations/shape/reshape";
import { squeeze, unsqueeze } from "../../operations/shape/unit-axes";
import { overwrite } from "../../operations/write/in-place";
import { buildLibrary } from "../spelling/library";
import { basicProperties, einops, operators } from "../spelling/python";
import { ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";

/** Paddle was not run, so it has no error classes: a step that does not fit is not understood. */
const dialect: Dialect = {
  dtypeModule: "paddle",
  int: "int64",
  float: "float32",
  shapeIsList: true,
  ownTensorsOnly: true,
  ignoredKeywords: ["name", "place", "stop_gradient"],
  raises: {},
};

export const paddleLibrary = buildLibrary(dialect, [
  operators,
  basicProperties,
  einops,
  {
    modules: ["paddle"],
    spellings: [
      spell({ arange }, { start: "start", end: "stop", step: "step", dtype: "dtype" }),
      spell({ zeros, ones, empty, rand: random, randn: random }, { shape: "shape", dtype: "dtype" }),
      spell(
        { full: full.with({ dtype: "float32" }) },
        { shape: "shape", fill_value: "value", dtype: "dtype" },
      ),
      spell({ randint: randomIntegers }, { low: UNUSED, high: UNUSED, shape: "shape", dtype: "dtype" }),
      spell(
        { zeros_like: zerosLike, ones_like: onesLike, empty_like: emptyLike },
        { x: "input", dtype: "dtype" },
      ),
      spell({ linspace }, { start: "start", stop: "stop", num: "count", dtype: "dtype" }),
      spell({ eye }, { num_rows: "rows", num_columns: "columns", dtype: "dtype" }),
      spell({ to_tensor: fromData }, { data: "data", dtype: "dtype" }),
      spell({ concat: concatenate, stack }, { x: "parts", axis: "axis" }),
    ],
  },
  { modules: ["paddle.nn.functional"], spellings: [spell(ACTIVATIONS, ONLY_TENSOR)] },
  {
    modules: ["paddle"],
    methods: true,
    spellings: [
      // Here a length of 0 keeps that of the input.
      spell({ reshape: reshape.unless(({ shape }) => shape.includes(0)) }, { x: "input", shape: "shape" }),
      spell({ transpose: permute }, { x: "input", perm: "axes" }),
      spell({ flatten }, { x: "input", start_axis: "start", stop_axis: "stop" }),
      spell({ squeeze, unsqueeze }, { x: "input", axis: "axes" }),
      spell({ cast }, { x: "input", dtype: "dtype" }),
      spell({ clone, tolist: toList }, ONLY_TENSOR),
    ],
  },
  {
    methods: true,
    spellings: [
      spell({ astype: cast }, { x: "input", dtype: "dtype" }),
      spell({ numpy: toNumpy }, ONLY_TENSOR),
      spell({ __setitem__: overwrite }, { x: "input", index: UNUSED, other: "other" }),
    ],
  },
  { properties: true, spellings: [spell({ size, T: permute }, ONLY_TENSOR)] },
]);
