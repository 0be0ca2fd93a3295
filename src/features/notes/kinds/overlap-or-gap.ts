import { boundsOverlap, coveredLength } from "../../../core/partitions/bounds-overlap";
import { type Bounds, formatSlice, totalWidth, widthOf } from "../../../core/partitions/cuts";
import { formatCount, plural } from "../../../core/words";
import { listBounds } from "../../../edit/find-argument";
import { argumentSpan, lengthOf } from "../../../edit/site";
import { pieceName } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";
import { areShiftedOnPurpose } from "../shifted-slices";

export const overlapOrGap: NoteKind = {
  onPieces(trace, site, { cuts }) {
    if (cuts.tiles || site.call?.single || cuts.count === 0 || areShiftedOnPurpose(trace, site)) return [];
    const findings: Finding[] = [];
    const span = argumentSpan(site);
    const length = lengthOf(site);
    const bounds = listBounds(cuts);
    const pair = firstOverlap(bounds);
    if (pair) {
      const [one, other] = pair.map(
        (index) => `\`${pieceName(site, index)}\` (${formatSlice(cuts.at(index))})`,
      );
      findings.push({
        code: "overlap",
        message: `${one} and ${other} overlap, so some elements are in both.`,
        span,
        marks: pair.map((index) => [index, "overlaps"]),
      });
    }
    const missed = pair ? uncovered(bounds, length) : length - totalWidth(cuts);
    if (missed > 0) {
      const message = `No piece takes ${formatCount(missed)} of the ${plural(length, "position")} of the axis.`;
      findings.push({ code: "gap", message, span });
    }
    return findings;
  },
};

function firstOverlap(bounds: Bounds[]): [number, number] | undefined {
  const ordered = [...bounds.entries()]
    .filter(([, piece]) => widthOf(piece) > 0)
    .sort(([, one], [, other]) => one.start - other.start);
  let open: [number, Bounds][] = [];
  for (const [index, piece] of ordered) {
    open = open.filter(([, earlier]) => earlier.stop > piece.start);
    const met = open.find(([, earlier]) => boundsOverlap(earlier, piece));
    if (met) return [Math.min(met[0], index), Math.max(met[0], index)];
    open.push([index, piece]);
  }
  return undefined;
}

/** The positions in no piece. Of overlapping pieces with steps, that is not worked out, and none is claimed. */
function uncovered(bounds: Bounds[], length: number): number {
  return bounds.some(({ step = 1 }) => step > 1) ? 0 : length - coveredLength(bounds);
}
