// What NumPy and JAX share beyond `arrays.ts`. Keras and MLX were not recorded with these.

import { isFloat } from "../../core/tensor/dtype";
import { meshgrid } from "../../operations/create/meshgrid";
import { lowerIndices, lowerOnes, upperIndices } from "../../operations/create/triangles";
import { remove, resize } from "../../operations/index/remove-and-resize";
import { append, insert } from "../../operations/join/insert";
import * as stacking from "../../operations/join/stacking";
import * as binary from "../../operations/maths/binary";
import { diagonalMatrix, tril, triu, where } from "../../operations/maths/choose";
import { clamp } from "../../operations/maths/clamp";
import { diff } from "../../operations/maths/differences";
import { einsum } from "../../operations/maths/einsum";
import { allEqual, CONNECTIVES, ELEMENT_TESTS, isClose } from "../../operations/maths/logic";
import { arctan2, convolve } from "../../operations/maths/measures";
import { dot, inner, outer, tensordot } from "../../operations/maths/products";
import { max, mean, min, prod, sum } from "../../operations/maths/reductions";
import { cumprod, cumsum } from "../../operations/maths/running-totals";
import {
  all,
  any,
  argmax,
  argmin,
  countNonzero,
  meanOfNumbers,
  median,
  norm,
  peakToPeak,
  std,
  variance,
} from "../../operations/maths/statistics";
import { abs, ceil, finite, floor, otherTrigonometry, round, sign } from "../../operations/maths/unary";
import { size } from "../../operations/queries";
import { bincount, isIn, unique } from "../../operations/search/counting";
import { flatNonzero, nonzero } from "../../operations/search/nonzero";
import { digitize, searchSorted } from "../../operations/search/search-sorted";
import { lexsort, SET_OPERATIONS } from "../../operations/search/sets";
import { argsort, sort } from "../../operations/search/sort";
import { repeatByCounts } from "../../operations/shape/repeat";
import { TWO_OPERANDS } from "./python";
import { keywordOnly, ONLY_TENSOR, rest, type SpellingTable, spell, UNUSED } from "./spell";

const FOLDING = { a: "input", axis: "axes", keepdims: keywordOnly("keepdims") } as const;

export const SORTING = {
  a: "input",
  axis: "axis",
  kind: "stableKind",
  stable: keywordOnly("stable"),
  descending: keywordOnly("descending"),
} as const;

