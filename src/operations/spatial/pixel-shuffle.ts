import { chain, type MappedTensor } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { reshape, rowMajorCopy } from "../../core/moves/reshape";
import { permute } from "../../core/moves/views";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import { only, positive, tensor } from "../parameters";

const parameters = {
  input: only(tensor, ({ shape, size }) => shape.length >= 3 && size > 0),
  factor: positive,
};

/** Divides the last three axes into five, reorders those, and merges them into three again. */
function regroup(input: Tensor, divided: number[], order: number[], merged: number[]): MappedTensor {
  const batch = input.shape.slice(0, -3);
  return chain(
    reshape(input, [...batch, ...divided]),
    (apart) => permute(apart, [...batch.keys(), ...order.map((axis) => batch.length + axis)]),
    rowMajorCopy,
    (copy) => reshape(copy, [...batch, ...merged]),
  );
}

function quotient(length: number, divisor: number, what: string): number {
  if (length % divisor === 0) return length / divisor;
  throw new ArgumentMismatch("reshape", `The ${what}, ${length}, must be a multiple of ${divisor}.`);
}

export const pixelShuffle = defineOperation({
  summary: "Lays each r × r channels out as an r × r square of pixels.",
  moves: "by-rule",
  parameters,
  move({ input, factor }) {
    const [channels = 0, height = 0, width = 0] = input.shape.slice(-3);
    const kept = quotient(channels, factor ** 2, "number of channels");
    return regroup(
      input,
      [kept, factor, factor, height, width],
      [0, 3, 1, 4, 2],
      [kept, height * factor, width * factor],
    );
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});

export const pixelUnshuffle = defineOperation({
  summary: "Moves each r × r square of pixels into r × r channels.",
  moves: "by-rule",
  parameters,
  move({ input, factor }) {
    const [channels = 0, height = 0, width = 0] = input.shape.slice(-3);
    const [rows, columns] = [quotient(height, factor, "height"), quotient(width, factor, "width")];
    return regroup(
      input,
      [channels, rows, factor, columns, factor],
      [0, 2, 4, 1, 3],
      [channels * factor ** 2, rows, columns],
    );
  },
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});
