import { sum } from "../../core/lists";
import type { Cuts } from "../../core/partitions/cuts";
import { sizesWithWildcard, slices } from "../../core/rules/by-list";
import { balanced, each, equal } from "../../core/rules/by-number";
import { cutsFromBounds, cutsFromRuns } from "../../core/rules/make-cuts";
import { bracketed } from "../../core/words";
import { pythonSpelling } from "../spelling/constructors";
import {
  badAxis,
  belowOne,
  check,
  notDivisible,
  rankBelow,
  wildcardList,
  wrongNum,
} from "../split-calls/checks";
import { argument, axis, DIRECTIONS, defineCall, ignored, input, option } from "../split-calls/define";
import type { Attempt, Check, Form, Framework } from "../types";
import { paddleLibrary } from "./operations";

const byCount: Form = { mode: "count", rule: equal, refuses: [badAxis(), belowOne(), notDivisible()] };
const byPosition: Form = { mode: "unstack", rule: each, refuses: [badAxis()] };

const nothingLeft = check(
  "a -1 that would become 0",
  "bad-value",
  ({ list, length }) =>
    list.includes(-1) &&
    sum(list) + 1 === length &&
    "The other sizes leave nothing for the -1, which must take at least 1.",
);

// Some of its calls also answer to PyTorch's keywords.
const tensorOrInput = input("x", { aliases: ["input"] });
const axisOrDim = axis("axis", { default: 0, aliases: ["dim"] });

/** A negative position is counted from the end by `tensor_split`, and once more by the slice that it takes. */
function cutsCountedTwice({ length, list }: Attempt): Cuts | false {
  if (list.every((position) => position >= -length)) return false;
  const fromEnd = (position: number): number => (position < 0 ? position + length : position);
  const clamped = (position: number): number => Math.min(Math.max(fromEnd(position), 0), length);
  const bounds = [...list, length].map((position, place) => {
    const first = fromEnd(list[place - 1] ?? 0);
    const start = clamped(first);
    return { start, stop: Math.max(start, clamped(Math.max(first, fromEnd(position)))) };
  });
  return cutsFromBounds(length, bounds);
}

function unevenForms(first: Check): Form[] {
  return [
    { mode: "count", rule: balanced, refuses: [first, belowOne()] },
    {
      mode: "positions",
      rule: slices,
      refuses: [first],
      except: { when: "A position before the start is counted from the end twice.", cuts: cutsCountedTwice },
    },
  ];
}

export const paddle: Framework = {
  id: "paddle",
  title: "Paddle",
  modules: { paddle: "paddle" },
  library: paddleLibrary,
  evidence: {
    kind: "read",
    source:
      "PaddlePaddle/Paddle, python/paddle/tensor/manipulation.py at 0035c54f and paddle/phi/infermeta/unary.cc at 0ab6998c",
  },
  spelling: pythonSpelling("paddle", ["import paddle"], {
    reshape: (tensor, lengths) => `${tensor}.reshape(${bracketed(lengths)})`,
    random: (lengths) => `paddle.randn(${bracketed(lengths)})`,
    literal: (nested) => `paddle.to_tensor(${nested})`,
  }),
  calls: [
    defineCall({
      name: "paddle.split",
      parameters: [input("x"), argument("num_or_sections", ["count", "sizes"]), axis(), ignored("name")],
      forms: [
        byCount,
        { mode: "sizes", rule: sizesWithWildcard, refuses: [badAxis(), ...wildcardList(), nothingLeft()] },
      ],
      method: true,
      memory: "copy",
    }),
    defineCall({
      name: "paddle.chunk",
      parameters: [tensorOrInput, argument("chunks", ["count"]), axisOrDim, ignored("name")],
      forms: [byCount],
      method: true,
      memory: "copy",
    }),
    defineCall({
      name: "paddle.unbind",
      parameters: [tensorOrInput, axisOrDim],
      forms: [byPosition],
      method: true,
      memory: "view",
    }),
    defineCall({
      name: "paddle.unstack",
      parameters: [input("x"), axis(), option("num")],
      forms: [
        {
          ...byPosition,
          refuses: [badAxis(), wrongNum()],
          except: {
            when: "`num=0` gives no pieces.",
            cuts: ({ options, length }) => options.num === 0 && cutsFromRuns(length),
          },
        },
      ],
      method: true,
      memory: "copy",
    }),
    defineCall({
      name: "paddle.tensor_split",
      parameters: [
        tensorOrInput,
        argument("num_or_indices", ["count", "positions"], {
          aliases: ["indices_or_sections", "indices", "sections"],
        }),
        axisOrDim,
        ignored("name"),
      ],
      forms: unevenForms(badAxis()),
      method: true,
      memory: "hidden",
    }),
    ...DIRECTIONS.map(({ name, leastRank, fixedAxis }) =>
      defineCall({
        name: `paddle.${name}`,
        parameters: [input("x"), argument("num_or_indices", ["count", "positions"]), ignored("name")],
        fixedAxis,
        forms: unevenForms(rankBelow(leastRank, "ValueError")),
        method: true,
        memory: "hidden",
      }),
    ),
  ],
};