export function numpyFamily(module: string, { sortsStably }: { sortsStably: boolean }): SpellingTable[] {
  const sorting = { stable: sortsStably };
  return [
    {
      modules: [module],
      methods: true,
      spellings: [
        spell(
          { sum, prod, mean },
          { a: "input", axis: "axes", dtype: "dtype", keepdims: keywordOnly("keepdims") },
        ),
        spell({ any, all, argmax, argmin }, FOLDING),
        spell({ std, var: variance }, { ...FOLDING, ddof: keywordOnly(UNUSED) }),
        spell({ cumprod }, { a: "input", axis: "axis" }),
        spell({ sort: sort.with(sorting), argsort: argsort.with(sorting) }, SORTING),
        spell({ nonzero: nonzero.with({ perAxis: true }), round }, ONLY_TENSOR),
        spell({ searchsorted: searchSorted }, { a: "sorted", v: "sought", side: "afterEquals" }),
        spell(
          { repeat: repeatByCounts.unless(({ times }) => !times) },
          { a: "input", repeats: "times", axis: "axis" },
        ),
        spell({ clip: clamp }, { a: "input", min: "least", max: "greatest" }),
        spell({ dot }, TWO_OPERANDS),
      ],
    },
    {
      modules: [module],
      spellings: [
        spell(
          {
            equal: binary.equal,
            not_equal: binary.notEqual,
            less: binary.less,
            less_equal: binary.lessOrEqual,
            greater: binary.greater,
            greater_equal: binary.greaterOrEqual,
            mod: binary.remainder,
            remainder: binary.remainder,
            array_equal: allEqual,
            inner,
            outer,
            arctan2,
            ...CONNECTIVES,
            ...SET_OPERATIONS,
          },
          TWO_OPERANDS,
        ),
        spell(
          {
            ...ELEMENT_TESTS,
            floor,
            ceil,
            sign,
            rint: round.unless(({ input }) => !isFloat(input.dtype)),
            absolute: abs,
            around: round,
            nan_to_num: finite,
            arcsin: otherTrigonometry,
            arccos: otherTrigonometry,
            arctan: otherTrigonometry,
            ediff1d: diff.unless(({ input }) => input.shape.length > 1 || input.dtype === "bool"),
            size,
            argwhere: nonzero,
            flatnonzero: flatNonzero,
            diag: diagonalMatrix,
            atleast_1d: stacking.atLeast1d,
            atleast_2d: stacking.atLeast2d,
          },
          ONLY_TENSOR,
        ),
        spell(
          {
            amax: max,
            amin: min,
            median,
            nanmean: meanOfNumbers,
            ptp: peakToPeak,
            count_nonzero: countNonzero,
          },
          FOLDING,
        ),
        spell({ where }, { condition: "input", x: "ifTrue", y: "ifFalse" }),
        spell({ isclose: isClose }, { a: "input", b: "other", rtol: "relative", atol: "absolute" }),
        spell({ convolve }, { a: "input", v: "other", mode: "mode" }),
        spell({ lexsort }, { keys: "keys" }),
        spell({ tril, triu }, { m: "input", k: "diagonal" }),
        spell({ tri: lowerOnes }, { N: "rows", M: "columns", k: "diagonal", dtype: "dtype" }),
        spell(
          { tril_indices: lowerIndices, triu_indices: upperIndices },
          { n: "rows", k: "diagonal", m: "columns" },
        ),
        spell({ diff }, { a: "input", n: "order", axis: "axis", prepend: "before", append: "after" }),
        spell(
          { unique },
          {
            ar: "input",
            return_index: "withFirsts",
            return_inverse: "withInverse",
            return_counts: "withCounts",
            axis: "axis",
          },
        ),
        spell(
          { bincount },
          { x: "input", minlength: keywordOnly("leastLength"), length: keywordOnly("length") },
        ),
        spell({ digitize }, { x: "sought", bins: "sorted", right: "right" }),
        spell({ isin: isIn }, { element: "input", test_elements: "among", invert: keywordOnly("inverts") }),
        spell({ einsum }, { subscripts: "equation", operands: rest("parts"), optimize: keywordOnly(UNUSED) }),
        spell({ tensordot }, { a: "input", b: "other", axes: "pairs" }),
        spell({ column_stack: stacking.columnStack, dstack: stacking.dstack }, { tup: "parts" }),
        spell({ append }, { arr: "input", values: "added", axis: "axis" }),
        spell({ insert }, { arr: "input", obj: "position", values: "added", axis: "axis" }),
        spell({ delete: remove }, { arr: "input", obj: "positions", axis: "axis" }),
        spell({ resize }, { a: "input", new_shape: "shape" }),
        spell(
          { meshgrid: meshgrid.with({ swapsFirstTwo: true }) },
          { xi: rest("parts"), indexing: keywordOnly("swapsFirstTwo") },
        ),
      ],
    },
    {
      modules: [`${module}.linalg`],
      spellings: [spell({ norm }, { x: "input", ord: UNUSED, axis: "axes", keepdims: "keepdims" })],
    },
    {
      modules: [`${module}.add`],
      spellings: [
        spell(
          { accumulate: cumsum.unless(({ input }) => input.shape.length !== 1 || input.dtype === "bool") },
          { array: "input" },
        ),
      ],
    },
    { modules: [`${module}.r_`], spellings: [spell({ __getitem__: stacking.joinRows }, { index: "parts" })] },
    {
      modules: [`${module}.c_`],
      spellings: [spell({ __getitem__: stacking.joinColumns }, { index: "parts" })],
    },
  ];
}
