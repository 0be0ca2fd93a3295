import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createEngine } from "../engine/index";
import { FRAMEWORKS, OFFERED_CALLS } from "../frameworks/registry";
import { explain } from "../index";

const engine = createEngine();
const START = "x = torch.arange(60).reshape(2, 3, 10)\nparts = torch.chunk(x, 6, dim=-1)";

function edited(source, ...changes) {
  const update = engine.update(source, changes, {});
  expect(update.declined).toBeUndefined();
  return update.source;
}
const lastLine = (source) => source.split("\n").at(-1);
const widths = (source) => [...explain(source).splits.at(-1).pieces].map(({ start, stop }) => stop - start);
const length = (axis, value) => ({ kind: "length", axis, length: value });

describe("the shape", () => {
  test.each([
    [START, length(1, 4), START.replace("60", "80").replace("3, 10", "4, 10")],
    [
      "x = np.arange(12).reshape(-1, 4)\nnp.split(x, 3)",
      length(1, 2),
      "x = np.arange(6).reshape(-1, 2)\nnp.split(x, 3)",
    ],
    [
      "x = np.arange(12).reshape(-1, 4)\nnp.split(x, 3)",
      length(0, 6),
      "x = np.arange(24).reshape(-1, 4)\nnp.split(x, 3)",
    ],
    [
      "B, T = 2, 6  # sizes\nx = torch.arange(B * T).view(B, T)\nx.chunk(2)",
      length(1, 7),
      "B, T = 2, 7  # sizes\nx = torch.arange(B * T).view(B, T)\nx.chunk(2)",
    ],
    [
      "C = 4\nx = torch.randn(2, 3 * C)\nx.chunk(2)",
      length(1, 13),
      "C = 4\nx = torch.randn(2, 13)\nx.chunk(2)",
    ],
    [
      "x = torch.randn(2, 5).T.contiguous()\nx.chunk(2)",
      length(0, 7),
      "x = torch.randn(2, 7).T.contiguous()\nx.chunk(2)",
    ],
    ["# given h: (batch=2, time=8)\nh.chunk(2)", length(1, 9), "# given h: (batch=2, time=9)\nh.chunk(2)"],
    [
      "# given h: (batch=2, time=8)\nh.chunk(2)",
      { kind: "remove-axis", axis: 0 },
      "# given h: (time=8,)\nh.chunk(2)",
    ],
    [
      "x = np.zeros(5)\nnp.split(x, 5)",
      { kind: "add-axis", length: 2 },
      "x = np.zeros((5, 2))\nnp.split(x, 5)",
    ],
    [
      "x = tf.range(5)\ntf.split(x, 5)",
      { kind: "add-axis", length: 2 },
      "x = tf.reshape(tf.range(10), [5, 2])\ntf.split(x, 5)",
    ],
    [
      "x = torch.ones(2, 3, 4)\nx.chunk(2, 2)",
      { kind: "remove-axis", axis: 0 },
      "x = torch.ones(3, 4)\nx.chunk(2, 1)",
    ],
  ])("%s", (source, change, expected) => {
    expect(edited(source, change)).toBe(expected);
  });

  test("a length that no number decides points to its line", () => {
    const source = "a = torch.ones(2, 3)\nx = a.flatten()\nx.chunk(2)";
    expect(engine.update(source, [length(0, 8)], {})).toMatchObject({
      source,
      declined: expect.stringContaining("Line 2"),
      screen: { controls: { lengths: [{ length: 6, lockedAt: 2 }], rankLockedAt: 2 } },
    });
  });
});

