import { expect, test } from "vitest";
import { positionPartition } from "../core/partitions/partition";
import { Tensor } from "../core/tensor/tensor";
import { drawThumbnail } from "./thumbnail";

const unknown = (shape) => new Tensor({ kind: "unknown", length: 0 }, "float32", shape);
const boxCount = ({ layer }) =>
  layer.paths.filter(({ fill }) => fill).flatMap(({ path }) => path.match(/M/g)).length;

function windowsOf(side, size) {
  const ownersAt = ([, row, column]) => [Math.floor(row / size) * (side / size) + Math.floor(column / size)];
  return drawThumbnail(unknown([1, side, side, 96]), {
    kind: "traced",
    landmarks: [],
    count: (side / size) ** 2,
    ownersAt,
  });
}

test("NHWC windows are one square each, on H × W", () => {
  const thumbnail = windowsOf(56, 7);
  expect([boxCount(thumbnail), thumbnail.note]).toEqual([64, "axes 1 and 2, to scale"]);
  expect(thumbnail.width).toBe(thumbnail.height);
});

test("windows too fine to see are shown on the first elements, and not sampled", () => {
  const { note, pieces } = windowsOf(400, 2);
  expect(note).toBe("the first elements of axes 1 and 2");
  expect(pieces.slice(0, 5)).toEqual([0, 1, 2, 3, 4]);
});

test("windows that were cut out are one square each", () => {
  const shape = [64, 7, 7, 96];
  expect(boxCount(drawThumbnail(unknown(shape), positionPartition(shape, [0])))).toBe(64);
});
