import { expect, test } from "vitest";
import { FITTED, panned, positionAt, revealing, stretchOf, viewportOf, zoomed } from "./viewport";

test("an image keeps its proportions, and a heat map fills its room", () => {
  const { across, down } = viewportOf(100, 200, true, 400, FITTED);
  expect([across.room, down.room]).toEqual([400, 200]);
  expect(viewportOf(2, 5000, false, 400, FITTED).across.room).toBe(400);
});

test("zooming keeps the element under the pointer, down to single cells of a trillion", () => {
  const at = (camera) => viewportOf(2, 1e12, false, 800, camera);
  let viewport = at(FITTED);
  for (let step = 0; step < 60; step++) viewport = at(zoomed(viewport, 2, [200, 10]));
  expect(Math.abs(positionAt(viewport.across, 200) - 2.5e11)).toBeLessThanOrEqual(1);
  const { from, to } = stretchOf(viewport.across);
  expect(to - from).toBeLessThan(17);
});

test("moving stops at the edges, and can bring an element into view", () => {
  const at = (camera) => viewportOf(1000, 1000, false, 500, camera);
  const close = at({ cell: 10, left: 0, top: 0 });
  expect(stretchOf(at(panned(close, -1e9, 1e9)).across)).toEqual({ from: 950, to: 1000 });
  expect(stretchOf(at(revealing(close, 100, 0)).down)).toEqual({ from: 71, to: 101 });
});
