import { describe, expect, test } from "vitest";
import { explain } from "../src/index";
import { checkCase, readCases } from "./check-case";

const casesIn = (name) => readCases(new URL(`python/${name}.jsonl`, import.meta.url));

/** How a case differs from its recording without saying that it is not known. */
function silentDifferences(recorded) {
  const { status, notes } = explain(recorded.source);
  if (status === "needs" || status === "unread" || notes.some(({ code }) => code === "assumed-path"))
    return [];
  return checkCase(recorded).filter((difference) => !difference.includes('values: got "unknown"'));
}

const agrees = (recorded) => checkCase(recorded).length === 0;

// Saying "not known" of everything would never be wrong either, so each file has a least number that must agree.
describe.each([
  ["traps", 62],
  ["pitfalls", 118],
  ["pitfalls-numpy", 1],
  ["models-torch", 25],
  ["models-numpy", 4],
  ["reports-torch", 28],
  ["reports-numpy", 13],
  ["reports-jax", 3],
  ["reports-tensorflow", 3],
  ["reports-mlx", 1],
  ["ordinary", 113],
  ["everyday", 88],
  ["held-out/everyday-torch", 63],
  ["held-out/everyday-numpy", 31],
  ["held-out/everyday-jax", 11],
  ["held-out/traps-torch", 52],
  ["held-out/traps-numpy", 30],
  ["held-out/traps-jax", 12],
])("%s.jsonl", (name, least) => {
  const cases = casesIn(name);

  test("each case agrees with Python, or says that it is not known", () => {
    expect(cases.flatMap((each) => silentDifferences(each).map((text) => `${each.id}: ${text}`))).toEqual([]);
  });

  test(`at least ${least} agree`, () => {
    expect(cases.filter(agrees).length).toBeGreaterThanOrEqual(least);
  });
});

test("a wrong result with no warning is noticed", () => {
  const recorded = { source: "torch.arange(6).chunk(2)", expect: { raises: "TypeError" } };
  expect(silentDifferences(recorded)).not.toEqual([]);
});
