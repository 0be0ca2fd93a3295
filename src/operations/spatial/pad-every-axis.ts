import { copyThrough } from "../../core/moves/copy-through";
import { type PaddedAxis, type PaddingMode, paddedLength, paddingMap } from "../../core/moves/padding";
import { holdsExactly } from "../../core/tensor/convert";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { itemsOf, lengths, oneOf, optional, pythonNumber, setting, tensorWithAxes } from "../parameters";
import { isSequence } from "../python-values";

/** One width for every end, one `(before, after)` for every axis, or such a pair for each. */
const widthsByAxis: ParameterType<{ axes: PaddedAxis[]; listsEveryAxis: boolean }> = {
  read(value, context) {
    const { shape } = context.inputNode.tensor;
    const items = itemsOf(value, context);
    const isNested = items.some(isSequence);
    const pairs = (isNested ? items : [value]).map((item) => lengths.read(item, context));
    const fits =
      pairs.length === 1 || (pairs.length === shape.length && pairs.every((pair) => pair.length === 2));
    if (!fits || pairs.some((pair) => ![1, 2].includes(pair.length) || pair.some((width) => width < 0)))
      context.decline();
    const axes = shape.map((length, axis) => {
      const [before = 0, after = before] = pairs[axis] ?? pairs[0] ?? [];
      return { length, before, after };
    });
    return { axes, listsEveryAxis: isNested && pairs.length === shape.length && pairs[0]?.length === 2 };
  },
};

/** The modes by a framework's words for them. */
export function paddingModes(words: Record<string, PaddingMode>): ParameterType<PaddingMode> {
  return optional(oneOf(words), "constant");
}

export const padEveryAxis = defineOperation({
  summary: "Adds positions at both ends of each axis: a constant, a reflection, the edge, or the other end.",
  moves: "by-rule",
  parameters: {
    input: tensorWithAxes,
    widths: widthsByAxis,
    mode: paddingModes({
      constant: "constant",
      edge: "edge",
      reflect: "reflect",
      symmetric: "symmetric",
      wrap: "wrap",
    }),
    value: optional(pythonNumber),
    /** It wants a pair of widths for each axis, and reflects only once. */
    isStrict: setting(false),
  },
  declines({ input, widths: { axes, listsEveryAxis }, mode, value, isStrict }) {
    if (isStrict && !listsEveryAxis) return true;
    if (mode === "constant")
      return value !== undefined && isInteger(input.dtype) && !holdsExactly(input.dtype, value.value);
    const edge = mode === "reflect" ? 1 : 0;
    const reflectsTwice = axes.some(({ length, before, after }) => Math.max(before, after) > length - edge);
    return value !== undefined || input.size === 0 || (isStrict && reflectsTwice);
  },
  move: ({ input, widths: { axes }, mode, value }) =>
    copyThrough(input, axes.map(paddedLength), paddingMap(axes, mode), value?.value),
  memory: "copy",
  layoutKnown: "if-inputs-row-major",
});
