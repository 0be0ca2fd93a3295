import fc from "fast-check";
import { expect, test } from "vitest";
import { elementCount, unravel } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { counting } from "./create";
import { elementwise } from "./elementwise";
import { concatenate } from "./join";
import { chain, type MappedTensor, unmoved } from "./mapped-tensor";
import { rearrange } from "./rearrange";
import { repeatAxis, reshape, rowMajorCopy, viewStrides } from "./reshape";
import { select } from "./subscript";
import { takePositions } from "./take";
import { expand, insertAxis, moveAxes, reverse, viewOf } from "./views";

const SEEDED = { seed: 4, numRuns: 400 };

const numbered = (shape: number[], start = 0) =>
  reshape(counting(elementCount(shape), start, 1, "int32"), shape).tensor;
const indicesOf = ({ shape, size }: Tensor) =>
  Array.from({ length: size }, (_, place) => unravel(place, shape));

/** Each makes a step that fits any tensor with an axis, from two arbitrary numbers. */
const STEPS: ((input: Tensor, axis: number, pick: number) => MappedTensor)[] = [
  (input, axis, pick) => moveAxes(input, [axis], [pick % input.shape.length]),
  (input, axis, pick) => insertAxis(input, axis, 1 + (pick % 2)),
  (input, axis) => reverse(input, [axis]),
  (input) => expand(input, [2, ...input.shape.map((length) => (length === 1 ? 2 : length))]),
  (input, axis) => reshape(input, [input.shape[axis], -1]),
  (input) => reshape(input, input.shape.toReversed()),
  (input) => rowMajorCopy(input),
  (input, axis, pick) => repeatAxis(input, axis, 2, pick % 2 === 0),
  (input, axis) => takePositions(input, axis, 3, [input.shape[axis] - 1, 0, 0]),
  (input) => rearrange(input, "first ... -> (... first) 1", new Map(), false),
  (input) =>
    elementwise(
      [input],
      "int32",
      (value) => value,
      () => undefined,
    ),
  (input, axis, pick) => {
    const entry = [{ step: 2 }, { start: -1 }, { step: -2 }, 0, -1][pick % 5];
    const { viewAxes, corner } = select(input, [null, ...Array(axis).fill({}), entry]);
    return viewOf(input, viewAxes, corner);
  },
];

const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 });
const recipes = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(9), fc.nat(9)), { maxLength: 4 });

function follow(input: Tensor, recipe: [(typeof STEPS)[number], number, number][]): MappedTensor {
  const steps = recipe.map(
    ([make, axis, pick]) =>
      (tensor: Tensor) =>
        make(tensor, axis % tensor.shape.length, pick),
  );
  return chain(unmoved(input), ...steps);
}

test("back leads from each element of a chain's result to the input element with its value", () => {
  fc.assert(
    fc.property(shapes, recipes, (shape, recipe) => {
      const input = numbered(shape);
      const { tensor, maps } = follow(input, recipe);
      expect(indicesOf(tensor).map((index) => input.at(maps[0].back(index)))).toEqual([...tensor.values()]);
    }),
    SEEDED,
  );
});

test("forward leads to an element with the same value, and finds one whenever a single step keeps it", () => {
  fc.assert(
    fc.property(shapes, recipes, (shape, recipe) => {
      const input = numbered(shape);
      const { tensor, maps } = follow(input, recipe);
      const kept = new Set(tensor.values());
      for (const index of indicesOf(input)) {
        const target = maps[0].forward(index);
        if (target) expect(tensor.at(target)).toBe(input.at(index));
        if (recipe.length < 2) expect(target !== undefined).toBe(kept.has(input.at(index)));
      }
    }),
    SEEDED,
  );
});

test("an axis that a map calls kept has the same length and the same positions", () => {
  fc.assert(
    fc.property(shapes, recipes, (shape, recipe) => {
      const { tensor, maps } = follow(numbered(shape), recipe);
      maps[0].axes.forEach((from, axis) => {
        if (from === undefined) return;
        expect(tensor.shape[axis]).toBe(shape[from]);
        expect(indicesOf(tensor).every((index) => maps[0].back(index)[from] === index[axis])).toBe(true);
      });
    }),
    SEEDED,
  );
});

test("each element of a join comes from exactly one part, and goes back there", () => {
  fc.assert(
    fc.property(
      shapes,
      fc.nat(9),
      fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
      (shape, pick, widths) => {
        const axis = pick % shape.length;
        const parts = widths.map((width, place) => numbered(shape.with(axis, width), 100 * place));
        const { tensor, maps } = concatenate(parts.map(unmoved), axis, "int32");
        for (const index of indicesOf(tensor)) {
          const owners = maps.flatMap((map, place) => (map.back(index) ? [place] : []));
          expect(owners).toHaveLength(1);
          const source = maps[owners[0]].back(index);
          expect(parts[owners[0]].at(source)).toBe(tensor.at(index));
          expect(maps[owners[0]].forward(source)).toEqual(index);
        }
      },
    ),
    SEEDED,
  );
});

test("flattening is a view exactly when the addresses are evenly spaced", () => {
  fc.assert(
    fc.property(shapes, recipes, (shape, recipe) => {
      const { tensor } = follow(numbered(shape), recipe);
      const addresses = indicesOf(tensor).map((index) => tensor.address(index));
      const gaps = new Set(addresses.slice(1).map((address, place) => address - addresses[place]));
      expect(viewStrides(tensor, [tensor.size]) !== undefined).toBe(gaps.size < 2);
    }),
    SEEDED,
  );
});

test("steps on 10^12 elements give their values without making them", () => {
  const { tensor, maps } = chain(
    reshape(counting(1e12, 0, 1, "int64"), [1e6, 1e6]),
    (square) => moveAxes(square, [0], [1]),
    (turned) => reshape(turned, [-1]),
  );
  expect(tensor.at([1e6 + 2])).toBe(2e6 + 1);
  expect(maps[0].forward([2e6 + 1])).toEqual([1e6 + 2]);
});

test("adding a tensor to itself again and again loses its values before their cost can explode", () => {
  let tensor = numbered([2]);
  for (let round = 0; round < 60; round++) {
    tensor = elementwise(
      [tensor, tensor],
      "int32",
      (left, right) => Number(left) + Number(right),
      () => undefined,
    ).tensor;
  }
  expect(tensor.known).toBe(false);
});
