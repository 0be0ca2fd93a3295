import type { Span } from "../../core/span";

/** Stands in for text that is not code. It keeps positions, and adds nothing to a line's indentation. */
export const BLANK = "\v";

export interface Token extends Span {
  kind: "comment" | "string" | "number" | "name" | "symbol" | "end";
  text: string;
  /** Set on the first token of a line. */
  indent?: number;
}

const KINDS = ["comment", "string", "number", "name", "symbol"] as const;

const STRING = [
  /[rbufRBUF]{0,2}(?:"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$))/,
  /[rbufRBUF]{0,2}(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[“”][^“”"\n]*[“”"]|[‘’][^‘’'\n]*[‘’'])/,
];
const NUMBER = /0[xXoObB][\da-fA-F_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+]?\d+)?j?/;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const SYMBOL = /\.\.\.|[=!]==?|=>|->|&&|\|\||(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<>:])=?|["'].*|\S/;

function pattern(comments: RegExp, strings: RegExp[]): RegExp {
  const groups = [[comments], strings, [NUMBER], [NAME], [SYMBOL]];
  const sources = groups.map((group) => `(${group.map(({ source }) => source).join("|")})`);
  return new RegExp(`${sources.join("|")}|\\n`, "gu");
}

const PYTHON = pattern(/#.*|\\[ \t\v]*\n/, STRING);
const JAVASCRIPT = pattern(/(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)/, [...STRING, /`[^`]*`/]);

/** JavaScript's spelling of what Python also has. An empty entry is dropped. */
const TRANSLATED = new Map(
  Object.entries({
    true: "True",
    false: "False",
    null: "None",
    undefined: "None",
    "===": "==",
    "!==": "!=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "...": "*",
    const: "",
    let: "",
    var: "",
    new: "",
    export: "",
  }),
);

export const TAB_WIDTH = 4;

/** The tokens of `text`, whose first character is at `offset` in the snippet. The last is an end token. */
export function tokenize(
  text: string,
  javascript: boolean,
  offset = 0,
): { tokens: Token[]; comments: Token[] } {
  const tokens: Token[] = [];
  const comments: Token[] = [];
  let lineStart: number | undefined = 0;
  for (const match of text.matchAll(javascript ? JAVASCRIPT : PYTHON)) {
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined);
    if (!kind) {
      lineStart = match.index + 1;
      continue;
    }
    const from = offset + match.index;
    const written = match[0] === "…" ? "..." : match[0];
    const token: Token = { kind, text: written, from, to: from + match[0].length };
    if (javascript) token.text = TRANSLATED.get(written) ?? written;
    if (kind === "comment") comments.push(token);
    else if (token.text) {
      if (lineStart !== undefined) {
        const margin = /^\s*/.exec(text.slice(lineStart, match.index))?.[0] ?? "";
        token.indent = margin.replaceAll(BLANK, "").replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
      }
      lineStart = undefined;
      tokens.push(token);
    }
  }
  const end = offset + text.length;
  tokens.push({ kind: "end", text: "", from: end, to: end, indent: -1 });
  return { tokens, comments };
}

const DEPTH_CHANGES = new Map(Object.entries({ "(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1 }));

/** 1 for an opening bracket, -1 for a closing one, and 0 for any other token. */
export function depthChange(token: Token | undefined): number {
  return DEPTH_CHANGES.get(token?.text ?? "") ?? 0;
}

/** The offset of the last closing bracket that nothing opened, or -1. */
export function lastUnopened(tokens: Token[]): number {
  let depth = 0;
  let last = -1;
  for (const token of tokens) {
    if (depth + depthChange(token) < 0) last = token.from;
    else depth += depthChange(token);
  }
  return last;
}
