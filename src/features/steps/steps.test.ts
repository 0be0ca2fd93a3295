import { describe, expect, test } from "vitest";
import { createEngine } from "../../engine/index";
import { explain, follow, renderSvg } from "../../index";
import { interpret } from "../../snippet/interpret";

const engine = createEngine();
const screenOf = (source, view = {}) => engine.update(source, [], view).screen;
function said(source, view) {
  const { headline, detail } = screenOf(source, view).verdict;
  return `${headline} ${detail}`;
}

const IMAGE = "img = torch.arange(96).view(8, 12)\n";
const TILES = `${IMAGE}grid = img.view(2, 4, 3, 4).transpose(1, 2)\ntiles = grid.reshape(-1, 4, 4)`;
const SWIN =
  "x = torch.randn(1, 56, 56, 96)\nw = x.view(1, 8, 7, 8, 7, 96).transpose(2, 3).reshape(-1, 7, 7, 96)\n";
const BOARD = "board = np.arange(24).reshape(4, 6)\n";

test.each([
  [
    TILES,
    "You get 6 tiles, each a 4 × 4 square of `img`. Every element is used once. `reshape` makes a copy",
  ],
  ["x = torch.zeros(2, 3, 12, 12)\ny = x.view(2, 9, 48)", "9 strips of 4 whole rows, not squares"],
  ["x = torch.zeros(15, 3)\ny = x.unfold(0, 8, 6)", "The windows overlap by 2, and the last row is in none"],
  ["x = torch.zeros(1, 2, 6, 6)\ny = F.unfold(x, 3, padding=1)", "36 windows, each a 3 × 3 square of `x`"],
  ["x = torch.zeros(2, 5, 12)\ny = x.view(2, 5, 3, 4).transpose(1, 2)", "3 heads of `x`, each 4 wide"],
  [
    "x = torch.zeros(13)\ny = x.unfold(0, 8, 6)",
    "1 window of `x`, 8 elements. The last 5 elements are in no window.",
  ],
  [SWIN, "64 tiles, each a 7 × 7 square of `x`"],
  [
    `${SWIN}back = w.view(1, 8, 8, 7, 7, 96).transpose(2, 3).reshape(x.shape)`,
    "the same elements in the same places",
  ],
  [`${BOARD}a = board.T\nb = board.reshape(6, 4)`, "first differ at [0, 1], where `a` has `board[1, 0]`"],
  ["q = x.view(B, T, n_head, C // n_head).transpose(1, 2)", "With assumed values, you get 2 heads of `x`"],
  [
    "patches = img.unfold(2, 16, 16).unfold(3, 16, 16)",
    "With assumed values, you get 4 tiles, each a 16 × 16 square",
  ],
  [`${BOARD}y = board.T`, "axes 0 and 1 swapped. It is a view"],
  [`${BOARD}y = np.pad(board, 1)`, "all 24 elements of `board`, with 24 of padding"],
  [
    "a = np.zeros((2, 3))\nb = np.ones((2, 3))\ny = np.stack([a, b], 1)",
    "joins `a` and `b` along a new axis 1",
  ],
  [`${BOARD}y = np.fft.fft(board)`, "Line 2 could not be followed"],
  [
    `${BOARD}n, s = np.vsplit(board, 2)\nnw, ne = np.hsplit(n, 2)\nsw, se = np.hsplit(s, 2)`,
    "4 quadrants of `board`, each (2, 3). `nw`, `ne`, `sw` and `se`",
  ],
  [
    `${BOARD}parts = [np.hsplit(row, 3) for row in np.vsplit(board, 2)]`,
    "6 pieces of `board`, each (2, 2). `[0][0]`, `[0][1]`",
  ],
  [
    `${BOARD}a, b, c, d = board[:2, :3], board[:2, 3:], board[2:, :3], board[2:, 3:]`,
    "4 quadrants of `board`",
  ],
  [`${BOARD}for i in range(2):\n    part = board[2 * i : 2 * i + 2]`, "`part #0` and `part #1`"],
  [
    "north, south = np.vsplit(board, 2)\nnw, ne = np.hsplit(north, 2)\nsw, se = np.hsplit(south, 2)",
    "With assumed values, you get 4 quadrants",
  ],
])("the verdict of %j", (source, words) => expect(said(source)).toContain(words));

test("follow is ok where explain has no split, and unread where the last line is not followed", () => {
  expect([explain(TILES).status, follow(TILES).status]).toEqual(["unread", "ok"]);
  expect(follow(TILES).steps.at(-1)).toMatchObject({ line: 3, operation: "reshape", name: "tiles" });
  expect(follow(`${BOARD}y = np.fft.fft(board)`)).toMatchObject({ status: "unread", error: { line: 2 } });
});

