import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../core/refusal";
import { elementCount } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { printCall } from "../../edit/print";
import { explain } from "../../engine/explain";
import { createEngine } from "../../engine/index";
import { port } from "../../engine/port";
import { FRAMEWORKS, frameworkOf, OFFERED_CALLS } from "../../frameworks/registry";
import { interpret } from "../../snippet/interpret";
import { agree, plainCall, runAtLength } from "../compare/requested-call";
import { snippetOf } from "../reference/samples";
import { bestCallFinder } from "./best-call";

const ported = (source, framework) => {
  const result = port(source, framework);
  if ("refused" in result) throw new Error(result.refused);
  return { ...result, call: result.source.split("\n").at(-1), said: result.caveats.join(" ") };
};
const RANGES = { tf: "tf.range", torch: "torch.arange" };
const on = (length, call) => `x = ${RANGES[call.split(".")[0]] ?? "np.arange"}(${length})\n${call}`;

describe("the choice of call", () => {
  test.each([
    [10, "torch.tensor_split(x, 4)", "numpy", "np.array_split(x, 4, axis=0)"],
    [12, "torch.tensor_split(x, 4)", "numpy", "np.array_split(x, 4, axis=0)"],
    [12, "np.array_split(x, 4)", "torch", "torch.tensor_split(x, 4, dim=0)"],
    [12, "np.split(x, 4)", "tensorflow", "tf.split(x, 4, axis=0)"],
    [12, "np.split(x, 4)", "jax", "jnp.split(x, 4, axis=0)"],
    [12, "np.hsplit(x, 4)", "jax", "jnp.hsplit(x, 4)"],
    [12, "torch.split(x, 4)", "torch7", "torch7.split(x, 4, dim=1)"],
    [12, "torch.split(x, 4)", "onnx", "onnx.SplitToSequence(x, split=4, axis=0)"],
    [12, "torch.split(x, [5, 7])", "jax", "jax.lax.split(x, [5, 7], axis=0)"],
    [12, "torch.split(x, [2, 3, 7])", "numpy", "np.split(x, [2, 5], axis=0)"],
    [12, "paddle.split(x, [2, -1, 3])", "tensorflow", "tf.split(x, [2, -1, 3], axis=0)"],
    [12, "tf.split(x, [2, -1, 3])", "numpy", "np.split(x, [2, -3], axis=0)"],
    [12, "jnp.split(x, [2, 5])", "tensorflow", "tf.split(x, [2, 3, -1], axis=0)"],
    [3, "torch.unbind(x)", "onnx", "onnx.SplitToSequence(x, axis=0, keepdims=0)"],
  ])("on %i, %s becomes in %s %s, for every length", (length, call, framework, expected) => {
    const result = ported(on(length, call), framework);
    expect(result.call).toBe(expected);
    expect(result.said).not.toMatch(/alone|every length/);
  });

  test.each([
    [10, "torch.chunk(x, 4)", "tensorflow", "tf.split(x, [3, 3, 3, 1], axis=0)"],
    [10, "torch.split(x, 3)", "numpy", "np.split(x, [3, 6, 9], axis=0)"],
    [10, "np.split(x, 2.5)", "torch7", "torch7.chunk(x, 2, dim=1)"],
    [40000, "torch.split(x, [1] * 40000)", "numpy", "np.split(x, 40000, axis=0)"],
    [2304, "torch.split(x, 768)", "numpy", "np.split(x, 3, axis=0)"],
    [12, "tf.split(x, [-1, 3])", "tfjs", "tf.split(x, [9, 3], 0);"],
  ])("on %i, %s becomes in %s %s, for that length alone", (length, call, framework, expected) => {
    const result = ported(on(length, call), framework);
    expect(result.call).toBe(expected);
    expect(result.said).toContain("for this length alone");
  });

  test("a call that agrees by luck names a length at which it does not", () => {
    expect(ported(on(12, "torch.chunk(x, 3)"), "numpy").said).toContain(
      "not hold for every length: at 13 it gives 5, 4, 4, while the original gives 5, 5, 3",
    );
  });

  test("a -1 gives way to positions where it would fail on one length", () => {
    // Paddle's -1 must take at least 1, so `paddle.split` would refuse a length of 5.
    const { call, said } = ported(on(12, "tf.split(x, [2, -1, 3])"), "paddle");
    expect(call).toBe("paddle.tensor_split(x, [2, -3], axis=0)");
    expect(said).not.toContain("refused");
  });

  test("an option at its default survives a port to the same framework", () => {
    expect(ported(on(3, "onnx.SplitToSequence(x)"), "onnx").call).toContain("keepdims=1");
  });
});

