import { copyThrough } from "../../core/moves/copy-through";
import { chain, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import { paddedLength, paddingMap } from "../../core/moves/padding";
import { reshape, rowMajorCopy } from "../../core/moves/reshape";
import { permute } from "../../core/moves/views";
import { restride, slideWindows } from "../../core/moves/windows";
import { bytesPerElement } from "../../core/tensor/dtype";
import { axesOf, elementCount } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { relyOnLayout } from "../layout";
import {
  axisOfInput,
  flag,
  floatTensor,
  integer,
  integers,
  itemsOf,
  length,
  lengths,
  only,
  optional,
  setting,
  tensor,
  tensorWithAxes,
} from "../parameters";
import { nameAxes } from "../tensor-node";

const positive = only(length, (value) => value > 0);

export const unfold = defineOperation({
  summary: "Windows along one axis, a step apart. A new last axis runs through each.",
  parameters: { input: tensorWithAxes, axis: axisOfInput(), size: positive, step: positive },
  move: ({ input, axis, size, step }) => slideWindows(input, axis, { size, step }),
  memory: "view",
  annotate(node, { input, axis, step }, { call }) {
    node.windowSteps = [{ axis, step }];
    nameAxes(node, [...input.shape.map(() => undefined), call.given.size]);
  },
});

export const slidingWindows = defineOperation({
  summary: "Every window of a shape, one position apart. New last axes run through each.",
  parameters: {
    input: tensorWithAxes,
    sizes: only(lengths, (sizes) => sizes.every((size) => size > 0)),
    axes: optional(integers),
    writable: flag,
  },
  move({ input, sizes, axes = axesOf(input.shape) }) {
    if (sizes.length !== axes.length) {
      const message = `The window ${formatShape(sizes)} needs one length for each of the axes ${formatShape(axes)}.`;
      throw new ArgumentMismatch("range", message);
    }
    const slides = sizes.map(
      (size, place) => (view: Tensor) =>
        slideWindows(view, axisIn(axes[place] ?? 0, input.shape.length), { size, step: 1 }),
    );
    return chain(unmoved(input), ...slides);
  },
  memory: "view",
  annotate(node, { input, writable }, context) {
    node.readOnly ||= !writable;
    nameAxes(node, [...input.shape.map(() => undefined), ...itemsOf(context.call.given.sizes, context)]);
  },
});

export const asStrided = defineOperation({
  summary: "A view of the same memory with any shape and strides.",
  parameters: {
    input: tensor,
    shape: lengths,
    strides: integers,
    offset: optional(integer),
    writable: optional(flag, true),
    /** Strides count bytes, and nothing checks that the view stays within the memory. */
    inBytes: setting(false),
  },
  declines: ({ input, shape, strides, offset = 0 }) =>
    shape.length !== strides.length ||
    [...shape, ...strides, ...input.strides, offset].some((number) => number < 0),
  move({ input, shape, strides: written, offset = input.offset, inBytes }, context) {
    const strides = written.map((stride) => stride / (inBytes ? bytesPerElement(input.dtype) : 1));
    const end = shape.reduce((last, count, axis) => last + (count - 1) * (strides[axis] ?? 0), offset) + 1;
    const overruns = elementCount(shape) > 0 && end > input.storage.length;
    // The memory behind a given tensor may be longer than it is.
    if (!strides.every(Number.isInteger) || (overruns && (inBytes || context.inputNode.assumedLayout)))
      context.decline();
    if (overruns)
      throw new ArgumentMismatch(
        "range",
        `This view needs ${end} elements of memory, and there are ${input.storage.length}.`,
      );
    relyOnLayout(context.inputNode, "as_strided");
    return restride(input, shape, strides, offset);
  },
  memory: "view",
  annotate(node, { writable }) {
    node.readOnly ||= !writable;
  },
});

/** One number for both the height and the width, or one for each. */
function pairFrom(least: number): ParameterType<number[]> {
  const list = only(
    integers,
    (numbers) => [1, 2].includes(numbers.length) && numbers.every((number) => number >= least),
  );
  return {
    read(value, context) {
      const [rows = least, columns = rows] = list.read(value, context);
      return [rows, columns];
    },
  };
}

export const imageToColumns = defineOperation({
  summary: "Copies each window of an image, with all its channels, into one column.",
  moves: "by-rule",
  layoutKnown: "always",
  parameters: {
    input: only(floatTensor, ({ shape, size }) => [3, 4].includes(shape.length) && size > 0),
    kernel: pairFrom(1),
    dilation: optional(pairFrom(1), [1, 1]),
    padding: optional(pairFrom(0), [0, 0]),
    stride: optional(pairFrom(1), [1, 1]),
  },
  result({ input, kernel, dilation, padding, stride }, context) {
    const rows = input.shape.length - 2;
    const widths = input.shape.map((length, axis) => {
      const width = padding[axis - rows] ?? 0;
      return { length, before: width, after: width };
    });
    // The padded image is a step of its own, so that the windows lie evenly in the tensor that they are cut from.
    const image = padding.some(Boolean)
      ? context.derive(copyThrough(input, widths.map(paddedLength), paddingMap(widths, "constant")))
      : context.inputNode;
    if (image !== context.inputNode) image.operation = "padding";
    const along = (side: number) => (view: Tensor) =>
      slideWindows(view, rows + side, {
        size: kernel[side] ?? 1,
        step: stride[side] ?? 1,
        dilation: dilation[side],
      });
    const batch = input.shape.slice(0, rows - 1);
    const columns = chain(
      along(0)(image.tensor),
      along(1),
      (windows) =>
        permute(windows, [...axesOf(input.shape).slice(0, rows), rows + 2, rows + 3, rows, rows + 1]),
      rowMajorCopy,
      (copy) => reshape(copy, [...batch, -1, elementCount(copy.shape.slice(-2))]),
    );
    const windowSteps = stride.map((step, side) => ({ axis: rows + side, step }));
    return Object.assign(context.derive(columns, [image]), { windowAxis: rows, windowSteps });
  },
});
