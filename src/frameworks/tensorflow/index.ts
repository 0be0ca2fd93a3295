import { sizesWithWildcard, slices } from "../../core/rules/by-list";
import { each, equal } from "../../core/rules/by-number";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { bracketed, formatList } from "../../core/words";
import { pythonSpelling, tensorflowFull } from "../spelling/constructors";
import {
  axisPastLast,
  badAxis,
  belowOne,
  check,
  emptyList,
  notDivisible,
  wildcardList,
  wrongNum,
} from "../split-calls/checks";
import { argument, axis, defineCall, ignored, input, option } from "../split-calls/define";
import type { Check, Coercions, Form, Framework } from "../types";
import { tensorflowLibrary } from "./operations";

export const INVALID = "InvalidArgumentError";

export const tensorflowCoercions: Coercions = {
  floatInList: INVALID,
  floatAxis: "TypeError",
  none: "ValueError",
  vector: "accepts",
  foreignVector: "accepts",
  listInput: "accepts",
  narrows: "list",
};

export const splitByCount: Form = {
  mode: "count",
  rule: equal,
  refuses: [badAxis(INVALID), belowOne(INVALID), notDivisible(INVALID)],
};

function badAxisWhen(when: string, raises: string, applies: (num: number | undefined) => boolean): Check {
  const base = badAxis(raises);
  return { ...base, when, test: (attempt) => applies(attempt.options.num) && base.test(attempt) };
}

export const unstackForm: Form = {
  mode: "unstack",
  rule: each,
  refuses: [
    badAxisWhen("an axis out of range, without `num`", "ValueError", (num) => num === undefined),
    badAxisWhen("an axis out of range, with `num`", INVALID, Boolean),
    wrongNum(INVALID),
  ],
  except: {
    when: "`num=0` gives no pieces and checks nothing.",
    cuts: ({ options, length }) => options.num === 0 && cutsFromRuns(length),
  },
};

const fallingPositions = check(
  "positions that fall, or lie below 0",
  "bad-value",
  ({ list }) =>
    list.some((position, place) => position < (list[place - 1] ?? 0)) &&
    `The cut positions ${formatList(list)} must not fall, nor lie below 0.`,
);

const numpyStyleSplit = defineCall({
  name: "tf.experimental.numpy.split",
  parameters: [input("ary"), argument("indices_or_sections", ["count", "positions"]), axis()],
  forms: [
    splitByCount,
    {
      mode: "positions",
      rule: slices,
      refuses: [axisPastLast("ValueError"), badAxis("IndexError"), fallingPositions("ValueError")],
    },
  ],
  memory: "hidden",
});

export const tensorflow: Framework = {
  id: "tensorflow",
  title: "TensorFlow",
  modules: { tensorflow: "tf" },
  library: tensorflowLibrary,
  evidence: { kind: "recorded", version: "TensorFlow 2.19.1", source: "tensorflow/tensorflow" },
  spelling: pythonSpelling("tf", ["import tensorflow as tf"], {
    counting: (total) => `tf.range(${total})`,
    reshape: (tensor, lengths) => `tf.reshape(${tensor}, ${bracketed(lengths)})`,
    full: tensorflowFull,
    random: (lengths) => `tf.random.normal(${bracketed(lengths)})`,
    literal: (nested) => `tf.constant(${nested})`,
  }),
  rareCalls: [numpyStyleSplit],
  calls: [
    defineCall({
      name: "tf.split",
      parameters: [
        input("value"),
        argument("num_or_size_splits", ["count", "sizes"]),
        axis(),
        option("num"),
        ignored("name"),
      ],
      forms: [
        splitByCount,
        {
          mode: "sizes",
          rule: sizesWithWildcard,
          refuses: [
            badAxis(INVALID),
            emptyList(INVALID),
            check(
              "[-1] alone",
              "bad-value",
              ({ list }) =>
                list.length === 1 && list[0] === -1 && "A -1 needs at least one other size beside it.",
            )(INVALID),
            check(
              "a `num` that is not the number of sizes",
              "bad-value",
              ({ list, options: { num = list.length } }) =>
                num !== list.length &&
                `\`num\` is ${num}, and it must be the number of sizes, ${list.length}.`,
            )(INVALID),
            ...wildcardList(INVALID),
          ],
        },
      ],
      memory: "hidden",
      coerces: { ...tensorflowCoercions, float: "ValueError", scalar: "ValueError", numberInput: INVALID },
      formerOrder: { until: "1.0", roles: ["axis", "argument", "input"] },
      dependsOn:
        "This is eager mode. Inside `tf.function`, an uneven count is a ValueError and [-1] alone works.",
    }),
    defineCall({
      name: "tf.unstack",
      parameters: [input("value"), option("num"), axis(), ignored("name")],
      forms: [unstackForm],
      memory: "hidden",
      coerces: tensorflowCoercions,
      dependsOn: "This is eager mode. Inside `tf.function`, a wrong `num=0` is a ValueError.",
    }),
  ],
};
