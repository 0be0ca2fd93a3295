import { sizes } from "../../core/rules/by-list";
import { ceiling, each, equal, fixed } from "../../core/rules/by-number";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { formatCount, plural } from "../../core/words";
import { numpy } from "../numpy/index";
import {
  badAxis,
  belowOne,
  check,
  countAboveLength,
  emptyList,
  negative,
  notDivisible,
  sizeBelow,
  wrongSum,
} from "../split-calls/checks";
import { argument, axis, defineCall, input, option } from "../split-calls/define";
import type { Call, Check, Form, Framework, Parameter } from "../types";

const FAIL = "Fail";
const RUNTIME = "RuntimeException";
const noSuchAxis = badAxis(FAIL);
const NEWEST_OPSET = 18;

/** Before this opset the sizes are an attribute, which is checked as the graph is loaded. */
const SIZES_AS_INPUT = 13;
const EVALUATOR = "This is ONNX Runtime. The reference evaluator of the onnx package";

/** A node has no call syntax, so our notation names every attribute. */
function attributes(...parameters: Parameter[]): Parameter[] {
  return [input("x"), ...parameters.map((parameter): Parameter => ({ ...parameter, only: "keyword" }))];
}

function bySizes(negativeSize: string, ...first: Check[]): Form {
  return {
    mode: "sizes",
    rule: sizes,
    refuses: [noSuchAxis, ...first, emptyList(FAIL), wrongSum(FAIL), sizeBelow(0, negativeSize)],
  };
}

function split(opset: number, byCount: Form, countBesideSizes: Check): Call {
  return defineCall({
    name: "onnx.Split",
    id: opset === NEWEST_OPSET ? "onnx.Split" : `onnx.Split-${opset}`,
    title: `onnx.Split, opset ${opset}`,
    variant: { opset },
    parameters: attributes(
      argument("split", ["sizes"], { default: null }),
      argument("num_outputs", ["count"], { default: null }),
      axis(),
      option("opset", NEWEST_OPSET),
    ),
    forms: [byCount, bySizes(opset < SIZES_AS_INPUT ? FAIL : RUNTIME, countBesideSizes)],
    memory: "hidden",
    coerces: { vector: "accepts", foreignVector: "accepts" },
    dependsOn: `${EVALUATOR} accepts much that it refuses, such as wrong sums and uneven counts.`,
  });
}

const split18 = split(
  NEWEST_OPSET,
  {
    mode: "count",
    rule: ceiling,
    refuses: [
      noSuchAxis,
      belowOne(FAIL),
      countAboveLength(FAIL),
      check("a count that would give fewer pieces", "not-divisible", ({ length, number }) => {
        const made = ceiling.cut(length, number, []);
        return (
          made.count < number &&
          `Pieces of ⌈${formatCount(length)} ÷ ${number}⌉ = ${made.at(0).stop} use up the axis after ${made.count} of the ${plural(number, "output")}.`
        );
      })(FAIL),
    ],
  },
  check(
    "`num_outputs` beside `split`",
    "bad-value",
    ({ options }) => "num_outputs" in options && "The node takes `split` or `num_outputs`, and not both.",
  )(FAIL),
);

const equalOutputs: Form = {
  mode: "count",
  rule: equal,
  refuses: [noSuchAxis, notDivisible(FAIL)],
  except: {
    when: "A node has at least one output, so a count below 1 gives one whole piece.",
    cuts: ({ length, number }) => number < 1 && cutsFromRuns(length, [length, 1]),
  },
};

const outputsMatchSizes = check(
  "a `num_outputs` that is not the number of sizes",
  "bad-value",
  ({ list, options: { num_outputs: outputs = list.length } }) =>
    outputs !== list.length &&
    `The node has ${plural(outputs, "output")} and ${plural(list.length, "size")}.`,
)(FAIL);

const split13 = split(13, equalOutputs, outputsMatchSizes);

const splitToSequence = defineCall({
  name: "onnx.SplitToSequence",
  parameters: attributes(
    argument("split", ["size", "sizes"], { default: null }),
    axis(),
    option("keepdims", 1),
  ),
  forms: [
    {
      mode: "size",
      rule: fixed,
      refuses: [
        noSuchAxis,
        negative(RUNTIME),
        check(
          "the size 0, which kills the process",
          "bad-value",
          ({ number }) => number === 0 && "A size of 0 kills the whole process, with no error to catch.",
        )(),
        check(
          "`keepdims=0` with a piece wider than 1",
          "bad-value",
          ({ input: { size }, length, number, options }) =>
            options.keepdims === 0 &&
            size > 0 &&
            Math.min(number, length) > 1 &&
            `\`keepdims=0\` removes the axis, which a piece ${Math.min(number, length)} wide cannot lose.`,
        )(RUNTIME),
      ],
    },
    bySizes(RUNTIME),
    { mode: "unstack", rule: each, refuses: [noSuchAxis], options: { keepdims: 0 } },
  ],
  removesAxis: ({ argument: { mode }, options }) => mode !== "sizes" && options.keepdims === 0,
  memory: "hidden",
  coerces: { scalar: "accepts", vector: "accepts", foreignScalar: "accepts", foreignVector: "accepts" },
  dependsOn: `${EVALUATOR} accepts wrong sums, and ignores \`keepdims\` beside a size.`,
});

export const onnx: Framework = {
  id: "onnx",
  title: "ONNX",
  modules: { onnx: "onnx" },
  evidence: {
    kind: "recorded",
    version: "ONNX Runtime 1.24.2",
    source: "microsoft/onnxruntime and onnx/onnx",
  },
  tensorsFrom: numpy.id,
  spelling: numpy.spelling,
  rareCalls: [11, 2].map((opset) => split(opset, equalOutputs, outputsMatchSizes)),
  calls: [split18, split13, splitToSequence],
};
