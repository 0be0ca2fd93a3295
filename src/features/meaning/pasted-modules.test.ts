import { describe, expect, test } from "vitest";
import { explain } from "../../engine/explain";
import { follow } from "../../engine/follow";
import { lines } from "../../snippet/testing";
import { screenOf } from "../screen/screen";
import type { Screen, View } from "../screen/types";
import { createSession } from "../session";

const show = (source: string, view: View = {}): Screen => screenOf(createSession(), source, view);
const shownFigure = (screen: Screen) => screen.otherFigures?.find(({ isShown }) => isShown)?.label;
const codesOf = ({ notes, remarks }: Screen): string[] => [...notes, ...remarks].map(({ code }) => code);

function attention(intoHeads: string, merge = "o.transpose(1, 2).reshape(b, t, d)"): string {
  return lines(
    "class MHA(nn.Module):",
    "    def __init__(self, d_model=512, n_heads=8):",
    "        super().__init__()",
    "        self.h = n_heads",
    "        self.dk = d_model // n_heads",
    ...["q", "k", "v", "o"].map((name) => `        self.w${name} = nn.Linear(d_model, d_model)`),
    "    def forward(self, x):",
    "        b, t, d = x.shape",
    ...["q", "k", "v"].map((name) => `        ${name} = self.w${name}(x).${intoHeads}`),
    "        o = F.scaled_dot_product_attention(q, k, v)",
    `        o = ${merge}`,
    "        return self.wo(o)",
  );
}

const RIGHT_HEADS = "view(b, -1, self.h, self.dk).transpose(1, 2)";
const WRONG = attention("view(b, self.h, t, self.dk)");
const GIVEN = "# given x: (2, 20, 512)\n";

const FUSED = lines(
  "class Attn(nn.Module):",
  "    def __init__(self, dim, heads):",
  "        super().__init__()",
  "        self.heads = heads",
  "        self.qkv = nn.Linear(dim, 3 * dim)",
  "    def forward(self, x):",
  "        B, T, C = x.shape",
  "        q, k, v = self.qkv(x).chunk(3, dim=-1)",
  ...["q", "k", "v"].map((name) => `        ${name} = ${name}.view(B, T, self.heads, -1).transpose(1, 2)`),
  "        y = F.scaled_dot_product_attention(q, k, v)",
  "        return y.reshape(B, T, C)",
  "# given x: (2, 10, 96)",
  "# given dim = 96",
);

describe("a module with no split", () => {
  test("asks for its input, and leads with the scramble on assumed values", () => {
    const screen = show(WRONG);
    expect(screen.needs).toMatchObject([{ text: "x", inputOf: "MHA.forward", suggestion: "(2, 3, 512)" }]);
    expect(screen.verdict.headline).toBe(
      "With assumed values, the shapes are right, but `q`, `k` and `v` have their elements scrambled.",
    );
    expect(screen.figures[0].assumed).toBe(true);
  });

  test("is unread for explain, and followed by follow", () => {
    expect([WRONG, GIVEN + WRONG].map((source) => explain(source).status)).toEqual(["unread", "unread"]);
    expect(follow(WRONG).needs).toEqual([{ text: "x", kind: "tensor" }]);
    const { status, notes } = follow(GIVEN + WRONG);
    expect([status, notes.map(({ code }) => code)]).toEqual(["ok", Array(3).fill("scrambled")]);
  });

  test.each([
    [attention(RIGHT_HEADS), "8 heads of `self.wq(x)`, each 64 wide"],
    [`${attention(RIGHT_HEADS)}\nout = MHA()(torch.randn(2, 20, 512))`, "8 heads of `self.wq(x)`"],
    [
      lines(
        "def window_partition(x, size):",
        "    B, H, W, C = x.shape",
        "    x = x.view(B, H // size, size, W // size, size, C)",
        "    return x.permute(0, 1, 3, 2, 4, 5).reshape(-1, size, size, C)",
      ),
      "4 tiles, each a 4 × 4 square of `x`",
    ],
  ])("shows its most telling reshape when it is right: %#", (source, headline) => {
    const screen = show(source);
    expect(screen.verdict.headline).toContain(headline);
    expect(codesOf(screen)).not.toContain("scrambled");
  });

  test("dims no line that it draws, and offers no split of a function's variable", () => {
    const { skipped, controls } = show("def f(x):\n    x = x.flatten(1)\n    return x.transpose(0, 1)");
    expect([skipped, controls.isUncut]).toEqual([[], false]);
  });

  test("does not take the place of the snippet's own tensor", () => {
    const screen = show(`${WRONG}\nz = torch.zeros(2, 3)`);
    expect([screen.status, screen.verdict.headline]).toEqual(["ok", "`z` has shape (2, 3)."]);
  });

  test("earns no warning from a -1 beside assumed numbers", () => {
    const screen = show(
      "def f(x, heads, size):\n    B, T, C = x.shape\n    return x.view(-1, T, heads, size)",
    );
    expect([screen.figures.length, screen.notes]).toEqual([1, []]);
  });
});

