import { expect, test } from "vitest";
import { createEngine } from "../../engine/index";
import { explain, renderSvg } from "../../index";

const GIVEN = "# given x: (2, 4, 6)\n";
const layoutNote = (source) => explain(source).notes.find(({ code }) => code === "assumed-layout");
const memoryOf = (source) => createEngine().memory(source, {}, 0);

test.each([
  [`${GIVEN}a, b = x.chunk(2)\na.view(-1)`, "`x` is given"],
  [`${GIVEN}a, b = (x * 2).transpose(0, 1).chunk(2)\na.view(2, 12)`, "`.view`"],
  [`${GIVEN}x.split(x.stride(1))`, "`.stride`"],
  [`${GIVEN}x.chunk(2 if x.is_contiguous() else 1)`, "`.is_contiguous`"],
  ["x = torch.ones(2, 4, 3, 5)[:, ::2].to(memory_format=torch.channels_last)\nx.chunk(2)", "`to` gives `x`"],
])("%j rests on an assumed layout", (source, words) => {
  expect(layoutNote(source)?.message).toContain(words);
  expect(explain(source).splits[0].assumedLayout).toBe(true);
  expect(memoryOf(source).assumedLayout).toContain("assumed");
  expect(renderSvg(source)).toContain("assumed");
});

test.each([
  `${GIVEN}a, b = x.contiguous().chunk(2)\na.view(-1)`,
  `${GIVEN}a, b = x.softmax(-1).chunk(2)\na.view(-1)`,
  "a, b = F.normalize(torch.randn(2, 4, 6)).chunk(2)\na.view(-1)",
])("%j has a known layout", (source) => {
  expect(explain(source)).toMatchObject({ status: "ok", notes: [] });
  expect(memoryOf(source).assumedLayout).toBeUndefined();
});

test("dividing an axis of a given tensor works for any strides, so only Memory marks them", () => {
  const source = `${GIVEN}q, k = x.chunk(2, -1)\nq.view(2, 2, 2, 3)`;
  expect(layoutNote(source)).toBeUndefined();
  expect(memoryOf(source).assumedLayout).toContain("Only the shape of `x` is given");
});

test("a view that fails on an assumed layout says so in the headline", () => {
  const { verdict } = createEngine().update(`${GIVEN}a, b = x.chunk(2, -1)\na.view(-1)`, [], {}).screen;
  expect(verdict.headline).toBe("With an assumed layout in memory, line 3 raises RuntimeError.");
});

test("Memory says which reshapes of a piece fail as a view, and why", () => {
  expect(memoryOf("torch.ones(2, 4, 6).chunk(2, -1)").reshapes).toEqual([
    "Merging axes 1 and 2, as in `.view(2, 12)`, fails: positions on axis 1 are 6 apart in memory, and would have to be 3 × 1 = 3 apart.",
    "So `.view(-1)` fails too. `.view(8, 3)` needs no copy, nor does dividing an axis. `.reshape()` copies where `.view()` fails.",
  ]);
  expect(memoryOf("torch.ones(2, 4, 6).chunk(2)").reshapes[0]).toContain("any shape");
  expect(memoryOf("np.split(np.ones((2, 6)), 2, 1)").reshapes[0]).toContain("`.reshape(6)`, copies");
  expect(memoryOf("tf.split(tf.ones([2, 6]), 2, 1)").reshapes).toEqual([]);
});
