import { valuesThrough } from "../../core/moves/copy-through";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { type PaddedAxis, type PaddingMode, paddedLength, paddingMap } from "../../core/moves/padding";
import { holdsExactly } from "../../core/tensor/convert";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape, plural } from "../../core/words";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { ifKnown, lengths, oneOf, optional, pythonNumber, tensor } from "../parameters";
import { isSequence, reject } from "../python-values";

/** The most axes that a mode other than "constant" can pad. */
const MOST_SPATIAL_AXES = 3;

/** Pairs of widths from the last axis backwards: `(left, right, top, bottom)`. A negative width crops. */
const widthsFromLastAxis: ParameterType<{ axes: PaddedAxis[]; pairs: number }> = {
  read(value, context) {
    const widths = isSequence(value) ? lengths.read(value, context) : reject(value);
    const { shape } = context.inputNode.tensor;
    const pairs = widths.length / 2;
    if (!Number.isInteger(pairs) || pairs > shape.length) {
      const message = `The padding ${formatShape(widths)} needs two widths for each axis that it pads, and ${formatShape(shape)} has ${plural(shape.length, "axis", "axes")}.`;
      throw new ArgumentMismatch("padding", message);
    }
    const axes = shape.map((length, axis) => {
      const [before = 0, after = 0] = widths.slice(2 * (shape.length - 1 - axis));
      return { length, before, after };
    });
    return { axes, pairs };
  },
};

const mode = oneOf<PaddingMode>({
  constant: "constant",
  reflect: "reflect",
  replicate: "edge",
  circular: "wrap",
});

/** The number to pad with. It is undefined when the snippet does not say. */
const filler: ParameterType<number | undefined> = {
  read: (value, context) => (value ? ifKnown(pythonNumber).read(value, context)?.value : 0),
};

export const pad = defineOperation({
  summary: "Adds positions at the ends of axes: a constant, a reflection, the edge, or the other end.",
  moves: "by-rule",
  parameters: { input: tensor, widths: widthsFromLastAxis, mode: optional(mode, "constant"), value: filler },
  declines: ({ input, widths, mode, value }) =>
    mode === "constant"
      ? overflows(value, input)
      : value === undefined || isDegenerate(input, widths.axes, mode),
  shape({ input, widths, mode, value }) {
    if (mode !== "constant") checkSpatial(input, widths.pairs, value);
    for (const axis of widths.axes) checkWidths(axis, mode);
    return widths.axes.map(paddedLength);
  },
  strides({ input, widths: { axes }, mode }, { dialect: { memory } }) {
    if (mode === "wrap") return undefined;
    const shape = axes.map(paddedLength);
    const onlyCrops = mode === "constant" && axes.every(({ before, after }) => before <= 0 && after <= 0);
    return onlyCrops
      ? memory?.elementwiseStrides(shape, [{ shape, strides: input.strides }])
      : memory?.joinStrides(shape, [input]);
  },
  indexMap: ({ widths, mode }) => paddingMap(widths.axes, mode),
  values: ({ input, widths, mode, value }) =>
    value === undefined ? undefined : valuesThrough(input, paddingMap(widths.axes, mode), value),
});

function overflows(value: number | undefined, { dtype }: Tensor): boolean {
  return value !== undefined && isInteger(dtype) && !holdsExactly(dtype, Math.trunc(value));
}

/** The calls in which each of PyTorch's kernels goes its own way. */
function isDegenerate(input: Tensor, axes: PaddedAxis[], mode: PaddingMode): boolean {
  const wrapsWhatIsCropped = ({ length, before, after }: PaddedAxis): boolean =>
    before * after < 0 && Math.abs(before) + Math.abs(after) > length;
  if (!input.size || axes.some((axis) => paddedLength(axis) < 1)) return true;
  return mode === "wrap" ? axes.some(wrapsWhatIsCropped) : input.dtype === "bool";
}

function checkSpatial({ shape }: Tensor, pairs: number, value: number | undefined): void {
  if (value) throw new ArgumentMismatch("padding", "Only constant padding takes a value.");
  const unpadded = shape.length - pairs;
  if (pairs < 1 || pairs > MOST_SPATIAL_AXES || unpadded < 1 || unpadded > 2) {
    const message = `This mode pads the last 1 to ${MOST_SPATIAL_AXES} axes and needs 1 or 2 more before them. Here it is given ${plural(pairs, "pair")} of widths for ${formatShape(shape)}.`;
    throw new ArgumentMismatch("unsupported", message);
  }
}

function checkWidths({ length, before, after }: PaddedAxis, mode: PaddingMode): void {
  const widest = Math.max(before, after);
  const cropped = -Math.min(before, 0) - Math.min(after, 0);
  const refuse = (problem: string): never => {
    throw new ArgumentMismatch("padding", `An axis of length ${length} ${problem}.`);
  };
  if (mode === "constant" && cropped > length) refuse(`cannot lose ${plural(cropped, "position")}`);
  if (mode === "reflect" && widest >= length) refuse(`reflects ${length - 1} at most, not ${widest}`);
  if (mode === "wrap" && widest > length) refuse(`wraps around by ${length} at most, not ${widest}`);
}
