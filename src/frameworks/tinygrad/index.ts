import { sizes } from "../../core/rules/by-list";
import { ceiling, fixed } from "../../core/rules/by-number";
import { empty, full, ones, random, zeros } from "../../operations/create/filled";
import { fromData } from "../../operations/create/from-data";
import { arange } from "../../operations/create/ranges";
import type { Dialect } from "../../operations/dialect";
import { getItem } from "../../operations/index/get-item";
import { length, shape, size, toList } from "../../operations/queries";
import { permute, swapAxes } from "../../operations/shape/reorder";
import { reshape } from "../../operations/shape/reshape";
import { expand, squeeze, unsqueeze } from "../../operations/shape/unit-axes";
import { pythonSpelling } from "../spelling/constructors";
import { buildLibrary } from "../spelling/library";
import { basicProperties } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, rest, spell, UNUSED } from "../spelling/spell";
import { badAxis, belowOne, negative, sizeBelow, wrongSum, zeroSize } from "../split-calls/checks";
import { argument, axis, defineCall, input } from "../split-calls/define";
import { emptyPiecesByCount, oneEmptyPiece } from "../split-calls/empty-axis";
import type { Call, Framework } from "../types";

const ASSERTION = "AssertionError";
const INDEX = "IndexError";
const VALUE = "ValueError";
const TYPE = "TypeError";

const dialect: Dialect = {
  dtypeModule: "tinygrad.dtypes",
  int: "int32",
  float: "float32",
  ownTensorsOnly: true,
  listsHoldOnlyScalars: true,
  indexLists: "never",
  emptyRanges: true,
  ignoredKeywords: ["device"],
  raises: { axis: INDEX, index: INDEX, reshape: VALUE, expand: VALUE, length: TYPE },
};

const fromPlainData = fromData.unless(
  ({ data }) => data.kind === "tensor" && data.node.framework !== "numpy",
);

const library = buildLibrary(dialect, [
  basicProperties,
  {
    modules: ["tinygrad"],
    spellings: [spell({ Tensor: fromPlainData }, { data: "data", device: UNUSED, dtype: "dtype" })],
  },
  {
    modules: ["tinygrad.Tensor"],
    spellings: [
      spell({ arange }, { start: "start", stop: "stop", step: "step", dtype: keywordOnly("dtype") }),
      spell({ zeros, ones, empty, rand: random, randn: random }, { shape: rest("shape"), dtype: "dtype" }),
      spell({ full }, { shape: "shape", fill_value: "value", dtype: keywordOnly("dtype") }),
    ],
  },
  {
    methods: true,
    spellings: [
      spell(
        { reshape, view: reshape, expand: expand.with({ minusOneKeepsLength: true }) },
        { self: "input", shape: rest("shape") },
      ),
      spell({ permute }, { self: "input", order: rest("axes") }),
      spell(
        { transpose: swapAxes.with({ first: 1, second: 0 }) },
        { self: "input", dim0: "first", dim1: "second" },
      ),
      spell(
        { squeeze: squeeze.with({ passesOverLongAxes: true }), unsqueeze },
        { self: "input", dim: "axes" },
      ),
      spell({ size: shape }, { self: "input", dim: "axis" }),
      spell({ __getitem__: getItem }, { self: "input", index: "index" }),
      spell({ __len__: length, numel: size, tolist: toList }, ONLY_TENSOR),
    ],
  },
]);

const shared: Pick<Call, "memory"> & Partial<Call> = {
  method: true,
  memory: "hidden",
  coerces: { floatAxis: TYPE, none: TYPE, foreignInput: "AttributeError", listInput: "AttributeError" },
};

const split = defineCall({
  ...shared,
  name: "tinygrad.Tensor.split",
  path: "Tensor.split",
  parameters: [input("self"), argument("sizes", ["size", "sizes"]), axis("dim")],
  forms: [
    {
      mode: "size",
      rule: fixed,
      refuses: [badAxis(INDEX), negative(ASSERTION), zeroSize(ASSERTION)],
      except: oneEmptyPiece,
    },
    { mode: "sizes", rule: sizes, refuses: [badAxis(INDEX), wrongSum(ASSERTION), sizeBelow(0, VALUE)] },
  ],
  givesTuple: true,
});

const chunk = defineCall({
  ...shared,
  name: "tinygrad.Tensor.chunk",
  path: "Tensor.chunk",
  parameters: [input("self"), argument("chunks", ["count"]), axis("dim")],
  forms: [
    {
      mode: "count",
      rule: ceiling,
      refuses: [badAxis(INDEX), belowOne(ASSERTION)],
      except: emptyPiecesByCount,
    },
  ],
});

export const tinygrad: Framework = {
  id: "tinygrad",
  title: "tinygrad",
  modules: { tinygrad: "tinygrad", "tinygrad.tensor": "tinygrad" },
  library,
  lesserKnown: true,
  evidence: { kind: "recorded", version: "tinygrad 0.13.0 at a9069c17", source: "tinygrad/tinygrad" },
  spelling: pythonSpelling("Tensor", ["from tinygrad import Tensor"], {
    random: (lengths) => `Tensor.randn(${lengths.join(", ") || "()"})`,
    literal: (nested) => `Tensor(${nested})`,
  }),
  calls: [split, chunk],
};
