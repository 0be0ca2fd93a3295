import { Refusal } from "../../core/refusal";
import { plural } from "../../core/words";
import { FRAMEWORKS } from "../../frameworks/registry";
import type { SplitSite, Trace } from "../../snippet/trace";
import { describeEvidence, showCall } from "../compare/show-call";
import { bestCallFinder } from "./best-call";
import { notationCaveat, notationComment } from "./caveats";
import type { PortQueries, PortRow } from "./types";

export function portRows(
  trace: Trace,
  site: SplitSite | undefined,
  input: string,
): ReturnType<PortQueries["ports"]> {
  if (!site || site.outcome instanceof Refusal) {
    return { headline: "There are no pieces to port. Mend the call, or pick one in Compare.", rows: [] };
  }
  const bestCallIn = bestCallFinder(trace, site, site.outcome);
  const rows = FRAMEWORKS.map((framework): PortRow => {
    const best = bestCallIn(framework);
    const row = { framework: framework.id, title: framework.title };
    if (typeof best === "string") {
      const grounds = {
        evidence: describeEvidence(framework.evidence),
        dependsOn: framework.calls[0]?.dependsOn,
      };
      return { ...row, refused: best, call: grounds };
    }
    const { reach, sameShapes, caveats, expression } = best;
    const call = showCall(best, input, expression);
    // The other frameworks that have a notation of ours show their rows in their own language.
    const notation = !framework.nativeLanguage && notationCaveat(best, framework);
    if (!notation) return { ...row, call, copied: call.code, reach, sameShapes, caveats };
    const copied = `${call.code}  ${notationComment(framework)}`;
    return { ...row, call, copied, reach, sameShapes, caveats: [...caveats, notation] };
  });
  const exact = rows.filter((row) => "sameShapes" in row && row.sameShapes).length;
  const these = site.outcome.length > 1 ? `these ${plural(site.outcome.length, "piece")}` : "this result";
  return {
    headline: `${exact} of ${rows.length} frameworks can give exactly ${these}.${site.assumedPaths.length > 0 ? " This is on an assumed path." : ""}`,
    rows,
  };
}
