import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordedFiles } from "../../files/testing";
import { isData } from "./pasted";

const LANDINGS = ["page", "empty line", "code"];
const texts = recordedFiles().filter(
  ({ name, refuse }) => /\.(txt|csv|tsv)$/.test(name) && !refuse && !/of-scalars|repr-scalar/.test(name),
);

test.each(texts)("$group $name is data", ({ bytes }) => {
  expect(isData(String(bytes), "page")).toBe(true);
  expect(isData(String(bytes), "empty line")).toBe(true);
});

test.each([
  "tensor([1, 2])",
  ">>> x\ntensor([1, 2])",
  "[[1 2]\n [3 4]]",
  "a\tb\n1\t2\n3\t4",
  "sep=;\n1,5;2\n3;4",
  "tensor([0, 1,  ..., 8, 9])",
  `tensor([${"1.0e-3, nan, ".repeat(1000)}1], dtype=torch.float16)`,
])("text %# is data wherever it lands", (text) => {
  expect(LANDINGS.map((landing) => isData(text, landing))).toEqual([true, true, true]);
});

test.each([
  "",
  "12",
  "x = torch.tensor([[1, 2],\n  [3, 4]])",
  "np.array([1, 2])",
  "tensor([1, 2]).chunk(2)",
  "array([1, 2])\nsplit(x, 2)",
  "n = 3\nm = 4",
  "x.split([\n1, 2,\n3, 4\n])",
  "# given x: (2, 3)\n# given n = 2",
  "[a, b]",
  "[e]",
])("%j is code wherever it lands", (text) => {
  expect(LANDINGS.map((landing) => isData(text, landing))).toEqual([false, false, false]);
});

test.each(["[2, 3, 5]", "2, 3, 10", "[[1, 2],\n [3, 4]]", "1, 2,\n3, 4"])(
  "%j is code within a line of code, and data on the page",
  (text) => {
    expect([isData(text, "code"), isData(text, "page")]).toEqual([false, true]);
  },
);

test("a list of sizes stays code on a line of its own", () => {
  expect(isData("[2, 3, 5]", "empty line")).toBe(false);
});

test("no recorded snippet is taken for data", () => {
  const lines = readFileSync(new URL("../../../conformance/cases/pasted.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line).source).filter((code) => isData(code, "page"))).toEqual([]);
});
