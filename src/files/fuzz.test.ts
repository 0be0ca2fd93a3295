import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openFile } from "./open-file";
import { recordedFiles } from "./testing";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const SAMPLES = new URL("samples/", import.meta.url);
const FILES = [
  ...recordedFiles(),
  ...readdirSync(SAMPLES).map((name) => ({ name, bytes: readFileSync(new URL(name, SAMPLES)) })),
].filter(({ bytes }) => bytes.length < 10_000);

/** The values of each tensor that loads. Anything thrown must be one of our refusals. */
async function outcomeOf(bytes, name) {
  const refusal = (error) => {
    if (!/^(File|Limit)Error$/.test(error.name)) throw error;
  };
  const loads = [];
  for (const entry of (await openFile(new File([bytes], name)).catch(refusal)) ?? []) {
    const loaded = await entry.load().catch(refusal);
    if (!loaded) continue;
    expect(loaded).toMatchObject({ shape: entry.shape, dtype: entry.dtype });
    loads.push(loaded.values().join());
  }
  return loads;
}

const insert = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc
    .constantFrom(...'[]{}(),;."-e9\n\t \0', "\xff\xff\xff\xff", "99999999999", "nan")
    .map((text) => Buffer.from(text, "latin1")),
);
const edits = fc.array(
  fc.record({ at: fc.noBias(fc.nat()), insert, drop: fc.option(fc.nat(4), { freq: 2 }) }),
  { minLength: 1, maxLength: 4 },
);

/** An edit without `drop` overwrites, which keeps a binary file's offsets intact. */
function damaged(bytes, changes) {
  return changes.reduce((now, { at, insert, drop }) => {
    const place = at % (now.length + 1);
    return Buffer.concat([now.subarray(0, place), insert, now.subarray(place + (drop ?? insert.length))]);
  }, bytes);
}

describe.each(["npy", "npz", "safetensors", "png", "jpg", "csv", "txt"])("a damaged .%s", (extension) => {
  const files = FILES.filter(({ name }) => name.endsWith(`.${extension}`));

  test("loads or is refused, and never crashes", { timeout: 200 * RUNS }, async () => {
    const property = fc.asyncProperty(fc.constantFrom(...files), edits, async ({ name, bytes }, changes) => {
      const loads = await outcomeOf(damaged(bytes, changes), name);
      // These have checksums, so what loads is what was saved.
      if (/npz|png/.test(extension))
        expect(await outcomeOf(bytes, name)).toEqual(expect.arrayContaining(loads));
    });
    await fc.assert(property, { seed: 5, numRuns: RUNS });
  });

  if (/csv|txt/.test(extension)) return;
  test("is refused wherever it is cut off", async () => {
    const { name, bytes } = files.findLast(({ refuse }) => !refuse);
    for (let length = 1; length < bytes.length; length++) {
      await expect(openFile(new File([bytes.subarray(0, length)], name))).rejects.toThrow("cut off");
    }
  });
});
