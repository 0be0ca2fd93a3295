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
  const axis = `${has}, and ${groupOf(evidence)}`;
  if (!size) {
    const message = `${axis} calls for a length of ${formatCount(total)} where it has ${formatCount(length)}.`;
    const causes = likelyCauses(
      wholeRatio("The pattern calls", total, length),
      length === total + 1 && extraToken(length),
    );
    return {
      headline: `The pattern calls for ${formatCount(total)}, not ${formatCount(length)}.`,
      notes: [{ code: "reshape-size", message }, ...causes],
      misfit,
    };
  }
  const message = `${axis} cuts a length of ${formatCount(length)} by ${formatCount(size)}, which leaves ${formatCount(length % size)}. Crop or pad it to ${nearestMultiples(length, size)}.`;
  const causes = likelyCauses(length > size && size > 2 && length % size === 1 && extraToken(length));
  return {
    headline: `${formatCount(length)} is not a multiple of ${formatCount(size)}.`,
    notes: [{ code: "not-divisible", message }, ...causes],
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
      const message = `${has}, and the left side of the pattern names ${expected}. A group in brackets is one axis.`;
      return { headline, notes: [{ code: "bad-axis", message }] };
    }
    const message = `${has}. Each name must stand once on each side, each keyword must be one of those names, and a group in brackets may leave only one length open.`;
    return { headline: "The pattern cannot be applied.", notes: [{ code: "bad-value", message }] };
  },
};
