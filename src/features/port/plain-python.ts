// Python that means the same beside any framework.

import { type Token, tokenize } from "../../snippet/syntax/tokens";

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

/** Python code as any framework takes it. Undefined if it calls something of one framework's own. */
export function portable(code: string): string | undefined {
  const text = code.replace(/\.size\((-?\d+)\)/g, ".shape[$1]").replaceAll(".size()", ".shape");
  const { tokens, comments } = tokenize(text, false);
  const isOwn = tokens.some(({ kind, text: word }, place) => {
    const isMember = tokens[place - 1]?.text === ".";
    const isCalled = kind === "name" && tokens[place + 1]?.text === "(";
    return isCalled ? isMember || !PLAIN_PYTHON.has(word) : isMember && word === "size";
  });
  return isOwn || comments.length > 0 ? undefined : text;
}

export function variablesIn(code: string): Token[] {
  const { tokens } = tokenize(code, false);
  return tokens.filter(
    ({ kind, text }, place) => kind === "name" && tokens[place - 1]?.text !== "." && !PLAIN_PYTHON.has(text),
  );
}