test.each([
  "x = torch.zeros(1, 3, 13, 14)\ny = x.unfold(2, 4, 4).unfold(3, 4, 4)",
  "x = np.arange(12)\ny = np.lib.stride_tricks.sliding_window_view(x, 4)[::3]",
  "x = np.zeros((9, 10))\nh, w = x.shape\ny = x[: h // 4 * 4, : w // 4 * 4].reshape(h // 4, 4, w // 4, 4).swapaxes(1, 2)",
  "y = torch.arange(13).unfold(0, 8, 8)",
  "y = torch.arange(21).unfold(0, 8, 8)",
  "x = torch.zeros(2, 13)\ny = x.unfold(-1, 8, 6)",
  "x = torch.zeros(13)\ny = x.unfold(0, 4, 20)",
  "x = torch.zeros(13, 3)\ny = x.T.unfold(1, 8, 8).transpose(0, 1)",
  "x = torch.zeros(13, 11)\ny = x.unfold(0, 8, 8).unfold(1, 8, 8)",
  "x = torch.zeros(1, 2, 5, 5)\ny = F.unfold(x, 3, stride=3)",
])("the gap of %j is closed by padding", (source) => {
  const { fix } = follow(source).notes.find(({ code }) => code === "gap");
  expect(fix).toContain("pad(");
  expect(follow(fix)).toMatchObject({ status: "ok", notes: [] });
});

test.each(["x.unfold(0, 13, 13)", "x[:8].view(1, 8)", "x.unfold(0, 8, 1)[0]"])(
  "%s leaves no gap",
  (steps) => {
    expect(follow(`x = torch.arange(13)\ny = ${steps}`)).toMatchObject({ status: "ok", notes: [] });
  },
);

test.each([
  [
    "x = torch.zeros(2, 3, 12, 12)\nquick = x.view(2, 9, 48)\nproper = x.reshape(2, 3, 3, 4, 3, 4).permute(0, 2, 4, 1, 3, 5).reshape(2, 9, 48)",
    "quick = x.reshape(2, 3, 3, 4, 3, 4).permute(0, 2, 4, 1, 3, 5).reshape(2, 9, 48)",
  ],
  [
    "x = torch.zeros(1, 3, 6, 6)\ntiles = x.unfold(2, 2, 2).unfold(3, 2, 2)\ntokens = tiles.reshape(1, 9, 12)",
    "tokens = tiles.permute(0, 2, 3, 1, 4, 5).reshape(1, 9, 12)",
  ],
  [
    "img = torch.zeros(8, 12)\na = img.view(6, 4, 4)\nb = img.view(2, 4, 3, 4).transpose(1, 2).reshape(6, 4, 4)",
    "a = img.reshape(2, 4, 3, 4).transpose(1, 2).reshape(6, 4, 4)",
  ],
  [
    "x = torch.zeros(2, 3, 8, 8)\na = x.view(2, 4, 48)\nb = x.unfold(2, 4, 4).unfold(3, 4, 4).permute(0, 2, 3, 1, 4, 5).reshape(2, 4, 48)",
    "a = x.reshape(2, 3, 2, 4, 2, 4).permute(0, 2, 4, 1, 3, 5).reshape(2, 4, 48)",
  ],
  [
    "img = np.zeros((8, 8, 3))\nb = img.reshape(2, 4, 2, 4, 3).swapaxes(1, 2).reshape(4, 4, 4, 3)\na = img.reshape(4, 4, 4, 3)",
    "a = img.reshape(2, 4, 2, 4, 3).transpose(0, 2, 1, 3, 4).reshape(4, 4, 4, 3)",
  ],
])("%j is offered its missing permute", (source, line) => {
  expect(follow(source).notes.find(({ code }) => code === "scrambled").fix).toContain(line);
});

test.each([
  ["a, b = np.vsplit(board, 2)", 2],
  ["a, b, c = np.vsplit(board, 3)", 2],
  ["a, b = torch.hsplit(board, 2)", 2],
  ["a, b = np.dsplit(board, 2)", 3],
])("the unknown of %j is assumed to have %i axes", (source, rank) => {
  const { stop, sites } = interpret(source, { assume: true });
  expect([stop, sites[0].input.tensor.shape.length]).toEqual([undefined, rank]);
});

