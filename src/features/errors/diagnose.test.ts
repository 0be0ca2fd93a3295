import { describe, expect, test } from "vitest";
import { explain } from "../../engine/explain";
import { renderSvg } from "../../engine/render-svg";
import { screenQueries } from "../screen/queries";
import { createSession } from "../session";

const lines = (...texts) => texts.join("\n");
const traceback = (statement, error) =>
  lines(
    "Traceback (most recent call last):",
    '  File "model.py", line 9, in forward',
    `    ${statement}`,
    error,
  );
const wrongSum = (length, axis, sizes) =>
  `RuntimeError: split_with_sizes expects split_sizes to sum exactly to ${length} (input tensor's size at dimension ${axis}), but got split_sizes=[${sizes}]`;
const said = (source) =>
  explain(source)
    .notes.map(({ message }) => message)
    .join(" ");
const update = (source, changes = []) => screenQueries(createSession()).update(source, changes, {});

const QKV = "q, k, v = qkv.split([self.q_size, kv_size, kv_size], dim=-1)";
const SUM = wrongSum(5120, -1, "4096, 1024, 1024");

describe("a last line alone", () => {
  test("is rebuilt as a call with the real numbers", () => {
    expect(explain(SUM)).toMatchObject({
      status: "raises",
      splits: [],
      error: { raises: "RuntimeError", line: 1 },
      rebuilt: "import torch\n\n# given x: (..., 5120)\ntorch.split(x, [4096, 1024, 1024], dim=-1)\n",
    });
  });

  test("draws the axes that it does not give as unknown", () => {
    expect(renderSvg(SUM)).toContain("(..., 5120)");
    expect(renderSvg(wrongSum(900, 2, "30"))).toContain("(?, ?, 900, ...)");
  });

  test("gives way to its snippet when a control changes it", () => {
    const { source, screen } = update(SUM, [
      { kind: "given", text: "x", need: "tensor", answer: "(2, 6144)" },
    ]);
    expect(source).not.toContain("RuntimeError");
    expect(screen.status).toBe("ok");
  });
});

describe("frames", () => {
  test.each([
    ["Python's", traceback(QKV, SUM)],
    [
      "a launcher's, with the message wrapped",
      traceback(QKV, SUM.replace(" at dim", "\nat dim")).replace(/^/gm, "[rank1]: "),
    ],
    [
      "a terminal's, in colour and with CRLF",
      traceback(QKV, `\u001b[31m${SUM}\u001b[0m`).replaceAll("\n", "\r\n"),
    ],
    ["a notebook's", lines("Cell In[3], line 2", "      1 qkv = layer(h)", `----> 2 ${QKV}`, "", SUM)],
    [
      "VS Code's, with no heading",
      lines(`--> [7](vscode:?line=7) ${QKV}`, "    [8](vscode:?line=8) a, b = h.split([n, n, n])", SUM),
    ],
    ["pytest's", lines("    def test():", "        qkv = layer(h)", `>       ${QKV}`, `E       ${SUM}`)],
    ["prose", `I get \`${SUM}\`\nIt comes from \`${QKV}\` in my model.`],
    ["a second copy, cut short", lines(traceback(QKV, SUM), SUM.slice(0, 80))],
  ])("bind the numbers to the user's names: %s", (_, source) => {
    expect(said(source)).toContain("`self.q_size` is 4,096 and `kv_size` is 1,024");
    expect(explain(source).rebuilt).toContain("# given qkv: (..., 5120)");
  });
});

