import { formatCount, formatSeries } from "../../../core/words";
import { respell } from "../../../edit/call-edits";
import { applyEdits, statementBefore, textAt } from "../../../edit/text";
import { printTiling, readTiling } from "../../../edit/tiling-code";
import { TILING_SPELLINGS } from "../../../frameworks/tiling-spellings";
import type { Trace } from "../../../snippet/trace";
import type { FixProposal } from "../../fixes/propose";
import { leftOver } from "../../steps/axis-spread";
import { chooseSteps, type StepPair } from "../../steps/choose-steps";
import { type Cutting, droppedEnds, findCutting } from "../../steps/cutting";
import { describeCoverage } from "../../steps/describe-cutting";
import type { NoteKind } from "../note-kind";

function lastCutting(trace: Trace): { pair: StepPair; cutting: Cutting } | undefined {
  const pair =
    trace.sites.length + trace.needs.length === 0 && !trace.stop ? chooseSteps(trace, {}) : undefined;
  const cutting = pair && findCutting(pair);
  return pair && cutting && { pair, cutting };
}

function leavesNothingOut(mended: Trace): boolean {
  const cutting = lastCutting(mended)?.cutting;
  return cutting !== undefined && droppedEnds(cutting).length === 0;
}

/** Pads the source by what one more tile or window needs, before its first use or before its lengths are read. */
function padding(trace: Trace, { from: [input], to, steps }: StepPair, cutting: Cutting): FixProposal[] {
  const { source } = trace;
  const spelling = TILING_SPELLINGS[to.framework ?? ""];
  if (!input || !spelling) return [];
  const ends = droppedEnds(cutting);
  const amounts = cutting.spreads.map((spread) =>
    ends.includes(spread) ? spread.step - leftOver(spread) : 0,
  );
  if (amounts.some((amount) => amount < 0)) return [];
  const pad = (tensor: string): string => respell(trace, spelling.padEnds(tensor, amounts.map(String)));
  const byHowMuch = formatSeries(amounts.filter(Boolean).map(formatCount));
  if (!input.name) {
    const { span } = input;
    const sources = span ? [applyEdits(source, [{ span, text: pad(textAt(source, span)) }])] : [];
    return [{ label: `Pad the input by ${byHowMuch}`, sources, holds: leavesNothingOut }];
  }
  const line = `${input.name} = ${pad(input.name)}`;
  const firstUse = steps.find(({ span }) => span)?.span?.from;
  const made = trace.assignments.find(({ node }) => node === input)?.span.to;
  const nextLine = made === undefined ? 0 : source.indexOf("\n", made) + 1;
  const places = [firstUse, nextLine].filter((at): at is number => Boolean(at));
  const written = readTiling(trace);
  const padded =
    written?.tiling.mode === "tiles" && printTiling(trace, written, { ...written.tiling, remainder: "pad" });
  return [
    {
      label: `Pad \`${input.name}\` by ${byHowMuch}`,
      sources: [
        ...(padded ? [source.slice(0, written.from) + padded] : []),
        ...places.map((at) => applyEdits(source, [statementBefore(source, at, line)])),
      ],
      holds: leavesNothingOut,
    },
  ];
}

/** Tiles or windows that stop short of the end of an axis. */
export const leftOut: NoteKind = {
  onSnippet(trace) {
    const { pair, cutting } = lastCutting(trace) ?? {};
    if (!pair || !cutting || droppedEnds(cutting).length === 0) return [];
    return [
      {
        code: "gap",
        message: describeCoverage(cutting),
        span: pair.to.span,
        fixes: () => padding(trace, pair, cutting),
      },
    ];
  },
};
