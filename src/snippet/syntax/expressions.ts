import type { Span } from "../../core/span";
import type { ConstantValue } from "../values/value";
import type { TokenCursor } from "./cursor";
import { COMPARISON, PRECEDENCE, SIGN, UNARY_PRECEDENCE } from "./precedence";
import { parseString } from "./strings";
import {
  type CallArgument,
  type ComprehensionClause,
  type DictItem,
  type Expression,
  type FunctionParameter,
  isStarred,
  JUMP_WORDS,
  spanOf,
} from "./tree";

const RESERVED = new Set([
  ...JUMP_WORDS,
  ...["and", "as", "class", "def", "elif", "else", "except", "finally", "for", "from", "if", "import"],
  ...["in", "is", "lambda", "not", "or", "try", "while", "with"],
]);

const CONSTANTS = new Map<string, ConstantValue>([
  ["True", { kind: "bool", value: true }],
  ["False", { kind: "bool", value: false }],
  ["None", { kind: "none" }],
  ["...", { kind: "ellipsis" }],
]);

export function parseName(cursor: TokenCursor): Expression<"name"> {
  if (cursor.next.kind !== "name" || RESERVED.has(cursor.next.text)) cursor.fail();
  const token = cursor.take();
  return { type: "name", name: cursor.privateName(token.text), ...spanOf(token) };
}

/** One expression, or a tuple without brackets. */
export function parseSeries(cursor: TokenCursor, read = parseExpression): Expression {
  const first = read(cursor);
  if (!cursor.at(",")) return first;
  const items = [first];
  while (cursor.accept(",") && !cursor.at("", "=", "]", ";", "in")) items.push(read(cursor));
  return { type: "tuple", items, ...cursor.since(first) };
}

export function parseExpression(cursor: TokenCursor): Expression {
  const start = cursor.next;
  const inner = (): Expression => cursor.nested(() => parseExpression(cursor));
  if (cursor.accept("lambda")) {
    const parameters = parseParameters(cursor, ":");
    cursor.expect(":");
    return { type: "lambda", parameters, result: inner(), ...cursor.since(start) };
  }
  const first = parseOperation(cursor, 0);
  if (cursor.accept(":=")) return { type: "walrus", target: first, operand: inner(), ...cursor.since(start) };
  if (cursor.javascript && cursor.accept("=>")) {
    return { type: "lambda", parameters: arrowParameters(first), result: inner(), ...cursor.since(start) };
  }
  if (!cursor.accept("if")) return first;
  const condition = parseOperation(cursor, 0);
  cursor.expect("else");
  return { type: "conditional", condition, chosen: first, otherwise: inner(), ...cursor.since(start) };
}

/** The names after `for` or `as`, which stop before `in`. */
export function parseTarget(cursor: TokenCursor): Expression {
  return parseOperation(cursor, COMPARISON + 1);
}

export function parseParameters(cursor: TokenCursor, closer: string): FunctionParameter[] {
  const parameters: FunctionParameter[] = [];
  let only: FunctionParameter["only"];
  cursor.separated(closer, () => {
    if (cursor.accept("/")) {
      for (const earlier of parameters) earlier.only = "position";
      return;
    }
    const stars = cursor.at("*", "**") ? cursor.take().text.length : 0;
    if (stars) only = "keyword";
    if (stars && cursor.at(",", closer)) return;
    const target = parseName(cursor);
    const annotation = closer !== ":" && cursor.accept(":") ? parseExpression(cursor) : undefined;
    const fallback = cursor.accept("=") ? cursor.nested(() => parseExpression(cursor)) : undefined;
    parameters.push({ target, stars, annotation, fallback, only });
  });
  return parameters;
}

export function parseArguments(cursor: TokenCursor): CallArgument[] {
  return cursor.bracketed((closer) =>
    cursor.separated(closer, () => {
      if (cursor.raw(1).text !== "=") return { value: parseItem(cursor) };
      const name = parseName(cursor);
      cursor.take();
      const value = parseExpression(cursor);
      // JavaScript has no keywords: this assigns to a variable, and passes the value by position.
      if (cursor.javascript)
        return { value: { type: "walrus", target: name, operand: value, ...cursor.since(name) } };
      return { keyword: { name: name.name, span: spanOf(name) }, value };
    }),
  );
}

function arrowParameters(head: Expression): FunctionParameter[] {
  const names = head.type === "tuple" ? head.items : [head.type === "group" ? head.operand : head];
  return names.flatMap((target) => (target.type === "name" ? [{ target, stars: 0 }] : []));
}

function extendChain(chain: Expression, operator: string, right: Expression, span: Span): Expression {
  if (chain.type === "binary")
    return {
      type: "comparisons",
      operands: [chain.base, chain.right, right],
      operators: [chain.operator, operator],
      ...span,
    };
  if (chain.type === "comparisons") {
    chain.operands.push(right);
    chain.operators.push(operator);
  }
  return { ...chain, ...span };
}

