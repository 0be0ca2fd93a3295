import { expect, test } from "vitest";
import { interpret } from "../../snippet/interpret";
import { listedBoxes } from "./boxes";
import { edgesAlong } from "./edges";
import { routeBetween } from "./route";

function routeIn(source, from, to) {
  const { nodes } = interpret(source);
  return routeBetween(...[from, to].map((name) => nodes.findLast((node) => node.name === name)));
}

test("a route takes every path, in both directions", () => {
  const source = "x = torch.zeros(6)\ny = torch.cat([x[1::2], x[::2], x[:1]])";
  expect(routeIn(source, "x", "y")([0])).toEqual([[3], [6]]);
  expect(routeIn(source, "y", "x")([1])).toEqual([[3]]);
});

test("a route joins two tensors that are made from one", () => {
  const source = "x = torch.zeros(2, 3)\na = x.t()\nb = x.reshape(3, 2)";
  expect(routeIn(source, "a", "b")([0, 1])).toEqual([[1, 1]]);
  expect(routeIn(`${source}\nc = torch.zeros(3)`, "a", "c")([0, 1])).toEqual([]);
});

test.each([
  [
    "y = x.repeat(2, 1)",
    [
      [5, 7],
      [105, 7],
    ],
  ],
  [
    "y = x[None].expand(2, 100, 100)",
    [
      [0, 5, 7],
      [1, 5, 7],
    ],
  ],
  [
    `y = x[[${"1, ".repeat(50)}5, 5]]`,
    [
      [50, 7],
      [51, 7],
    ],
  ],
])("a large step that repeats an element gives each copy: %s", (line, copies) => {
  expect(routeIn(`x = torch.zeros(100, 100)\n${line}`, "x", "y")([5, 7])).toEqual(copies);
});

test("a late copy of a broadcast is found", () => {
  expect(routeIn("x = torch.zeros(3)\ny = x.expand(10**9, 3)[500]", "x", "y")([2])).toEqual([[2]]);
});

test("a long loop that uses a tensor twice is followed once", () => {
  expect(
    routeIn("x = torch.zeros(2)\ny = x\nfor i in range(60):\n    y = y + y\nz = y.flip(0)", "x", "z")([0]),
  ).toEqual([[1]]);
});

test("a grid of windows has the owners of its boxes", () => {
  const range = (start, width) => ({ start, stop: start + width });
  const grid = listedBoxes(
    [0, 2].flatMap((top) => [0, 2].map((left) => [range(0, 3), range(top, 4), range(left, 2)])),
  );
  const elements = [
    [0, 0, 0],
    [2, 3, 3],
    [1, 6, 0],
  ];
  expect(elements.map(grid.ownersAt)).toEqual([[0], [1, 3], []]);
  expect(edgesAlong(grid, { axis: 1, length: 7, through: [0, 0, 0] }, 9)).toEqual([0, 2, 4, 6, 7]);
});

test.each([2, 3, 16, 32, 64, 128])(
  "stripes with a period of %i are not mistaken for a few bands",
  (period) => {
    const stripes = { kind: "traced", ownersAt: ([position]) => [Number(position % period >= period / 2)] };
    expect(edgesAlong(stripes, { axis: 0, length: 16384, through: [0] }, 40)).toBeUndefined();
  },
);
