import type { Span } from "../../core/span";
import type { TokenCursor, UnexpectedToken } from "./cursor";
import { parseSeries, parseTarget } from "./expressions";
import { UPDATES } from "./operators";
import type { Token } from "./tokens";
import { depthChange } from "./tokens";
import { type Expression, type Statement, spanOf } from "./tree";

const ASSIGNS = new Set(["=", ...UPDATES]);
const LIST_CHANGES = ["append", "push", "extend", "insert", "pop"];

/** A message quotes no more of a token than this. */
const QUOTED_LENGTH = 20;

/** Whether the name at the cursor may be set or changed by the broken line that begins at `start`. */
function mayBeChanged(cursor: TokenCursor, start: Token): boolean {
  const [word, next] = [cursor.raw(), cursor.raw(1)];
  if (word.kind !== "name") return false;
  if (next.text === ".") return LIST_CHANGES.includes(cursor.raw(2).text);
  const beginsStatement = word !== start && [":", ";"].includes(cursor.raw(-1).text);
  return (cursor.javascript || beginsStatement) && ASSIGNS.has(next.text);
}

function describeFault({ token, bracket }: UnexpectedToken, line: Span): string {
  if (token.kind === "symbol" && /^["'“”‘’]/.test(token.text)) return "a quote is never closed";
  if (bracket && token.from >= line.to)
    return `its \`${bracket.text}\` is never closed. If it was cut short, as in a traceback, paste the rest`;
  if (token.kind === "end") return "it ends too soon";
  return `\`${token.text.slice(0, QUOTED_LENGTH).replaceAll("`", "'")}\` does not fit there`;
}

/** Moves past the line at the cursor, which is not valid, and says what is wrong with it. */
export function skipLine(cursor: TokenCursor, unexpected: UnexpectedToken, indent: number): Statement {
  const { token, previous, bracket } = unexpected;
  const start = cursor.raw();
  const { place } = cursor;
  cursor.startStatement();
  const head = cursor.attempt(() => parseSeries(cursor, parseTarget));
  const targets: Expression[] = head && (ASSIGNS.has(cursor.next.text) || cursor.at(":")) ? [head] : [];
  const unopened = !bracket && depthChange(token) < 0;
  cursor.place = place;
  do {
    const word = cursor.raw();
    if (mayBeChanged(cursor, start)) targets.push({ type: "name", name: word.text, ...spanOf(word) });
    // Of `) = x.chunk(3)`, only the names were cut off: the rest is read as a line of its own.
    if (unopened && word.text === "=" && cursor.raw(-1) === token) cursor.raw(1).indent ??= indent;
    cursor.place++;
  } while (cursor.raw().indent === undefined);
  const span = cursor.since(start);
  const isProse = token.text === "`" || (!bracket && token.kind === "name" && previous.kind === "name");
  return {
    type: "broken",
    message: describeFault(unexpected, span),
    targets,
    ragged: (token.indent === -1 && bracket !== undefined) || unopened || isProse,
    ...span,
  };
}
