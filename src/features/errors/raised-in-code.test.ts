import { describe, expect, test } from "vitest";
import { explain } from "../../engine/explain";
import { renderSvg } from "../../engine/render-svg";
import { screenQueries } from "../screen/queries";
import { createSession } from "../session";

const update = (source, changes = [], view = {}) =>
  screenQueries(createSession()).update(source, changes, view);
const screenOf = (source) => update(source).screen;
const labelsOf = ({ figures }) =>
  figures.flatMap(({ scene }) => scene.layers.flatMap(({ labels }) => labels));
const textsOf = (screen) => labelsOf(screen).map(({ text }) => text);
const causesOf = (source) =>
  explain(source).notes.flatMap(({ code, message }) => (code === "likely-cause" ? message : []));

const SIZE = "RuntimeError: shape '[4, 50, 12, 64]' is invalid for input of size 154000";
const CAT =
  "RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 57 but got size 56 for tensor number 1 in the list.";
const stack = (first, other) =>
  `RuntimeError: stack expects each tensor to be equal size, but got [${first}] at entry 0 and [${other}] at entry 1`;
const VIEW = "RuntimeError: view size is not compatible with input tensor's size and stride";

describe("a reshape that raises in code", () => {
  test.each([
    [
      "x.view(4, 50, 12, 64)",
      "The new shape asks for 12 × 64 = 768, but the last axis of `x` has length 770.",
    ],
    ["x.reshape(4, 7, 7, 770)", "The new shape asks for 7 × 7 = 49, but axis 1 of `x` has length 50."],
    ["x.view(4, 50, 12, -1)", "The last axis of `x` has length 770, which is not a multiple of 12."],
    ["x.unflatten(2, (12, 64))", "The new shape asks for 12 × 64 = 768, but axis 2 of `x` has length 770."],
    [
      'rearrange(x, "b t (h d) -> b h t d", h=12)',
      "Axis 2 of `x` has length 770, which is not a multiple of 12.",
    ],
    ["x.view(200, 768)", "The 154,000 elements of `x` do not fit the shape (200, 768)."],
  ])("says what does not fit: %s", (call, headline) => {
    const screen = screenOf(`x = torch.randn(4, 50, 770)\ny = ${call}`);
    expect(screen).toMatchObject({
      status: "raises",
      verdict: { tone: "error", headline },
      error: { line: 2 },
    });
    expect(textsOf(screen)).toContain("left over");
    expect(textsOf(screen).join()).not.toContain("no piece");
  });

  test("is mended by the shape control", () => {
    const code = "x = torch.randn(4, 50, 770)\ny = x.view(4, 50, 12, 64)";
    expect(screenOf(code).controls.lengths.map(({ length }) => length)).toEqual([4, 50, 770]);
    expect(update(code, [{ kind: "length", axis: 2, length: 768 }]).screen.status).toBe("ok");
  });

  test("keeps the picture and the causes of the paste that it was rebuilt from", () => {
    const pasted = screenOf(SIZE);
    const { snippet } = pasted.pastedError;
    expect(screenOf(snippet).figures[0].scene).toEqual(pasted.figures[0].scene);
    expect(causesOf(snippet)).toEqual(causesOf(SIZE));
    expect(causesOf(SIZE)).toEqual([
      expect.stringContaining("770 for the rest, where the shape asks for 12 × 64 = 768"),
    ]);
  });

  test("says nothing of numbers that are only suggested", () => {
    expect(explain("y = x.view(7, 11, 13)\ny.chunk(2)").notes).toEqual([]);
  });

  test.each([
    ["torch.zeros(32, 16, 6, 6).view(-1, 400)", "each item has 16 × 6 × 6 = 576"],
    ["torch.zeros(4, 197, 8).view(4, 14, 14, 8)", "class token"],
    ["np.zeros(2352).reshape(28, 28)", "3 colour channels"],
  ])("gives the likely cause: %s", (code, cause) =>
    expect(causesOf(code)).toEqual([expect.stringContaining(cause)]),
  );
});

test("a failure with no split speaks of none", () => {
  expect(screenOf("x = torch.zeros(2, 3)\nx.permute(0, 0)").verdict.headline).toBe(
    "Line 2 raises RuntimeError.",
  );
});

