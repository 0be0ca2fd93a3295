import { applyEdits, textAt } from "../../edit/text";
import { Snippet } from "../../snippet/snippet";
import type { SplitSite, Trace } from "../../snippet/trace";
import { portable, variablesIn } from "./plain-python";

/** An expression with the lines that it needs, for a snippet whose only tensor is `x`. */
export interface StandaloneExpression {
  text: string;
  /** The lines that do not use `x`, and the names that they set. */
  before: string[];
  namesBefore: Set<string>;
  after: string[];
}

/** Undefined if the expression uses a name that no plain assignment at the top level sets. */
export function standAlone(
  { source, language }: Trace,
  site: SplitSite,
  text: string,
): StandaloneExpression | undefined {
  if (language !== "python") return undefined;
  const input = textAt(source, site.inputSpan);
  const namesIn = (code: string): string[] => variablesIn(code).map((name) => name.text);
  const missing = new Set(namesIn(text).filter((name) => name !== input));
  const lines: { code: string; sets: string[]; uses: string[] }[] = [];
  for (const statement of new Snippet(source).statements.toReversed()) {
    if (statement.type !== "assign" || statement.to > site.span.from) continue;
    const sets = statement.targets.flatMap((target) => namesIn(textAt(source, target)));
    if (!sets.some((name) => missing.has(name))) continue;
    const code = portable(textAt(source, statement));
    if (!code || sets.includes("x")) return undefined;
    const uses = namesIn(textAt(source, statement.value));
    for (const name of sets) missing.delete(name);
    for (const name of uses) if (name !== input) missing.add(name);
    lines.unshift({ code, sets, uses });
  }
  if (missing.size > 0) return undefined;
  const onX = (code: string): string =>
    applyEdits(
      code,
      variablesIn(code).flatMap((span) => (span.text === input ? [{ span, text: "x" }] : [])),
    );
  const firstUse = lines.findIndex(({ uses }) => uses.includes(input));
  const before = firstUse < 0 ? lines : lines.slice(0, firstUse);
  return {
    text: onX(text),
    before: before.map(({ code }) => code),
    namesBefore: new Set(before.flatMap(({ sets }) => sets)),
    after: lines.slice(before.length).map(({ code }) => onX(code)),
  };
}
