import { describe, expect, test } from "vitest";
import { createEngine } from "../../engine/index";
import { explain } from "../../index";

const screenOf = (source, view = {}) => createEngine().update(source, [], view).screen;
const codesOf = (source) => explain(source).notes.map(({ code }) => code);
const caveatOf = (source) => explain(source).notes.find(({ fix }) => fix).fixCaveat;

describe("a fix says what it costs", () => {
  test.each([
    ["x = torch.ones(6, requires_grad=True) * 2\na, b = x.chunk(2)\na += 1", "no longer changes `x`"],
    ["x = torch.zeros(2, 6)\na, b = x.chunk(2, 1)\na.view(-1)[0] = 1", "goes to a copy, `a.reshape(-1)`"],
    ["q, k, v = torch.ones(2, 4, 6).chunk(3)\ny = attend(q, k, v)", "line 2 does with the pieces"],
    ["q, k, v = torch.ones(2, 4, 6).chunk(3)\nq.view(2, 4, heads, -1)\nk @ w", "lines 2 and 3 do"],
    ["q, k, v = torch.ones(2, 4, 6).chunk(3)\nother.chunk(2)", "depend on `other`"],
    ["n = 3\na, b = torch.ones(10).split([5, n])", "only an input of this length"],
  ])("%j", (source, words) => {
    expect(caveatOf(source)).toContain(words);
  });

  test.each([
    "q, k, v = torch.ones(2, 4, 6).chunk(3)\nprint(q, k.shape)\nq @ k.mT",
    "a, b = torch.zeros(2, 6).chunk(2, 1)\na.view(-1)",
  ])("and nothing when it costs nothing: %j", (source) => {
    expect(caveatOf(source)).toBeUndefined();
  });
});

test("half a head is named as the cause", () => {
  const { verdict } = screenOf("s = torch.zeros(1, 8192, 1024).chunk(16, -1)\ns[0].view(1, 8192, -1, 128)");
  expect(verdict.headline).toBe("Each piece holds half a head, so line 2 raises.");
  expect(verdict.detail).toContain("holds 8 heads, which 16 pieces cannot share");
});

describe("what is plainly meant raises no alarm", () => {
  test.each([
    "cu = torch.tensor([0, 3, 7, 12])\ncu[1:] - cu[:-1]",
    "ids = torch.zeros(2, 9)\nx = ids[:, :-1]\ny = ids[:, 1:]",
    "u = np.zeros(9)\nu[2:] - 2 * u[1:-1] + u[:-2]",
    "u = np.zeros(9)\nu[3:] - u[:-3]",
    "torch.zeros(10).split([3, 7])",
    "np.split(np.zeros(10), [8])",
    "x = torch.zeros(10)\na = x[:8]\nb = x[8:]",
  ])("%j", (source) => {
    expect([codesOf(source), screenOf(source).verdict.tone]).toEqual([[], "ok"]);
  });

  test("but a slip that looks alike does", () => {
    expect(codesOf("x = np.zeros(100)\ntrain = x[:-20]\ntest = x[20:]")).toEqual(["overlap"]);
    expect(codesOf("torch.stack(torch.zeros(10).split([3, 7]))")).toContain("uneven");
  });
});

describe("code that can never run says so before any question", () => {
  test.each([
    ["q, k, v = h.chunk(2)", "ValueError", "q, k, v = h.chunk(3)"],
    ["a, b = tf.split(h, 3, axis=n)", "ValueError", "a, b = tf.split(h, 2, axis=n)"],
    ["parts = np.split(h, [i, j, k])\nq, k, v = parts", "ValueError", undefined],
    ["q, k, v = torch.split(h, [d, e], dim=-1)", "ValueError", undefined],
    ["a, b = torch.split(h, chunks=2)", "TypeError", "a, b = torch.chunk(h, chunks=2)"],
  ])("%j", (source, raises, fix) => {
    const { status, error, notes } = explain(source);
    expect([status, error.raises, notes[0].fix]).toEqual(["raises", raises, fix]);
    expect(screenOf(source).verdict).toMatchObject({
      tone: "error",
      headline: `Line 1 raises ${raises}, whatever the shapes are.`,
    });
  });

  test.each([
    "a, b = h.chunk(3)",
    "q, k, v = h.split(2)",
    "a, *rest = np.split(h, 3)",
    "a, b, c = h.split([2, 5])",
    "a, b = torch.split(h, *arguments)",
    "train, test = dataset.split(n, shuffle=True)",
  ])("%j can run with some shapes", (source) => {
    expect(explain(source).status).not.toBe("raises");
  });
});

test("the headline is about the failure, whichever split is chosen", () => {
  const source = "x = np.ones(6)\na, b = np.split(x, 2)\nnp.split(a, 2)";
  expect(screenOf(source, { split: 0 }).verdict).toMatchObject({
    tone: "error",
    headline: "This split works, but line 3 raises ValueError.",
  });
});