describe("tensors that do not agree", () => {
  test.each([
    [
      stack("3, 224, 224", "1, 224, 224"),
      "a has shape (3, 224, 224). b has shape (1, 224, 224). They differ in axis 0: 3 and 1.",
    ],
    [CAT, "They differ in an axis that the error does not name: 57 and 56."],
    [
      "ValueError: all the input array dimensions except for the concatenation axis must match exactly, but along dimension 1, the array at index 0 has size 3 and the array at index 1 has size 2",
      "They differ in axis 1: 3 and 2.",
    ],
    [
      "TypeError: Cannot concatenate arrays with shapes that differ in dimensions other than the one being concatenated: concatenating along dimension 0 for shapes (5, 3), (6, 3), (4, 2).",
      "a has shape (5, 3). b has shape (4, 2). They differ in axis 1: 3 and 2.",
    ],
    [
      "up = torch.zeros(1, 8, 56, 56)\nskip = torch.zeros(1, 4, 57, 56)\ntorch.cat([up, skip], dim=1)",
      "up has shape (1, 8, 56, 56). skip has shape (1, 4, 57, 56). They differ in axis 2: 56 and 57.",
    ],
    [
      "p = np.zeros((2, 3))\nq = np.zeros((2, 5))\nnp.stack([p, p, q], axis=1)",
      "p has shape (2, 3). q has shape (2, 5). They differ in axis 1: 3 and 5.",
    ],
    [
      "p = torch.zeros(2, 1, 7)\nq = torch.zeros(5, 8)\np + q",
      "p has shape (2, 1, 7). q has shape (5, 8). They differ in axis -1: 7 and 8.",
    ],
    [
      "p = torch.zeros(2, 7)\ntorch.cat([p, p[0]])",
      "p has shape (2, 7). p[0] has shape (7,). They differ in the number of axes: 2 and 1.",
    ],
    [
      "np.array([np.zeros(3), np.zeros(4)])",
      "first has shape (3,). other has shape (4,). They differ in axis 0: 3 and 4.",
    ],
  ])("are both drawn, with what differs: %#", (source, description) => {
    expect(screenOf(source)).toMatchObject({
      status: "raises",
      figures: [{ scene: { description }, assumed: false }],
    });
  });

  test("a paste has no controls and no remarks on the snippet's unknown axes", () => {
    expect(screenOf(CAT)).toMatchObject({ controls: undefined, remarks: [] });
  });

  test("an axis that the error does not name stays marked as assumed in its snippet", () => {
    const { verdict, figures } = screenOf(explain(CAT).rebuilt);
    expect(figures).toMatchObject([{ assumed: true }]);
    expect(verdict.detail).toContain("assumed that axis 2 differs");
    expect(causesOf(explain(CAT).rebuilt)).toEqual(causesOf(CAT));
    expect(screenOf(explain(stack("3, 8", "4, 8")).rebuilt).figures).toMatchObject([{ assumed: false }]);
  });

  test.each([
    [CAT, ["U-Net", "pieces of one split"]],
    [stack("3, 224, 224", "1, 224, 224"), ["greyscale"]],
    [stack("224, 224, 3", "224, 224, 4"), ["RGBA"]],
    [stack("3, 224, 224", "3, 180, 240"), ["resize or pad"]],
    [stack("12", "17"), ["sequences of different lengths"]],
  ])("get the usual causes: %s", (source, causes) => {
    expect(causesOf(source)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });

  test("are drawn as their split where the failing line holds one", () => {
    const error = "ValueError: setting an array element with a sequence.";
    expect(explain(`np.array(np.array_split(data, 8))\n${error}`).notes[0].message).toContain(
      "The pieces are uneven",
    );
  });

  test("are not taken for the cause of a pasted error of another kind", () => {
    const { verdict } = screenOf(`torch.zeros(6).view(4)\n${CAT}`);
    expect(verdict.headline).toContain("57 and 56");
  });
});

describe("a view that fails", () => {
  test("is shown on a transpose, which stays marked as assumed once the shape is answered", () => {
    expect(explain(VIEW).rebuilt).toContain("y = x.transpose(-2, -1)\ny.view(-1)");
    const { source, screen } = update(VIEW, [
      { kind: "given", text: "x", need: "tensor", answer: "(2, 5, 6)" },
    ]);
    expect(source).toContain("# given x: (2, 5, 6)");
    expect(screen.figures).toMatchObject([{ assumed: true }]);
    expect(renderSvg(source)).toContain("Part of this code is assumed.");
    expect(screenOf(source.replace(/# splitscope assumed.*/, "")).figures).toMatchObject([
      { assumed: false },
    ]);
  });

  test("after the user's own permute draws that step, and is mended with reshape", () => {
    const code = "x = torch.zeros(2, 3, 4)\ny = x.permute(0, 2, 1).view(2, -1)";
    expect(screenOf(code).figures[0].scene.description).toContain("of shape (2, 4, 3)");
    expect(explain(code).notes).toMatchObject([{ code: "view-fails", fix: code.replace("view", "reshape") }]);
  });
});
