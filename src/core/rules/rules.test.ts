import fc from "fast-check";
import { expect, test } from "vitest";
import { split } from "../../engine/split";
import { CALLS } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import { isListMode, ownersOf, widthOf } from "../partitions/cuts";
import { Refusal } from "../refusal";
import { tensor } from "../tensor/from-data";
import { elementCount, unravel } from "../tensor/shape";
import { slices } from "./by-list";
import { balanced, ceiling, each, fixed, spread } from "./by-number";

const counting = (shape) =>
  tensor(
    Int32Array.from({ length: elementCount(shape) }, (_, place) => place),
    shape,
  );

test("joining pieces that tile the axis gives the input back, for every call", () => {
  for (const call of CALLS.filter(({ shuffles }) => !shuffles)) {
    for (const { mode } of call.forms) {
      let joined = 0;
      const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 4 });
      const numbers = fc.integer({ min: 0, max: 4 });
      const values = isListMode(mode) ? fc.array(numbers, { minLength: 1, maxLength: 2 }) : numbers;
      fc.assert(
        fc.property(shapes, fc.integer({ min: -3, max: 2 }), values, (shape, axis, value) => {
          const input = counting(shape);
          const argument = mode === "unstack" ? { mode } : { mode, value };
          const pieces = runCall(call, { input, axis, argument, options: {} });
          if (pieces instanceof Refusal || !pieces.cuts.tiles) return;
          const outer = elementCount(shape.slice(0, pieces.axis));
          const blocks = [...pieces].map((piece) => [...piece.values()]);
          const rows = Array.from({ length: outer }, (_, row) =>
            blocks.flatMap((block) =>
              block.slice((row * block.length) / outer, ((row + 1) * block.length) / outer),
            ),
          );
          expect(rows.flat()).toEqual([...input.values()]);
          joined++;
        }),
        { seed: 1, numRuns: 300 },
      );
      expect(joined, `${call.id} by ${mode}`).toBeGreaterThan(0);
    }
  }
});

test("chunk2 gives exactly k pieces for every k from 1, whose widths differ by at most 1", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 1, max: 150 }), (length, count) => {
      const widths = [...split(counting([length]), "torch7.chunk2", count)].map((piece) => piece.shape[0]);
      expect(widths).toHaveLength(count);
      expect(widths.reduce((total, width) => total + width)).toBe(length);
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("a rule's tally and owners agree with its pieces", () => {
  // These take any argument. The others expect one that a call has checked.
  const rules = [fixed, ceiling, balanced, spread, slices, each];
  fc.assert(
    fc.property(
      fc.nat(30),
      fc.integer({ min: 1, max: 35 }),
      fc.array(fc.integer({ min: -35, max: 35 }), { maxLength: 4 }),
      (length, number, list) => {
        for (const rule of rules) {
          const cuts = rule.cut(length, number, list);
          const bounds = Array.from({ length: cuts.count }, (_, index) => cuts.at(index));
          const widths = bounds.map(widthOf);
          expect(cuts.tally).toEqual(
            [...new Set(widths)].map((width) => ({
              width,
              count: widths.filter((each) => each === width).length,
            })),
          );
          const position = number % (length + 1);
          expect(ownersOf(cuts, position)).toEqual(
            [...bounds.keys()].filter(
              (index) => bounds[index].start <= position && position < bounds[index].stop,
            ),
          );
        }
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

test("bounds stay exact where index × length passes 2^53", () => {
  const length = 2 ** 53 - 1;
  const cuts = spread.cut(length, 1_000_000_007, []);
  expect(cuts.at(1_000_000_006).stop).toBe(length);
  expect(BigInt(cuts.at(987_654_321).start)).toBe((987_654_321n * BigInt(length)) / 1_000_000_007n + 1n);
  expect(unravel(length - 1, [6361, 69431, 20394401])).toEqual([6360, 69430, 20394400]);
});
