// The operations that compare, search, sort and count, and the joins that widen their parts.

import { meshgrid } from "../../../operations/create/meshgrid";
import { maskedSelect } from "../../../operations/index/get-item";
import { indexUpdate, scatter } from "../../../operations/index/scatter";
import { padSequences } from "../../../operations/join/pad-sequences";
import { atLeast1d, atLeast2d, columnStack, dstack } from "../../../operations/join/stacking";
import {
  equal,
  greater,
  greaterOrEqual,
  less,
  lessOrEqual,
  notEqual,
} from "../../../operations/maths/binary";
import { maskedFill, where } from "../../../operations/maths/choose";
import { diff } from "../../../operations/maths/differences";
import { allEqual, CONNECTIVES, ELEMENT_TESTS } from "../../../operations/maths/logic";
import { all, any, argmax, argmin, countNonzero } from "../../../operations/maths/statistics";
import { bincount, isIn, oneHot, unique } from "../../../operations/search/counting";
import { nonzero } from "../../../operations/search/nonzero";
import { searchSorted } from "../../../operations/search/search-sorted";
import { argsort, sortWithIndices, topk } from "../../../operations/search/sort";
import { repeatByCounts } from "../../../operations/shape/repeat";
import { inPlace } from "../../../operations/write/in-place";
import { keywordOnly, rest, type SpellingTable, spell, UNUSED } from "../../spelling/spell";
import { FOLDING } from "./maths";

/** On the CPU, a line of up to 16 elements is sorted by insertion. */
const SHORT_SORTS = { stableUpTo: 16 };
const whereBools = where.with({ needsBools: true });
const scatterAdd = scatter.with({ adds: true });
const FILLING = { input: "input", mask: "mask", value: "value" } as const;
const SCATTERING = { input: "input", dim: "axis", index: "index", src: "other" } as const;
const UNIQUE = { return_inverse: "withInverse", return_counts: "withCounts", dim: "axis" } as const;

export const byValue: SpellingTable[] = [
  {
    modules: ["torch"],
    methods: true,
    spellings: [
      spell(
        {
          eq: equal,
          ne: notEqual,
          lt: less,
          le: lessOrEqual,
          gt: greater,
          ge: greaterOrEqual,
          equal: allEqual,
          ...CONNECTIVES,
        },
        { input: "input", other: "other" },
      ),
      spell({ ...ELEMENT_TESTS, argwhere: nonzero }, { input: "input" }),
      spell(
        {
          // Of uint8 they give uint8, and the position of a bool is refused.
          any: any.unless(({ input }) => input.dtype === "uint8"),
          all: all.unless(({ input }) => input.dtype === "uint8"),
          argmax: argmax.unless(({ input }) => input.dtype === "bool"),
          argmin: argmin.unless(({ input }) => input.dtype === "bool"),
        },
        FOLDING,
      ),
      spell({ count_nonzero: countNonzero }, { input: "input", dim: "axes" }),
      spell({ nonzero }, { input: "input", as_tuple: keywordOnly("perAxis") }),
      spell({ masked_select: maskedSelect }, { input: "input", mask: "index" }),
      spell({ masked_fill: maskedFill }, FILLING),
      spell({ scatter, scatter_add: scatterAdd }, SCATTERING),
      spell({ index_add: indexUpdate, index_copy: indexUpdate }, SCATTERING),
      spell({ diff }, { input: "input", n: "order", dim: "axis", prepend: "before", append: "after" }),
      spell(
        { sort: sortWithIndices.with(SHORT_SORTS), argsort: argsort.with(SHORT_SORTS) },
        { input: "input", dim: "axis", descending: "descending", stable: keywordOnly("stable") },
      ),
      spell(
        { topk },
        { input: "input", k: "count", dim: "axis", largest: "descending", sorted: "isOrdered" },
      ),
      spell({ unique }, { input: "input", sorted: UNUSED, ...UNIQUE }),
      spell({ unique_consecutive: unique.with({ consecutive: true }) }, { input: "input", ...UNIQUE }),
      spell({ bincount }, { input: "input", minlength: keywordOnly("leastLength") }),
      spell(
        { repeat_interleave: repeatByCounts },
        { input: "input", repeats: "times", dim: "axis", output_size: keywordOnly(UNUSED) },
      ),
    ],
  },
  {
    modules: ["torch"],
    spellings: [
      spell({ where: whereBools }, { condition: "input", input: "ifTrue", other: "ifFalse" }),
      spell(
        { searchsorted: searchSorted },
        {
          sorted_sequence: "sorted",
          input: "sought",
          right: keywordOnly("right"),
          side: keywordOnly("afterEquals"),
        },
      ),
      spell(
        { bucketize: searchSorted },
        { input: "sought", boundaries: "sorted", right: keywordOnly("right") },
      ),
      spell({ isin: isIn }, { elements: "input", test_elements: "among", invert: keywordOnly("inverts") }),
      spell({ column_stack: columnStack, dstack }, { tensors: "parts" }),
      spell({ atleast_1d: atLeast1d, atleast_2d: atLeast2d }, { input: "input" }),
      spell(
        { meshgrid: meshgrid.with({ givesViews: true }) },
        { tensors: rest("parts"), indexing: keywordOnly("swapsFirstTwo") },
      ),
    ],
  },
  {
    methods: true,
    spellings: [
      spell({ where: whereBools }, { x: "ifTrue", condition: "input", other: "ifFalse" }),
      spell({ index_add_: inPlace(indexUpdate), index_copy_: inPlace(indexUpdate) }, SCATTERING),
      spell({ masked_fill_: inPlace(maskedFill) }, FILLING),
      spell({ scatter_: inPlace(scatter), scatter_add_: inPlace(scatterAdd) }, SCATTERING),
    ],
  },
  { modules: ["F"], spellings: [spell({ one_hot: oneHot }, { tensor: "input", num_classes: "classes" })] },
  {
    modules: ["nn.utils.rnn"],
    spellings: [
      spell(
        { pad_sequence: padSequences },
        { sequences: "parts", batch_first: "batchFirst", padding_value: "value" },
      ),
    ],
  },
];
