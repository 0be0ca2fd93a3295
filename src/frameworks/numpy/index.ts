import { slices } from "../../core/rules/by-list";
import { balanced, each, equal } from "../../core/rules/by-number";
import { einopsUnpack } from "../einops/unpack";
import { pythonSpelling } from "../spelling/constructors";
import { badAxis, belowOne, notDivisible, rankBelow, scalar, zero } from "../split-calls/checks";
import { argument, axis, DIRECTIONS, defineCall, input } from "../split-calls/define";
import type { Check, Coercions, Form, Framework } from "../types";
import { numpyLibrary } from "./operations";

const VALUE = "ValueError";
const noSuchAxis = badAxis("IndexError");

/** The parameters that NumPy's splits start with, as do those modelled on them. */
export const arrayAndSections = [input("ary"), argument("indices_or_sections", ["count", "positions"])];

export const unstackParameters = [
  input("x", { only: "position" }),
  axis("axis", { default: 0, only: "keyword" }),
];

export const numpyCoercions: Coercions = {
  float: "accepts",
  floatInList: "TypeError",
  floatAxis: "TypeError",
  none: "TypeError",
  scalar: "accepts",
  vector: "accepts",
  foreignScalar: "accepts",
  foreignVector: "accepts",
};

const shared = { memory: "view", coerces: numpyCoercions } as const;
const takesList: Coercions = { listInput: "accepts" };

function splitForms(first: Check): [Form, Form] {
  return [
    {
      mode: "count",
      rule: equal,
      refuses: [first, zero("ZeroDivisionError"), belowOne(VALUE), notDivisible(VALUE)],
      coerces: { float: "keeps", listInput: "AttributeError" },
    },
    { mode: "positions", rule: slices, refuses: [first] },
  ];
}

const [byCount, byPositions] = splitForms(noSuchAxis);
const listByPositions: Form = { ...byPositions, coerces: takesList };

export const numpy: Framework = {
  id: "numpy",
  title: "NumPy",
  modules: { numpy: "np" },
  library: numpyLibrary,
  evidence: { kind: "recorded", version: "NumPy 2.5.4", source: "numpy/numpy" },
  spelling: pythonSpelling("np", ["import numpy as np"], { wideIntegers: true }),
  rareCalls: [einopsUnpack("numpy", "view")],
  calls: [
    defineCall({
      ...shared,
      name: "np.split",
      parameters: [...arrayAndSections, axis()],
      forms: [byCount, listByPositions],
    }),
    defineCall({
      ...shared,
      name: "np.array_split",
      parameters: [...arrayAndSections, axis()],
      forms: [
        { mode: "count", rule: balanced, refuses: [noSuchAxis, belowOne(VALUE)], coerces: takesList },
        listByPositions,
      ],
    }),
    ...DIRECTIONS.map(({ name, leastRank, fixedAxis }) =>
      defineCall({
        ...shared,
        name: `np.${name}`,
        parameters: arrayAndSections,
        fixedAxis,
        forms: splitForms(rankBelow(leastRank, VALUE)),
      }),
    ),
    defineCall({
      ...shared,
      name: "np.unstack",
      parameters: unstackParameters,
      forms: [
        {
          mode: "unstack",
          rule: each,
          refuses: [scalar(VALUE), badAxis("AxisError")],
          coerces: { listInput: "AttributeError" },
        },
      ],
      scalarsAreCopies: true,
    }),
  ],
};
