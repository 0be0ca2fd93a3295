import { sum } from "../../core/lists";
import { counting } from "../../core/moves/create";
import { chain, mixingMap, unmoved } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { repeatAxis, rowMajorCopy } from "../../core/moves/reshape";
import { takePositions } from "../../core/moves/take";
import { expand } from "../../core/moves/views";
import type { Tensor } from "../../core/tensor/tensor";
import { alongAxis } from "../along-axis";
import { converted } from "../convert/converted";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { isIndexList } from "../index/index-lists";
import { MOST_SEARCHED, neededNumbers } from "../known-values";
import { integer, lengths, optional, setting, tensor, unparsed } from "../parameters";
import { nodeFrom } from "../tensor-arguments";

/** The list with ones in front, up to this length. */
function padded(list: number[], length: number): number[] {
  return [...Array<number>(Math.max(0, length - list.length)).fill(1), ...list];
}

export const tile = defineOperation({
  summary: "Repeats the whole tensor along each axis.",
  moves: "by-rule",
  parameters: {
    input: tensor,
    times: lengths,
    /** With nothing to repeat, the copy keeps the input's order in memory. */
    clonesWhenUnrepeated: setting(false),
  },
  result({ input, times, clonesWhenUnrepeated }, context) {
    const rank = input.shape.length;
    if (clonesWhenUnrepeated && times.length <= rank && times.every((count) => count === 1)) {
      return converted(context.inputNode, input.dtype, true, context);
    }
    const repeats = padded(times, rank).map(
      (count, axis) => (part: Tensor) => (count === 1 ? unmoved(part) : repeatAxis(part, axis, count, false)),
    );
    return context.derive(chain(expand(input, padded(input.shape, times.length)), ...repeats, rowMajorCopy));
  },
});

export const repeatEach = defineOperation({
  summary: "Repeats each position of an axis, or each element when no axis is named.",
  moves: "by-rule",
  parameters: { input: tensor, times: integer, axis: optional(integer) },
  declines: ({ input, axis }) => axis !== undefined && !input.shape.length,
  move({ input, times, axis: written }) {
    const { source, axis } = alongAxis(input, written);
    return chain(source, (whole) => repeatAxis(whole, axis, times, true), rowMajorCopy);
  },
  memory: "copy",
});

/** For the frameworks that want exactly one count for each axis. */
export const tileEveryAxis = tile.unless(({ input, times }) => times.length !== input.shape.length);

export const repeatByCounts = defineOperation({
  summary: "Repeats each position of an axis, by one count or by a count for each.",
  parameters: { input: tensor, times: unparsed, axis: optional(integer) },
  layoutKnown: "always",
  result(parsed, context) {
    const { input, times } = parsed;
    if (times && !isIndexList(times)) return repeatEach.run(context.call);
    // Given only the counts, it repeats their positions.
    const written = times ? nodeFrom(times, context).tensor : input;
    if (written.shape.length !== 1 || !isInteger(written.dtype) || !input.shape.length) context.decline();
    const counts = neededNumbers(written, context);
    const { source, axis, length } = alongAxis(
      times ? input : counting(input.size, 0, 1, input.dtype),
      parsed.axis,
    );
    if (counts.some((count) => count < 0) || length > MOST_SEARCHED) context.decline();
    if (counts.length !== length && counts.length !== 1)
      throw new ArgumentMismatch(
        "broadcast",
        `There are ${counts.length} counts for an axis of length ${length}.`,
      );
    const perPosition = Array.from({ length }, (_, position) => counts[position % counts.length] ?? 0);
    const total = sum(perPosition);
    const positions =
      total > MOST_SEARCHED
        ? undefined
        : perPosition.flatMap((count, position) => Array<number>(count).fill(position));
    context.invocation.spend(positions?.length ?? 0);
    const repeated = chain(source, (whole) => takePositions(whole, axis, total, positions));
    return context.derive(times ? repeated : { ...repeated, maps: [mixingMap([])] });
  },
});
