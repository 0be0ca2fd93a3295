import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cutPartition } from "../../core/partitions/partition";
import { cutsFromBounds, cutsFromRuns } from "../../core/rules/make-cuts";
import { Pieces } from "../../core/tensor/pieces";
import { rowMajorStrides, unravel } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { split } from "../../engine/split";
import { labelBox } from "../labels";
import { fillOf } from "../looks";
import { layoutSplit } from "./layout-split";

const counting = (shape, strides, offset) =>
  new Tensor({ kind: "range", length: 2 ** 53, start: 3, step: 1 }, "int64", shape, strides, offset);
const unknown = (shape) => new Tensor({ kind: "unknown", length: 0 }, "float32", shape);

function subjectOf(input, pieces, rest = {}) {
  const { names = [], axis = pieces?.axis, attempt } = rest;
  const cuts = pieces?.cuts ?? attempt;
  const pieceName = (index) => names[index] ?? `[${index}]`;
  return {
    name: "x",
    input,
    pieces,
    axis,
    partition: cuts && cutPartition(axis, cuts),
    axes: [],
    pieceName,
    marks: new Map(),
    draggable: true,
    ...rest,
  };
}

const sceneOf = (input, call, args, rest, width = 1000) =>
  layoutSplit(subjectOf(input, split(input, call, ...args), rest), width);
const textsOf = (layers) => layers.flatMap(({ labels }) => labels.map(({ text }) => text));
const piecesOf = (scene) => scene.layers.filter(({ piece }) => piece);
const cellsOf = (scene) => scene.layers.flatMap(({ cells }) => cells);

