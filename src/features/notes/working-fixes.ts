import { once } from "../../core/once";
import type { Trace } from "../../snippet/trace";
import { rankFixes } from "../fixes/evidence";
import { laterReshapes } from "../fixes/later-reshapes";
import { cutsAlike, type FixProposal, siteAfter } from "../fixes/propose";
import { type FixTester, getsFurther, type WorkingFix } from "../fixes/try-fix";
import { failureOf } from "./blame";
import { findingsOnFailure, findingsOnPieces, findingsOnSnippet } from "./findings";
import type { Finding } from "./note-kind";

/** A fix is made again at no more than this many later places with the same fault. */
const MOST_REPEATS = 12;

/** Those of a note's fixes that work. Of several that give the same pieces, only the first is kept. */
export function workingFixes(trace: Trace, finding: Finding, test: FixTester): WorkingFix[] {
  const fixes: WorkingFix[] = [];
  for (const proposal of finding.fixes?.() ?? []) {
    if (fixes.some(({ recut }) => cutsAlike(recut, proposal.recut))) continue;
    const chosen = proposal.isChoice && test(proposal, () => true);
    if (chosen) return [describeFix(trace, proposal, chosen)];
    const first = tryProposal(trace, proposal, test);
    const fix = first && followThrough(trace, first, finding.code, test);
    if (fix) fixes.push(fix);
  }
  return fixes;
}

function tryProposal(trace: Trace, proposal: FixProposal, test: FixTester): WorkingFix | undefined {
  const mended =
    test(proposal, (after) => getsFurther(trace, after) && !after.stop?.refusal) ??
    test(proposal, (after) => getsFurther(trace, after));
  return mended && describeFix(trace, proposal, mended);
}

function describeFix(
  trace: Trace,
  { label, recut, figureAfter }: Pick<FixProposal, "label" | "recut" | "figureAfter">,
  mended: Trace,
): WorkingFix {
  const reshapes = recut ? laterReshapes(mended, siteAfter(trace, recut.site, mended)) : [];
  return {
    label,
    recut,
    figure: figureAfter?.(mended),
    mended,
    reshapes,
    countAlarms: once(() => countAlarms(mended)),
  };
}

function countAlarms(trace: Trace): number {
  const findings = [
    ...findingsOnSnippet(trace),
    ...trace.sites.flatMap((site) => findingsOnPieces(trace, site)),
  ];
  return findings.filter(({ leads }) => leads).length;
}

/**
 * Goes on until the snippet no longer raises. It mends the same fault where that comes again, and a `.view()` that
 * fails on the new pieces. Any other error means that the fix was not the right one.
 */
function followThrough(
  trace: Trace,
  first: WorkingFix,
  code: string,
  test: FixTester,
): WorkingFix | undefined {
  let { mended } = first;
  const additions = new Set<string>();
  for (let turn = 0; mended.stop?.refusal; turn++) {
    const current = mended;
    const isSameSplit =
      first.recut && failureOf(current)?.site === siteAfter(trace, first.recut.site, current);
    const findings = findingsOnFailure(current).filter(
      (finding) => finding.code === "view-fails" || (finding.code === code && !isSameSplit),
    );
    const proposals = turn < MOST_REPEATS ? findings.flatMap(({ fixes }) => fixes?.() ?? []) : [];
    const [next] = rankFixes(proposals.flatMap((proposal) => tryProposal(current, proposal, test) ?? []));
    if (!next) return undefined;
    additions.add(findings[0]?.code === code ? "likewise below" : "use `.reshape` below");
    mended = next.mended;
  }
  if (mended === first.mended) return first;
  return describeFix(trace, { ...first, label: [first.label, ...additions].join(", and ") }, mended);
}
