import { clone, identity } from "../../operations/convert/copies";
import { random, randomIntegers } from "../../operations/create/filled";
import { shuffled } from "../../operations/create/sampling";
import type { Dialect } from "../../operations/dialect";
import { remove } from "../../operations/index/remove-and-resize";
import {
  ACTIVATIONS,
  gatedLinear,
  logSoftmax,
  silu,
  softmax,
  standardize,
  tanhOfFloats,
} from "../../operations/layers/activations";
import { logSumExp } from "../../operations/maths/statistics";
import { isSequence } from "../../operations/python-values";
import { constantObject } from "../../operations/queries";
import { oneHot } from "../../operations/search/counting";
import { topk } from "../../operations/search/sort";
import { swapLastAxes } from "../../operations/shape/reorder";
import { markForUpdate, updatedCopy } from "../../operations/write/updated-copy";
import { arrayMoves } from "../spelling/array-moves";
import { arrayFunctions, arrayMembers } from "../spelling/arrays";
import { buildLibrary } from "../spelling/library";
import { numpyFamily } from "../spelling/numpy-family";
import { einops, immutableItems } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";

const dialect: Dialect = {
  dtypeModule: "jnp",
  int: "int32",
  float: "float32",
  lacks64Bits: true,
  emptyRanges: true,
  roundedRanges: "by-step",
  takesListsOnlyIn: ["shape", "ndim", "size", "array_equal", "one_hot", "set", "__getitem__"],
  indexesByMask: true,
  integersBesideLists: "count-as-lists",
  ignoredKeywords: ["device"],
  raises: {
    axis: "ValueError",
    squeeze: "ValueError",
    expand: "ValueError",
    rank: "IndexError",
    type: "TypeError",
    reshape: "TypeError",
    ambiguous: "ZeroDivisionError",
    join: "TypeError",
    pattern: "EinopsError",
  },
  raisesIn: { swapaxes: { axis: "IndexError" }, mean: { axis: "IndexError" }, stack: { join: "ValueError" } },
};

const key = constantObject("A key for random numbers.", { kind: "other", type: "key" });

export const jaxLibrary = buildLibrary(dialect, [
  ...arrayMembers,
  immutableItems,
  einops,
  { modules: ["jnp"], spellings: [...arrayFunctions("a"), spell({ copy: clone }, { a: "input" })] },
  ...numpyFamily("jnp", { sortsStably: true }),
  {
    modules: ["jnp"],
    spellings: [
      spell(
        { delete: remove.unless((_, { call }) => isSequence(call.given.positions)) },
        { arr: "input", obj: "positions", axis: "axis" },
      ),
    ],
  },
  {
    modules: ["jax.lax"],
    spellings: [spell({ top_k: topk.with({ stable: true }) }, { operand: "input", k: "count" })],
  },
  {
    modules: ["jax.random"],
    spellings: [
      spell({ permutation: shuffled }, { key: UNUSED, x: "length" }),
      spell({ key, PRNGKey: key }, { seed: UNUSED }),
      spell(
        { normal: random, uniform: random },
        { key: UNUSED, shape: "shape", dtype: "dtype", minval: UNUSED, maxval: UNUSED },
      ),
      spell(
        { randint: randomIntegers },
        { key: UNUSED, shape: "shape", minval: UNUSED, maxval: UNUSED, dtype: "dtype" },
      ),
    ],
  },
  {
    modules: ["jax.nn"],
    spellings: [
      spell({ ...ACTIVATIONS, swish: silu, tanh: tanhOfFloats }, { x: "input", approximate: UNUSED }),
      spell({ softmax, log_softmax: logSoftmax, glu: gatedLinear }, { x: "input", axis: "axis" }),
      spell({ standardize }, { x: "input", axis: UNUSED, epsilon: keywordOnly(UNUSED) }),
      spell({ logsumexp: logSumExp }, { a: "input", axis: "axes", keepdims: keywordOnly("keepdims") }),
      spell(
        { one_hot: oneHot.with({ takesAnyInteger: true, dtype: "float32" }) },
        { x: "input", num_classes: "classes", dtype: keywordOnly("dtype") },
      ),
    ],
  },
  {
    methods: true,
    spellings: [
      spell({ copy: clone }, ONLY_TENSOR),
      spell({ "at.__getitem__": markForUpdate }, { x: "input", index: "index" }),
      spell({ set: updatedCopy }, { x: "input", values: "other" }),
    ],
  },
  { properties: true, spellings: [spell({ mT: swapLastAxes, at: identity }, ONLY_TENSOR)] },
  ...arrayMoves("jnp"),
]);
