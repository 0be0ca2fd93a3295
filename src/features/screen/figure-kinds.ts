import type { Trace } from "../../snippet/trace";
import { shardingFigures } from "../devices/sharding-figures";
import { shapeConflictFigure } from "../errors/raised-in-code";
import { mendedFigure } from "../meaning/mended-figure";
import { scrambleFigure } from "../meaning/scramble-figure";
import { indexedCutFigures } from "../steps/indexed-cut-figures";
import { nestedFigure } from "../steps/nested-figure";
import { stepsFigure } from "../steps/steps-figure";
import type { FigureKind, OfferedFigure } from "./figure-kind";
import type { View } from "./types";

/** Of two figures with the same precedence, the earlier kind's is shown. */
const FIGURE_KINDS: FigureKind[] = [
  shardingFigures,
  shapeConflictFigure,
  scrambleFigure,
  mendedFigure,
  nestedFigure,
  indexedCutFigures,
  stepsFigure,
];

/** The figures that a snippet has beside its splits, and the one that a view shows in place of a split. */
export function otherFigures(trace: Trace, view: View): { offered: OfferedFigure[]; shown?: OfferedFigure } {
  const offered = FIGURE_KINDS.flatMap((kind) => kind(trace, view));
  const having = (wanted: OfferedFigure["precedence"]) =>
    offered.find(({ precedence }) => precedence === wanted);
  const picked = having("chosen") ?? offered.find(({ id }) => id === view.figure);
  if (trace.sites.length === 0) return { offered, shown: picked ?? having("leading") ?? having("fallback") };
  // A split that raises is never hidden behind another figure.
  const mayLead = view.split === undefined && !trace.stop;
  return { offered, shown: picked ?? (mayLead ? having("leading") : undefined) };
}