describe("an error with no length", () => {
  const FEWER = "ValueError: not enough values to unpack (expected 6, got 4)";
  const MORE = "ValueError: too many values to unpack (expected 2)";

  test.each([
    [traceback("a, b, c, d, e, f = h.chunk(6, dim=1)", FEWER), "has length 4, 7 or 8"],
    [FEWER, "has length 4, 7 or 8"],
    [traceback("a, b = torch.split(x, n // 2)", MORE), "that length is odd"],
    [traceback("a, b = x.split(x.size(-1) // 2, -1)", MORE), "that length is odd"],
    [traceback("a, b = x.split(2, 1)", MORE), "is longer than 4"],
    [
      traceback("a, b, c = np.hsplit(x, 3)", "ValueError: array split does not result in an equal division"),
      "not a multiple of 3",
    ],
  ])("says what it proves, and draws an example that is marked as one: %#", (source, proof) => {
    const { screen } = update(source);
    expect(said(source)).toContain(proof);
    expect(screen).toMatchObject({
      status: "needs",
      verdict: { tone: "error" },
      figures: [{ assumed: true }],
    });
    expect(explain(screen.pastedError.snippet).status).toBe("raises");
  });

  test("takes a shape that the text states", () => {
    const source = lines(
      "My array has shape (30, 14).",
      traceback("np.hsplit(readings, 3)", "ValueError: array split does not result in an equal division"),
    );
    expect(explain(source)).toMatchObject({
      status: "raises",
      error: { message: expect.stringContaining("14 ÷ 3") },
    });
  });

  test("puts no split in the place of a line that has none", () => {
    const source = traceback("B, C = x.shape", MORE);
    expect(said(source)).toContain("`x` has more than 2 axes");
    expect(explain(source).rebuilt).toBeUndefined();
  });
});

test.each([
  [wrongSum(3072, -1, "4096, 1024, 1024"), "may already be sharded over 2 devices"],
  [wrongSum(197, 1, "98, 98"), "class token"],
  [wrongSum(2304, 1, "0, 1024, 1280, 2304"), "likely running offsets"],
  [SUM, "likely has fewer key and value heads"],
  [wrongSum(576, 0, "24"), "576 is 24 squared"],
  ["RuntimeError: shape '[2, 77, 3, 32, 128]' is invalid for input of size 788480", "4 heads each, not 32"],
  [
    "Fail: Cannot split using values in 'split' attribute. Axis=0 Input shape={6,3,8} NumOutputs=1 Num entries in 'split' (must equal number of outputs) was 1 Sum of sizes in 'split' (must equal size of selected axis) was 1",
    "likely fixed the batch at 1",
  ],
  [lines("torch.zeros(197).split([98, 98])", wrongSum(197, 0, "98, 98")), "class token"],
])("gives the likely cause: %#", (source, cause) => expect(said(source)).toContain(cause));

test.each([
  ["RuntimeError: invalid argument 2: size '[-1 x 27]' is invalid for input with 100 elements", "100 ÷ 27"],
  [
    "RuntimeError: invalid argument 0: Sizes of tensors must match except in dimension 1. Got 16 and 15 in dimension 2",
    "16 and 15 on axis 2",
  ],
  ["RuntimeError: dimension out of range (expected to be in range of [-1, 0], but got 1)", "no axis 1"],
  [
    "RuntimeError: given chunk sizes don't sum up to the tensor's size (sum(chunk_sizes) == 49, but expected 7)",
    "add up to 49",
  ],
  ["ValueError: Split sizes add up to 2936 but got the tensor's size of s21", "their sum, 2,936"],
  ["ValueError: need more than 1 value to unpack", "get 1"],
  [
    "ValueError: Dimension size must be evenly divisible by 2 but is 7\n\tNumber of ways to split should evenly divide the split dimension for 'split' (op: 'Split') with input shapes: [], [?,7] and with computed input tensors: input[0] = <1>.",
    "On axis 1, 7 ÷ 2 leaves 1",
  ],
  [
    "InvalidArgumentError (see above for traceback): Number of ways to split should evenly divide the split dimension, but got split_dim 3 (size = 224) and num_split 3",
    "224 ÷ 3",
  ],
  [
    "ValueError: total size of new array must be unchanged, input_shape = [22], output_shape = [3, 7]",
    "holds 21",
  ],
  ["TypeError: reshape total size must be unchanged, got new_sizes (3, 7) for shape (2, 11).", "22 elements"],
  [
    'EinopsError: Error while processing rearrange-reduction pattern "b c -> c b".\n Input tensor shape: (2, 3, 4). Additional info: {}.\n Expected 2 dimensions, got 3',
    "names 2",
  ],
])("reads an older or rarer wording: %s", (source, fact) => expect(said(source)).toContain(fact));