test("a given input does not stand for what unknown branches put in its variable", () => {
  const source = lines(
    "# given x: (2, 3, 8)",
    "def forward(self, x):",
    "    B, N, C = x.shape",
    "    q, k = x.view(B, N, 2, 4).transpose(1, 2), x.chunk(2)",
    "    if self.fused:",
    "        x = q",
    "    else:",
    "        x = q.contiguous()",
    "    return x.transpose(1, 2).reshape(B, N, C)",
  );
  expect(explain(source)).toMatchObject({ status: "ok", notes: [] });
  expect(explain(source.replaceAll("x = q", "x = attend(q)"))).toMatchObject({ status: "ok", notes: [] });
  expect(explain(source.replace("x.transpose(1, 2).reshape(B, N, C)", "x.chunk(2, -1)"))).toMatchObject({
    status: "unread",
    error: { message: expect.stringContaining("`x` depends on a condition") },
  });
});

describe("reshapes after a split", () => {
  test("are said to be unchecked, and one click checks them", () => {
    expect(explain(FUSED)).toMatchObject({ status: "ok", needs: [] });
    const { message, fix } = show(FUSED).remarks.find(({ code }) => code === "unchecked");
    expect(message).toBe(
      "The reshapes on lines 9, 10, 11 and 13 were not checked for scrambled elements: that takes `heads`.",
    );
    expect(fix.source).toBe(`${FUSED}\n# given heads = 2`);
    const checked = show(fix.source);
    expect(checked.verdict.headline).toBe("The shape is right, but line 13 scrambles the elements.");
    expect(codesOf(checked)).not.toContain("unchecked");
  });

  test("get no button where a number would not help", () => {
    const { remarks } = show("a, b = torch.zeros(4, 6).chunk(2)\ny = rotate(a).view(3, 4)");
    expect(remarks.find(({ code }) => code === "unchecked")).toEqual({
      code: "unchecked",
      message: "The reshape on line 2 was not checked for scrambled elements: the shapes there are unknown.",
    });
  });
});

test("a module with a forward is PyTorch's, and one with a __call__ may not be", () => {
  expect(codesOf(show(FUSED))).not.toContain("assumed-framework");
  const called =
    "# given x: (4, 6)\nclass A(nn.Module):\n    def __call__(self, x):\n        return x.split(2)";
  expect(codesOf(show(called))).toContain("assumed-framework");
});

describe("the words on a scramble", () => {
  test("are said once for q, k and v", () => {
    const { verdict, notes } = show(GIVEN + WRONG);
    expect(verdict.detail).toContain(
      "`self.wq(x)`, `self.wk(x)` and `self.wv(x)` are each `(b, t, d_model)`. On lines 13, 14 and 15,",
    );
    expect(notes.map(({ brief }) => brief)).toEqual([verdict.detail, "", ""]);
  });

  test("name an axis that the result has", () => {
    const { verdict } = show(GIVEN + attention(RIGHT_HEADS, "o.reshape(b, -1, self.h * self.dk)"));
    expect(verdict.detail).toContain("so each token now holds values of other tokens.");
  });
});

describe("the fix of a scramble", () => {
  test.each([WRONG, GIVEN + WRONG, `${FUSED}\n# given heads = 6`])(
    "draws the mended reshape: %#",
    (source) => {
      const { fix } = show(source).notes[0];
      const view = { figure: fix.figure };
      const mended = show(fix.source, view);
      expect([shownFigure(mended), mended.notes]).toEqual(["Mended reshape", []]);
      expect(mended.verdict.headline).toMatch(/nothing is scrambled now/i);
      const undone = show(source, view);
      expect([shownFigure(undone), undone.unmet]).toEqual(["Scrambled reshape", undefined]);
      expect(shownFigure(show("y = torch.zeros(6).view(2, 3)", view))).toBe("Steps");
    },
  );

  test("writes no assumed length into the code", () => {
    const { fix } = show(WRONG).notes[0];
    expect(fix.caveat).toBe("It was checked with the assumed values.");
    expect(fix.source).toBe(attention("reshape(b, t, self.h, self.dk).transpose(1, 2)"));
  });

  test("tells the heads from a batch of the same length", () => {
    const start = "B, T, n_heads, head_dim = 2, 5, 2, 4\nx = torch.randn(2, 5, 8)\nq = x.";
    expect(explain(`${start}view(B, n_heads, T, head_dim)`).notes[0].fix).toBe(
      `${start}reshape(B, T, n_heads, head_dim).transpose(1, 2)`,
    );
  });
});

test.each(["y = nn.Linear(512, 64)(x)", "y = x @ torch.randn(512, 3)"])(
  "the input of %s is not said to be in no piece",
  (line) => {
    const { figures } = show(`x = torch.randn(2, 20, 512)\n${line}`);
    const legend = figures[0].scene.layers.flatMap(({ labels }) => labels.map(({ text }) => text));
    expect(legend).toContain("x");
    expect(legend.join(" ")).not.toContain("in no piece");
  },
);

test.each(["distribute_tensor(emb.weight, mesh, [Shard(0)])", "emb.weight.chunk(8)"])(
  "the shape in %s is set by the line that makes the layer",
  (cut) => {
    const source = lines(
      "from torch.distributed.device_mesh import init_device_mesh",
      "from torch.distributed.tensor import distribute_tensor, Shard",
      'mesh = init_device_mesh("cuda", (8,))',
      "emb = nn.Embedding(32003, 4096)",
      `w = ${cut}`,
    );
    expect(show(source).controls.lengths.map(({ lockedAt }) => lockedAt)).toEqual([4, 4]);
  },
);
