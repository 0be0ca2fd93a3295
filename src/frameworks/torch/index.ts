import { sizes, slices, window } from "../../core/rules/by-list";
import { balanced, ceiling, each, equal, fixed } from "../../core/rules/by-number";
import { formatCount } from "../../core/words";
import { einopsUnpack } from "../einops/unpack";
import { pythonSpelling } from "../spelling/constructors";
import {
  axisPastLast,
  badAxis,
  belowOne,
  check,
  negative,
  notDivisible,
  rankBelow,
  scalar,
  sizeBelow,
  wrongSum,
  zeroSize,
} from "../split-calls/checks";
import { argument, axis, DIRECTIONS, defineCall, input } from "../split-calls/define";
import { emptyPiecesByCount, oneEmptyPiece } from "../split-calls/empty-axis";
import type { Call, Coercions, Form, Framework } from "../types";
import { torchLibrary } from "./operations/index";
import { randomSplit } from "./random-split";

const RUNTIME = "RuntimeError";
const TYPE = "TypeError";
const noAxes = scalar(RUNTIME);
const noSuchAxis = badAxis("IndexError");

// The calls written in C++ also answer to NumPy's keywords. `split` is Python, and does not.
const tensor = input("input", { aliases: ["x", "a"] });
const dim = axis("dim", { default: 0, aliases: ["axis"] });

const coerces: Coercions = {
  float: TYPE,
  floatInList: TYPE,
  floatAxis: TYPE,
  none: TYPE,
  scalar: "accepts",
  foreignScalar: "accepts",
  vector: TYPE,
  foreignVector: TYPE,
  foreignInput: TYPE,
  listInput: TYPE,
  numberInput: TYPE,
};

function torchCall(name: string, call: Pick<Call, "parameters" | "forms"> & Partial<Call>): Call {
  return defineCall({
    name: `torch.${name}`,
    method: true,
    givesTuple: true,
    memory: "view",
    coerces,
    ...call,
  });
}

const bySizes: Form = {
  mode: "sizes",
  rule: sizes,
  refuses: [noAxes, noSuchAxis, sizeBelow(0, RUNTIME), wrongSum(RUNTIME)],
};

const split = torchCall("split", {
  returnedTogether: true,
  parameters: [
    input("tensor"),
    argument("split_size_or_sections", ["size", "sizes"], { methodName: "split_size" }),
    axis("dim"),
  ],
  forms: [
    {
      mode: "size",
      rule: fixed,
      refuses: [noAxes, negative(RUNTIME), noSuchAxis, zeroSize(RUNTIME)],
      except: oneEmptyPiece,
    },
    bySizes,
  ],
  coerces: {
    ...coerces,
    oneElement: "number",
    foreignScalar: TYPE,
    foreignInput: "AttributeError",
    listInput: "AttributeError",
    numberInput: "AttributeError",
  },
});

const splitWithSizes = torchCall("split_with_sizes", {
  returnedTogether: true,
  parameters: [tensor, argument("split_sizes", ["sizes"]), dim],
  forms: [bySizes],
});

const chunk = torchCall("chunk", {
  returnedTogether: true,
  parameters: [tensor, argument("chunks", ["count"]), dim],
  forms: [
    {
      mode: "count",
      rule: ceiling,
      refuses: [noAxes, belowOne(RUNTIME), noSuchAxis],
      except: emptyPiecesByCount,
    },
  ],
});

const sections = argument("sections", ["count", "positions"], { listName: "indices" });

const tensorSplit = torchCall("tensor_split", {
  parameters: [tensor, { ...sections, tensorName: "tensor_indices_or_sections" }, dim],
  forms: [
    { mode: "count", rule: balanced, refuses: [noAxes, noSuchAxis, belowOne(RUNTIME)] },
    { mode: "positions", rule: slices, refuses: [noAxes, noSuchAxis] },
  ],
  coerces: { ...coerces, vector: "accepts", narrowTensor: RUNTIME },
});

