import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { widthOf } from "../partitions/cuts";
import { shardAlong } from "../sharding/sharding";
import { Shards } from "../sharding/shards";
import { arrayTypeOf, bytesPerElement } from "./dtype";
import { tensor } from "./from-data";
import { decodeHalf } from "./half";
import { materialize } from "./materialize";
import { Pieces } from "./pieces";
import { elementCount, unravel } from "./shape";
import { lazyStorage } from "./storage";
import { copiedStorage, Tensor } from "./tensor";

const DTYPES =
  "bool uint8 int8 uint16 int16 uint32 int32 uint64 int64 float16 bfloat16 float32 float64".split(" ");

function cut(input, axis, list, view = true) {
  const counts = new Map();
  for (const bounds of list) counts.set(widthOf(bounds), (counts.get(widthOf(bounds)) ?? 0) + 1);
  const tiles =
    list.every(({ start, step = 1 }, index) => step === 1 && start === (list[index - 1]?.stop ?? 0)) &&
    list.at(-1)?.stop === input.shape[axis];
  const tally = [...counts].map(([width, count]) => ({ width, count }));
  return new Pieces(input, axis, { count: list.length, at: (index) => list[index], tally, tiles }, { view });
}

const every = (width, length) =>
  Array.from({ length: Math.ceil(length / width) }, (_, index) => ({
    start: index * width,
    stop: Math.min(length, (index + 1) * width),
  }));

const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);

/** Random bits, so floats include NaNs with payloads, in an array that starts inside its buffer. */
function noise(dtype, length, seed) {
  const size = bytesPerElement(dtype);
  let state = seed;
  const bytes = new Uint8Array((length + 1) * size).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state & 0x300000 ? state >>> 24 : 0xff;
  });
  return new (arrayTypeOf(dtype))(bytes.buffer, size, length);
}

function plainLoop(view, data) {
  const size = data.BYTES_PER_ELEMENT;
  const source = bytesOf(data);
  const bytes = Buffer.alloc(view.size * size);
  for (let place = 0; place < view.size; place++) {
    const address = view.address(unravel(place, view.shape));
    for (let byte = 0; byte < size; byte++) bytes[place * size + byte] = source[address * size + byte];
  }
  return bytes;
}

const anyAxis = fc.record({
  length: fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: 1, max: 4 }) },
    { weight: 4, arbitrary: fc.integer({ min: 0, max: 40 }) },
    { weight: 1, arbitrary: fc.integer({ min: 60, max: 1100 }) },
  ),
  step: fc.constantFrom(1, 1, 1, 1, 1, 2, -1, 0),
  padding: fc.constantFrom(0, 0, 0, 1),
  order: fc.constantFrom(0, 0, 0, 1, 2),
});

/** Any layout: permuted, stepped, flipped, expanded and padded. */
const anyTensor = fc
  .tuple(fc.constantFrom(...DTYPES), fc.array(anyAxis, { minLength: 1, maxLength: 4 }), fc.nat())
  .filter(([, axes]) => elementCount(axes.map(({ length }) => length + 1)) < 20_000)
  .map(([dtype, axes, seed]) => {
    const strides = [];
    let span = 1;
    let offset = seed % 3;
    for (const axis of [...axes.keys()].sort(
      (one, other) => axes[other].order - axes[one].order || other - one,
    )) {
      const { length, step, padding } = axes[axis];
      strides[axis] = span * step;
      if (step < 0) offset += span * Math.max(length - 1, 0);
      span *= Math.max(length * Math.abs(step), 1) + padding;
    }
    const shape = axes.map(({ length }) => length);
    return tensor(noise(dtype, span + 2, seed), shape, { strides, offset, dtype });
  });

function anyBounds(length) {
  const position = fc.integer({ min: 0, max: length });
  const slice = fc
    .tuple(position, position, fc.constantFrom(1, 1, 2, 3))
    .map(([one, other, step]) => ({ start: Math.min(one, other), stop: Math.max(one, other), step }));
  return fc.oneof(
    fc.constant(every(1, length)),
    fc.integer({ min: 1, max: length + 1 }).map((width) => every(width, length)),
    fc.array(slice, { maxLength: 5 }),
    slice.map((bounds) => [bounds, bounds, bounds]),
  );
}

const anySplit = anyTensor.chain((input) =>
  fc
    .nat(input.shape.length - 1)
    .chain((axis) => anyBounds(input.shape[axis]).map((list) => ({ input, axis, list }))),
);

const copyOf = (input) => new Tensor(copiedStorage(input), input.dtype, input.shape);
const lists = (arrays) => arrays.map((array) => [...array]);
const counting = (dtype, shape) =>
  new Tensor({ kind: "range", length: elementCount(shape), start: 1, step: 2 }, dtype, shape);