describe("a pasted failure", () => {
  const RUNS = "q, k, v = torch.zeros(2, 12).chunk(3, -1)";

  test.each([
    traceback("a, b = h.chunk(2)", "RuntimeError: words that nobody recorded"),
    traceback("a, b = h.chunk(2)", "AssertionError"),
    lines(RUNS, "torch.OutOfMemoryError: CUDA out of memory."),
    lines(RUNS, SUM),
    "# Number of ways to split should evenly divide the split dimension, but got split_dim 1 (size = 3) and num_split 2\n`a, b = tf.split(h, 2, 1)`",
  ])("is never drawn as a success: %#", (source) => {
    const { screen } = update(source);
    expect(explain(source)).toMatchObject({ status: expect.stringMatching(/raises|needs/), splits: [] });
    expect(screen.verdict.tone).toBe("error");
    expect(screen.figures.filter(({ pieceCount }) => pieceCount > 0)).toEqual([]);
  });

  test("beside code that runs offers that code alone", () => {
    const { fix } = explain(lines(RUNS, SUM)).notes.find(({ code }) => code === "runs-as-written");
    expect(fix).toBe(`${RUNS}\n`);
  });

  test.each([
    ["a comment", `${RUNS}  # was: ${SUM}`],
    [
      "a docstring",
      lines("def f():", '    """Raises:', "        ValueError: too many values to unpack", '    """', RUNS),
    ],
    ["a handler", lines("try:", `    ${RUNS}`, "except ValueError: pass")],
    ["a string", lines('print("ValueError: too many values to unpack")', RUNS)],
    ["a warning", lines(RUNS, "UserWarning: this will change")],
  ])("is not seen in %s", (_, source) => expect(explain(source).status).toBe("ok"));
});

test.each([
  "IndexError: Dimension out of range (expected to be in range of [-999999999, 1], but got 2)",
  wrongSum(12, 999999999999, "1"),
  "ValueError: dsplit only works on arrays of 0 or more dimensions",
  "RuntimeError: The size of tensor a (8) must match the size of tensor b (6) at non-singleton dimension 99999999999",
  "RuntimeError: shape '[99999999999999999999, 0]' is invalid for input of size 0",
  wrongSum(12, 0, Array(15_000).fill(1).join(", ")),
])("numbers past every limit still get an answer: %#", (source) => {
  expect(update(source).screen.status).toBe("raises");
});

test("a shape with a 0 and a -1 holds nothing", () => {
  expect(said("RuntimeError: shape '[0, -1]' is invalid for input of size 6")).toContain(
    "holds 0, which is 6 too few",
  );
});

test("an unpacking error that gives no count is explained without one", () => {
  const { detail } = update("ValueError: too many values to unpack").screen.verdict;
  expect(detail).toContain("`split` reads its number as the width of each piece");
});

test.each([
  [
    SUM,
    "The sizes add up to 6,144, not 5,120.",
    "Pieces of [4096, 1024, 1024] run 1,024 past the end of the last axis.",
  ],
  [
    "RuntimeError: shape '[4, 6]' is invalid for input of size 22",
    "22 elements do not fit the shape (4, 6).",
    "That shape holds 24, which is 2 too many.",
  ],
  [
    "RuntimeError: only one dimension can be inferred",
    "Only one entry of a shape can be negative, and it must be -1.",
    "",
  ],
])("the detail goes on from the headline, and the first note holds both: %s", (source, headline, rest) => {
  const detail = `${rest} PyTorch raised RuntimeError.`.trim();
  expect(update(source).screen.verdict).toMatchObject({ headline, detail });
  expect(explain(source).notes[0].message).toBe(`${headline} ${rest}`.trim());
});

test.each([
  [
    "NotImplementedError: FSDP does not support uneven sharding on dim 1: torch.Size([4, 1268]) (world size: 6)",
    "(4, 1268)",
  ],
  [
    "RuntimeError: Cannot flatten unevenly sharded tensor: dimension 1 (size 3379) is not evenly divisible by mesh dimension 0 (size 4)",
    "(?, 3379)",
  ],
])("PyTorch's refusal of uneven shards is drawn from its numbers: %s", (source, shape) => {
  expect(update(source).screen.figures).toHaveLength(1);
  expect(renderSvg(source)).toContain(shape);
});