const directed = DIRECTIONS.map(({ name, leastRank, fixedAxis }) =>
  torchCall(name, {
    parameters: [tensor, sections],
    fixedAxis,
    spreadsList: true,
    forms: [
      {
        mode: "count",
        rule: equal,
        refuses: [rankBelow(leastRank, RUNTIME), belowOne(RUNTIME), notDivisible(RUNTIME)],
      },
      { mode: "positions", rule: slices, refuses: [rankBelow(leastRank, RUNTIME)] },
    ],
    coerces: { ...coerces, foreignScalar: "accepts" },
  }),
);

const unbind = torchCall("unbind", {
  returnedTogether: true,
  parameters: [tensor, dim],
  forms: [{ mode: "unstack", rule: each, refuses: [noSuchAxis] }],
});

const negativeWidth = check(
  "a negative width",
  "bad-value",
  ({ list: [, width = 0] }) => width < 0 && `A piece cannot be ${width} wide.`,
)(RUNTIME);

const startOutside = check(
  "a start outside the axis",
  "bad-value",
  ({ length, list: [start = 0] }) =>
    Math.abs(start) > length && `The start ${start} lies outside an axis of length ${formatCount(length)}.`,
)("IndexError");

const pastTheEnd = check("a piece that runs past the end", "bad-value", ({ length, list }) => {
  const { start, stop } = window.cut(length, 0, list).at(0);
  return (
    stop > length &&
    `The piece ${start}:${stop} runs past the end of an axis of length ${formatCount(length)}.`
  );
})(RUNTIME);

const narrow = torchCall("narrow", {
  parameters: [
    tensor,
    axis("dim", { aliases: ["axis"] }),
    argument("start", ["window"], { entry: 0 }),
    argument("length", ["window"], { entry: 1 }),
  ],
  single: true,
  forms: [
    { mode: "window", rule: window, refuses: [noAxes, negativeWidth, noSuchAxis, startOutside, pastTheEnd] },
  ],
});

/** `split` as C++ has it: by size alone, and with the keywords of the other calls. */
const splitBySize: Call = {
  ...split,
  parameters: [tensor, argument("split_size", ["size"]), dim],
  forms: split.forms.filter(({ mode }) => mode === "size"),
  coerces,
};

function renamed(name: string, { id, title, path, ...call }: Call, differences: Partial<Call>): Call {
  return defineCall({ ...call, name: `torch.${name}`, returnedTogether: false, ...differences });
}

const COPYING: Partial<Call> = { memory: "copy", method: false };

/** An `unsafe_` form lets its pieces be changed in place under autograd, and a `_copy` form copies them. */
const unsafeAndCopying = [
  renamed("unsafe_split", splitBySize, {}),
  renamed("unsafe_split_with_sizes", splitWithSizes, {}),
  renamed("unsafe_chunk", chunk, {}),
  renamed("split_copy", splitBySize, COPYING),
  renamed("split_with_sizes_copy", splitWithSizes, COPYING),
  renamed("unbind_copy", unbind, COPYING),
  renamed("narrow_copy", narrow, {
    memory: "copy",
    forms: [
      {
        mode: "window",
        rule: window,
        refuses: [noAxes, axisPastLast(RUNTIME), noSuchAxis, startOutside, negativeWidth, pastTheEnd],
      },
    ],
  }),
];

export const torch: Framework = {
  id: "torch",
  title: "PyTorch",
  modules: { torch: "torch", "torch.nn": "nn", "torch.nn.functional": "F", einops: "einops" },
  library: torchLibrary,
  evidence: { kind: "recorded", version: "PyTorch 2.13.0", source: "pytorch/pytorch" },
  spelling: pythonSpelling("torch", ["import torch"], {
    random: (lengths) => `torch.randn(${lengths.join(", ") || "()"})`,
    literal: (nested) => `torch.tensor(${nested})`,
    wideIntegers: true,
  }),
  rareCalls: [...unsafeAndCopying, randomSplit, einopsUnpack("torch", "view")],
  tensorClass: "torch.Tensor",
  calls: [split, chunk, tensorSplit, splitWithSizes, ...directed, unbind, narrow],
};