describe("the call", () => {
  test("an argument is edited at the literal behind its name", () => {
    const source = "heads = 3\nx = torch.ones(12)\nx.chunk(heads)  # heads";
    expect(edited(source, { kind: "argument", value: 4 })).toBe(source.replace("3", "4"));
  });

  test("an argument that is also a length leaves the shape alone", () => {
    expect(edited("n = 4\nx = torch.ones(n)\nx.split(n)", { kind: "argument", value: 3 })).toBe(
      "n = 4\nx = torch.ones(n)\nx.split(3)",
    );
  });

  test.each([
    [{ kind: "mode", mode: "size" }, "parts = torch.split(x, 2, dim=-1)"],
    [{ kind: "mode", mode: "sizes" }, "parts = torch.split(x, [2, 2, 2, 2, 2], dim=-1)"],
    [{ kind: "mode", mode: "positions" }, "parts = torch.tensor_split(x, [2, 4, 6, 8], dim=-1)"],
    [{ kind: "mode", mode: "unstack" }, "parts = torch.unbind(x, dim=-1)"],
    [{ kind: "call", call: "torch.tensor_split" }, "parts = torch.tensor_split(x, 5, dim=-1)"],
    [{ kind: "framework", framework: "torch7" }, "parts = torch7.chunk(x, 6, dim=3)"],
    [{ kind: "framework", framework: "tensorflow" }, "parts = tf.split(x, 5, axis=-1)"],
    [{ kind: "framework", framework: "tfjs" }, "const parts = tf.split(x, 5, -1);"],
    [{ kind: "axis", axis: 3 }, "parts = torch.chunk(x, 6, dim=3)"],
    [{ kind: "cut", index: 0, position: 3 }, "parts = torch.split(x, [3, 1, 2, 2, 2], dim=-1)"],
    [{ kind: "cut", index: 0, position: 9 }, "parts = torch.split(x, [4, 0, 2, 2, 2], dim=-1)"],
  ])("%j", (change, expected) => {
    expect(lastLine(edited(START, change))).toBe(expected);
  });

  test("a moved cut keeps the call's form where it can", () => {
    const move = { kind: "cut", index: 0, position: 7 };
    expect(lastLine(edited("x = torch.ones(10)\na, b = x.split(6)", move))).toBe("a, b = x.split(7)");
    expect(lastLine(edited("x = tf.ones([10])\ntf.split(x, [6, -1])", move))).toBe("tf.split(x, [7, -1])");
    expect(lastLine(edited("x = np.ones(10)\nnp.split(x, 2)", move))).toBe("np.split(x, [7], axis=0)");
  });

  test("a move whose list would pass the snippet limit says so", () => {
    const source = "x = torch.ones(2000000)\nx.split(2)";
    expect(engine.update(source, [{ kind: "cut", index: 0, position: 1 }], {})).toMatchObject({
      source,
      declined: expect.stringContaining("100 kB"),
    });
  });

  test("another framework takes over the imports, names and comments", () => {
    const source = "import torch\n\nn = 3\nx = torch.randn(n, 8)  # rows\na, b = x.chunk(2, dim=1)";
    expect(edited(source, { kind: "framework", framework: "numpy" })).toBe(
      "import numpy as np\n\nn = 3\nx = np.random.normal(size=(n, 8))  # rows\na, b = np.split(x, 2, axis=1)",
    );
  });

  test("every framework in turn keeps the cut, and the way back gives the first text", () => {
    const first = "x = torch.arange(24).reshape(4, 6)  # counting\na, b = torch.chunk(x, 2, dim=1)";
    for (const { id } of FRAMEWORKS) {
      const there = edited(first, { kind: "framework", framework: id });
      expect(widths(there), there).toEqual([3, 3]);
      expect(edited(there, { kind: "call", call: "torch.chunk" })).toBe(first);
    }
  });
});

test("an answer is written once, as a given line", () => {
  const answer = (text) => ({ kind: "given", text: "self.proj(x)", need: "tensor", answer: text });
  expect(edited("self.proj(x).chunk(2)", answer("(2,)"), answer("(4,\n6)"))).toBe(
    "# given self.proj(x): (4, 6)\nself.proj(x).chunk(2)",
  );
});

test("an edit made by a control reads back as the value that was set", () => {
  const small = fc.integer({ min: -2, max: 12 });
  const gesture = fc.record({
    kind: fc.constantFrom(
      "length",
      "add-axis",
      "remove-axis",
      "axis",
      "mode",
      "framework",
      "call",
      "argument",
    ),
    place: fc.nat(99),
    number: small,
    list: fc.array(small, { maxLength: 4 }),
  });
  const starts = [
    START,
    "x = np.zeros((4, 6))\nnp.hsplit(x, 2)",
    "B = 2\nx = torch.randn(B, 9)\nparts = x.split([4, 5], 1)",
    "# given h: (3, 8)\nh.unbind()",
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...starts),
      fc.array(gesture, { minLength: 1, maxLength: 12 }),
      (start, gestures) => {
        let { source, screen } = engine.update(start, [], {});
        for (const { kind, place, number, list } of gestures) {
          const { lengths, call } = screen.controls;
          const shape = lengths.map((each) => each.length);
          const pick = (items) => items[place % items.length];
          const [axis, size] = [place % shape.length, Math.abs(number)];
          const isPair = /narrow|along/.test(call.id);
          const listed = isPair ? [number, place % 5] : list;
          const value = Array.isArray(call.argument.value) ? listed : number;
          const mode = pick(["count", "size", "sizes", "positions", "unstack"]);
          const [change, read, expected] = {
            length: [length(axis, size), (after) => after.lengths[axis].length, size],
            "add-axis": [
              { kind, length: size },
              (after) => after.lengths.map((each) => each.length),
              [...shape, size],
            ],
            "remove-axis": [
              { kind, axis },
              (after) => after.lengths.map((each) => each.length),
              shape.toSpliced(axis, 1),
            ],
            axis: [{ kind, axis: size % 4 }, (after) => after.axis, size % 4],
            mode: [{ kind, mode }, (after) => after.call.argument.mode, mode],
            framework: [
              { kind, framework: pick(FRAMEWORKS).id },
              (after) => after.call.framework,
              pick(FRAMEWORKS).id,
            ],
            call: [{ kind, call: pick(OFFERED_CALLS).id }, (after) => after.call.id, pick(OFFERED_CALLS).id],
            argument: [{ kind, value }, (after) => after.call.argument.value, value],
          }[kind];
          const hasNothingToSet =
            (/length|remove/.test(kind) && shape.length === 0) ||
            (kind === "argument" && call.argument.mode === "unstack");
          if (hasNothingToSet) continue;
          const update = engine.update(source, [change], {});
          expect(update.declined, `${source}\n${JSON.stringify(change)}`).toBeUndefined();
          expect(read(update.screen.controls), update.source).toEqual(expected);
          ({ source, screen } = update);
        }
      },
    ),
    { seed: 4, numRuns: 500 },
  );
});