test("whatever the Tiles mode writes is called tiles, also in a single row or one position thick", () => {
  const start = "x = torch.arange(60).reshape(2, 3, 10)\nparts = torch.chunk(x, 6, dim=-1)";
  const shape = [2, 3, 10];
  const sizesOn = (axis) => [1, 2, 3, 4, 10].filter((size) => size <= shape[axis]);
  const pairs = (ones, others) => ones.flatMap((one) => others.map((other) => [one, other]));
  for (const axes of pairs([0, 1], [1, 2]).filter(([rows, columns]) => rows < columns)) {
    for (const [sizes, remainder] of pairs(pairs(...axes.map(sizesOn)), ["drop", "pad"])) {
      const tiling = { mode: "tiles", axes, sizes, remainder };
      const round = remainder === "drop" ? Math.floor : Math.ceil;
      const count = round(shape[axes[0]] / sizes[0]) * round(shape[axes[1]] / sizes[1]);
      const { screen } = engine.update(start, [{ kind: "tiling", tiling }], {});
      expect(screen.verdict.headline, JSON.stringify(tiling)).toMatch(
        new RegExp(`^You get ${count} tiles?, (each )?a ${sizes.join(" × ")} `),
      );
    }
  }
});

test("a transpose beside a reshape is not taken for tiles", () => {
  expect(follow(`${BOARD}a = board.T\nb = board.reshape(6, 4)`).notes).toEqual([]);
});

test("single positions are one cut, and never renumber other splits", () => {
  const qkv = "qkv = torch.arange(24).reshape(3, 2, 4)\n";
  const boundsOf = (source) =>
    [...explain(source).splits[0].pieces].map(({ bounds: [first], shape }) => [first, shape.length]);
  const thirds = [0, 1, 2].map((start) => [[start, start + 1], 2]);
  expect(boundsOf(`${qkv}q, k, v = qkv[0], qkv[1], qkv[2]`)).toEqual(thirds);
  expect(boundsOf(`${qkv}q, k, v = qkv`)).toEqual(thirds);
  expect(boundsOf(`${BOARD}a, b, c = board[:-2], board[-2], board[-1]`)).toEqual([
    [[0, 2], 2],
    [[2, 3], 1],
    [[3, 4], 1],
  ]);
  const both = `${qkv}q, k, v = qkv\nparts = q.chunk(2)`;
  expect(explain(both).splits.map(({ call }) => call)).toEqual(["torch.chunk"]);
  expect(said(both, { figure: "cut0" })).toContain("`q`, `k` and `v`");
});

test("a view chooses the steps and the colours, also of a file", () => {
  expect(said(TILES, { from: "grid", to: "tiles" })).toContain("in the same order");
  expect(renderSvg(TILES, { colour: "from:0" })).toContain("The colours mark 8 pieces");
  expect(() => renderSvg(TILES, { to: "nothing" })).toThrow('There is no step "nothing"');
  expect(screenOf(TILES).lineShapes.map(({ text }) => text)).toEqual([
    "(8, 12)",
    "(2, 3, 4, 4)",
    "(6, 4, 4)",
  ]);
});

describe.each(["torch", "numpy", "jax", "mlx", "tensorflow", "keras"])("the controls in %s", (framework) => {
  const start = "x = torch.arange(70).reshape(2, 5, 7)\nparts = torch.chunk(x, 6, dim=-1)";
  const tiles = { mode: "tiles", axes: [1, 2], sizes: [2, 3], remainder: "drop" };
  test.each([
    [tiles, [2, 2, 2, 2, 3], "4 tiles, each a 2 × 3 rectangle"],
    [{ ...tiles, remainder: "pad" }, [2, 3, 3, 2, 3], "9 tiles"],
    [{ mode: "windows", axis: 2, size: 3, step: 2 }, [2, 5, 3, 3], "3 windows"],
  ])("write %j, read it back, and return to a split", (tiling, shape, words) => {
    const changes = [
      { kind: "tiling", tiling },
      { kind: "framework", framework },
    ];
    const { source, screen, declined } = engine.update(start, changes, {});
    expect(declined).toBeUndefined();
    expect(follow(source).steps.at(-1).tensor.shape).toEqual(shape);
    expect(screen.verdict.headline).toContain(words);
    expect(screen.controls.tiling).toMatchObject({ cut: tiling, framework });
    const longer = engine.update(source, [{ kind: "length", axis: 2, length: 9 }], {});
    expect(longer.screen.controls.lengths[2].length).toBe(9);
    expect(explain(engine.update(source, [{ kind: "mode", mode: "sizes" }], {}).source).splits).toHaveLength(
      1,
    );
  });
});
