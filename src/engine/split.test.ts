import { describe, expect, test } from "vitest";
import { CALLS } from "../frameworks/registry";
import { split, tensor } from "../index";

const matrix = tensor(
  Float32Array.from({ length: 12 }, (_, place) => place),
  [2, 6],
);
const widths = (pieces) => [...pieces].map(({ start, stop }) => stop - start);

describe("split", () => {
  test("takes arguments by position, and keywords in a final object", () => {
    expect(widths(split(matrix, "torch.chunk", 4, -1))).toEqual([2, 2, 2]);
    expect(widths(split(matrix, "np.array_split", 4, { axis: 1 }))).toEqual([2, 2, 1, 1]);
    expect(widths(split(matrix, "onnx.Split", { split: [1, 5], axis: 1, opset: 13 }))).toEqual([1, 5]);
    expect(widths(split(matrix, "tfjs.split", Int32Array.of(2, -1), 1))).toEqual([2, 4]);
  });

  test("gives views that share the data", () => {
    const data = Int16Array.of(0, 1, 2, 3, 4, 5);
    const piece = split(tensor(data, [3, 2], { strides: [1, 3] }), "torch.unbind", 1).at(-1);
    data[4] = 40;
    expect(piece).toMatchObject({ shape: [3], strides: [1], offset: 3, view: true, contiguous: true });
    expect(piece.values()).toEqual(Int16Array.of(3, 40, 5));
  });

  test("has no piece outside its length", () => {
    const pieces = split(matrix, "torch.unbind");
    expect([pieces.at(2), pieces.at(-3)]).toEqual([undefined, undefined]);
  });

  test("throws a refusal with the framework's class, or none where the process dies", () => {
    expect(() => split(matrix, "np.split", 4, 1)).toThrow(
      expect.objectContaining({ raises: "ValueError", name: "ValueError" }),
    );
    expect(() => split(matrix, "onnx.SplitToSequence", { split: 0 })).toThrow(
      expect.objectContaining({ raises: undefined }),
    );
  });

  test("names what is wrong with its own arguments", () => {
    expect(() => split(matrix, "torch.slice", 2)).toThrow(/no call "torch.slice"/);
    expect(() => split([1, 2], "torch.chunk", 2)).toThrow(/must be a tensor/);
    expect(() => split(matrix, "np.array_split", 2 ** 60)).toThrow(/2\^53/);
  });
});

describe("tensor", () => {
  test.each([
    [() => tensor(new Float32Array(5), [2, 3]), /has 6 elements, and the data has 5/],
    [() => tensor(new Float32Array(6), [2, 3], { offset: 1 }), /addresses 1 to 6/],
    [() => tensor(new Float32Array(6), [6], { strides: [-1] }), /addresses -5 to 0/],
    [() => tensor(new Float32Array(6), [2, 3], { strides: [1] }), /one stride per axis/],
    [() => tensor(new Float32Array(6), [-6]), /whole number from 0/],
    [() => tensor(new Float32Array(6), [6], { dtype: "float16" }), /Uint16Array/],
    [() => tensor(new Float32Array(1), Array(65).fill(1)), /limit is 64/],
    [() => tensor([1], [1]), /typed array/],
  ])("refuses a layout that does not fit its data (%#)", (make, message) => {
    expect(make).toThrow(message);
  });

  test("widens 16-bit floats", () => {
    const bits = Uint16Array.of(0x3c00, 0xc000, 0x0001);
    expect(tensor(bits, [3], { dtype: "float16" }).values()).toEqual(Float32Array.of(1, -2, 2 ** -24));
    expect(tensor(bits, [3], { dtype: "bfloat16" }).values()).toEqual(
      Float32Array.of(2 ** -7, -2, 2 ** -133),
    );
  });
});

test("whole numbers by position give what the full binding of arguments gives", () => {
  const x = tensor(new Float32Array(24), [2, 4, 3]);
  const describeSplit = (run) => {
    try {
      return [...run()].map(({ shape, offset, start }) => [shape, offset, start]);
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  const values = [0, 1, 2, -1, [], [2, 2], [1, 3]];
  const longer = (lists) => lists.flatMap((list) => values.map((value) => [...list, value]));
  const one = longer([[]]);
  for (const { name } of CALLS) {
    for (const args of [
      [],
      ...one,
      ...longer(one),
      ...longer([
        [2, 1],
        [1, 4],
      ]),
    ]) {
      const bound = describeSplit(() => split(x, name, ...args, {}));
      expect(
        describeSplit(() => split(x, name, ...args)),
        `${name} ${JSON.stringify(args)}`,
      ).toEqual(bound);
    }
  }
});
