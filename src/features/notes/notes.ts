import { once } from "../../core/once";
import type { InterpretOptions, SplitSite, Trace } from "../../snippet/trace";
import { caveatOf } from "../fixes/caveats";
import { chooseAmong, rankFixes } from "../fixes/evidence";
import { cutsAlike } from "../fixes/propose";
import { createFixTester, type FixTester, type WorkingFix } from "../fixes/try-fix";
import { failureOf } from "./blame";
import { findingsOnFailure, findingsOnPieces, findingsOnSnippet } from "./findings";
import type { Finding } from "./note-kind";
import type { Fix } from "./types";
import { workingFixes } from "./working-fixes";

export interface FoundNote extends Finding {
  /** The split that it is about, if it is about one. */
  site?: SplitSite;
  /** Present if it may have a fix. Trying one interprets the whole snippet, so that waits until this is called. */
  findFix?(): Fix | undefined;
}

/**
 * The notes on a failure, with the best fix first; then those on the whole snippet; then those on each other split.
 * Only a scramble may rest on assumed values, and it says so.
 */
export function notesOn(trace: Trace, sites: SplitSite[], options: InterpretOptions): FoundNote[] {
  const known = sites.filter(({ assumed }) => !assumed);
  const failed = failureOf(trace)?.site;
  const onDemand = (finding: Finding, site?: SplitSite): FoundNote => {
    const findFix = (): Fix | undefined => {
      const [best] = rankFixes(workingFixes(trace, finding, createFixTester(options)));
      return best && offer(trace, best);
    };
    return { ...finding, site, findFix: finding.fixes && once(findFix) };
  };
  return [
    ...(failed && known.includes(failed) ? notesOnFailure(trace, failed, createFixTester(options)) : []),
    ...findingsOnSnippet(trace).map((finding) => onDemand(finding)),
    ...known
      .filter((site) => site !== failed)
      .flatMap((site) => findingsOnPieces(trace, site).map((finding) => onDemand(finding, site))),
  ];
}

/** A split in a loop is noted once, for its last run. */
export function lastRuns(sites: SplitSite[]): SplitSite[] {
  return [...new Map(sites.map((site) => [site.span.from, site])).values()];
}

function offer(trace: Trace, fix: WorkingFix): Fix {
  return { label: fix.label, source: fix.mended.source, caveat: caveatOf(trace, fix), figure: fix.figure };
}

/** All the fixes for a failure are ranked together, and at once, since they decide which guesses are given. */
function notesOnFailure(trace: Trace, site: SplitSite, test: FixTester): FoundNote[] {
  const onFailure = findingsOnFailure(trace);
  const guesses = onFailure.filter(({ isGuess }) => isGuess);
  const causes = onFailure.filter(({ isGuess }) => !isGuess);
  const onPieces = findingsOnPieces(trace, site);
  // Of two fixes with the same pieces the earlier stays ahead, and a guess says more about the mistake.
  const fixes = [...guesses, ...causes, ...onPieces].flatMap((finding) =>
    workingFixes(trace, finding, test).map((fix) => ({ ...fix, finding })),
  );
  const { ranked, equals } = chooseAmong(fixes);
  const [best] = ranked;
  const noteWith = (finding: Finding, fix = ranked.find((each) => each.finding === finding)): FoundNote => {
    if (!fix) return { ...finding, site };
    // Two spellings of the same pieces would be two buttons for one fix.
    const first = ranked.find(({ recut }) => fix.recut && cutsAlike(recut, fix.recut)) ?? fix;
    const offered = { ...offer(trace, first), hasEquals: equals.includes(first) };
    return { ...finding, site, findFix: () => offered };
  };
  // A guess that is beaten by another of its kind, such as a second axis that fits, adds nothing.
  const worthwhile = ranked.filter(
    (fix) => equals.includes(fix) || ranked.find(({ finding }) => finding.code === fix.finding.code) === fix,
  );
  const [cause, ...otherCauses] = causes;
  const others = new Set([...worthwhile.map(({ finding }) => finding), ...otherCauses, ...onPieces]);
  if (cause) others.delete(cause);
  return [...(cause ? [noteWith(cause, best)] : []), ...[...others].map((finding) => noteWith(finding))];
}
