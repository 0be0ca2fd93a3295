import type { Cuts } from "../partitions/cuts";
import { cutsFromRuns } from "./make-cuts";
import type { Rule } from "./rule";

function cutFixed(length: number, size: number): Cuts {
  if (length === 0) return cutsFromRuns(0);
  const rest = length % size;
  return cutsFromRuns(length, [size, (length - rest) / size], [rest, rest ? 1 : 0]);
}

function cutBalanced(length: number, number: number): Cuts {
  // NumPy checks that a float divides the axis, and only then drops its fraction.
  const count = Math.trunc(number);
  const width = Math.floor(length / count);
  return cutsFromRuns(length, [width + 1, length % count], [width, count - (length % count)]);
}

export const fixed: Rule = {
  name: "fixed",
  summary: "Pieces of the given size, then one shorter piece if anything is left.",
  reads: (_, size) => `${size} is a size here`,
  cut: cutFixed,
};

export const ceiling: Rule = {
  name: "ceiling",
  summary: "Pieces of ⌈length ÷ count⌉ until the axis runs out, which can be before the count is reached.",
  reads: (_, count) => `at most ${count} pieces`,
  cut: (length, count) => cutFixed(length, Math.ceil(length / count)),
};

export const equal: Rule = {
  name: "equal",
  summary: "Exactly that many pieces, all of one width. The count must divide the length.",
  reads: (length, count) => `${count} must divide ${length}`,
  cut: cutBalanced,
};

export const balanced: Rule = {
  name: "balanced",
  summary: "Exactly that many pieces. The first ones take one more each, to use up the remainder.",
  reads: () => "larger pieces first",
  cut: cutBalanced,
};

export const spread: Rule = {
  name: "spread",
  summary: "Exactly that many pieces. Piece i, from 1, ends at ⌈i × length ÷ count⌉.",
  reads: () => "cuts spread evenly",
  cut(length, count) {
    // index * length can pass 2^53.
    const edge = (index: number): number =>
      Number((BigInt(index) * BigInt(length) + BigInt(count - 1)) / BigInt(count));
    return { ...cutBalanced(length, count), at: (index) => ({ start: edge(index), stop: edge(index + 1) }) };
  },
};

export const each: Rule = {
  name: "each",
  summary: "One piece for each position of the axis.",
  reads: () => "one piece per position",
  cut: (length) => cutFixed(length, 1),
};
