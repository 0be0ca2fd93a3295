import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { failuresAmong, readCases } from "./check-case";

const folder = new URL("shardings/", import.meta.url);

/** These are written one by one. The other files hold random cases, by the hundred. */
const WRITTEN_CASES = { "dtensor.jsonl": 16 };

test.each(readdirSync(folder))("each device holds what %s recorded", (name) => {
  const cases = readCases(new URL(name, folder));
  const failures = failuresAmong(cases);
  expect(cases.length).toBeGreaterThanOrEqual(WRITTEN_CASES[name] ?? 101);
  expect(failures.slice(0, 8), `${failures.length} of ${cases.length} differ`).toEqual([]);
});