describe("known pictures", () => {
  test("a small tensor is drawn whole, beside its pieces and the one that was never made", () => {
    const scene = sceneOf(counting([2, 3, 10]), "torch.chunk", [6, -1], { expected: 6 });
    expect(cellsOf(scene)).toHaveLength(120);
    expect(piecesOf(scene).map(({ piece }) => piece.index)).toEqual([0, 1, 2, 3, 4]);
    expect(textsOf(scene.layers.slice(-1))).toEqual(["[5]", "never", "made"]);
    expect(scene.handles.map(({ least, position, most }) => [least, position, most])).toEqual([
      [0, 2, 4],
      [2, 4, 6],
      [4, 6, 8],
      [6, 8, 10],
    ]);
    const lit = cellsOf(scene).filter(({ element }) => element === 15);
    expect(lit.map(({ reading }) => reading)).toEqual(
      Array(2).fill("x[0, 1, 5] is [2][0, 1, 1] · value 18 · storage 15"),
    );
    expect(lit[0].y).toBe(lit[1].y);
  });

  test.each([300, 1000])("q, k and v are three labelled pieces in one line at %i px", (width) => {
    const scene = sceneOf(
      unknown([12, 1024, 2304]),
      "torch.split",
      [768, 2],
      { names: ["q", "k", "v"] },
      width,
    );
    const names = piecesOf(scene).map(({ labels }) => labels[0]);
    expect(names.map(({ text, y }) => [text, y])).toEqual(["q", "k", "v"].map((name) => [name, names[0].y]));
    expect(textsOf(scene.layers).join(" ")).toMatch(/to scale.*\(12, 1024, 768\) 768:1536/);
  });

  test.each([640, 700, 760])(
    "pieces that do not fit beside the input go under it in one line at %i px",
    (width) => {
      const scene = sceneOf(counting([2, 3, 10]), "torch.chunk", [6, -1], { expected: 6 }, width);
      const names = scene.layers.slice(-6).map(({ labels }) => labels[0]);
      expect(names.map(({ text, y }) => [text, y])).toEqual(
        names.map((_, index) => [`[${index}]`, names[0].y]),
      );
    },
  );

  test("a piece 24 wide stays legible beside one 1,792 wide", () => {
    const scene = sceneOf(unknown([1, 2048, 3352]), "torch.split", [[0, 0, 1536, 1792, 24], 2]);
    const [empty, , , wide, thin] = piecesOf(scene);
    expect(textsOf([empty])).toContain("empty");
    expect(thin.cells).toHaveLength(wide.cells.length);
    expect(textsOf([thin])).toContain("20 more");
  });

  const heightOf = ({ cells }) => Math.max(...cells.map(({ y, height }) => y + height)) - cells[0].y;
  const widthOf = ({ cells }) => Math.max(...cells.map(({ x, width }) => x + width)) - cells[0].x;

  test.each([
    [[768, 512], [512, 128, 128], 0, heightOf],
    [[8, 900, 64], [600, 300], 1, heightOf],
    [[2048, 6144], [4096, 1024, 1024], 1, widthOf],
  ])("the pieces of %j cut into %j are to scale", (shape, sizes, axis, sizeOf) => {
    const drawn = piecesOf(sceneOf(unknown(shape), "torch.split", [sizes, axis])).map(sizeOf);
    expect(drawn[0] / drawn[1] / (sizes[0] / sizes[1])).toBeCloseTo(1, 1);
  });

  test.each([
    [[24, 4], 3, 192],
    [[40, 10], 4, 400],
    [[100], 4, 100],
  ])("%j in %i pieces folds nothing, and uses most of the width", (shape, count, cells) => {
    const scene = sceneOf(counting(shape), "torch.chunk", [count, 0], {}, 900);
    expect(cellsOf(scene)).toHaveLength(cells);
    expect(scene.width).toBeGreaterThan(600);
  });

  test.each([[[1, 224, 224, 3]], [[1, 56, 56, 96]], [[1, 4, 4, 2]]])(
    "%j cut along H has H down and W across",
    (shape) => {
      const [{ cells }] = piecesOf(sceneOf(unknown(shape), "torch.chunk", [2, 1]));
      const [corner] = cells;
      const across = cells.find(({ x, y }) => y === corner.y && x > corner.x);
      const down = cells.find(({ x, y }) => x === corner.x && y > corner.y);
      expect([across, down].map(({ element }) => unravel(element, shape))).toEqual([
        [0, 0, 1, 0],
        [0, 1, 0, 0],
      ]);
    },
  );

  test("Play takes each cell from its place in the input to its piece, one piece at a time", () => {
    const { motion, layers } = sceneOf(counting([2, 6]), "torch.chunk", [3, 1], { names: ["q", "k", "v"] });
    expect(motion.stops.map(({ label }) => label)).toEqual(["x", "q", "k", "v"]);
    const [start, end] = layers.flatMap(({ cells }) => cells).filter(({ text }) => text === "5");
    const { places } = motion.movers.find(({ text }) => text === "5");
    expect(places.map(({ x }) => x)).toEqual([start.x, start.x, end.x]);
  });

  test("a billion pieces are asked about only a few times", () => {
    const input = counting([1000, 1e9]);
    const cuts = cutsFromRuns(1e9, [1, 1e9]);
    let asked = 0;
    const counted = { ...cuts, at: (index) => ++asked && cuts.at(index) };
    const scene = layoutSplit(subjectOf(input, new Pieces(input, 1, counted, { view: true })), 1000);
    expect(piecesOf(scene).at(-1).piece.index).toBe(1e9 - 1);
    layoutSplit(
      subjectOf(counting([7]), undefined, { axis: 0, attempt: { ...counted, tiles: false } }),
      1000,
    );
    expect(asked).toBeLessThan(3000);
  });

  test("an unstacked piece is drawn and read without its axis", () => {
    const [, second] = piecesOf(sceneOf(counting([2, 3]), "torch.unbind", [1]));
    expect(new Set(second.cells.map(({ y }) => y)).size).toBe(1);
    expect(second.cells[1].reading).toMatch(/^x\[1, 1\] is \[1\]\[1\] /);
  });

  const row = counting([2, 10]);
  test.each([
    ["left over", subjectOf(row, undefined, { axis: 1, attempt: cutsFromRuns(10, [3, 3]) })],
    ["2 past the end", subjectOf(row, undefined, { axis: 1, attempt: cutsFromRuns(10, [4, 3]) })],
    ["its axes are 0 to 1", subjectOf(row)],
    ["a scalar has no axis", subjectOf(counting([]))],
    ["in more than one piece", subjectOf(row, split(row, "torch.tensor_split", [6, 3], 1))],
    ["in no piece", subjectOf(row, split(row, "torch.narrow", 1, 2, 5))],
    [
      "in no piece",
      subjectOf(row, undefined, { axis: 1, attempt: cutsFromBounds(10, [{ start: 8, stop: 13 }]) }),
    ],
    ["no pieces come back", subjectOf(counting([0, 3]), split(counting([0, 3]), "torch.unbind", 0))],
    ["element numbers", subjectOf(unknown([4]), split(unknown([4]), "torch.chunk", 2))],
  ])("the legend says “%s” when, and only when, that is so", (words, subject) => {
    expect(textsOf(layoutSplit(subject, 1000).layers).join()).toContain(words);
    expect(textsOf(sceneOf(row, "torch.chunk", [2, 1]).layers).join()).not.toContain(words);
  });

  test("the input alone gives nothing away", () => {
    const scene = layoutSplit(subjectOf(row, undefined, { uncut: true }), 1000);
    expect(cellsOf(scene)).toHaveLength(20);
    expect(JSON.stringify(scene)).not.toMatch(/piece|axes|"stroke":"ink"/);
  });
});

