import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { positionPartition } from "../../core/partitions/partition";
import { ravel, unravel } from "../../core/tensor/shape";
import { interpret } from "../../snippet/interpret";
import { labelBox } from "../labels";
import { fillOf } from "../looks";
import { layoutPair } from "./layout-pair";

/** A snippet's variables `from` and `to`, coloured by these axes of the first of `to`, or else by tensor. */
function subjectOf(source, { from = "x", to = "y", axes, byTensor }) {
  const { nodes } = interpret(source);
  const named = (names) =>
    names.split(" ").map((name) => ({ name, node: nodes.findLast((node) => node.name === name) }));
  const [{ node }] = named(to);
  return {
    from: named(from),
    to: named(to),
    through: nodes
      .slice(nodes.indexOf(named(from)[0].node))
      .filter((step) => !step.name)
      .map((step) => ({ name: step.operation, node: step })),
    keepsValues: true,
    colouring: byTensor
      ? { by: "tensor", nodes: named(byTensor).map((each) => each.node) }
      : { by: "partition", node, partition: positionPartition(node.tensor.shape, axes) },
  };
}

const sceneOf = (source, options, width = 900, drawAs = "grid") =>
  layoutPair(subjectOf(source, options), width, drawAs);
const cellsOf = ({ layers }) => layers.flatMap(({ cells }) => cells);
const textsOf = ({ layers }) => layers.flatMap(({ labels }) => labels.map(({ text }) => text));
const piecesOf = ({ layers }) => layers.filter(({ piece }) => piece);
const readingsOf = (scene) => cellsOf(scene).map(({ reading }) => reading);

const TILES = "x = torch.arange(96).view(8, 12)\ny = x.view(2, 4, 3, 4).transpose(1, 2).reshape(-1, 4, 4)";
const windowsOf = (side, size, channels) =>
  `x = torch.randn(1, ${side}, ${side}, ${channels})
y = x.view(1, ${side / size}, ${size}, ${side / size}, ${size}, ${channels}).permute(0, 1, 3, 2, 4, 5).reshape(-1, ${size}, ${size}, ${channels})`;

