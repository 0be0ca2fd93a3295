import { capitalised, formatCount, plural } from "../../../core/words";
import { shorten } from "../../naming";
import { spellShape } from "../bindings";
import { type ErrorFinding, type Evidence, type Fault, likelyCauses, misfitOf, quoted } from "./fault";
import { extraToken, nearestMultiples, wholeRatio } from "./guesses";

/** "`(h p1)`": the part of the pattern's left side that stands for the axis of the failing length. */
function groupOf({ clues: { pattern = "", shape = [], length } }: Evidence): string {
  const groups = pattern.split("->")[0]?.match(/\([^()]*\)|[^\s()]+/g) ?? [];
  const fitting = groups.filter((_, axis) => shape[axis] === length && groups.length === shape.length);
  const group = fitting.find((each) => each.startsWith("(")) ?? fitting[0];
  return group ? `\`${shorten(group)}\`` : "the pattern";
}

function wrongLength(evidence: Evidence, has: string, length: number): ErrorFinding {
  const { size, total = 0, shape = [length] } = evidence.clues;
  const [width, count] = size ? [size, Math.floor(length / size)] : [total, 1];
  const misfit = misfitOf(evidence, shape, shape.indexOf(length), width, count);
  const place = `${has}, and ${groupOf(evidence)}`;
  if (!size) {
    return {
      headline: `The pattern calls for ${formatCount(total)}, not ${formatCount(length)}.`,
      code: "reshape-size",
      detail: `${place} is ${formatCount(Math.abs(total - length))} too ${total > length ? "long" : "short"} for its axis.`,
      notes: likelyCauses(
        wholeRatio("The pattern calls", total, length),
        length === total + 1 && extraToken(length),
      ),
      misfit,
    };
  }
  return {
    headline: `${formatCount(length)} is not a multiple of ${formatCount(size)}.`,
    code: "not-divisible",
    detail: `${place} leaves ${formatCount(length % size)} over. Crop or pad that axis to ${nearestMultiples(length, size)}.`,
    notes: likelyCauses(length > size && size > 2 && length % size === 1 && extraToken(length)),
    misfit,
  };
}

/** An einops pattern that does not fit its tensor. */
export const rearrangeFault: Fault = {
  calls: ["rearrange"],
  examples: ({ clues }) => (clues.shape ? [{}] : []),
  isAlike: ({ site }) => !site,
  explain(evidence) {
    const { shape, length, expected } = evidence.clues;
    const tensor = capitalised(quoted(evidence, "input") ?? "the tensor");
    const has = shape ? `${tensor} has shape ${spellShape(shape)}` : "The input is a list";
    if (length !== undefined) return wrongLength(evidence, has, length);
    if (expected !== undefined && shape) {
      const headline = `The pattern names ${plural(expected, "axis", "axes")}, and the tensor has ${shape.length}.`;
      return {
        headline,
        code: "bad-axis",
        detail: `${has}. Left of the arrow, a group in brackets is one axis.`,
      };
    }
    const detail = `${has}. Each name must stand once on each side, each keyword must be one of those names, and a group in brackets may leave only one length open.`;
    return { headline: "The pattern cannot be applied.", code: "bad-value", detail };
  },
};