function parseOperation(cursor: TokenCursor, loosest: number): Expression {
  let base = parseUnary(cursor);
  let isChain = false;
  for (;;) {
    const rank = PRECEDENCE.get(cursor.next.text) ?? -1;
    if (rank < loosest) return base;
    let operator = cursor.take().text;
    if (operator === "not" || (operator === "is" && cursor.at("not"))) operator += ` ${cursor.take().text}`;
    const right =
      operator === "**"
        ? cursor.nested(() => parseOperation(cursor, SIGN))
        : parseOperation(cursor, rank + 1);
    const span = cursor.since(base);
    base =
      isChain && rank === COMPARISON
        ? extendChain(base, operator, right, span)
        : { type: "binary", base, operator, right, ...span };
    isChain = rank === COMPARISON;
  }
}

function parseUnary(cursor: TokenCursor): Expression {
  cursor.accept("await");
  const start = cursor.next;
  const rank = UNARY_PRECEDENCE.get(start.text);
  if (rank === undefined) return parseTrailers(cursor, parseAtom(cursor));
  cursor.take();
  const operand = cursor.nested(() => parseOperation(cursor, rank));
  return { type: "unary", operator: start.text, operand, ...cursor.since(start) };
}

function parseTrailers(cursor: TokenCursor, atom: Expression): Expression {
  for (let base = atom; ; ) {
    if (cursor.accept(".")) {
      if (cursor.next.kind !== "name") cursor.fail();
      base = { type: "attribute", base, name: cursor.privateName(cursor.take().text), ...cursor.since(atom) };
    } else if (cursor.at("(")) {
      base = { type: "call", base, arguments: parseArguments(cursor), ...cursor.since(atom) };
    } else if (cursor.at("[")) {
      const index = cursor.bracketed(() => parseSeries(cursor, parseSubscript));
      base = { type: "index", base, index, ...cursor.since(atom) };
    } else return base;
  }
}

function parseSubscript(cursor: TokenCursor): Expression {
  const start = cursor.next;
  const bound = (): Expression | undefined =>
    cursor.at(":", ",", "]") ? undefined : parseExpression(cursor);
  const first = bound();
  if (!cursor.at(":")) return first ?? cursor.fail();
  const items = [first];
  while (items.length < 3 && cursor.accept(":")) items.push(bound());
  return { type: "slice", items, ...cursor.since(start) };
}

/** An expression in brackets, which may turn out to be the head of a comprehension. */
function parseItem(cursor: TokenCursor): Expression {
  const item = parseExpression(cursor);
  const clauses: ComprehensionClause[] = [];
  while (cursor.accept("for")) {
    const target = parseSeries(cursor, parseTarget);
    cursor.expect("in");
    const clause: ComprehensionClause = { target, iterable: parseOperation(cursor, 0), conditions: [] };
    while (cursor.accept("if")) clause.conditions.push(parseOperation(cursor, 0));
    clauses.push(clause);
  }
  return clauses.length > 0
    ? { type: "comprehension", form: "generator", item, clauses, ...cursor.since(item) }
    : item;
}

function parseAtom(cursor: TokenCursor): Expression {
  const { kind, text } = cursor.next;
  if (cursor.at("{")) return parseBraces(cursor);
  if (cursor.at("(", "[")) return parseDisplay(cursor);
  if (kind === "string") return parseString(cursor, parseExpression);
  const constant = CONSTANTS.get(text);
  if (!constant && kind !== "number") return parseName(cursor);
  const span = spanOf(cursor.take());
  if (constant) return { type: "constant", value: constant, ...span };
  if (text.endsWith("j")) return { type: "opaque", parts: [], ...span };
  const value = Number(text.replaceAll("_", ""));
  const whole = cursor.javascript ? Number.isInteger(value) : /^(0[xob].*|[\d_]+)$/i.test(text);
  return { type: "constant", value: { kind: whole ? "int" : "float", value }, ...span };
}

/** Whether an item is a comprehension with no brackets of its own, unlike that in `[(a for a in b)]`. */
function isBareComprehension(item: Expression | undefined): item is Expression<"comprehension"> {
  return item?.type === "comprehension" && item.from === item.item.from;
}

function parseDisplay(cursor: TokenCursor): Expression {
  const start = cursor.next;
  const items = cursor.bracketed((closer) => cursor.separated(closer, () => parseItem(cursor)));
  const span = cursor.since(start);
  const only = items.length === 1 && cursor.raw(-2).text !== "," ? items[0] : undefined;
  const isList = start.text === "[";
  if (isBareComprehension(only)) return { ...only, form: isList ? "list" : "generator", ...span };
  if (isList) return { type: "list", items, ...span };
  return only ? { type: "group", operand: only, ...span } : { type: "tuple", items, ...span };
}

/** A dict or a set, written out or as a comprehension. */
function parseBraces(cursor: TokenCursor): Expression {
  const start = cursor.next;
  const entries = cursor.bracketed((closer) =>
    cursor.separated(closer, (): DictItem => {
      const first = parseItem(cursor);
      return cursor.accept(":") ? { key: first, value: parseItem(cursor) } : { value: first };
    }),
  );
  const span = cursor.since(start);
  const [first] = entries;
  if (isBareComprehension(first?.value))
    return { ...first.value, form: first.key ? "dict" : "set", key: first.key, ...span };
  const isEntry = ({ key, value }: DictItem): boolean =>
    key !== undefined || (isStarred(value) && value.operator === "**");
  if (entries.every(isEntry)) return { type: "dict", entries, ...span };
  const items = entries.map(({ value }) => value);
  return cursor.javascript || entries.some(isEntry)
    ? { type: "opaque", parts: items, ...span }
    : { type: "set", items, ...span };
}
