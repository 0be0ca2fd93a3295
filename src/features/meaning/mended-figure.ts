import { textAt } from "../../edit/text";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { FigureKind } from "../screen/figure-kind";
import type { Figure } from "../screen/types";
import { chooseSteps } from "../steps/choose-steps";
import { findCutting } from "../steps/cutting";
import { drawSteps } from "../steps/steps-figure";
import { stepsVerdict } from "../steps/steps-verdict";
import type { Verdict } from "../verdict/types";
import { withAssumedValues } from "../verdict/verdict";
import { scramblesIn } from "./scrambles";

export const MENDED = "mended:";

/** It holds the mended code, so the figure outlasts other edits and goes with that code, as on an undo. */
export function mendedFigureId({ source }: Trace, { span }: TensorNode): string | undefined {
  return span && MENDED + textAt(source, span);
}

/** After the fix of a scramble: the mended reshape beside the tensor that it is made from. */
export const mendedFigure: FigureKind = (trace, view) => {
  const id = view.figure;
  if (!id?.startsWith(MENDED) || trace.stop || scramblesIn(trace).length > 0) return [];
  const step = trace.nodes.findIndex((node) => mendedFigureId(trace, node) === id);
  const pair = step < 0 ? undefined : chooseSteps(trace, { to: String(step) });
  if (!pair?.to.span) return [];
  const draw = (width: number): Figure => {
    const figure = drawSteps(trace, pair, view, width);
    const { headline, detail } = stepsVerdict(trace, pair, findCutting(pair));
    const verdict: Verdict = {
      tone: "ok",
      headline: "Nothing is scrambled now, as far as the names tell.",
      detail: `${headline} ${detail}`,
    };
    return { ...figure, steps: undefined, verdict: figure.assumed ? withAssumedValues(verdict) : verdict };
  };
  return [{ id, label: "Mended reshape", span: pair.to.span, source: pair.from[0], draw }];
};
