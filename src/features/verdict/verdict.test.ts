import { expect, test } from "vitest";
import { screenOf } from "../screen/screen";
import { createSession } from "../session";

test.each([
  [
    "torch.ones(10).split([3, 4])",
    "The sizes add up to 7, not 10.",
    "Pieces of [3, 4] stop 3 short of the end of axis 0. PyTorch raises RuntimeError on line 1.",
  ],
  [
    "torch.ones(4).array_split(3)",
    "A tensor of PyTorch has no method `array_split`.",
    "Python raises AttributeError on line 1.",
  ],
  [
    "T, heads, d = 5, 3, 4\nx = torch.ones(T, heads * d)\nq = x.view(heads, T, d)",
    "The shape is right, but `q` has its elements scrambled.",
    "`x` is `(T, heads * d)`. On line 3, `view` keeps its elements in order and moves no axis, so each head now holds values of other heads. Moving an axis takes a transpose.",
  ],
])("the detail for %j goes on from the headline", (source, headline, detail) => {
  expect(screenOf(createSession(), source, {}).verdict).toMatchObject({ headline, detail });
});
