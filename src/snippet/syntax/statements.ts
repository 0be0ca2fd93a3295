import { skipLine } from "./broken";
import { type TokenCursor, UnexpectedToken } from "./cursor";
import {
  parseArguments,
  parseExpression,
  parseName,
  parseParameters,
  parseSeries,
  parseTarget,
} from "./expressions";
import { parseMatch } from "./match";
import { parseSimpleStatement } from "./simple-statements";
import type { Token } from "./tokens";
import { type BlockBranch, blocksOf, type Expression, type Statement, spanOf } from "./tree";

const CONTINUATIONS = ["elif", "else", "except", "finally"];
/** The words that open a block which may not run. */
const UNCERTAIN_BLOCKS = ["if", "elif", "else", "case", "for", "while"];

/**
 * Reads the lines indented by at least `margin`. Indentation is taken loosely, since pastes lose it, and a line
 * that is not valid becomes a broken statement, after which reading goes on with the next line.
 */
export function parseBlock(cursor: TokenCursor, margin = 0, most = Infinity): Statement[] {
  const block: Statement[] = [];
  const indents: number[] = [];
  let decorators: Expression[] = [];
  for (let indent = cursor.raw().indent ?? 0; indent >= margin; indent = cursor.raw().indent ?? 0) {
    const place = cursor.place;
    cursor.startStatement();
    try {
      if (cursor.accept("@")) {
        decorators.push(parseExpression(cursor));
        if (!cursor.at("")) cursor.fail();
        continue;
      }
      if (cursor.at(...CONTINUATIONS) && !cursor.javascript) {
        // The paste began inside a branch: what came before, further in, is that branch.
        const header = spanOf(cursor.next);
        const branches = parseBranches(cursor, indent);
        const body = block.splice(indents.findLastIndex((other) => other <= indent) + 1);
        const condition: Expression = { type: "opaque", parts: [], from: header.from, to: header.from };
        const span = cursor.since(body[0] ?? header);
        indents.length = block.length;
        block.push({ type: "if", branches: [{ header: span, condition, body }, ...branches], ...span });
      } else {
        const compound = cursor.javascript ? undefined : parseCompound(cursor, indent, decorators);
        if (compound) compound.hasUnindentedBlock = blocksOf(compound).some(([first]) => first?.isUnindented);
        for (const statement of compound ? [compound] : parseLine(cursor)) block.push(statement);
      }
    } catch (unexpected) {
      if (!(unexpected instanceof UnexpectedToken)) throw unexpected;
      cursor.place = place;
      for (const statement of recover(cursor, unexpected, indent)) block.push(statement);
    }
    decorators = [];
    while (indents.length < block.length) indents.push(indent);
    if (block.length >= most) break;
  }
  return block;
}

function parseLine(cursor: TokenCursor): Statement[] {
  const statements = [parseSimpleStatement(cursor)];
  while (cursor.accept(";") && !cursor.at("")) statements.push(parseSimpleStatement(cursor));
  if (!cursor.at("")) cursor.fail();
  // `dim=1,` is a keyword argument of a call whose start was cut off, and sets no variable.
  const inCall = cursor.raw(-1).text === "," || cursor.raw().text === ")";
  return statements.map((statement) =>
    inCall && statement.type === "assign" && statement.targets[0]?.type === "name"
      ? { ...statement, targets: [] }
      : statement,
  );
}

function parseBody(cursor: TokenCursor, indent: number): Statement[] {
  cursor.expect(":");
  if (!cursor.at("")) return parseLine(cursor);
  const margin = cursor.raw().indent ?? 0;
  return margin > indent ? cursor.nested(() => parseBlock(cursor, margin)) : [];
}

/** The body of a branch, a loop or a `with`. Where the paste lost its indentation, that is the next statement alone. */
function parseGovernedBody(cursor: TokenCursor, indent: number): Statement[] {
  const body = parseBody(cursor, indent);
  const next = cursor.raw();
  if (body.length > 0 || next.indent !== indent || CONTINUATIONS.includes(next.text)) return body;
  return cursor.nested(() => parseBlock(cursor, indent, 1)).map((each) => ({ ...each, isUnindented: true }));
}

type NamedBranch = BlockBranch & { word: string };

/** The clause at this place, and the `elif`, `else`, `except` and `finally` clauses that follow it. */
function parseBranches(cursor: TokenCursor, indent: number): NamedBranch[] {
  const branches: NamedBranch[] = [];
  do {
    const start = cursor.take();
    const condition = cursor.at(":") ? undefined : parseSeries(cursor);
    const target = cursor.accept("as") ? parseName(cursor) : undefined;
    branches.push({
      word: start.text,
      header: cursor.since(start),
      condition,
      target,
      body: parseGovernedBody(cursor, indent),
    });
  } while (continues(cursor, indent));
  return branches;
}

