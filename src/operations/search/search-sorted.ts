import { convert } from "../../core/tensor/convert";
import { defineOperation } from "../define";
import { computedNode, numbersOf } from "../known-values";
import { meetingDtype, operand } from "../maths/operands";
import { flag, oneOf, only, optional } from "../parameters";

/** How many of the sorted numbers are below a value, or with `orEqual` not above it. */
export function countBelow(sorted: number[], value: number, orEqual: boolean): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    const found = sorted[middle] ?? 0;
    if (found > value || (found === value && !orEqual)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function isRising(numbers: number[]): boolean {
  return numbers.every((number, place) => number >= (numbers[place - 1] ?? number));
}

export const searchSorted = defineOperation({
  summary: "Where each value would go in a sorted vector.",
  parameters: {
    sorted: only(operand, ({ tensor }) => tensor.shape.length === 1),
    sought: operand,
    afterEquals: optional(oneOf({ left: false, right: true }), false),
    right: flag,
  },
  layoutKnown: "if-inputs-row-major",
  result({ sorted, sought, afterEquals, right }, context) {
    const { dialect } = context;
    const dtype = meetingDtype(sorted, sought, dialect);
    const [edges, values] = [sorted, sought].map((side) =>
      numbersOf(side.tensor, context)?.map((value) => Number(convert(value, dtype))),
    );
    // In a vector that is not sorted, each framework's search goes its own way.
    const places =
      edges && isRising(edges)
        ? values?.map((value) => countBelow(edges, value, afterEquals || right))
        : undefined;
    context.sources.push(...[sought.node, sorted.node].filter((node) => node !== undefined));
    return computedNode(sought.tensor.shape, dialect.int, places, context);
  },
});

/** `right=True` closes the bins on their right, so a value goes before the edges that equal it. */
export const digitize = searchSorted.reading({
  right: { read: (value, context) => !flag.read(value, context) },
});
