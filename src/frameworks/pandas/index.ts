import { identity } from "../../operations/convert/copies";
import * as binary from "../../operations/maths/binary";
import { invertMask } from "../../operations/maths/logic";
import { length, rank, shape, size, toList } from "../../operations/queries";
import { dataFrame, frameFromColumns, series } from "../../operations/tables/create";
import * as tables from "../../operations/tables/select";
import { numpy } from "../numpy/index";
import { numpyDialect } from "../numpy/operations";
import { buildLibrary } from "../spelling/library";
import { TWO_OPERANDS } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";
import type { Framework } from "../types";

const { onSeries } = tables;

const library = buildLibrary(numpyDialect, [
  {
    modules: ["pd"],
    spellings: [
      spell({ DataFrame: dataFrame }, { data: "rows", columns: keywordOnly("names") }),
      spell({ Series: series }, { data: "values", name: keywordOnly(UNUSED) }),
    ],
  },
  {
    modules: ["pd.DataFrame"],
    spellings: [spell({ from_dict: frameFromColumns }, { keys: "names", values: "parts" })],
  },
  {
    methods: true,
    spellings: [
      spell(
        {
          __getitem__: tables.byName,
          "iloc.__getitem__": tables.byPosition,
          "loc.__getitem__": tables.byMask,
        },
        { x: "input", index: "index" },
      ),
      spell(
        {
          __len__: length,
          __invert__: onSeries(invertMask),
          to_numpy: tables.toArray,
          tolist: onSeries(toList),
          copy: tables.relabelled.with({ keepsLabels: true }),
          diff: tables.rowDifferences,
        },
        ONLY_TENSOR,
      ),
      spell({ head: tables.head }, { x: "input", n: "count" }),
      spell(
        { sample: tables.sample },
        { x: "input", n: "count", frac: "share", random_state: keywordOnly(UNUSED) },
      ),
      spell({ sort_values: tables.sortRows }, { x: "input", by: UNUSED, ascending: keywordOnly(UNUSED) }),
      spell(
        { reset_index: tables.relabelled.with({ dropsLabels: false }) },
        { x: "input", drop: keywordOnly("dropsLabels") },
      ),
      spell(
        {
          __add__: onSeries(binary.add),
          __sub__: onSeries(binary.subtract),
          __mul__: onSeries(binary.multiply),
          __truediv__: onSeries(binary.divide),
          __floordiv__: onSeries(binary.floorDivide),
          __mod__: onSeries(binary.remainder),
          __and__: onSeries(binary.bitwiseAnd),
          __or__: onSeries(binary.bitwiseOr),
          __lt__: onSeries(binary.less),
          __le__: onSeries(binary.lessOrEqual),
          __gt__: onSeries(binary.greater),
          __ge__: onSeries(binary.greaterOrEqual),
          __eq__: onSeries(binary.equal),
          __ne__: onSeries(binary.notEqual),
        },
        TWO_OPERANDS,
      ),
    ],
  },
  {
    properties: true,
    spellings: [
      spell({ shape, size, ndim: rank, values: tables.toArray, iloc: identity, loc: identity }, ONLY_TENSOR),
    ],
  },
]);

/** It has no split call: NumPy splits its tables, and `iloc` slices them. */
export const pandas: Framework = {
  id: "pandas",
  title: "pandas",
  modules: { pandas: "pd" },
  library,
  evidence: { kind: "recorded", version: "pandas 3.0.6", source: "pandas-dev/pandas" },
  spelling: numpy.spelling,
  calls: [],
};
