import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { everyCallOf, FRAMEWORKS } from "../src/frameworks/registry";
import { explain } from "../src/index";
import { checkCase, failuresAmong, readCases } from "./check-case";

const folder = new URL("cases/", import.meta.url);

test.each(readdirSync(folder).filter((name) => name.endsWith(".jsonl")))("every case in %s holds", (name) => {
  const cases = readCases(new URL(name, folder));
  const failures = failuresAmong(cases);
  expect(cases.length).toBeGreaterThan(0);
  expect(failures.slice(0, 8), `${failures.length} of ${cases.length} differ`).toEqual([]);
});

test("a wrong recording is noticed", () => {
  const source = "x = torch.arange(4)\ntorch.chunk(x, 2)";
  const piece = { shape: [2], values: [0, 1] };
  expect(checkCase({ id: "wrong", source, expect: { pieces: [piece, piece] } })).toEqual([
    "piece 1 values: got [2,3], recorded [0,1]",
  ]);
});

const coveredCalls = new Set(
  readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readCases(new URL(name, folder)))
    // A whole snippet names no call, so its call is the one that it is found to make.
    .map(({ op, source }) => op ?? explain(source).splits.at(-1)?.call),
);

test.each(FRAMEWORKS)("each call of $title has a recorded or read case", (framework) => {
  const calls = everyCallOf(framework);
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.map(({ name }) => name).filter((name) => !coveredCalls.has(name))).toEqual([]);
});
