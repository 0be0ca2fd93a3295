import { lineAt } from "../../core/span";
import { inputName } from "../naming";
import type { FigureKind } from "../screen/figure-kind";
import { splitFigure } from "../screen/split-figure";
import { isConstructor } from "./lineage";

/** A loop can make thousands, and the picker stays short. */
const MOST_OFFERED = 8;

/** Cuts such as `qkv[0], qkv[1], qkv[2]` in a snippet whose numbered splits are others. */
export const indexedCutFigures: FigureKind = (trace, view) =>
  trace.otherCuts.slice(0, MOST_OFFERED).map((site, place) => ({
    id: `cut${place}`,
    label: `Line ${lineAt(trace.source, site.span.from)}: positions of ${inputName(trace.source, site)}`,
    span: site.span,
    // `k, v = torch.randn(2, 8)` is just a way to make two tensors.
    isUnlisted: !site.input.name && isConstructor(site.input),
    draw: (width) => splitFigure(trace, { ...site, assumed: trace.needs.length > 0 }, [], { ...view, width }),
  }));
