import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readCases } from "./check-case";
import { checkChains } from "./check-chain";

const folder = new URL("chains/", import.meta.url);

test.each(readdirSync(folder))("the random chains in %s are mostly understood, and never wrongly", (name) => {
  const cases = readCases(new URL(name, folder));
  const { understood, failures } = checkChains(cases);
  expect(failures.slice(0, 8), `${failures.length} differ`).toEqual([]);
  expect(understood / cases.length).toBeGreaterThan(0.6);
});
