import { firstOutside, sum } from "../../core/lists";
import type { RefusalReason } from "../../core/refusal";
import { fillWildcard, gapsBetween } from "../../core/rules/by-list";
import { normalizeAxis } from "../../core/tensor/shape";
import { formatCount, formatList, formatShape, plural } from "../../core/words";
import type { Check } from "../types";

/** A check that waits for the error class, since frameworks share conditions and differ in what they raise. */
export function check(when: string, reason: RefusalReason, test: Check["test"]): (raises?: string) => Check {
  return (raises) => ({ when, reason, test, raises });
}

const NO_AXES = "A scalar has no axis to cut.";

export const scalar = check("a scalar", "bad-axis", ({ input }) => input.shape.length === 0 && NO_AXES);

export const badAxis = check("an axis out of range", "bad-axis", ({ input, axis, firstAxis }) => {
  const rank = input.shape.length;
  if (normalizeAxis(axis, rank) !== undefined) return false;
  if (rank === 0) return NO_AXES;
  // Where axes count from 1, a request holds 0 and below as axes before the first.
  const fromOne = axis < 0 ? axis + 1 + rank : axis + 1;
  const written = firstAxis ? fromOne : axis;
  const range = (first: number): string => (rank === 1 ? `${first}` : `${first} to ${first + rank - 1}`);
  const numbers = firstAxis ? `${range(1)} here` : `${range(0)}, or ${range(-rank)} from the end`;
  return `There is no axis ${written}: the shape ${formatShape(input.shape)} has ${plural(rank, "axis", "axes")}, numbered ${numbers}.`;
});

/** For a call that raises one error past the last axis, and another before the first. */
export const axisPastLast = check(
  "an axis past the last",
  "bad-axis",
  (attempt) => attempt.axis >= 0 && badAxis().test(attempt),
);

export function rankBelow(least: number, raises: string): Check {
  const axes = plural(least, "axis", "axes");
  return check(
    `fewer than ${axes}`,
    "bad-axis",
    ({ input }) =>
      input.shape.length < least &&
      `This call needs at least ${axes}, and the shape ${formatShape(input.shape)} has ${input.shape.length}.`,
  )(raises);
}

/** Refuses the numbers for which `applies` holds, for being too small. */
export function tooSmall(when: string, applies: (number: number, length: number) => boolean) {
  return check(
    when,
    "bad-value",
    ({ number, length, argument }) =>
      applies(number, length) &&
      (argument.mode === "size"
        ? `Pieces ${number} wide cannot make up an axis of length ${formatCount(length)}.`
        : `An axis cannot be cut into ${number} pieces: the count must be at least 1.`),
  );
}

export const belowOne = tooSmall("a number below 1", (number) => number < 1);
export const negative = tooSmall("a negative number", (number) => number < 0);
export const zero = tooSmall("the number 0", (number) => number === 0);

export const zeroSize = tooSmall(
  "the size 0, unless the axis is empty",
  (size, length) => size === 0 && length > 0,
);

export const notDivisible = check(
  "a count that does not divide the length",
  "not-divisible",
  ({ length, number }) =>
    number > 0 &&
    length % number !== 0 &&
    `The pieces must be equal, and ${formatCount(length)} ÷ ${number} leaves ${length % number}.`,
);

export const countAboveLength = check(
  "a count above the length",
  "bad-value",
  ({ length, number }) =>
    number > length &&
    `No piece may be empty, and a length of ${formatCount(length)} is too short for ${plural(number, "piece")}.`,
);

export const emptyList = check(
  "an empty list",
  "bad-value",
  ({ list }) => list.length === 0 && "The list is empty, and this call needs at least one entry.",
);

export function sizeBelow(least: number, raises?: string): Check {
  return check(`a size below ${least}`, "bad-value", ({ list }) => {
    const place = firstOutside(list, least);
    if (place < 0) return false;
    const size = list[place];
    const why = size === -1 ? "-1 does not stand for the rest here" : `each must be at least ${least}`;
    return `The sizes ${formatList(list)} hold ${size}, and ${why}.`;
  })(raises);
}

function describeSum(list: number[], total: number, length: number): string {
  const miss = `${formatCount(Math.abs(total - length))} too ${total > length ? "many" : "few"}`;
  return `The sizes ${formatList(list)} add up to ${formatCount(total)} and the axis has length ${formatCount(length)}: ${miss}.`;
}

export const wrongSum = check(
  "sizes that do not add up to the length",
  "sum-mismatch",
  ({ list, length }) => sum(list) !== length && describeSum(list, sum(list), length),
);

/** The checks of a list of sizes in which one -1 takes what is left. */
export function wildcardList(raises?: string): Check[] {
  return [
    check(
      "more than one -1",
      "bad-value",
      ({ list }) =>
        list.indexOf(-1) !== list.lastIndexOf(-1) && "Only one size can be -1 and take what is left.",
    )(raises),
    sizeBelow(-1, raises),
    check("sizes that cannot add up to the length", "sum-mismatch", ({ list, length }) => {
      const filled = fillWildcard(length, list);
      const total = sum(filled.filter((size) => size > 0));
      return total !== length && describeSum(list, total, length);
    })(raises),
  ];
}

export const badPositions = check(
  "positions that fall, or lie outside the axis",
  "bad-value",
  ({ list, length }) => {
    const outside = list.find((position) => position < 0 || position > length);
    if (outside !== undefined) {
      return `Each cut position must lie between 0 and ${formatCount(length)} here, and ${outside} does not.`;
    }
    return (
      gapsBetween(length, list).some((gap) => gap < 0) &&
      `The cut positions ${formatList(list)} must not fall.`
    );
  },
);

export const wrongNum = check(
  "a `num` that is not the length",
  "bad-value",
  ({ length, options: { num } }) =>
    Boolean(num) &&
    num !== length &&
    `\`num\` is ${num}, and it must be the length of the axis, ${formatCount(length)}.`,
);
