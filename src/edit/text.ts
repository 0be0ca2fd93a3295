import type { Span } from "../core/span";
import type { OperationValue } from "../operations/value";
import type { Trace } from "../snippet/trace";

export interface TextEdit {
  span: Span;
  text: string;
}

/** A change that cannot be made. The message says why, to the user. */
export class Declined extends Error {}

export const CANNOT_CHANGE = "The controls cannot make that change here. Edit the code instead.";

export function commentMark(language: Trace["language"]): string {
  return language === "javascript" ? "//" : "#";
}

export function textAt(source: string, { from, to }: Span): string {
  return source.slice(from, to);
}

/** `x`, with the suffix added until the snippet holds no such word. */
export function unusedX(source: string, suffix: string): string {
  let name = "x";
  while (new RegExp(`\\b${name}\\b`).test(source)) name += suffix;
  return name;
}

export function insertion(at: number, text: string): TextEdit {
  return { span: { from: at, to: at }, text };
}

/** Applies edits given in any order. Of two that overlap, the one that starts first is kept. */
export function applyEdits(source: string, edits: TextEdit[]): string {
  let result = "";
  let reached = 0;
  for (const { span, text } of edits.toSorted(
    (one, other) => one.span.from - other.span.from || one.span.to - other.span.to,
  )) {
    if (span.from < reached) continue;
    result += source.slice(reached, span.from) + text;
    reached = span.to;
  }
  return result + source.slice(reached);
}

/** Where to write a value: at the literal behind it, or at the place where it is used. */
export type EditTarget = "literal" | "use";

export const EDIT_TARGETS: EditTarget[] = ["literal", "use"];

export function setValue({ origin }: OperationValue, text: string | number, target: EditTarget): TextEdit[] {
  return origin
    ? [{ span: (target === "literal" && origin.literal) || origin.span, text: String(text) }]
    : [];
}

export function lineBreakOf(source: string): string {
  return source.includes("\r\n") ? "\r\n" : "\n";
}

/** Puts a statement on a line of its own before the line that holds `at`, with that line's indent and prompt. */
export function statementBefore(source: string, at: number, statement: string): TextEdit {
  const lineFrom = source.slice(0, at).lastIndexOf("\n") + 1;
  const margin =
    /^[^\S\r\n]*(?:>>> |\.\.\. |In \[\d+\]: )?[^\S\r\n]*/.exec(source.slice(lineFrom))?.[0] ?? "";
  return insertion(lineFrom, margin + statement + lineBreakOf(source));
}
