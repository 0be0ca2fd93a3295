import type { Span } from "../../core/span";
import { TokenCursor } from "./cursor";
import { BLANK, type Token, tokenize } from "./tokens";
import { type Expression, spanOf, type TextField } from "./tree";

const LITERAL = /^(\w*)("""|'''|.)([\s\S]*)$/u;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[0-7]{1,3}|\r?\n|.)/g;
const ESCAPED: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
  "\\": "\\",
  "'": "'",
  '"': '"',
};

/** In an f-string: a doubled brace, a field with no braces inside it, or plain text. */
const TEXT_PART = /\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g;
const FIELD_END = /^\s*(?:!([rs]))?(?::(.*))?$/;

function withoutEscapes(text: string): string {
  return text.replace(ESCAPE, (whole, code: string) => {
    if (code.endsWith("\n")) return "";
    if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
    return code.length > 1
      ? String.fromCodePoint(Number.parseInt(code.slice(1), 16))
      : (ESCAPED[code] ?? whole);
  });
}

type ReadExpression = (cursor: TokenCursor) => Expression;

/** The field whose text, without braces, begins at `from`. An unusual one is opaque, and only its calls are followed. */
function parseField(text: string, from: number, read: ReadExpression): TextField {
  const cursor = new TokenCursor(tokenize(text, false, from).tokens, false);
  const value = cursor.attempt(() => read(cursor));
  const ending = value && FIELD_END.exec(text.slice(value.to - from));
  if (value && ending) return { value, conversion: ending[1] ?? "", format: ending[2] ?? "" };
  return opaqueField({ from, to: from + text.length }, value ? [value] : []);
}

function opaqueField(span: Span, parts: Expression[] = []): TextField {
  return { value: { type: "opaque", parts, ...spanOf(span) }, conversion: "", format: "" };
}

function partsOf(token: Token, read: ReadExpression): (string | TextField)[] {
  const [, written = "", quote = "", rest = ""] = LITERAL.exec(token.text) ?? [];
  const prefix = written.toLowerCase();
  const body = rest.slice(0, -quote.length);
  const isTemplate = quote === "`" && body.includes("$");
  if (prefix.includes("b") || isTemplate || body.includes("\\N{")) return [opaqueField(token)];
  const decode = prefix.includes("r") ? String : withoutEscapes;
  if (!prefix.includes("f")) return [decode(body)];
  const start = token.from + prefix.length + quote.length;
  return [...body.matchAll(TEXT_PART)].map(({ 0: part, 1: field, index }) => {
    if (field !== undefined) return parseField(field, start + index + 1, read);
    if (part === "{" || part === "}") return opaqueField(token);
    return part === "{{" || part === "}}" ? part.charAt(0) : decode(part);
  });
}

/** One string literal, or several side by side. */
export function parseString(cursor: TokenCursor, read: ReadExpression): Expression {
  const start = cursor.next;
  const tokens: Token[] = [];
  while (cursor.next.kind === "string") tokens.push(cursor.take());
  const parts = tokens.flatMap((token) => partsOf(token, read));
  const span = cursor.since(start);
  // The cleaning of a paste blanks out lines of prose, also inside a long string, whose text is then not known.
  if (tokens.some(({ text }) => text.includes(BLANK)))
    return { type: "text", parts: [opaqueField(span)], ...span };
  return parts.every((part) => typeof part === "string")
    ? { type: "constant", value: { kind: "str", value: parts.join("") }, ...span }
    : { type: "text", parts, ...span };
}
