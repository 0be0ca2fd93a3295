import { type Cuts, widthOf } from "../../../core/partitions/cuts";
import { balanced } from "../../../core/rules/by-number";
import { formatCount, plural } from "../../../core/words";
import { argumentSpan, computedArgument, isCallSite, lengthOf } from "../../../edit/site";
import type { SplitSite, Trace } from "../../../snippet/trace";
import { proposeCuts, proposeInnerCuts } from "../../fixes/propose";
import { countAsked, describeWidths, pieceName } from "../../naming";
import { failureOf } from "../blame";
import type { NoteKind } from "../note-kind";

const SEARCHED_PIECES = 1_000_000;

export const fewerPieces: NoteKind = {
  onPieces(trace, site, { cuts }) {
    const asked = countAsked(site) ?? 0;
    if (cuts.count >= asked || !isCallSite(site)) return [];
    const length = lengthOf(site);
    const purpose = `Get exactly ${formatCount(asked)}`;
    return [
      {
        code: "fewer-pieces",
        message: `\`${site.call.path}\` cuts ${formatCount(length)} into ${plural(cuts.count, "piece")} and raises nothing, so code that counts on ${formatCount(asked)} goes wrong later.`,
        brief: `The call itself raises nothing, so code that counts on ${plural(asked, "piece")} goes wrong later.`,
        span: site.calleeSpan,
        fixes: () =>
          proposeCuts(trace, site, purpose, balanced.cut(length, asked, []), site.request.argument),
      },
    ];
  },
};

export const unevenPieces: NoteKind = {
  onPieces(trace, site, { cuts }) {
    if (cuts.tally.length <= 1 || differOnPurpose(trace, site, cuts)) return [];
    const count = countAsked(site);
    const why =
      count === cuts.count
        ? ` Getting ${formatCount(count)} pieces does not make them equal, since ${formatCount(lengthOf(site))} is not a multiple of ${formatCount(count)}.`
        : "";
    const message = `The pieces differ in width: they are ${describeWidths(cuts)}.${why}`;
    return [
      {
        code: "uneven",
        message,
        brief: why.trim() || "Pieces that differ in width cannot be stacked.",
        span: argumentSpan(site),
      },
    ];
  },
};

/** Whoever lists the sizes or writes the slices means them to differ, unless something shows otherwise. */
function differOnPurpose(trace: Trace, site: SplitSite, { tally, tiles }: Cuts): boolean {
  if (typeof site.request?.argument.value === "number" || (site.call && !tiles)) return false;
  const failure = failureOf(trace);
  if (failure?.site === site && !failure.stop.site) return false;
  // Sizes that are worked out and differ by one are an attempt at equal shares.
  const [one, other, third] = tally;
  const isNearlyEven = !third && Math.abs((one?.width ?? 0) - (other?.width ?? 0)) === 1;
  return !(isNearlyEven && computedArgument(trace.source, site));
}

export const emptyPiece: NoteKind = {
  onPieces(trace, site, { cuts }) {
    const empties = cuts.tally.find(({ width }) => width === 0)?.count;
    if (!empties) return [];
    const first = `\`${pieceName(site, firstEmpty(cuts))}\``;
    const who = empties === 1 ? `${first} is` : `${first} and ${plural(empties - 1, "other piece")} are`;
    const message = `${who} empty: 0 wide on an axis of length ${formatCount(lengthOf(site))}.`;
    return [
      { code: "empty-piece", message, span: argumentSpan(site), fixes: () => proposeInnerCuts(trace, site) },
    ];
  },
};

function firstEmpty(cuts: Cuts): number {
  const { width = 0, count = 0 } = cuts.tally[0] ?? {};
  // The usual case needs no search: equal pieces use up the axis, and the empty ones follow.
  if (width > 0 && widthOf(cuts.at(count)) === 0 && cuts.at(count - 1).stop === width * count) return count;
  let index = 0;
  while (index < Math.min(cuts.count - 1, SEARCHED_PIECES) && widthOf(cuts.at(index)) > 0) index++;
  return index;
}
