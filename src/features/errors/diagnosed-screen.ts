import { LIMITS } from "../../core/limits";
import { cutPartition } from "../../core/partitions/partition";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { elementCount } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { layoutSplit } from "../../figure/split/layout-split";
import type { Figure, Screen } from "../screen/types";
import type { Diagnosis } from "./diagnose";
import type { Misfit } from "./faults/fault";

function misfitFigure(
  { name, axes, axis, width, count }: Misfit,
  { verdict }: Diagnosis,
  room: number,
): Figure[] {
  const shape = axes.map(({ length }) => length);
  const size = elementCount(shape);
  const isDrawable =
    axis >= 0 && size > 0 && width * count > 0 && Math.max(size, width * count) <= LIMITS.integer;
  if (!isDrawable || shape.length > LIMITS.rank) return [];
  const subject = {
    name,
    input: new Tensor({ kind: "unknown", length: size }, "float32", shape),
    axes,
    axis,
    partition: cutPartition(axis, cutsFromRuns(shape[axis] ?? 0, [width, count])),
    pieceName: (index: number) => `[${index}]`,
    marks: new Map(),
    draggable: false,
  };
  const provenance = "Drawn from the numbers in the error.";
  return [{ verdict, scene: layoutSplit(subject, room), provenance, assumed: false, pieceCount: 0 }];
}

/** The screen of a paste: that of the snippet which repeats its error, under the diagnosis's words. */
export function diagnosedScreen(
  diagnosis: Diagnosis,
  screenOfCode: (source: string) => Screen,
  room: number,
): Omit<Screen, "skipped"> {
  const { status, verdict, error, errorId, notes, needs, snippet, fails, misfit } = diagnosis;
  const rebuilt = snippet && fails ? screenOfCode(snippet) : undefined;
  const drawn = rebuilt?.figures
    .slice(-1)
    .map((figure) => ({ ...figure, verdict, assumed: fails === "as an example" }));
  const { span, line } = error;
  return {
    status,
    verdict,
    figures: misfit ? misfitFigure(misfit, diagnosis, room) : (drawn ?? []),
    splits: rebuilt?.splits.slice(-1).map(({ label }) => ({ label, line, span })) ?? [],
    focused: 0,
    // A misfit is no split, and its shape is the error's own.
    controls: misfit ? undefined : rebuilt?.controls,
    error,
    notes,
    needs,
    // Spans are marked in the paste, and those of the snippet's remarks lie in the snippet.
    remarks: rebuilt?.remarks.map(({ code, message }) => ({ code, message })) ?? [],
    pastedError: { id: errorId, snippet: fails && snippet },
  };
}