const lengths = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: 1, max: 6 }) },
  { weight: 4, arbitrary: fc.integer({ min: 0, max: 40 }) },
  { weight: 3, arbitrary: fc.constantFrom(128, 2304, 1e6, 1e12) },
);
const words = fc.constantFrom(
  "q",
  "heads",
  "self.a_rather_long.projection(of_the_hidden_states, and_more)",
  "值值值值值值值值值",
);

/** Any tensor, cut in any way, at any width. */
const cases = fc
  .record({
    shape: fc.oneof(
      { weight: 9, arbitrary: fc.array(lengths, { minLength: 1, maxLength: 4 }) },
      { weight: 2, arbitrary: fc.array(lengths, { maxLength: 7 }) },
      {
        weight: 1,
        arbitrary: fc.array(fc.constantFrom(1, 1, 2), { minLength: 8, maxLength: 64, size: "max" }),
      },
    ),
    pick: fc.nat(63),
    kind: fc.constantFrom("chunk", "tensor_split", "unbind", "positions", "slices", "attempt", "alone"),
    count: fc.oneof(fc.integer({ min: 1, max: 7 }), fc.constantFrom(2, 3, 12, 40, 1000, 1e9)),
    shares: fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 5 }),
    reversed: fc.boolean(),
    name: words,
    names: fc.array(words, { maxLength: 3 }),
    axes: fc.array(fc.record({ name: words }), { maxLength: 3 }),
    marked: fc.option(fc.nat(8)),
    width: fc.oneof(fc.constant(300), fc.integer({ min: 300, max: 1400 })),
  })
  .filter(({ shape }) => shape.reduce((size, length) => size * (length || 1), 1) < 2 ** 52)
  .map(({ shape, pick, kind, count, shares, reversed, marked, width, ...rest }) => {
    const input = counting(shape, reversed ? rowMajorStrides(shape.toReversed()).reverse() : undefined, 5);
    const axis = shape.length ? pick % shape.length : undefined;
    const length = shape[axis];
    const positions = shares.map((share) => Math.floor((share * length) / 12));
    const slices = positions.map((start, at) => ({
      start,
      stop: Math.max(start, positions[at + 1] ?? length),
      step: 1 + (count % 3),
    }));
    const pieces = {
      chunk: () => split(input, "torch.chunk", count, axis),
      tensor_split: () => split(input, "torch.tensor_split", count, axis),
      unbind: () => split(input, "torch.unbind", axis),
      positions: () => split(input, "torch.tensor_split", positions, axis),
      slices: () => new Pieces(input, axis, cutsFromBounds(length, slices), { view: true }),
    }[axis === undefined ? "alone" : kind]?.();
    const attempt =
      kind === "attempt" && axis !== undefined
        ? cutsFromRuns(length, [Math.min(positions[0], 1e6), count])
        : undefined;
    const marks = new Map(marked === null ? [] : [[marked, "narrower than all the others"]]);
    const subject = subjectOf(input, pieces, {
      ...rest,
      axis,
      attempt,
      marks,
      expected: kind === "chunk" ? count : undefined,
    });
    return { subject, width, scene: () => layoutSplit(subject, width) };
  });

