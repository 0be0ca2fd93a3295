import type { Argument } from "../../core/partitions/cuts";
import { contains } from "../../core/span";
import { computedArgument, writtenFor } from "../../edit/site";
import { applyEdits, textAt } from "../../edit/text";
import { frameworkOf } from "../../frameworks/registry";
import { takesPair } from "../../frameworks/split-calls/run-call";
import type { Call } from "../../frameworks/types";
import { Snippet } from "../../snippet/snippet";
import { type Token, tokenize } from "../../snippet/syntax/tokens";
import type { SplitSite, Trace } from "../../snippet/trace";

/** The functions that work on any framework's tensors and lengths, and the words of a comprehension. */
const PLAIN_PYTHON = new Set([
  "len",
  "int",
  "round",
  "min",
  "max",
  "sum",
  "abs",
  "list",
  "for",
  "in",
  "if",
  "else",
]);

/** Whether a split's argument is worked out from names, so that today's numbers may not be tomorrow's. */
export function isComputed({ source }: Trace, site: SplitSite): boolean {
  return writtenFor(site, "argument").some(({ span }) => /\p{L}/u.test(textAt(source, span)));
}

/** Python code as any framework takes it. Undefined if it calls something of one framework's own. */
function portable(code: string): string | undefined {
  const text = code.replace(/\.size\((-?\d+)\)/g, ".shape[$1]").replaceAll(".size()", ".shape");
  const { tokens, comments } = tokenize(text, false);
  const isOwn = tokens.some(({ kind, text: word }, place) => {
    const isMember = tokens[place - 1]?.text === ".";
    const isCalled = kind === "name" && tokens[place + 1]?.text === "(";
    return isCalled ? isMember || !PLAIN_PYTHON.has(word) : isMember && word === "size";
  });
  return isOwn || comments.length > 0 ? undefined : text;
}

/** The user's own expression for an argument, as this call takes it. Undefined where only numbers can be given. */
export function keptExpression(
  trace: Trace,
  site: SplitSite,
  call: Call,
  argument: Argument,
): string | undefined {
  const [written, second] = writtenFor(site, "argument");
  const text = computedArgument(trace.source, site);
  if (!site.call || !written || !text || second || takesPair(call)) return undefined;
  const framework = frameworkOf(call);
  const isSameMode = argument.mode === site.request?.argument.mode;
  if (framework.nativeLanguage) return undefined;
  if (framework === frameworkOf(site.call) && isSameMode) return text;
  const entries = "items" in written.value ? written.value.items : [written.value];
  const isPlain = trace.language === "python" && entries.every(({ kind }) => kind === "int");
  if (!isPlain || framework.spelling.language !== "python") return undefined;
  if (isSameMode) return portable(text);
  const texts = entries.flatMap(({ origin }) =>
    origin && contains(written.span, origin.span) ? [textAt(trace.source, origin.span)] : [],
  );
  // The entries of `[n] * 3` or of a comprehension are not written one by one.
  const isListed = new Set(entries.map(({ origin }) => origin?.span.from)).size === texts.length;
  const converted = isListed && texts.length === entries.length ? convertList(site, texts) : undefined;
  return converted && portable(`[${converted.join(", ")}]`);
}

/** Sizes as positions, or the reverse: `[a, b, c]` as `[a, a + b]`, and `[a, b]` as `[a, b - a, -1]`. */
function convertList({ request }: SplitSite, texts: string[]): string[] | undefined {
  const { mode, value } = request?.argument ?? {};
  const terms = texts.map((text) => (/^[\w.]+(\[[^\]]*\]|\([^()]*\))?$/.test(text) ? text : `(${text})`));
  if (mode === "sizes" && Array.isArray(value) && value.slice(0, -1).every((size) => size >= 0))
    return texts
      .slice(0, -1)
      .map((text, place) => (place === 0 ? text : terms.slice(0, place + 1).join(" + ")));
  if (mode === "positions" && Array.isArray(value) && value.every((position) => position >= 0))
    return [
      ...texts.map((text, place) => (place === 0 ? text : `${terms[place]} - ${terms[place - 1]}`)),
      "-1",
    ];
  return undefined;
}

function variablesIn(code: string): Token[] {
  const { tokens } = tokenize(code, false);
  return tokens.filter(
    ({ kind, text }, place) => kind === "name" && tokens[place - 1]?.text !== "." && !PLAIN_PYTHON.has(text),
  );
}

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
