import { expect, test } from "vitest";
import { createEngine } from "../engine/index";
import { explain } from "../index";
import { ERRANDS } from "./examples";

const repeat = (count, width) => Array(count).fill(width);

/** The widths of an example's pieces, or its status where it gives none. */
const EXPECTED = {
  "Ask for 6 pieces, get 5": repeat(5, 2),
  "11 into 5 by chunk": [3, 3, 3, 2],
  "11 into 5 by chunk2": [3, 2, 2, 2, 2],
  "5 into 10, with empty pieces": [1, 0, 1, 0, 1, 0, 1, 0, 1, 0],
  "A refusal: 10 into 3 in NumPy": "raises",
  "Unstack 2 × 3 into rows": [1, 1],
  "Unstack 2 × 3 into columns": [1, 1, 1],
  "200 into 40, by a size": repeat(40, 5),
  "200 into 40, by a list": repeat(40, 5),
  "Sizes mistaken for cut positions": "raises",
  "Fused QKV, by size 768": repeat(3, 768),
  "Fused QKV, by count 3": repeat(3, 768),
  "QKV in three blocks": [1, 1, 1],
  "QKV with interleaved heads": [1, 1, 1],
  "Grouped-query attention": [4096, 1024, 1024],
  "A line pasted from a model": "needs",
  "An LSTM's four gates": repeat(4, 256),
  GEGLU: [1280, 1280],
  "Rotary embeddings, by halves": [4, 4],
  "Rotary embeddings, by pairs": [4, 4],
  "Mamba-2, with two empty pieces": [0, 0, 1536, 1792, 24],
  "50257 rows on 8 devices": [...repeat(7, 6283), 6276],
  "5 rows on 4 devices": [2, 2, 1],
  "20 samples into 8 micro-batches": [...repeat(6, 3), 2],
  "569 rows into 5 folds": [...repeat(4, 114), 113],
  "10 into 4 in PyTorch": [3, 3, 2, 2],
  "10 into 4 in TensorFlow": "raises",
  "10 into 4 in ONNX": [3, 3, 3, 1],
};

const EXAMPLES = ERRANDS.flatMap(({ examples }) => examples);

test.each(EXAMPLES)("the gallery has a picture for $title", ({ source, view = {} }) => {
  const engine = createEngine();
  expect(engine.miniature(source, view).paths).not.toEqual([]);
  expect(engine.update(source, [], view).screen.unmet).toBeUndefined();
});

test("two layouts of the same pieces have different pictures", () => {
  const [blocks, interleaved] = ["QKV in three blocks", "QKV with interleaved heads"].map((title) =>
    createEngine().miniature(EXAMPLES.find((example) => example.title === title).source, {}),
  );
  expect(blocks.paths).not.toEqual(interleaved.paths);
});

test("no two examples have one title", () => {
  expect(new Set(EXAMPLES.map(({ title }) => title)).size).toBe(EXAMPLES.length);
});

test.each(Object.keys(EXPECTED))("%s", (title) => {
  const { status, splits } = explain(EXAMPLES.find((example) => example.title === title).source);
  const { pieces, axis, input } = splits.at(-1) ?? {};
  const widthOf = ({ shape }) => (shape.length < input.shape.length ? 1 : shape[axis]);
  expect(status === "ok" ? [...pieces].map(widthOf) : status).toEqual(EXPECTED[title]);
});
