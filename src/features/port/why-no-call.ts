import { LIMITS } from "../../core/limits";
import { type Cuts, formatSlice, hasEmptyPiece, totalWidth } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { formatList, plural } from "../../core/words";
import { LONGEST_LIST, listBounds } from "../../edit/find-argument";
import { formOf, runCall, takesPair } from "../../frameworks/split-calls/run-call";
import type { Framework } from "../../frameworks/types";
import { listWidths } from "../compare/show-call";
import type { PortCandidate } from "./candidates";

export function listTooLong({ count }: Cuts): string {
  return `Only a list gives these ${plural(count, "piece")}, and it would pass the snippet limit of ${LIMITS.snippetBytes / 1000} kB.`;
}

function describeUntiled(cuts: Cuts, length: number): string {
  const bounds = listBounds(cuts);
  const covered = totalWidth(cuts);
  if (bounds.some(({ step = 1 }) => step !== 1)) return "step over elements";
  if (covered === length) return "do not follow one another";
  return covered > length ? "overlap" : "leave part of the axis out";
}

/** Why none of a framework's calls gives these pieces. */
export function explainObstacle(framework: Framework, pieces: Pieces, candidates: PortCandidate[]): string {
  const { cuts, input, axis } = pieces;
  const none = `No call of ${framework.title}`;
  if (cuts.count === 0) return `${none} returns no pieces at all from this tensor.`;
  const takesList = framework.calls.some(
    (call) => !takesPair(call) && (formOf(call, "sizes") || formOf(call, "positions")),
  );
  if (takesList && cuts.count > LONGEST_LIST) return listTooLong(cuts);
  if (!cuts.tiles) {
    const slices = formatList(listBounds(cuts).map(formatSlice)).slice(1, -1);
    return `${none} gives these pieces, because they ${describeUntiled(cuts, input.shape[axis] ?? 0)}. Slice the axis instead: \`${slices}\`.`;
  }
  const subject = hasEmptyPiece(cuts)
    ? "these pieces, since one is empty"
    : `these widths (${listWidths(cuts)})`;
  const last = candidates.findLast(({ request }) => !takesList || Array.isArray(request.argument.value));
  const result = last && !takesPair(last.call) && runCall(last.call, last.request);
  const why = result instanceof Refusal ? result.message : "None takes a list with one entry for each piece.";
  return `${none} gives ${subject}. ${why}`;
}
