import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterFigure } from "./after-figure";

const FRAME = 16;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (draw) => setTimeout(draw, FRAME));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** When a follower of the first change runs, on a made-up clock, if changes come at this gap. */
async function waitOf(gap, changes, period) {
  await vi.advanceTimersByTimeAsync(1);
  let pace = { at: performance.now(), gap };
  let followed = Number.NaN;
  void afterFigure({ getState: () => ({ pace }) }, period).then(() => {
    followed = performance.now();
  });
  for (let change = 1; change < changes; change++) {
    await vi.advanceTimersByTimeAsync(gap);
    pace = { at: performance.now(), gap };
  }
  await vi.runAllTimersAsync();
  return followed;
}

test.each([
  ["a lone change is followed after its frame", 500, 1, 1],
  ["a rush that ends is followed at the lull", 20, 2, 81],
  ["a rush that goes on is followed at the beat", 20, 100, 150],
  ["a follower with a longer period sits out more of a rush", 20, 100, 1000, 1000],
  ["a follower with a longer period still comes at the lull", 20, 2, 81, 1000],
])("%s", async (_, gap, changes, due, period = undefined) => {
  expect((await waitOf(gap, changes, period)) - due - FRAME).toBeOneOf([0, 1]);
});
