import type { Figure, Screen } from "../screen/types";
import type { Diagnosis } from "./diagnose";
import { isDrawable, misfitScene } from "./misfit-scene";

function figuresOf(
  { verdict, misfit, fails }: Diagnosis,
  rebuilt: Screen | undefined,
  room: number,
): Figure[] {
  if (misfit) {
    const provenance = "Drawn from the numbers in the error.";
    return isDrawable(misfit)
      ? [{ verdict, scene: misfitScene(misfit, room), provenance, assumed: false, pieceCount: 0 }]
      : [];
  }
  const figure = rebuilt?.figures.at(-1);
  // A tensor that no step has touched shows nothing of the failure.
  if (!figure || figure.steps?.from.length === 0) return [];
  return [{ ...figure, verdict, assumed: fails === "as an example" }];
}

/** The screen of a paste: that of the snippet which repeats its error, under the diagnosis's words. */
export function diagnosedScreen(
  diagnosis: Diagnosis,
  screenOfCode: (source: string) => Screen,
  room: number,
): Omit<Screen, "skipped"> {
  const { status, verdict, error, errorId, notes, needs, snippet, fails, misfit } = diagnosis;
  const rebuilt = snippet && fails ? screenOfCode(snippet) : undefined;
  const figures = figuresOf(diagnosis, rebuilt, room);
  // A misfit is drawn from the error's own numbers, and not from the snippet.
  const drawn = misfit || figures.length === 0 ? undefined : rebuilt;
  const { span, line } = error;
  return {
    status,
    verdict,
    figures,
    splits: rebuilt?.splits.slice(-1).map(({ label }) => ({ label, line, span })) ?? [],
    focused: 0,
    otherFigures: drawn?.otherFigures
      ?.filter(({ isShown }) => isShown)
      .map((figure) => ({ ...figure, span })),
    controls: drawn?.controls,
    error,
    notes,
    needs,
    // Spans are marked in the paste, and those of the snippet's remarks lie in the snippet.
    remarks: drawn?.remarks.map(({ code, message }) => ({ code, message })) ?? [],
    pastedError: { id: errorId, snippet: fails && snippet },
  };
}
