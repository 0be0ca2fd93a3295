import { describe, expect, test } from "vitest";
import { openFile } from "./open-file";
import { recordedFiles } from "./testing";

const SPELLINGS = { inf: "Infinity", "-inf": "-Infinity" };

describe("files saved and printed by the real libraries", () => {
  test.each(recordedFiles())("$group $name", async ({ name, bytes, refuse, shape, dtype, values }) => {
    const loading = openFile(new File([bytes], name)).then(([entry]) => entry.load());
    if (refuse) return expect(loading).rejects.toThrow(refuse);
    if (name.endsWith(".jpg")) return expect(loading).rejects.toThrow("only in a browser");
    const loaded = await loading;
    expect(loaded).toMatchObject({ shape, dtype });
    const read = dtype.endsWith("int64") ? BigInt : (word) => Number(SPELLINGS[word] ?? word);
    expect([...loaded.values()]).toEqual(values.split(" ").filter(Boolean).map(read));
  });
});
