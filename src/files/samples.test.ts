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

describe("files that other programs write", () => {
  const open = (name) => openFile(new File([read(`samples/${name}`)], name));

  test.each([
    ["descr-f.npy", "float32"],
    ["descr-float32.npy", "float32"],
    ["descr-uint8.npy", "uint8"],
    ["python2-header.npy", "float32"],
  ])("%s", async (name, dtype) => {
    const counting = [0, 1, 2, 3, 4, 5];
    await expectTensor((await open(name))[0], { shape: [2, 3], dtype, first: counting, last: counting });
  });

  test("an animated PNG says that only one picture is read", async () => {
    expect((await open("apng.png"))[0].remarks).toEqual([expect.stringContaining("animated")]);
    expect((await open("gradient-rgb.png"))[0].remarks).toBeUndefined();
  });

  test("a JPEG with stray bytes gets as far as the browser's decoder", async () => {
    await expect(open("extraneous.jpg")).rejects.toThrow("only in a browser");
  });

  test.each([
    ["photo.webp", "RIFF\x24\0\0\0WEBPVP8 ", "WebP image"],
    ["renamed.jpg", "RIFF\x24\0\0\0WEBPVP8 ", "WebP image"],
    ["weights.npz", "<!DOCTYPE html><title>404</title>", "web page"],
    ["a.gif", "GIF89a\x02\0\x02\0", "GIF image"],
    ["a.bmp", "BMF\0\0\0\0\0\0\x006\0", "BMP image"],
    ["a.pdf", "%PDF-1.7\n1 0 obj", "PDF document"],
    ["model.onnx", "\x08\x09\x12\x07pytorch", "ONNX model"],
    ["a.pkl", "\x80\x04\x95\x05\0", "pickle"],
    ["a.bin", "\x01\x02\0\x03", "binary file"],
    ["a.txt", " (1.0e+00+2.0e+00j)  (3.0e+00-1.0e+00j)", "complex numbers"],
    ["a.csv", "a,b\n1,2\n3,4+1i\n5,6", "complex number in column 2"],
  ])("%s is refused for what it is", async (name, bytes, cause) => {
    await expect(openFile(new File([Buffer.from(bytes, "latin1")], name))).rejects.toThrow(cause);
  });

  test("a table that begins like one of those opens", async () => {
    expect((await openFile(new File(["BMI,age\n22.5,30"], "a.csv")))[0].shape).toEqual([1, 2]);
  });
});