function holds(law) {
  fc.assert(
    fc.property(cases, ({ subject, width, scene }) => law(scene(), subject, width)),
    { seed: 20, numRuns: 600, endOnFailure: true },
  );
}

function collisions(boxes) {
  return boxes.flatMap((box, place) =>
    boxes
      .slice(0, place)
      .filter(
        ({ x, y, width, height }) =>
          Math.min(box.x + box.width - x, x + width - box.x, box.y + box.height - y, y + height - box.y) >
          0.01,
      )
      .map((other) => [other, box]),
  );
}

const labelsOf = (scene) =>
  scene.layers.flatMap(({ labels }) => labels.map((label) => ({ ...labelBox(label), text: label.text })));
const gripsOf = (scene) => scene.handles.map(({ x, y }) => ({ x: x - 12, y: y - 12, width: 24, height: 24 }));
const startsOf = ({ path }) =>
  [...path.matchAll(/M([^ ]+) ([-\d.]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
    width: 0,
    height: 0,
  }));
const contains = (outer, inner) =>
  inner.x >= outer.x - 0.5 &&
  inner.y >= outer.y - 0.5 &&
  inner.x + inner.width <= outer.x + outer.width + 0.5 &&
  inner.y + inner.height <= outer.y + outer.height + 0.5;

describe("every scene", () => {
  test("is bounded, with nothing outside it", () =>
    holds((scene, _, width) => {
      expect(scene.width).toBeLessThanOrEqual(width);
      expect(scene.height).toBeLessThanOrEqual(width < 560 ? 1300 : 800);
      expect(cellsOf(scene).length).toBeLessThanOrEqual(1000);
      const paths = scene.layers.flatMap((layer) => layer.paths.flatMap(startsOf));
      const boxes = [...cellsOf(scene), ...labelsOf(scene), ...gripsOf(scene), ...paths];
      expect(boxes.filter((box) => !contains({ ...scene, x: 0, y: 0 }, box))).toEqual([]);
    }));

  test("keeps labels, cells and grips clear of one another", () =>
    holds((scene) => {
      const cells = cellsOf(scene);
      const outside = labelsOf(scene).filter((label) => !cells.some((cell) => contains(cell, label)));
      expect(collisions(labelsOf(scene))).toEqual([]);
      expect(collisions([...cells, ...outside, ...gripsOf(scene)])).toEqual([]);
    }));

  test("draws the first and last pieces, each piece once, and cells on both sides of every cut", () =>
    holds((scene, { input, pieces }) => {
      const drawn = piecesOf(scene).map(({ piece }) => piece.index);
      expect(new Set(drawn).size).toBe(drawn.length);
      expect([drawn[0], drawn.at(-1)]).toEqual(
        pieces?.length ? [0, pieces.length - 1] : [undefined, undefined],
      );
      if (input.size === 0) return;
      for (const { piece, cells } of piecesOf(scene)) {
        const { start, stop, step = 1 } = pieces.cuts.at(piece.index);
        const ends = stop > start ? [start, stop - 1 - ((stop - 1 - start) % step)] : [undefined, undefined];
        const positions = cells.map(({ position }) => position).sort((first, second) => first - second);
        expect([positions[0], positions.at(-1)]).toEqual(ends);
      }
      const positions = new Set(cellsOf(scene).map(({ position }) => position));
      for (const { position } of scene.handles) {
        const inside = [position - 1, position].filter((at) => at >= 0 && at < input.shape[pieces?.axis]);
        expect(inside.filter((at) => !positions.has(at))).toEqual([]);
      }
    }));

  test("gives each cell its true value, address, piece and colour", () =>
    holds((scene, { input, pieces, axis }) => {
      for (const { piece, cells, labels, paths } of scene.layers) {
        for (const cell of cells.filter((_, place) => place % 7 === 0)) {
          const index = unravel(cell.element, input.shape);
          const address = 5 + index.reduce((total, position, at) => total + position * input.strides[at], 0);
          expect([cell.address, cell.position]).toEqual([address, index[axis] ?? 0]);
          expect(cell.reading).toContain(`value ${address + 3} · storage ${address}`);
          const text = labels.find((label) => contains(cell, labelBox(label)))?.text;
          if (text?.includes("e")) expect(Number(text) / (address + 3)).toBeCloseTo(1, 0);
          else if (text) expect(text).toBe(String(address + 3));
          if (!pieces) continue;

          const isIn = ({ start, stop, step = 1 }) =>
            cell.position >= start && cell.position < stop && (cell.position - start) % step === 0;
          const candidates = piece ? [piece.index] : piecesOf(scene).map((layer) => layer.piece.index);
          const owner = candidates.find((at) => isIn(pieces.cuts.at(at)));
          if (piece) expect(owner).toBe(piece.index);
          if (!piece && candidates.length < pieces.length) continue;
          const solid = paths.find(
            (shape) =>
              !shape.opacity &&
              shape.fill?.endsWith("fill") &&
              startsOf(shape).some((start) => contains(cell, start)),
          );
          expect(solid?.fill).toBe(owner === undefined ? undefined : fillOf(owner));
          if (owner === undefined || !pieces.cuts.tiles) continue;
          const inner = cell.reading.match(/ is .*?(?:\[([\d, ]+)\])? · value/)[1];
          expect(pieces.at(owner).at(inner?.split(", ").map(Number) ?? [])).toBe(address + 3);
        }
      }
    }));
});

