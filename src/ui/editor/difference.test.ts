import fc from "fast-check";
import { expect, test } from "vitest";
import { difference } from "./difference";

test("only what differs is replaced", () => {
  expect(difference("chunk(x, 6)", "chunk(x, 12)")).toEqual({ from: 9, to: 10, insert: "12" });
});

test("replacing it gives the new text", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { from, to, insert } = difference(before, after);
      expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
