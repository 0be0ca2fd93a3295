import type { Dialect } from "../../../operations/dialect";
import { buildLibrary } from "../../spelling/library";
import { basicProperties, einops, inPlaceOperators, operators } from "../../spelling/python";
import { torchMemory } from "../memory";
import { byValue } from "./by-value";
import { conversions } from "./convert";
import { constructors } from "./create";
import { layers } from "./layers";
import { maths } from "./maths";
import { moves } from "./moves";
import { networks } from "./networks";
import { queries } from "./queries";
import { shaping } from "./shape";
import { writes } from "./write";

const dialect: Dialect = {
  dtypeModule: "torch",
  int: "int64",
  float: "float32",
  pythonFloat: "float64",
  scalarTensorsYield: true,
  wrapsIntegers: true,
  widensSums: "to-int",
  ownDtypesOnly: true,
  refusesToSubtractBools: true,
  dividesByReciprocal: true,
  meanNeedsFloats: true,
  meansAreQuotients: true,
  dividesFloatsAsPython: true,
  productsNeedOneDtype: true,
  memory: torchMemory,
  hasAutograd: true,
  ownTensorsOnly: true,
  listsHoldOnlyScalars: true,
  listOfTensorsRaises: { integers: "TypeError", floats: "ValueError" },
  indexLists: "anywhere",
  indexesByMask: true,
  integersBesideLists: "select-first",
  ignoredKeywords: ["device", "pin_memory", "generator", "non_blocking"],
  keywordAliases: { dim: "axis", keepdim: "keepdims", src: "value" },
  raises: {
    axis: "IndexError",
    index: "IndexError",
    rank: "IndexError",
    step: "ValueError",
    float: "TypeError",
    type: "TypeError",
    length: "TypeError",
    unsupported: "NotImplementedError",
    pattern: "EinopsError",
    other: "RuntimeError",
  },
  raisesIn: {
    gather: { index: "RuntimeError" },
    index_select: { index: null },
    take_along_dim: { index: null },
  },
};

export const torchLibrary = buildLibrary(dialect, [
  operators,
  inPlaceOperators,
  basicProperties,
  einops,
  ...constructors,
  ...conversions,
  ...layers,
  ...networks,
  ...maths,
  ...moves,
  ...queries,
  ...shaping,
  ...writes,
  ...byValue,
]);
