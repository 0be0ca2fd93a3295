import { keyOf } from "../snippet/snippet";
import type { Trace } from "../snippet/trace";
import { applyEdits, commentMark, insertion, lineBreakOf } from "./text";
import type { Change } from "./types";

type GivenToWrite = Omit<Change & { kind: "given" }, "kind">;

/** Writes `# given` lines: each in the place of the one for that expression, or after the others, or at the top. */
export function writeGivens({ source, givens, language }: Trace, wanted: readonly GivenToWrite[]): string {
  const last = givens.at(-1);
  const lineBreak = lineBreakOf(source);
  const edits = wanted.map(({ text, need, answer }) => {
    const given = `given ${text}${need === "tensor" ? ":" : " ="} ${answer.trim()}`.replace(/\s+/g, " ");
    const line = `${commentMark(language)} ${given}`;
    const same = givens.find((each) => keyOf(each.text) === keyOf(text));
    if (same) return { span: same.span, text: line };
    return last ? insertion(last.span.to, lineBreak + line) : insertion(0, line + lineBreak);
  });
  return applyEdits(source, edits);
}

export function writeGiven(trace: Trace, given: Change & { kind: "given" }): string {
  return writeGivens(trace, [given]);
}