describe("the snippet", () => {
  test("has imports, the tensor and the original's names", () => {
    const source = "x = torch.arange(12).reshape(2, 6)\nq, k, v = x.tensor_split(3, dim=-1)";
    expect(ported(source, "numpy")).toMatchObject({
      source:
        "import numpy as np\n\nx = np.arange(12).reshape(2, 6)\nq, k, v = np.array_split(x, 3, axis=-1)",
      caveats: [],
      provenance: "Recorded from NumPy 2.5.4.",
    });
  });

  test("drops names that do not fit the pieces", () => {
    expect(ported("x = torch.arange(4)\na, b, c = torch.chunk(x, 3)", "numpy").call).toMatch(/^np\./);
  });

  test("turns slices made by hand into a call", () => {
    expect(ported("x = np.arange(10)\na = x[:3]\nb = x[3:]", "torch").call).toContain(
      "torch.split(x, [3, 7], dim=0)",
    );
  });

  test("says when values are not carried over", () => {
    expect(ported("x = torch.arange(90000).reshape(300, 300).T\nx.chunk(2)", "numpy").said).toContain(
      "random ones",
    );
    expect(ported("x = np.array([0.1, 0.2])\nnp.split(x, 2)", "torch").said).toContain(
      "is float32 here. The new dtype changes",
    );
  });

  test("names what changes", () => {
    const source = on(6, "torch.chunk(x, 2)");
    expect(ported(on(6, "torch.split(x, [2, 4])"), "paddle").said).toContain("copies");
    expect(ported(on(6, "tf.split(x, 2)"), "numpy").said).toContain("are views");
    expect(ported(source, "torch7").said).toMatch(
      /numbered from 1, so this one is 1.*in Lua it is `x:chunk\(2, 1\)`/,
    );
  });
});

test.each([
  [on(6, "np.split(x, [4, 2])"), "tensorflow", "overlap"],
  [on(6, "torch.split(x, [0, 6])"), "itlab", "one is empty"],
  [on(6, "torch.split(x, [1, 2, 3])"), "dfdx", "list"],
  [on(6, "torch.split(x, [1, 5])"), "candle", "list"],
  [on(6, "torch.narrow(x, 0, 1, 2)"), "numpy", "leave part of the axis out"],
  ["x = np.arange(6)\na = x[::2]\nb = x[1::2]", "torch", "step over"],
  [on(6, "torch.unbind(x)"), "mlx", "The axis is kept: each piece is (1,), not ()"],
  [on(7, "np.split(x, 2)"), "torch", "The original is refused"],
  [on(6, "np.split(x, 2)"), "__proto__", "The frameworks are torch, numpy"],
  ["q, k = self.proj(x).chunk(2)", "numpy", "`self.proj(x)`"],
  ["x = 1", "numpy", "split"],
  [on(3e9 + 1, "torch.split(x, 3)"), "tensorflow", "snippet limit of 100 kB"],
  [on(6e7 + 1, "torch.split(x, 3000)"), "numpy", "snippet limit of 100 kB"],
])("%j is refused for %s: %s", (source, framework, reason) => {
  expect(port(source, framework).refused).toContain(reason);
});

test("a billion pieces are ported by formula", () => {
  const source = on(3e9 + 1, "torch.tensor_split(x, 1000000000)");
  expect(ported(source, "numpy").call).toBe("np.array_split(x, 1000000000, axis=0)");
});

