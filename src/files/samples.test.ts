import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openFile } from "./open-file";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const spell = (value) =>
  Object.is(value, -0) ? "-0" : String(typeof value === "boolean" ? Number(value) : value);

async function expectTensor(entry, expected) {
  const loaded = await entry.load();
  const stated = { shape: expected.shape, dtype: expected.dtype ?? "float64" };
  expect(entry).toMatchObject(stated);
  expect(loaded).toMatchObject(stated);
  expect(entry.header).toEqual(expected.header);
  const values = Array.from(loaded.values(), spell);
  expect(values.slice(0, 6)).toEqual(expected.first.map(spell));
  expect(values.slice(-6)).toEqual(expected.last.map(spell));
}

describe("the sample files", () => {
  test.each(Object.entries(JSON.parse(read("samples/expected.json"))))("%s", async (name, expected) => {
    const opening = openFile(new File([read(`samples/${name}`)], name));
    if (expected.refuse) {
      await expect(opening).rejects.toThrow(/object|structured|complex|truncated/.exec(expected.refuse)[0]);
    } else if (expected.tensors) {
      const entries = await opening;
      expect(entries.map((entry) => entry.name).sort()).toEqual(Object.keys(expected.tensors).sort());
      for (const entry of entries) await expectTensor(entry, expected.tensors[entry.name]);
    } else {
      const entries = await opening;
      expect(entries).toHaveLength(1);
      await expectTensor(entries[0], expected);
    }
  });
});
