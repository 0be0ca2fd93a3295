import { ceiling, fixed, spread } from "../../core/rules/by-number";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { numpy } from "../numpy/index";
import { badAxis, belowOne, check, negative } from "../split-calls/checks";
import { argument, axis, axisFromZero, defineCall, input } from "../split-calls/define";
import type { Call, Form, Framework } from "../types";

const emptyTensor = check(
  "an empty tensor",
  "bad-value",
  ({ input: { size } }) => size === 0 && "An empty tensor has no axes at all here, so there is none to cut.",
)();

function luaCall(name: string, keyword: string, form: Form, more?: Partial<Call>): Call {
  return defineCall({
    name: `torch7.${name}`,
    parameters: [input("x"), argument(keyword, [form.mode]), axis("dim", { default: 1 })],
    forms: [form],
    memory: "view",
    native: (tensor, request) => `${tensor}:${name}(${request.argument.value}, ${axisFromZero(request) + 1})`,
    ...more,
  });
}

export const torch7: Framework = {
  id: "torch7",
  title: "Torch7",
  modules: { torch7: "torch7" },
  evidence: { kind: "read", source: "torch/torch7, Tensor.lua at 814ea4af" },
  nativeLanguage: "Lua",
  firstAxis: 1,
  tensorsFrom: numpy.id,
  spelling: numpy.spelling,
  calls: [
    luaCall("split", "size", { mode: "size", rule: fixed, refuses: [badAxis(), belowOne(), emptyTensor] }),
    luaCall("chunk", "n_chunks", {
      mode: "count",
      rule: ceiling,
      refuses: [badAxis(), negative(), emptyTensor],
      except: {
        when: "The count 0 gives one whole piece.",
        cuts: ({ length, number }) => number === 0 && cutsFromRuns(length, [length, 1]),
      },
    }),
    luaCall(
      "chunk2",
      "n_chunks",
      {
        mode: "count",
        rule: spread,
        refuses: [badAxis()],
        except: {
          when: "A count below 1 gives no pieces.",
          cuts: ({ length, number }) => number < 1 && cutsFromRuns(length),
        },
      },
      { emptyIsShapeless: true, dependsOn: "`chunk2` is a published add-on, and not part of Torch7." },
    ),
  ],
};
