import { Refusal } from "../../core/refusal";
import { sameCuts } from "../../edit/find-argument";
import { isCallSite } from "../../edit/site";
import { writeGiven } from "../../edit/write-given";
import { FRAMEWORKS, frameworkOf, methodCalls, shortName } from "../../frameworks/registry";
import type { SplitSite, Trace } from "../../snippet/trace";
import { describeCuts } from "../naming";
import { asMethodOf } from "./as-method-of";
import type { Note } from "./types";

/** Says whose method a call was taken to be, and offers a reading that gives other pieces. */
export function assumedFramework(trace: Trace, site: SplitSite): Note | undefined {
  if (!site.frameworkAssumed || !isCallSite(site)) return undefined;
  const assumed = frameworkOf(site.call);
  const name = shortName(site.call);
  const remark = {
    code: "assumed-framework",
    message: `Nothing says whose \`.${name}\` this is, so it is read as ${assumed.title}'s.`,
  };
  if (site.assumed) return remark;
  for (const { id, title, spelling } of FRAMEWORKS) {
    const calls = methodCalls(id, name);
    if (id === assumed.id || calls.length === 0 || spelling.language !== trace.language) continue;
    const outcome = asMethodOf(calls, site)?.outcome;
    if (!outcome || outcome instanceof Refusal) continue;
    if (!(site.outcome instanceof Refusal) && sameCuts(outcome.cuts, site.outcome.cuts)) continue;
    return {
      ...remark,
      message: `${remark.message} ${title} would give ${describeCuts(outcome.cuts)}.`,
      fix: {
        label: `Read it as ${title}`,
        source: writeGiven(trace, { kind: "given", text: "framework", need: "value", answer: id }),
      },
    };
  }
  return remark;
}
