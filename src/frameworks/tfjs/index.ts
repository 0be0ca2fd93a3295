import { sum } from "../../core/lists";
import type { Cuts } from "../../core/partitions/cuts";
import { sizesWithWildcard } from "../../core/rules/by-list";
import { each, equal } from "../../core/rules/by-number";
import { cutsFromBounds } from "../../core/rules/make-cuts";
import { bracketed } from "../../core/words";
import { tensorflowFull } from "../spelling/constructors";
import {
  badAxis,
  check,
  emptyList,
  negative,
  notDivisible,
  tooSmall,
  wildcardList,
} from "../split-calls/checks";
import { argument, axis, defineCall, input } from "../split-calls/define";
import type { Attempt, Check, Framework, Parameter } from "../types";
import { tfjsLibrary } from "./operations";

const ERROR = "Error";

/** JavaScript has no keywords. */
function positional(...parameters: Parameter[]): Parameter[] {
  return [input("x"), ...parameters].map((parameter) => ({ ...parameter, only: "position" }));
}

/** When the other sizes add up to one more than the length, the -1 is filled in as -1, which a slice reads as "to the end". */
function overshoot({ length, list }: Attempt): Cuts | false {
  const wildcard = list.indexOf(-1);
  const before = sum(list.slice(0, wildcard));
  const alone = list.every((size, index) => size >= 0 || index === wildcard);
  if (wildcard < 0 || !alone || sum(list) !== length || before < 1 || before > length) return false;
  let reached = 0;
  const bounds = list.map((size) => {
    reached += size;
    return { start: reached - size, stop: size < 0 ? length : reached };
  });
  return cutsFromBounds(length, bounds);
}

const listChecks = wildcardList(ERROR).map(
  (base): Check => ({ ...base, test: (attempt) => !overshoot(attempt) && base.test(attempt) }),
);

export const tfjs: Framework = {
  id: "tfjs",
  title: "TensorFlow.js",
  modules: { "@tensorflow/tfjs": "tfjs" },
  library: tfjsLibrary,
  evidence: { kind: "recorded", version: "TensorFlow.js 4.22.0", source: "tensorflow/tfjs" },
  spelling: {
    imports: ['import * as tf from "@tensorflow/tfjs";'],
    language: "javascript",
    counting: (total) => `tf.range(0, ${total}, 1, "int32")`,
    reshape: (tensor, lengths) => `${tensor}.reshape(${bracketed(lengths)})`,
    full: tensorflowFull,
    random: (lengths) => `tf.randomNormal(${bracketed(lengths)})`,
    literal: (nested) => `tf.tensor(${nested})`,
  },
  calls: [
    defineCall({
      name: "tfjs.split",
      path: "tf.split",
      parameters: positional(argument("numOrSizeSplits", ["count", "sizes"]), axis()),
      forms: [
        {
          mode: "count",
          rule: equal,
          refuses: [
            badAxis(ERROR),
            tooSmall(
              "0, or a negative count that does not divide the length",
              (count, length) => count <= 0 && length % count !== 0,
            )(ERROR),
            notDivisible(ERROR),
            negative("RangeError"),
          ],
        },
        {
          mode: "sizes",
          rule: sizesWithWildcard,
          refuses: [
            badAxis(ERROR),
            emptyList("TypeError"),
            check(
              "-1 in first place",
              "bad-value",
              ({ list }) => list[0] === -1 && "A -1 can take what is left in any place but the first.",
            )(ERROR),
            ...listChecks,
          ],
          except: {
            when: "When the other sizes add up to one more than the length, the -1 piece runs to the end and the next starts one place before it.",
            cuts: overshoot,
          },
        },
      ],
      method: true,
      memory: "hidden",
    }),
    defineCall({
      name: "tfjs.unstack",
      path: "tf.unstack",
      parameters: positional(axis()),
      forms: [{ mode: "unstack", rule: each, refuses: [badAxis(ERROR)] }],
      method: true,
      memory: "hidden",
    }),
  ],
};
