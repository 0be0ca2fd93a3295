import type { TokenCursor } from "./cursor";
import { parseExpression, parseSeries } from "./expressions";
import type { Token } from "./tokens";
import { depthChange } from "./tokens";
import { type BlockBranch, type Expression, type Statement, spanOf } from "./tree";

const MOST_ALTERNATIVES = 20;

/** The test that a pattern of constants, such as `1 | 2`, makes of a subject. */
function testOf(subject: Expression, pattern: Expression, depth = 0): Expression | undefined {
  const span = spanOf(subject);
  if (pattern.type === "constant")
    return { type: "binary", base: subject, operator: "==", right: pattern, ...span };
  if (pattern.type !== "binary" || pattern.operator !== "|" || depth > MOST_ALTERNATIVES) return undefined;
  const [base, right] = [pattern.base, pattern.right].map((side) => testOf(subject, side, depth + 1));
  return base && right && { type: "binary", base, operator: "or", right, ...span };
}

/** Moves to the colon that ends a pattern, and gives the names that the pattern may bind. */
function skipPattern(cursor: TokenCursor): Expression[] {
  const names: Token[] = [];
  let guarded = false;
  for (let depth = 0; depth > 0 || cursor.raw().text !== ":"; cursor.place++) {
    const token = cursor.raw();
    if (token.kind === "end" || (depth === 0 && token.indent !== undefined)) cursor.fail();
    depth += depthChange(token);
    guarded ||= token.text === "if";
    const isAlone = cursor.raw(-1).text !== "." && !["(", ".", "="].includes(cursor.raw(1).text);
    if (token.kind === "name" && isAlone && !guarded) names.push(token);
  }
  return names.map((token) => ({ type: "name", name: token.text, ...spanOf(token) }));
}

function parseCase(cursor: TokenCursor, subject: Expression, parseBody: () => Statement[]): BlockBranch {
  const start = cursor.take();
  const { place } = cursor;
  const targets = skipPattern(cursor);
  const colon = cursor.place;
  const header = cursor.since(start);
  cursor.place = place;
  const pattern = cursor.attempt(() => parseExpression(cursor));
  const isWhole = pattern && cursor.place === colon;
  cursor.startStatement();
  cursor.place = colon;
  if (isWhole && pattern.type === "name" && pattern.name === "_") return { header, body: parseBody() };
  const condition = isWhole ? testOf(subject, pattern) : undefined;
  if (condition) return { header, condition, body: parseBody() };
  const message = "only constants and `_` are understood as patterns";
  const binding: Statement = { type: "broken", message, targets, ragged: false, ...header };
  return { header, condition: { type: "opaque", parts: [], ...header }, body: [binding, ...parseBody()] };
}

/** A `match` statement as a chain of conditions. `match` is also a usual name, and then this gives nothing. */
export function parseMatch(
  cursor: TokenCursor,
  indent: number,
  parseBody: (indent: number) => Statement[],
): Statement | undefined {
  const { place } = cursor;
  const start = cursor.take();
  const subject = cursor.attempt(() => parseSeries(cursor));
  const margin = cursor.raw(1).indent ?? 0;
  if (!subject || !cursor.accept(":") || cursor.raw().text !== "case" || margin <= indent) {
    cursor.returnTo(place);
    return undefined;
  }
  // No name that a snippet can spell has a space in it.
  const held: Expression =
    subject.type === "name" ? subject : { type: "name", name: "match subject", ...spanOf(subject) };
  const prelude: Statement | undefined =
    held === subject ? undefined : { type: "assign", targets: [held], value: subject, ...spanOf(subject) };
  const branches: BlockBranch[] = [];
  while (cursor.raw().text === "case" && cursor.raw().indent === margin) {
    cursor.startStatement();
    branches.push(parseCase(cursor, held, () => parseBody(margin)));
  }
  return { type: "if", branches, prelude, ...cursor.since(start) };
}
