import { hasEmptyPiece } from "../../core/partitions/cuts";
import { bestFirst, type Criterion } from "../../core/ranking";
import { axisOf } from "../../edit/site";
import { namesWanted } from "../naming";
import { keepsAxesApart } from "./later-reshapes";
import { cutsAlike, type Recut } from "./propose";
import {
  addsPieceToShortSizes,
  dividesEvenly,
  emptiesNamedPiece,
  fitsExactly,
  isFeatureAxis,
  isNamedAxis,
  keepsEqualSizes,
  keepsProportions,
  keepsReading,
  leavesChosenAxis,
  movesAxis,
  repeatsSize,
} from "./recut-signs";
import type { WorkingFix } from "./try-fix";

/** Evidence about a fix that cuts differently. A fix that only mends the spelling has none of it. */
function ofRecut(name: string, score: (recut: Recut) => number | boolean): Criterion<WorkingFix> {
  return { name, score: ({ recut }) => (recut ? score(recut) : 0) };
}

/** A fix that loses to another on one of these would hide the bug, and is not offered. */
const STRONG_EVIDENCE: Criterion<WorkingFix>[] = [
  { name: "only the spelling changes", score: ({ recut }) => !recut },
  ofRecut("the numbers as written fit the axis exactly", fitsExactly),
  ofRecut("the names on the left point to this axis", isNamedAxis),
  { name: "fewer alarms are left", score: ({ countAlarms }) => -countAlarms() },
  { name: "later reshapes keep the axes apart", score: ({ reshapes }) => reshapes.every(keepsAxesApart) },
  ofRecut("no piece is empty", ({ pieces }) => !hasEmptyPiece(pieces.cuts)),
];

/** These only set the order. */
const WEAK_EVIDENCE: Criterion<WorkingFix>[] = [
  ofRecut("the axis that the user chose stays", (recut) => !leavesChosenAxis(recut)),
  ofRecut("the sizes keep their proportions", keepsProportions),
  ofRecut("sizes that were equal stay equal", keepsEqualSizes),
  ofRecut("the length divides evenly", dividesEvenly),
  ofRecut("a corrected size equals another size", repeatsSize),
  ofRecut("the argument is read as before", keepsReading),
  ofRecut("the cut falls on the features", isFeatureAxis),
];

/** Orders fixes by the evidence that they are what was meant. It gives 0 when nothing tells two apart. */
const byEvidence = bestFirst([...STRONG_EVIDENCE, ...WEAK_EVIDENCE]);
const byStrongEvidence = bestFirst(STRONG_EVIDENCE);

/** The fixes that are worth offering, the best first. */
export function rankFixes<Fix extends WorkingFix>(fixes: Fix[]): Fix[] {
  const ranked = fixes.filter((fix) => !doesHarm(fix)).sort(byEvidence);
  const [best] = ranked;
  if (!best || isMereChance(best)) return [];
  return ranked.filter((fix) => byStrongEvidence(best, fix) === 0);
}

/** With more equally likely fixes than this, each is more likely wrong than right, and none is offered. */
const MOST_EQUALS = 3;

/** The ranking, and the fixes that share its first place if nothing tells them apart. */
export function chooseAmong<Fix extends WorkingFix>(fixes: Fix[]): { ranked: Fix[]; equals: Fix[] } {
  const ranked = rankFixes(fixes);
  const tied = ranked.filter((fix) => byEvidence(ranked[0] ?? fix, fix) === 0);
  const equals = tied.filter((fix) => tied.find(({ recut }) => cutsAlike(recut, fix.recut)) === fix);
  if (equals.length > MOST_EQUALS) return { ranked: [], equals: [] };
  return { ranked, equals: equals.length > 1 ? equals : [] };
}

/** Some other axis often fits, and any rising list can be read as positions. Neither is the answer by itself. */
function isMereChance(fix: WorkingFix): boolean {
  const { recut } = fix;
  if (!recut) return false;
  return leavesChosenAxis(recut) ? !hasReasonToMove(fix) : addsPieceToShortSizes(recut);
}

/** Whether a fix runs only because it no longer splits as the code expects. */
function doesHarm(fix: WorkingFix): boolean {
  const { recut, reshapes } = fix;
  if (!recut) return false;
  const { site, pieces } = recut;
  if (pieces.length < 2 && namesWanted(site) !== pieces.length) return true;
  if (emptiesNamedPiece(recut)) return true;
  if (!movesAxis(recut)) return false;
  if (site.request.argument.mode === "count" && !keepsReading(recut)) return true;
  const length = pieces.input.shape[pieces.axis];
  if (reshapes.some(({ stated }) => stated[pieces.axis] === length)) return true;
  const movesToBatch = pieces.axis === 0 && axisOf(site) !== undefined;
  return movesToBatch && !hasReasonToMove(fix);
}

function hasReasonToMove({ recut, reshapes }: WorkingFix): boolean {
  if (!recut) return false;
  const { axis } = recut.pieces;
  const laterLineAgrees = reshapes.some(({ from, stated }) => stated[axis] === from[axis]);
  return fitsExactly(recut) || isNamedAxis(recut) || laterLineAgrees;
}