function continues(cursor: TokenCursor, indent: number): boolean {
  cursor.startStatement();
  if (!cursor.at(...CONTINUATIONS) || (cursor.raw().indent ?? 0) < indent) return false;
  // A clause whose first line is cut off must not take the whole statement with it.
  const place = cursor.place;
  cursor.take();
  const whole =
    cursor.at(":") || (cursor.attempt(() => parseSeries(cursor)) !== undefined && cursor.at(":", "as"));
  cursor.returnTo(place);
  return whole;
}

function parseTry(cursor: TokenCursor, start: Token, indent: number): Statement {
  const branches = parseBranches(cursor, indent);
  const bodyOf = (word: string): Statement[] => branches.find((branch) => branch.word === word)?.body ?? [];
  return {
    type: "try",
    body: bodyOf("try"),
    handlers: branches.filter(({ word }) => word === "except"),
    otherwise: bodyOf("else"),
    last: bodyOf("finally"),
    ...cursor.since(start),
  };
}

function parseLoop(cursor: TokenCursor, start: Token, indent: number): Statement {
  const target = cursor.take().text === "for" ? parseSeries(cursor, parseTarget) : undefined;
  if (target) cursor.expect("in");
  const subject = parseSeries(cursor);
  const body = parseGovernedBody(cursor, indent);
  const hasElse = continues(cursor, indent) && cursor.raw().indent === indent && cursor.accept("else");
  const otherwise = hasElse ? parseGovernedBody(cursor, indent) : [];
  return { type: "loop", target, subject, body, otherwise, ...cursor.since(start) };
}

/** The managers after `with`. Brackets hold several of them only if the colon comes right after. */
function parseManagers(cursor: TokenCursor): Statement<"with">["items"] {
  const readUpTo = (closer: string): Statement<"with">["items"] =>
    cursor.separated(closer, () => ({
      value: parseExpression(cursor),
      target: cursor.accept("as") ? parseTarget(cursor) : undefined,
    }));
  if (!cursor.at("(")) return readUpTo(":");
  const { place } = cursor;
  const bracketed = cursor.attempt(() => cursor.bracketed(readUpTo));
  if (bracketed && cursor.at(":")) return bracketed;
  cursor.returnTo(place);
  return readUpTo(":");
}

function parseDef(cursor: TokenCursor, start: Token, indent: number, decorators: Expression[]): Statement {
  const target = parseName(cursor);
  if (!cursor.at("(")) cursor.fail();
  const parameters = cursor.bracketed((closer) => parseParameters(cursor, closer));
  if (cursor.accept("->")) parseExpression(cursor);
  const body = parseBody(cursor, indent);
  const isAsync = start.text === "async";
  return { type: "def", isAsync, target, parameters, decorators, body, ...cursor.since(start) };
}

function parseClass(cursor: TokenCursor, start: Token, indent: number, decorators: Expression[]): Statement {
  const target = parseName(cursor);
  const bases = cursor.at("(") ? parseArguments(cursor) : [];
  const outer = cursor.className;
  cursor.className = target.name;
  try {
    const body = parseBody(cursor, indent);
    return { type: "class", target, bases, decorators, body, ...cursor.since(start) };
  } finally {
    cursor.className = outer;
  }
}

/** A statement that opens a block. Undefined when the line at the cursor is none. */
function parseCompound(cursor: TokenCursor, indent: number, decorators: Expression[]): Statement | undefined {
  const start = cursor.next;
  if (["def", "for", "with"].includes(cursor.raw(1).text)) cursor.accept("async");
  if (cursor.at("match")) return parseMatch(cursor, indent, (margin) => parseBody(cursor, margin));
  if (cursor.at("if")) return { type: "if", branches: parseBranches(cursor, indent), ...cursor.since(start) };
  if (cursor.at("try")) return parseTry(cursor, start, indent);
  if (cursor.at("for", "while")) return parseLoop(cursor, start, indent);
  if (cursor.accept("with"))
    return {
      type: "with",
      items: parseManagers(cursor),
      body: parseGovernedBody(cursor, indent),
      ...cursor.since(start),
    };
  if (cursor.accept("def")) return parseDef(cursor, start, indent, decorators);
  return cursor.accept("class") ? parseClass(cursor, start, indent, decorators) : undefined;
}

/** Skips a line that is not valid. If it opens a branch or a loop, what is indented under it may or may not run. */
function recover(cursor: TokenCursor, unexpected: UnexpectedToken, indent: number): Statement[] {
  const word = cursor.raw(Number(cursor.raw().text === "}")).text;
  const broken = skipLine(cursor, unexpected, indent);
  const margin = cursor.raw().indent ?? 0;
  if (!UNCERTAIN_BLOCKS.includes(word) || margin <= indent) return [broken];
  const body = cursor.nested(() => parseBlock(cursor, margin));
  const condition: Expression = { type: "opaque", parts: [], ...spanOf(broken) };
  const span = cursor.since(body[0] ?? broken);
  if (word === "for" || word === "while")
    return [broken, { type: "loop", subject: condition, body, otherwise: [], ...span }];
  return [broken, { type: "if", branches: [{ header: spanOf(broken), condition, body }], ...span }];
}
