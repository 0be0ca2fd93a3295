import { cast } from "../../operations/convert/casts";
import { clone, contiguous, rowMajorClone } from "../../operations/convert/copies";
import { random, randomIntegers } from "../../operations/create/filled";
import { fromNumbers } from "../../operations/create/from-data";
import { linspace } from "../../operations/create/ranges";
import { choice, shuffled } from "../../operations/create/sampling";
import type { Dialect } from "../../operations/dialect";
import { isSequence } from "../../operations/python-values";
import { constantObject, strides } from "../../operations/queries";
import { histogram } from "../../operations/search/sets";
import { sort } from "../../operations/search/sort";
import { swapLastAxes } from "../../operations/shape/reorder";
import { tile } from "../../operations/shape/repeat";
import { expand } from "../../operations/shape/unit-axes";
import { asStrided, slidingWindows } from "../../operations/spatial/windows";
import { assign, setItem } from "../../operations/write/assign";
import { inPlace, overwrite } from "../../operations/write/in-place";
import { arrayMoves } from "../spelling/array-moves";
import { ASTYPE, arrayFunctions, arrayMembers, LINSPACE } from "../spelling/arrays";
import { buildLibrary } from "../spelling/library";
import { numpyFamily, SORTING } from "../spelling/numpy-family";
import { einops, inPlaceOperators, TWO_OPERANDS } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, rest, spell, UNUSED } from "../spelling/spell";
import { numpyMemory } from "./memory";

export const numpyDialect: Dialect = {
  dtypeModule: "np",
  int: "int64",
  float: "float64",
  narrowestFloat: "float16",
  floatsHoldIntegers: true,
  widensSums: "keeping-unsigned",
  memory: numpyMemory,
  hasScalars: true,
  roundedRanges: "by-difference",
  foldsInOrderBelow: 8,
  indexLists: "anywhere",
  indexesByMask: true,
  integersBesideLists: "count-as-lists",
  meansAreQuotients: true,
  dividesFloatsAsPython: true,
  emptyRanges: true,
  ignoredKeywords: ["device"],
  keywordAliases: { min: "a_min", max: "a_max" },
  raises: {
    axis: "AxisError",
    index: "IndexError",
    rank: "IndexError",
    float: "TypeError",
    type: "TypeError",
    length: "TypeError",
    write: "UFuncTypeError",
    pattern: "EinopsError",
    other: "ValueError",
  },
  // Any negative length counts as -1.
  raisesIn: { reshape: { negative: null } },
};

const generator = constantObject("A source of random numbers.", {
  kind: "path",
  path: "np.random.Generator",
});
const randomState = constantObject("The older source of random numbers.", {
  kind: "path",
  path: "np.random",
});
/** Unlike `zeros`, it takes its lengths one by one, and refuses a tuple. */
const fromLengths = random.unless((_, { invocation }) => invocation.positional.some(isSequence));
const BOUNDED = { low: UNUSED, high: UNUSED, size: "shape", dtype: "dtype" } as const;

export const numpyLibrary = buildLibrary(numpyDialect, [
  ...arrayMembers,
  inPlaceOperators,
  einops,
  {
    modules: ["np"],
    spellings: [
      ...arrayFunctions("a"),
      spell({ linspace: linspace.with({ inDoublePrecision: true }) }, LINSPACE),
      spell({ broadcast_to: expand.with({ readOnly: true }) }, { a: "input", shape: "shape" }),
      spell({ histogram }, { a: "input", bins: "edges" }),
      spell({ tile: tile.with({ clonesWhenUnrepeated: true }) }, { a: "input", reps: "times" }),
      spell(
        { ascontiguousarray: contiguous.with({ givesScalarsAnAxis: true }), copy: clone },
        { a: "input" },
      ),
      spell(
        {
          int32: fromNumbers.with({ dtype: "int32" }),
          int64: fromNumbers.with({ dtype: "int64" }),
          float32: fromNumbers.with({ dtype: "float32" }),
          float64: fromNumbers.with({ dtype: "float64" }),
        },
        { x: "numbers" },
      ),
    ],
  },
  ...numpyFamily("np", { sortsStably: false }),
  { methods: true, spellings: [spell({ sort: inPlace(sort) }, SORTING)] },
  {
    modules: ["np.random"],
    spellings: [
      spell({ rand: fromLengths, randn: fromLengths }, { size: rest("shape") }),
      spell({ randint: randomIntegers }, BOUNDED),
      spell({ default_rng: generator, RandomState: randomState }, { seed: UNUSED }),
    ],
  },
  { modules: ["np.random.Generator"], spellings: [spell({ integers: randomIntegers }, BOUNDED)] },
  {
    modules: ["np.random", "np.random.Generator"],
    spellings: [
      spell({ random, random_sample: random, standard_normal: random }, { size: "shape", dtype: "dtype" }),
      spell({ normal: random }, { loc: UNUSED, scale: UNUSED, size: "shape" }),
      spell({ uniform: random }, { low: UNUSED, high: UNUSED, size: "shape" }),
      spell({ permutation: shuffled }, { x: "length" }),
      spell({ choice }, { a: "input", size: "shape", replace: "replaces", p: UNUSED }),
      spell({ shuffle: overwrite }, ONLY_TENSOR),
    ],
  },
  {
    methods: true,
    spellings: [
      spell({ copy: rowMajorClone }, ONLY_TENSOR),
      spell({ astype: cast.with({ copy: true }) }, ASTYPE),
      spell({ __setitem__: setItem }, { x: "input", index: "index", other: "other" }),
      spell({ fill: assign }, TWO_OPERANDS),
    ],
  },
  {
    properties: true,
    spellings: [spell({ mT: swapLastAxes, strides: strides.with({ inBytes: true }) }, ONLY_TENSOR)],
  },
  ...arrayMoves("np"),
  {
    modules: ["np.lib.stride_tricks"],
    spellings: [
      spell(
        { sliding_window_view: slidingWindows },
        { x: "input", window_shape: "sizes", axis: "axes", writeable: keywordOnly("writable") },
      ),
      spell(
        { as_strided: asStrided.with({ inBytes: true }) },
        { x: "input", shape: "shape", strides: "strides", writeable: keywordOnly("writable") },
      ),
    ],
  },
]);