describe("blocks in 3D", () => {
  const blocksOf = (shape, call, args, width = 900) => {
    const input = counting(shape);
    return layoutSplit(subjectOf(input, split(input, call, ...args)), width, "blocks");
  };

  test.each([
    [0, [1, -1]],
    [1, [0, 1]],
    [2, [1, 0]],
  ])(
    "a block comes apart along axis %i, and Play starts each piece from its place in the block",
    (axis, way) => {
      const scene = blocksOf([4, 4, 4], "torch.chunk", [2, axis]);
      const [first, second] = piecesOf(scene).sort((one, other) => one.piece.index - other.piece.index);
      expect(["x", "y"].map((key) => Math.sign(second.cells[0][key] - first.cells[0][key]))).toEqual(way);
      const [start] = scene.motion.movers.find(({ layer }) => layer === first).places;
      const [corner] = scene.layers[0].cells;
      expect(first.cells[0].x + start.x).toBeCloseTo(corner.x);
      expect(first.cells[0].y + start.y).toBeCloseTo(corner.y);
    },
  );

  test("other ranks stay a grid", () => {
    const scene = blocksOf([4, 4], "torch.chunk", [2, 0]);
    expect([scene.drawnAs, cellsOf(scene).length]).toEqual([undefined, 32]);
  });

  test("every block fits its width, and each cube is in the piece that holds it", () =>
    fc.assert(
      fc.property(
        cases.filter(({ subject }) => subject.input.shape.length === 3 && subject.pieces),
        ({ subject, width }) => {
          const scene = layoutSplit(subject, width, "blocks");
          expect(scene.width).toBeLessThanOrEqual(width);
          const boxes = [...cellsOf(scene), ...labelsOf(scene)];
          expect(boxes.filter((box) => !contains({ ...scene, x: 0, y: 0 }, box))).toEqual([]);
          for (const { piece, cells } of piecesOf(scene)) {
            const { start, stop } = subject.pieces.cuts.at(piece.index);
            expect(cells.filter(({ position }) => position < start || position >= stop)).toEqual([]);
          }
        },
      ),
      { seed: 3, numRuns: 150, endOnFailure: true },
    ));
});