describe("materialize", () => {
  test("equals the plain loop, bit for bit, for every dtype, layout and cut", () => {
    const property = fc.property(
      anySplit,
      fc.boolean(),
      fc.boolean(),
      ({ input, axis, list }, lazy, reuse) => {
        const expected = [...cut(input, axis, list)].map((piece) => plainLoop(piece, input.storage.data));
        const total = Buffer.concat(expected).length / bytesPerElement(input.dtype);
        const room = noise(input.dtype, total + 2, 7);
        const copies = materialize(
          cut(lazy ? copyOf(input) : input, axis, list),
          reuse ? room.subarray(1) : undefined,
        );
        expect(copies.map((copy) => bytesOf(copy).toString("hex"))).toEqual(
          expected.map((bytes) => bytes.toString("hex")),
        );
        expect(copies.every((copy) => copy instanceof arrayTypeOf(input.dtype))).toBe(true);
        const untouched = noise(input.dtype, total + 2, 7);
        expect([room[0], room.at(-1)]).toEqual([untouched[0], untouched.at(-1)]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 3000 });
  });

  test("allocates one buffer, of the size of the output", () => {
    const copies = materialize(cut(tensor(new Float32Array(60), [6, 10]), 1, every(4, 10)));
    expect(new Set(copies.map((copy) => copy.buffer)).size).toBe(1);
    expect(copies[0].buffer.byteLength).toBe(240);
  });

  test("keeps a NaN's payload in a small part of a lazy copy", () => {
    const data = new Uint16Array(100).fill(0x7d01);
    const input = copyOf(tensor(data, [100], { dtype: "float16" }));
    expect(lists(materialize(cut(input, 0, [{ start: 3, stop: 5 }])))).toEqual([[0x7d01, 0x7d01]]);
  });

  test("works out counting, constant and joined storages", () => {
    const halves = (input) => lists(materialize(cut(input, 1, every(1, 2))));
    expect(halves(counting("int64", [2, 2])).flat()).toEqual([1n, 5n, 3n, 7n]);
    expect(halves(counting("float16", [1, 2])).flat()).toEqual([0x3c00, 0x4200]);
    const constant = new Tensor({ kind: "constant", length: 6, value: 1 }, "bfloat16", [3, 2]);
    expect(halves(constant).flat()).toEqual(Array(6).fill(0x3f80));
    const squares = lazyStorage(4, [], (address) => address ** 2);
    expect(halves(new Tensor(squares, "int8", [2, 2])).flat()).toEqual([0, 4, 1, 9]);
  });

  test("takes a small piece of a huge tensor", () => {
    const pieces = cut(copyOf(counting("float64", [1e12])), 0, [{ start: 1e11, stop: 1e11 + 2 }]);
    expect(lists(materialize(pieces))).toEqual([[2e11 + 1, 2e11 + 3]]);
  });

  test("refuses unknown values, too much data and too many pieces", () => {
    const unknown = new Tensor({ kind: "unknown", length: 4 }, "float32", [4]);
    expect(() => materialize(cut(unknown, 0, every(2, 4)))).toThrow(/unknown/);
    const whole = { start: 0, stop: 2 ** 28 };
    expect(() => materialize(cut(counting("float32", [2 ** 28]), 0, [whole, whole]))).toThrow(/2 GiB.*1 GiB/);
    const cuts = {
      count: 1e9,
      at: () => ({ start: 0, stop: 0 }),
      tally: [{ width: 0, count: 1e9 }],
      tiles: true,
    };
    expect(() => materialize(new Pieces(counting("int8", [0]), 0, cuts, { view: true }))).toThrow(
      /1,000,000,000 pieces/,
    );
    const batches = new Shards(counting("int8", [0]), shardAlong([0], 0, cuts), false);
    expect(() => materialize(batches)).toThrow(/1,000,000,000 pieces/);
  });

  test("refuses an `into` of the wrong type, too short, or over the source, and writes nothing", () => {
    const room = Float32Array.of(1, 2, 3, 4, 0, 0, 0, 0);
    const input = tensor(room.subarray(0, 4), [2, 2]);
    const pieces = cut(input, 1, every(1, 2));
    for (const wrong of [new Int32Array(4), [0, 0, 0, 0], new DataView(room.buffer), null]) {
      expect(() => materialize(pieces, wrong)).toThrow(/must be a Float32Array/);
    }
    expect(() => materialize(pieces, new Float32Array(3))).toThrow(/4 elements.*has 3/);
    expect(() => materialize(pieces, room.subarray(3))).toThrow(/overlaps/);
    expect(() => materialize(cut(copyOf(input), 1, every(1, 2)), room)).toThrow(/overlaps/);
    materialize(pieces, room.subarray(4));
    expect([...room]).toEqual([1, 2, 3, 4, 1, 3, 2, 4]);
  });
});

describe("values", () => {
  test("gives what looking up each element gives, for views and for copies", () => {
    const property = fc.property(anySplit, fc.boolean(), ({ input, axis, list }, view) => {
      for (const piece of cut(input, axis, list.slice(0, 3), view)) {
        const expected = Array.from({ length: piece.size }, (_, place) =>
          piece.at(unravel(place, piece.shape)),
        );
        expect([...piece.values()]).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });

  test.each(["float16", "bfloat16"])("widens every %s of a large tensor", (dtype) => {
    const bits = Uint16Array.from({ length: 70_001 }, (_, place) => place);
    const values = tensor(bits, [bits.length], { dtype }).values();
    expect(values.every((value, place) => Object.is(value, decodeHalf(bits[place], dtype)))).toBe(true);
  });
});