test("an assumed argument is edited in a given line, and keeps its name", () => {
  const line = "q, k = self.proj(x).split(self.width, dim=1)";
  const source = edited(line, { kind: "argument", value: 5 });
  expect(source).toContain("# given self.width = 5");
  expect(lastLine(source)).toBe(line);
});

test("an assumed shape is open to the controls, and becomes a given line", () => {
  const line = "a, b = gates.chunk(2, dim=-1)";
  const { lengths, rankLockedAt } = engine.update(line, [], {}).screen.controls;
  expect([rankLockedAt, ...lengths.map(({ lockedAt }) => lockedAt)].filter(Boolean)).toEqual([]);
  expect(edited(line, length(2, 17))).toBe(`# given gates: (2, 3, 17)\n${line}`);
  expect(edited(line, { kind: "remove-axis", axis: 0 })).toBe(`# given gates: (3, 8)\n${line}`);
});

test.each([
  ["x", "tensor", "(None, 10)", "whole number"],
  ["x", "tensor", "(2,,", "shape in brackets"],
  ["x", "tensor", "(2, 3) floaty", "no dtype"],
  ["x", "tensor", "(B, T, 6)", "as a number"],
  ["n", "value", "3 +", "takes a value"],
])("an answer for %s, a %s, of %s is declined and not written", (text, need, answer, why) => {
  const update = engine.update("tf.split(x, n)", [{ kind: "given", text, need, answer }], {});
  expect(update).toMatchObject({ source: "tf.split(x, n)", declined: expect.stringContaining(why) });
});

test("a form with one faulty answer is not taken in part", () => {
  const good = { kind: "given", text: "n", need: "value", answer: "5" };
  const faulty = { kind: "given", text: "x", need: "tensor", answer: "(None, 10)" };
  for (const changes of [
    [good, faulty],
    [faulty, good],
  ])
    expect(engine.update("tf.split(x, n)", changes, {}).source).toBe("tf.split(x, n)");
});

test("a call that was imported by name brings its module's import when it is rewritten", () => {
  const source = "from torch import arange, chunk\nparts = chunk(arange(10), 3)";
  expect(edited(source, { kind: "cut", index: 0, position: 5 })).toBe(
    "import torch\nfrom torch import arange, chunk\nparts = torch.split(arange(10), [5, 3, 2], dim=0)",
  );
});

test.each([
  [START, { kind: "framework", framework: "numpy" }, undefined],
  [
    "x = np.arange(10)\nnp.split(x, [3, 7])",
    { kind: "mode", mode: "size" },
    "NumPy has no call for this mode",
  ],
  [
    "x = torch.ones(4, 6)\nq, k = x.t().chunk(2)\nout = q + k",
    { kind: "framework", framework: "tfjs" },
    "Undo brings back",
  ],
  [
    "x = torch.arange(12)\na, b = x.chunk(2)\na.view(2, 3)",
    { kind: "framework", framework: "numpy" },
    "may need porting",
  ],
  [
    "x = torch.zeros(4, dtype=torch.half)\nx.chunk(2)",
    { kind: "framework", framework: "numpy" },
    "was float16",
  ],
])("a move to another framework says what else it did: %j", (source, change, words) => {
  expect(engine.update(source, [change], {}).notice).toEqual(words && expect.stringContaining(words));
});
