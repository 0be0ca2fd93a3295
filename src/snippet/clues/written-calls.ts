import type { Span } from "../../core/span";
import { depthChange, type Token, tokenize } from "../syntax/tokens";

/** A stretch of code, with its text. */
export interface Fragment extends Span {
  text: string;
}

/** A call as it is written. It is found from brackets alone, since a frame's line is often no whole statement. */
export interface WrittenCall {
  name: string;
  whole: Fragment;
  /** What stands before the dot: a module, or a method's tensor. */
  receiver?: Fragment;
  positional: Fragment[];
  keywords: Map<string, Fragment>;
  statement: Fragment;
  /** What its statement assigns to. */
  targets: Fragment[];
}

/** Each call of a chain holds all the calls before it, so a very long one is read only at its end. */
const MOST_CALLS = 8;
const KEYWORDS = new Set(["return", "yield", "in", "if", "else", "and", "or", "not", "assert"]);

function fragmentOf(code: string, tokens: Token[], offset = 0): Fragment {
  const [from, to] = [tokens[0]?.from ?? offset, tokens.at(-1)?.to ?? offset];
  return { from, to, text: code.slice(from - offset, to - offset) };
}

/** Parts the tokens before each one outside all brackets for which `begins` holds. */
function partBefore(tokens: Token[], begins: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (depth === 0 && begins(token)) parts.push([]);
    parts.at(-1)?.push(token);
    depth = Math.max(depth + depthChange(token), 0);
  }
  return parts;
}

function separatedBy(tokens: Token[], separator: string): Token[][] {
  return partBefore(tokens, ({ text }) => text === separator)
    .map((part) => (part[0]?.text === separator ? part.slice(1) : part))
    .filter((part) => part.length > 0);
}

/** For the place of each bracket, that of its partner. */
function pairBrackets(tokens: Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const [place, token] of tokens.entries()) {
    if (depthChange(token) > 0) open.push(place);
    const opening = depthChange(token) < 0 ? open.pop() : undefined;
    if (opening !== undefined) partners.set(opening, place).set(place, opening);
  }
  return partners;
}

/** Where the chain of names, calls and subscripts begins that ends at `last`. */
function chainStart(tokens: Token[], partners: Map<number, number>, last: number): number {
  let place = last;
  for (;;) {
    const opening = partners.get(place);
    const start = opening !== undefined && opening < place ? opening : place;
    const before = tokens[start - 1];
    const isApplied = depthChange(before) < 0 || (before?.kind === "name" && !KEYWORDS.has(before.text));
    if (start < place && isApplied) place = start - 1;
    else if (before?.text === "." && start > 1) place = start - 2;
    else return start;
  }
}

function withoutBrackets(tokens: Token[]): Token[] | undefined {
  const isBracketed = depthChange(tokens[0]) > 0 && pairBrackets(tokens).get(0) === tokens.length - 1;
  return isBracketed ? tokens.slice(1, -1) : undefined;
}

function callsInStatement(code: string, tokens: Token[], isWanted: (name: string) => boolean): WrittenCall[] {
  const partners = pairBrackets(tokens);
  const [left = [], right] = separatedBy(tokens, "=");
  const targets = right ? separatedBy(withoutBrackets(left) ?? left, ",") : [];
  const places = [...tokens.keys()].filter((place) => isWanted(tokens[place]?.text ?? ""));
  return places.slice(-MOST_CALLS).flatMap((place) => {
    const name = tokens[place]?.text ?? "";
    const closing = partners.get(place + 1);
    if (tokens[place + 1]?.text !== "(" || closing === undefined) return [];
    const start = chainStart(tokens, partners, place);
    const written = separatedBy(tokens.slice(place + 2, closing), ",");
    const named = written.filter((argument) => argument[1]?.text === "=");
    return {
      name,
      whole: fragmentOf(code, tokens.slice(start, closing + 1)),
      receiver: start < place ? fragmentOf(code, tokens.slice(start, place - 1)) : undefined,
      positional: written
        .filter((argument) => !named.includes(argument))
        .map((part) => fragmentOf(code, part)),
      keywords: new Map(named.map((part) => [part[0]?.text ?? "", fragmentOf(code, part.slice(2))])),
      statement: fragmentOf(code, tokens.slice(Number(tokens[0]?.text === "return"))),
      targets: targets.map((target) => fragmentOf(code, target)),
    };
  });
}

/** The calls with a wanted name, in the order in which they are written. */
export function writtenCalls(code: string, isWanted: (name: string) => boolean): WrittenCall[] {
  const tokens = tokenize(code, false).tokens.slice(0, -1);
  return partBefore(tokens, ({ indent }) => indent !== undefined)
    .flatMap((line) => separatedBy(line, ";"))
    .filter((statement) => statement.some(({ text }) => isWanted(text)))
    .flatMap((statement) => callsInStatement(code, statement, isWanted));
}

/** The entries of a list or tuple that is written out. */
export function entriesOf({ text, from }: Fragment): Fragment[] | undefined {
  const inner = withoutBrackets(tokenize(text, false, from).tokens.slice(0, -1));
  if (!inner || inner.some((token) => token.text === "for")) return undefined;
  const isGroup = text.startsWith("(") && partBefore(inner, (token) => token.text === ",").length === 1;
  return isGroup ? undefined : separatedBy(inner, ",").map((entry) => fragmentOf(text, entry, from));
}

/** The value of an integer that is written out. */
export function integerIn(fragment: Fragment | undefined): number | undefined {
  const digits = /^\(?(-?\d+)\)?$/.exec(fragment?.text ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}
