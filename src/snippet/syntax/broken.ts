import type { TokenCursor, UnexpectedToken } from "./cursor";
import { parseSeries, parseTarget } from "./expressions";
import { UPDATES } from "./operators";
import { type Expression, type Statement, spanOf } from "./tree";

const ASSIGNS = new Set(["=", ...UPDATES]);
const LIST_CHANGES = ["append", "push", "extend", "insert", "pop"];

/** Moves past the line at the cursor, which is not valid, and says what is wrong with it. */
export function skipLine(
  cursor: TokenCursor,
  { token, previous, bracket }: UnexpectedToken,
  indent: number,
): Statement {
  const start = cursor.raw();
  const place = cursor.place;

  cursor.startStatement();
  const head = cursor.attempt(() => parseSeries(cursor, parseTarget));
  const targets: Expression[] = head && (ASSIGNS.has(cursor.next.text) || cursor.at(":")) ? [head] : [];
  const unopened = !bracket && /^[)\]}]$/.test(token.text);
  cursor.place = place;
  do {
    const [word, next] = [cursor.raw(), cursor.raw(1)];
    const changed =
      (next.text === "." && LIST_CHANGES.includes(cursor.raw(2).text)) ||
      ((cursor.javascript || (word !== start && /^[:;]$/.test(cursor.raw(-1).text))) &&
        ASSIGNS.has(next.text));
    if (word.kind === "name" && changed) targets.push({ type: "name", name: word.text, ...spanOf(word) });
    // Of `) = x.chunk(3)`, only the names were cut off: the rest is read as a line of its own.
    if (unopened && word.text === "=" && cursor.raw(-1) === token) next.indent ??= indent;
    cursor.place++;
  } while (cursor.raw().indent === undefined);
  const span = cursor.since(start);
  let message =
    token.kind === "end"
      ? "it ends too soon"
      : `\`${token.text.slice(0, 20).replaceAll("`", "'")}\` does not fit there`;
  if (token.kind === "symbol" && /^["'“”‘’]/.test(token.text)) message = "a quote is never closed";
  else if (bracket && token.from >= span.to)
    message = `its \`${bracket.text}\` is never closed. If it was cut short, as in a traceback, paste the rest`;
  const isProse = token.text === "`" || (!bracket && token.kind === "name" && previous.kind === "name");
  return {
    type: "broken",
    message,
    targets,
    ragged: (token.indent === -1 && bracket !== undefined) || unopened || isProse,
    ...span,
  };
}
