import type { SplitSite, Trace } from "../code/trace";
import { sameCuts } from "../edit/find-argument";
import { writeGiven } from "../edit/given";
import { isCallSite } from "../edit/site";
import { invoke } from "../frameworks/invoke";
import { type Plain, toPlain } from "../frameworks/plain";
import { FRAMEWORKS, frameworkOf, methodCalls, shortName } from "../frameworks/registry";
import { Refusal } from "../model/refusal";
import type { Note } from "../model/screen";
import { describeWidths } from "./naming";

/** Says whose method a call was taken to be, and offers a reading that gives other pieces. */
export function assumedFramework(trace: Trace, site: SplitSite): Note | undefined {
  if (!site.frameworkAssumed || !isCallSite(site)) return undefined;
  const assumed = frameworkOf(site.call);
  const name = shortName(site.call);
  const remark = {
    code: "assumed-framework",
    message: `Nothing says whose \`.${name}\` this is, so it is read as ${assumed.title}'s.`,
  };
  if (site.assumed || site.arguments.some(({ value }) => value.kind === "tensor")) return remark;
  const positional = site.arguments.flatMap(({ keyword, value }) => (keyword ? [] : [toPlain(value)]));
  const keywords = new Map(
    site.arguments.flatMap(({ keyword, value }) =>
      keyword ? [[keyword.name, toPlain(value)] as const] : [],
    ),
  );
  const input: Plain = { kind: "tensor", tensor: site.input.tensor };
  for (const { id, title, spelling } of FRAMEWORKS) {
    const calls = methodCalls(id, name);
    if (id === assumed.id || calls.length === 0 || spelling.language !== trace.language) continue;
    const { outcome } = invoke(calls, [input, ...positional], keywords, true);
    if (
      outcome instanceof Refusal ||
      (!(site.outcome instanceof Refusal) && sameCuts(outcome.cuts, site.outcome.cuts))
    )
      continue;
    return {
      ...remark,
      message: `${remark.message} ${title} would give ${outcome.length} pieces, ${describeWidths(outcome.cuts)}.`,
      fix: {
        label: `Read it as ${title}`,
        source: writeGiven(trace, { kind: "given", text: "framework", need: "value", answer: id }),
      },
    };
  }
  return remark;
}