const anyCall = fc
  .record({
    call: fc.constantFrom(...OFFERED_CALLS),
    shape: fc.array(fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 0, max: 12 })), {
      minLength: 1,
      maxLength: 3,
    }),
    pick: fc.nat(),
    number: fc.integer({ min: 0, max: 9 }),
    entries: fc.array(fc.integer({ min: -4, max: 8 }), { maxLength: 3 }),
    wildcard: fc.boolean(),
  })
  .map(({ call, shape, pick, number, entries, wildcard }) => {
    const { mode } = call.forms[pick % call.forms.length];
    const axis = call.fixedAxis?.(shape.length) ?? (pick % (2 * shape.length)) - shape.length;
    const sizes = entries.map(Math.abs);
    const rest = shape.at(axis) - sizes.reduce((total, size) => total + size, 0);
    const values = {
      count: number,
      size: number,
      sizes: sizes.toSpliced(pick % (sizes.length + 1), 0, wildcard || !(rest >= 0) ? -1 : rest),
      positions: entries,
      window: [0, number],
    };
    const input = new Tensor(
      { kind: "range", start: 0, step: 1, length: elementCount(shape) },
      "int64",
      shape,
    );
    return plainCall(call, input, axis, { mode, value: values[mode] });
  });

const contents = (source) =>
  [...explain(source).splits.at(-1).pieces].map((piece) => [piece.shape, [...piece.values()].map(Number)]);

test("a ported snippet explains to the same pieces, in every framework", () => {
  const reached = new Set();
  fc.assert(
    fc.property(anyCall, (requested) => {
      const source = snippetOf(requested);
      fc.pre(explain(source).status === "ok");
      for (const { id } of FRAMEWORKS) {
        const result = port(source, id);
        if ("refused" in result) {
          expect(result.refused).toMatch(/^No call of/);
          expect(id).not.toBe(frameworkOf(requested.call).id);
          continue;
        }
        expect(contents(result.source)).toEqual(contents(source));
        expect(explain(result.source).splits.at(-1).line).toBe(result.source.split("\n").length);
        reached.add(`${frameworkOf(requested.call).id} ${id}`);
      }
    }),
    { seed: 3, numRuns: 250 },
  );
  expect(reached.size).toBeGreaterThan(0.8 * FRAMEWORKS.length ** 2);
});

test("a port that is said to hold for every length does, and one said to hold for some does not", () => {
  const lengths = Array.from({ length: 100 }, (_, index) => index + 1);
  fc.assert(
    fc.property(anyCall, (requested) => {
      const trace = interpret(snippetOf(requested));
      const [site] = trace.sites;
      fc.pre(!(site.outcome instanceof Refusal));
      const results = lengths.map((length) => runAtLength(requested, length));
      for (const best of FRAMEWORKS.map(bestCallFinder(trace, site, site.outcome))) {
        if (typeof best === "string" || best.reach === "this") continue;
        const holds = results.every(
          (result, at) => result instanceof Refusal || agree(result, runAtLength(best, lengths[at])),
        );
        expect(holds, printCall(best.call, "x", best.request)).toBe(best.reach === "every");
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("an integer past 32 bits is written out only for a framework whose integers hold it", () => {
  const source = "np.split(np.array([2**40, 1, 2, 3]), 2)";
  expect(port(source, "torch").source).toContain(String(2 ** 40));
  for (const framework of ["jax", "mlx", "tensorflow", "keras"]) {
    const ported = port(source, framework);
    expect(ported.source).not.toContain(String(2 ** 40));
    expect(ported.caveats.join()).toContain("random ones stand in");
  }
});

test.each(["torch", "numpy", "tensorflow", "mlx"])("a constant stays a float in %s", (framework) => {
  for (const made of ["torch.ones(2, 4)", "torch.full((2, 4), 3.0)"]) {
    const { source } = port(`${made}.chunk(2)`, framework);
    expect(explain(source).splits[0].input.dtype, source).toMatch(/^float/);
  }
});

test("a change of dtype is named", () => {
  expect(ported("np.split(np.array([True, False]), 2)", "torch").said).toContain("bool");
});

test.each([
  ["tf.split(hidden, 2)", "hidden"],
  ["tf.split(self.encoder(x), 2)", "self.encoder(x)"],
  ["tf.split(tf.range(4), 2)", "x"],
  ["x = tf.zeros([4, 4])\ntf.split(tf.transpose(x), 2)", "x_in"],
  ["x = x_in = tf.zeros([8])\ntf.split(x[:4], 2)", "x_in_in"],
])("a row for %j cuts %s, and never another of the user's tensors", (source, input) => {
  expect(createEngine().ports(source, {}).rows[0].call.code).toContain(`(${input}, 2`);
});
