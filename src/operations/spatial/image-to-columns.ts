import { copyThrough } from "../../core/moves/copy-through";
import { chain } from "../../core/moves/mapped-tensor";
import { paddedLength, paddingMap } from "../../core/moves/padding";
import { reshape, rowMajorCopy } from "../../core/moves/reshape";
import { permute } from "../../core/moves/views";
import { slideWindows } from "../../core/moves/windows";
import { axesOf, elementCount } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import { perSpatialAxis } from "../layers/layer-parameters";
import { floatTensor, only } from "../parameters";

export const imageToColumns = defineOperation({
  summary: "Copies each window of an image, with all its channels, into one column.",
  moves: "by-rule",
  layoutKnown: "always",
  parameters: {
    input: only(floatTensor, ({ shape, size }) => [3, 4].includes(shape.length) && size > 0),
    kernel: perSpatialAxis(2, 1),
    dilation: perSpatialAxis(2, 1, 1),
    padding: perSpatialAxis(2, 0, 0),
    stride: perSpatialAxis(2, 1, 1),
  },
  result({ input, kernel, dilation, padding, stride }, context) {
    const rowAxis = input.shape.length - 2;
    const widths = input.shape.map((length, axis) => {
      const width = padding[axis - rowAxis] ?? 0;
      return { length, before: width, after: width };
    });
    // The padded image is a step of its own, so that the windows lie evenly in the tensor that they are cut from.
    const image = padding.some(Boolean)
      ? context.derive(copyThrough(input, widths.map(paddedLength), paddingMap(widths, "constant")))
      : context.inputNode;
    if (image !== context.inputNode) image.operation = "padding";
    const along = (side: number) => (view: Tensor) =>
      slideWindows(view, rowAxis + side, {
        size: kernel[side] ?? 1,
        step: stride[side] ?? 1,
        dilation: dilation[side],
      });
    const batch = input.shape.slice(0, rowAxis - 1);
    const columns = chain(
      along(0)(image.tensor),
      along(1),
      (windows) =>
        permute(windows, [
          ...axesOf(input.shape).slice(0, rowAxis),
          rowAxis + 2,
          rowAxis + 3,
          rowAxis,
          rowAxis + 1,
        ]),
      rowMajorCopy,
      (copy) => reshape(copy, [...batch, -1, elementCount(copy.shape.slice(-2))]),
    );
    const windowSteps = stride.map((step, side) => ({ axis: rowAxis + side, step }));
    return Object.assign(context.derive(columns, [image]), { windowAxis: rowAxis, windowSteps });
  },
});
