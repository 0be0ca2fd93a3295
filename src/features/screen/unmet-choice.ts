import { formatSeries } from "../../core/words";
import type { Trace } from "../../snippet/trace";
import { MENDED } from "../meaning/mended-figure";
import { readColour } from "../steps/colour-steps";
import { findStep, listSteps } from "../steps/list-steps";
import { stepsInView } from "../steps/steps-figure";
import type { OfferedFigure } from "./figure-kind";
import type { View } from "./types";

/** What to say when a view names a figure, a step or axes that the snippet does not have. */
export function unmetChoice(trace: Trace, view: View, offered: OfferedFigure[]): string | undefined {
  const { figure, from, to, colour } = view;
  const ids = offered.map(({ id }) => id);
  if (figure && !ids.includes(figure) && !figure.startsWith(MENDED))
    return `There is no figure "${figure}": this snippet has ${formatSeries(ids.map((id) => `"${id}"`)) || "only splits"}.`;
  const missing = [from, to].find((step) => step && !findStep(trace, step));
  if (missing)
    return `There is no step "${missing}": name a variable, or a number from 0 to ${listSteps(trace).length - 1}.`;
  const pair = colour ? stepsInView(trace, view) : undefined;
  if (pair && !readColour(pair, colour))
    return `These steps cannot be coloured by "${colour}": name axes that one has, as from:0 or to:0,1.`;
  return undefined;
}
