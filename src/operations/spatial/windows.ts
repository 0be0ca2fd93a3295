import { chain, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch, axisIn } from "../../core/moves/mismatch";
import { restride, slideWindows } from "../../core/moves/windows";
import { bytesPerElement } from "../../core/tensor/dtype";
import { axesOf, elementCount } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import { defineOperation } from "../define";
import { relyOnLayout } from "../layout";
import {
  axisOfInput,
  flag,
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

const positiveLength = only(length, (value) => value > 0);

export const unfold = defineOperation({
  summary: "Windows along one axis, a step apart. A new last axis runs through each.",
  parameters: { input: tensorWithAxes, axis: axisOfInput(), size: positiveLength, step: positiveLength },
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
