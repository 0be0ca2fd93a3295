import { compensatedSum, sum } from "../../core/lists";
import { sizes } from "../../core/rules/by-list";
import type { Rule } from "../../core/rules/rule";
import { formatList } from "../../core/words";
import { check, scalar, wrongSum } from "../split-calls/checks";
import { argument, defineCall, ignored, input } from "../split-calls/define";
import type { Check } from "../types";

/** How far below 1 a sum of fractions may be, as in Python's `math.isclose`. */
const TOLERANCE = 1e-9;

function areFractions(list: number[]): boolean {
  const total = compensatedSum(list);
  return total <= 1 && 1 - total <= TOLERANCE;
}

/** Each share is rounded down, and the rows that are left go to the first pieces, one each. */
function sizesOf(length: number, fractions: number[]): number[] {
  const floors = fractions.map((fraction) => Math.floor(length * fraction));
  const left = length - sum(floors);
  return floors.map((size, index) => size + Math.ceil(Math.max(left - index, 0) / floors.length));
}

const sizesOrFractions: Rule = {
  name: "sizes or fractions",
  summary: `${sizes.summary} Fractions that add up to 1 are rounded down, and the first pieces take what is left.`,
  reads: () => "sizes, or fractions of the length",
  cut: (length, _, list) => sizes.cut(length, 0, areFractions(list) ? sizesOf(length, list) : list),
};

function unlessFractions(base: Check): Check {
  return { ...base, test: (attempt) => !areFractions(attempt.list) && base.test(attempt) };
}

const badFraction = check(
  "a fraction outside 0 to 1",
  "bad-value",
  ({ list }) =>
    areFractions(list) &&
    list.some((fraction) => fraction < 0 || fraction > 1) &&
    `${formatList(list)} adds up to 1, so each entry is a fraction and must lie between 0 and 1.`,
);

const brokenSize = check(
  "a size that is not whole",
  "bad-type",
  ({ list }) => !list.every(Number.isInteger) && `The sizes ${formatList(list)} must be whole numbers.`,
);

export const randomSplit = defineCall({
  name: "torch.utils.data.random_split",
  title: "random_split",
  parameters: [input("dataset"), argument("lengths", ["sizes"]), ignored("generator")],
  fixedAxis: () => 0,
  forms: [
    {
      mode: "sizes",
      rule: sizesOrFractions,
      refuses: [
        badFraction("ValueError"),
        scalar("TypeError"),
        unlessFractions(wrongSum("ValueError")),
        unlessFractions(brokenSize("TypeError")),
      ],
    },
  ],
  memory: "hidden",
  shuffles: true,
  coerces: { floatInList: "keeps", listInput: "accepts", none: "TypeError" },
  dependsOn: "Each piece is a `Subset` of rows chosen at random, so only the sizes are known.",
});
