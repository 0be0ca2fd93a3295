import { denseTensor } from "../../core/moves/dense";
import { chain, mixingMap, unmoved } from "../../core/moves/mapped-tensor";
import { namesIn, OWN_NAME, rearrange as rearranged } from "../../core/moves/rearrange";
import { insertAxis } from "../../core/moves/views";
import { isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { joined } from "../join/concatenate";
import { oneOf, only, tensor, tensors, text } from "../parameters";
import { intOf, isSequence } from "../python-values";

const tensorOrList: ParameterType<Tensor | Tensor[]> = {
  holds: "tensor",
  read: (value, context) => (isSequence(value) ? tensors : tensor).read(value, context),
};

/** The lengths of a pattern's names, which come as keywords. */
const namedLengths = only<Map<string, number>>(
  { read: (_, { call }) => new Map([...call.otherKeywords].map(([name, value]) => [name, intOf(value)])) },
  (lengths) => [...lengths.values()].every((length) => length >= 1),
);

function byPattern(summary: string, { addsAxes }: { addsAxes: boolean }) {
  return defineOperation({
    summary,
    moves: "by-rule",
    parameters: { input: tensorOrList, pattern: text, lengths: namedLengths },
    result({ input, pattern, lengths }, context) {
      context.invocation.spend(pattern.length);
      const whole = Array.isArray(input)
        ? joined(
            input.map((part) => insertAxis(part, 0)),
            0,
            context,
          )
        : unmoved(input);
      const result = rearranged(whole.tensor, pattern, lengths, addsAxes);
      const node = context.derive(chain(whole, () => result));
      for (const [place, axis] of node.axes.entries()) axis.name = result.names[place] ?? axis.name;
      return node;
    },
  });
}

export const rearrange = byPattern("Divides, reorders and merges axes as a pattern says.", {
  addsAxes: false,
});
export const repeat = byPattern("Rearranges by a pattern, and repeats along its new axes.", {
  addsAxes: true,
});

/** The pattern with the axes that only its left side has gathered into a last one. A number there gets a name. */
function gatherReduced(pattern: string, lengths: Map<string, number>): string {
  const [written = "", right = ""] = pattern.split("->");
  const left = written.replace(/\b(?!1\b)\d+\b/g, (length, place) => {
    const name = `${OWN_NAME}n${place}`;
    lengths.set(name, Number(length));
    return name;
  });
  const kept = namesIn(right);
  const reduced = namesIn(left).filter((name) => !kept.includes(name));
  return `${left} -> ${right} (${reduced.join(" ")})`;
}

export const reduce = defineOperation({
  summary: "Rearranges by a pattern, and reduces the axes that its right side leaves out.",
  parameters: {
    input: tensor,
    pattern: only(text, (pattern) => pattern.split("->").length === 2 && pattern.split("...").length !== 2),
    keepsIntegers: oneOf({ min: true, max: true, sum: false, mean: false, prod: false }),
    lengths: namedLengths,
  },
  declines: ({ input, keepsIntegers }) => input.size === 0 || !(keepsIntegers || isFloat(input.dtype)),
  layoutKnown: "never",
  result({ input, pattern, lengths }, context) {
    context.invocation.spend(pattern.length);
    const { tensor, maps, names } = rearranged(input, gatherReduced(pattern, lengths), lengths, false);
    const kept = maps.map(({ axes }) => mixingMap(axes.slice(0, -1)));
    const node = context.derive({ tensor: denseTensor(tensor.shape.slice(0, -1), input.dtype), maps: kept });
    for (const [place, axis] of node.axes.entries()) axis.name = names[place] ?? axis.name;
    return node;
  },
});