describe("a small pair", () => {
  test("tags each tile once, keeps the tiles in their rows, and reads an element alike on both sides", () => {
    const scene = sceneOf(TILES, { axes: [0] });
    const tiles = piecesOf(scene);
    expect(tiles.map(({ piece }) => piece.index)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(tiles[3].cells[0].x).toBe(tiles[0].cells[0].x);
    expect(
      cellsOf(scene)
        .filter(({ element }) => element === 41)
        .map(({ reading }) => reading),
    ).toEqual(Array(2).fill("x[3, 5] is y[1, 3, 1] · value 41"));
  });

  test("plays through each step, in which an element has the place that the step gives it", () => {
    const { motion } = sceneOf(TILES, { axes: [0] });
    expect(motion.stops.map(({ label }) => label)).toEqual(["x", "view", "transpose", "y"]);
    const under = (stop, top, bottom) => {
      const [above, below] = [top, bottom].map(
        (value) => motion.movers.find(({ text }) => text === value).places[stop],
      );
      return above.x === below.x && below.y - above.y < 1.5 * above.height && below.y > above.y;
    };
    expect([under(0, "0", "12"), under(1, "0", "4"), under(2, "0", "12"), under(1, "0", "12")]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("marks and reads elements that are in several windows, and those in none", () => {
    const scene = sceneOf("x = torch.arange(8)\ny = torch.stack([x[0:4], x[2:6]])", { axes: [0] });
    expect(textsOf(scene)).toEqual(expect.arrayContaining(["in more than one piece", "in no piece"]));
    expect(readingsOf(scene)).toEqual(
      expect.arrayContaining(["x[2] is y[0, 2] and y[1, 0] · value 2", "x[7] is left out · value 7"]),
    );
    expect(textsOf(sceneOf(TILES, { axes: [0] })).join()).not.toMatch(/piece/);
  });

  test("marks padding as not from the input", () => {
    const scene = sceneOf("x = torch.arange(6)\ny = F.pad(x, (0, 2)).view(2, 4)", { axes: [0] });
    expect(textsOf(scene)).toContain("added, not from the input");
    expect(readingsOf(scene).at(-1)).toBe("y[1, 3] is not from x · value 0");
  });

  test("draws NHWC windows on H × W, on both sides", () => {
    const scene = sceneOf(windowsOf(4, 2, 3), { axes: [0] });
    const [corner, right] = cellsOf(scene);
    expect([corner.y, right.reading]).toEqual([right.y, expect.stringMatching(/^x\[0, 0, 1, 0\]/)]);
    expect(
      piecesOf(scene)[0]
        .cells.slice(0, 4)
        .map(({ text }) => text),
    ).toEqual(["0", "3", "12", "15"]);
  });

  test("colours a join by its sources", () => {
    const source = "a = torch.arange(4).view(2, 2)\nb = torch.arange(2).view(2, 1)\ny = torch.cat([a, b], 1)";
    const [first, second] = piecesOf(sceneOf(source, { from: "a b", byTensor: "a b" }));
    expect([first.cells.length, second.cells.at(-1).reading]).toEqual([4, "b[1, 0] is y[1, 2] · value 1"]);
  });

  test("offers blocks in 3D only with a tensor of rank 3", () => {
    expect(sceneOf(TILES, { axes: [0] }, 900, "blocks").drawnAs).toBe("blocks");
    expect(sceneOf("x = torch.zeros(2, 3)\ny = x.t()", { axes: [0] }, 900, "blocks").drawnAs).toBeUndefined();
  });
});

describe("a large pair", () => {
  test("draws Swin's windows to scale, each tagged and read as its slice", () => {
    const windows = piecesOf(sceneOf(windowsOf(56, 7, 96), { axes: [0] }));
    expect(windows).toHaveLength(64);
    const [{ width, height, reading }] = windows[10].cells;
    expect(width).toBeCloseTo(height, 0);
    expect(reading).toBe("x[0, 7:14, 14:21, 0] is in y[10]");
  });

  test.each([320, 900])("tags all 196 patches of an image at %i px", (width) => {
    const source =
      "x = torch.randn(1, 3, 224, 224)\ny = einops.rearrange(x, 'b c (h p) (w q) -> b (h w) (p q c)', p=16, q=16)";
    expect(piecesOf(sceneOf(source, { axes: [1] }, width))).toHaveLength(196);
  });

  test("finds a crop that the first row and column miss", () => {
    const scene = sceneOf("x = torch.randn(4000, 4000)\ny = x[1001:1005, 2001:2003]", { byTensor: "y" });
    expect(readingsOf(scene)).toContain("x[1001:1005, 2001:2003] is in y");
  });

  test("draws pieces that end in the middle of a row by their true blocks", () => {
    const scene = sceneOf("x = torch.randn(100, 90)\ny = x.reshape(8, -1)", { axes: [0] });
    const blocks = piecesOf(scene).flatMap(({ cells }) => cells);
    expect(blocks.length).toBeGreaterThan(8);
    for (const { reading } of blocks) {
      const [, rows, columns, piece] = reading.match(/^x\[([\d:]+)(?:, ([\d:]+))?\] is in y\[(\d+)\]/);
      const ends = (slice, length) => {
        if (!slice) return [0, length - 1];
        return slice.includes(":") ? slice.split(":").map((end, at) => end - at) : [+slice, +slice];
      };
      const [down, across] = [ends(rows, 100), ends(columns, 90)];
      expect([0, 1].map((end) => Math.floor((down[end] * 90 + across[end]) / 1125))).toEqual([
        +piece,
        +piece,
      ]);
    }
  });

  test("follows few elements of a trillion", () => {
    const subject = subjectOf(
      "x = torch.randn(1000000, 1000000)\ny = x.view(4, 250000, 4, 250000).transpose(1, 2)",
      { axes: [0, 1] },
    );
    const [{ map }] = subject.to[0].node.inputs;
    const { forward } = map;
    let followed = 0;
    map.forward = (index) => ++followed && forward(index);
    expect(piecesOf(layoutPair(subject, 900))).toHaveLength(16);
    expect(followed).toBeLessThan(1000);
  });
});

/** A tensor of any size, reshaped and permuted, and coloured by one axis of the result. */
const pairs = fc
  .record({
    factors: fc.array(
      fc.oneof(
        { weight: 5, arbitrary: fc.integer({ min: 1, max: 4 }) },
        { weight: 2, arbitrary: fc.constantFrom(0, 7, 16, 40, 1000) },
      ),
      { minLength: 1, maxLength: 5 },
    ),
    joins: fc.array(fc.boolean(), { minLength: 10, maxLength: 10 }),
    keys: fc.array(fc.nat(9), { minLength: 5, maxLength: 5 }),
    pick: fc.nat(9),
    width: fc.oneof(fc.constant(300), fc.integer({ min: 300, max: 1400 })),
    drawAs: fc.constantFrom("grid", "grid", "blocks"),
  })
  .map(({ factors, joins, keys, pick, width, drawAs }) => {
    function merged(lengths, from) {
      const shape = [];
      for (const [at, length] of lengths.entries())
        shape.push(length * (at > 0 && joins[from + at] ? shape.pop() : 1));
      return shape;
    }
    const order = [...factors.keys()].sort((first, second) => keys[first] - keys[second]);
    const [input, output] = [
      merged(factors, 0),
      merged(
        order.map((axis) => factors[axis]),
        5,
      ),
    ];
    const size = factors.reduce((count, length) => count * length);
    const source = `x = torch.arange(${size}).view(${input})\ny = x.view(${factors}).permute(${order}).reshape(${output})`;
    return { source, axis: pick % output.length, width, drawAs };
  });

function holds(law) {
  const check = ({ source, axis, width, drawAs }) => {
    const subject = subjectOf(source, { axes: [axis] });
    law(layoutPair(subject, width, drawAs), { subject, axis, width, drawAs });
  };
  fc.assert(fc.property(pairs, check), { seed: 16, numRuns: 150, endOnFailure: true });
}

describe("every pair", () => {
  test("stays within its width, with nothing outside it and each piece tagged once", () =>
    holds((scene, { width }) => {
      expect(scene.width).toBeLessThanOrEqual(width);
      expect(scene.height).toBeLessThanOrEqual(1200);
      const boxes = [
        ...cellsOf(scene),
        ...scene.layers.flatMap(({ labels }) =>
          labels.map((label) => ({ ...labelBox(label), text: label.text })),
        ),
      ];
      const isInside = (box) =>
        box.x > -1 &&
        box.y > -1 &&
        box.x + box.width < scene.width + 1 &&
        box.y + box.height < scene.height + 1;
      expect(boxes.filter((box) => !isInside(box))).toEqual([]);
      const tagged = piecesOf(scene).map(({ piece }) => piece.index);
      expect(new Set(tagged).size).toBe(tagged.length);
    }));

  test("reads each element where the values say that it is, and puts it in its own piece", () =>
    holds((scene, { subject, axis }) => {
      const [input, output] = [subject.from[0].node.tensor, subject.to[0].node.tensor];
      for (const { piece, cells, paths } of scene.layers) {
        for (const { element, reading } of cells.filter(({ pieces }, place) => !pieces && place % 5 === 0)) {
          const [from, to] = reading.match(/\[.*?\]/g).map((index) => JSON.parse(index));
          expect([from, Number(output.at(to))]).toEqual([
            unravel(element, input.shape),
            ravel(from, input.shape),
          ]);
          expect(paths.map(({ fill }) => fill)).toContain(fillOf(to[axis]));
          if (piece) expect(piece.index).toBe(to[axis]);
        }
      }
    }));
});
