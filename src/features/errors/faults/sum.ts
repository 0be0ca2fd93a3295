import { sum } from "../../../core/lists";
import { formatCount, formatList, plural } from "../../../core/words";
import type { Clues } from "../../../frameworks/known-error";
import { describeMiss } from "../../naming";
import type { Note } from "../../notes/types";
import { cutsLength, type Evidence, type Fault, isRefusedFor, likelyCauses, theAxis } from "./fault";
import { extraToken, fittingAxis, wholeRatio } from "./guesses";

const EXAMPLE_SIZE = 4;

/** `[0, 1024, 1280, 2304]` on 2,304: the ends of the pieces, not their widths. */
function runningOffsets({ sizes = [], length = 0, total = 0 }: Clues): Note[] {
  const rises = sizes.every((size, place) => size > (sizes[place - 1] ?? -1));
  const last = sizes.at(-1) ?? 0;
  const touchesAnEnd = last === length || (sizes[0] === 0 && last < length);
  const isInnerCuts = sizes.length > 2 && last < length && total > length;
  if (sizes.length < 2 || !rises || !(touchesAnEnd || isInnerCuts)) return [];
  const message = `The sizes rise and stay within ${formatCount(length)}, so they are likely running offsets: places to cut, where this call takes the widths between them.`;
  return [{ code: "sizes-or-positions", message }];
}

/** Sizes for q, k and v, where the axis has room for other k and v than those. */
function otherKeyWidth({ sizes = [], length = 0 }: Clues): string | undefined {
  const [query = 0, key = 0, value] = sizes;
  const fitting = (length - query) / 2;
  if (
    sizes.length !== 3 ||
    key !== value ||
    !Number.isInteger(fitting) ||
    fitting < 1 ||
    query % fitting !== 0
  )
    return undefined;
  return `${formatCount(length)} is ${formatCount(query)} + 2 × ${formatCount(fitting)}, so the model likely has ${fitting < key ? "fewer" : "more"} key and value heads than the sizes assume: each of the two would be ${formatCount(fitting)} wide.`;
}

function frozenByExport({ clues: { axis, total = 0 }, framework }: Evidence): string | false {
  if (framework !== "onnx") return false;
  return axis === 0 && total === 1
    ? "The export likely fixed the batch at 1: a split or a loop over the batch was traced with one item. Export it without that split, or feed one item at a time."
    : `The export likely fixed the sizes for an input of length ${formatCount(total)}, and this input has another.`;
}

function causesOf(evidence: Evidence, length: number, total: number): Note[] {
  const { clues } = evidence;
  const offsets = runningOffsets(clues);
  const exported = frozenByExport(evidence);
  if (offsets.length > 0 || exported) return [...offsets, ...likelyCauses(exported)];
  if (total === 0)
    return likelyCauses(
      "The sizes are empty or all 0, so whatever they were counted from was likely missing.",
    );
  if (length === 1)
    return likelyCauses(
      "An axis of length 1 is likely a batch axis that was added in front, and the sizes belong to the next one.",
    );
  return likelyCauses(
    length === total + 1 && extraToken(length),
    length === total - 1 &&
      "The sizes are one too many, so they may count a position that was dropped, as when labels are shifted.",
    total > 1 && wholeRatio("The sizes call", total, length),
    otherKeyWidth(clues),
    length === total * total &&
      `${formatCount(length)} is ${formatCount(total)} squared, so the size is likely one side of a square grid, where its area was meant.`,
    fittingAxis(clues.shape, (other) => other === total),
  );
}

/** Sizes that do not add up to the length. */
export const sumFault: Fault = {
  calls: ["split"],
  restate: ({ clues: { sizes, total } }) => (sizes || total === undefined ? {} : { sizes: [total] }),
  examples({ clues: { length, total }, failing }) {
    const sizes = Array(failing?.entries?.length ?? 2).fill(length ?? EXAMPLE_SIZE);
    if (total === undefined) return [length === undefined ? { sizes, length: sum(sizes) + 2 } : { sizes }];
    return length === undefined ? [{ length: total + Math.ceil(total / 4) }, { length: total - 1 }] : [{}];
  },
  isAlike(stop, clues) {
    const written = stop.site?.request?.argument.value;
    const total = Array.isArray(written) ? sum(written.filter((size) => size > 0)) : undefined;
    return isRefusedFor(stop, "sum-mismatch") && cutsLength(stop, clues) && (clues.total ?? total) === total;
  },
  explain(evidence) {
    const { length, total, sizes, count } = evidence.clues;
    const listed = sizes
      ? `Pieces of ${formatList(sizes)}`
      : `The ${count && count > 1 ? plural(count, "piece") : "pieces"}`;
    const axis = theAxis(evidence);
    const code = "sum-mismatch";
    if (length === undefined || total === undefined) {
      const known =
        length === undefined
          ? "neither the sizes nor the length"
          : `only that length, ${formatCount(length)}`;
      const detail = `The error gives ${total === undefined ? known : `only their sum, ${formatCount(total)}`}.`;
      return { headline: `The sizes do not add up to the length of ${axis}.`, code, detail };
    }
    return {
      headline: `The sizes add up to ${formatCount(total)}, not ${formatCount(length)}.`,
      code,
      detail: `${listed} ${describeMiss(total, length)} ${axis}.`,
      notes: causesOf(evidence, length, total),
    };
  },
};
