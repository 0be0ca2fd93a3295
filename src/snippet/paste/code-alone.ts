import type { Span } from "../../core/span";
import { BLANK } from "../syntax/tokens";
import { cleanPaste, type Vocabulary } from "./clean-paste";
import { pastedLines } from "./error-texts";
import { ASSIGNMENT, openBrackets, STATEMENT, TRIPLE_QUOTE, togglesDocstring } from "./line-kinds";

/** A call, a decorator, or a word that makes a line by itself. */
const OTHER_CODE = /^(?:[\w.[\]]+\(|@|(?:try|except|finally|pass|break|continue|async|yield|del)\b)/;
const PYTHON_FRAME = /File "[^"]*", line \d+/;
const FALSE_IMPORT = /^from (?!\S+ import )/;

function beginsStatement(line: string): boolean {
  return (
    [STATEMENT, ASSIGNMENT, OTHER_CODE, TRIPLE_QUOTE].some((kind) => kind.test(line)) &&
    !FALSE_IMPORT.test(line)
  );
}

/**
 * A paste's code as a snippet of its own, moved to the margin: without output, prose, the lone lines of a traceback's
 * frames, a log's other lines, or the `message` of its error.
 */
export function codeAlone(source: string, vocabulary: Vocabulary, message: Span | undefined): string {
  const cleaned = cleanPaste(source, vocabulary);
  const kept: string[] = [];
  let open = 0;
  let inDocstring = false;
  /** The margin of the frame that the line may belong to. */
  let frameMargin = Infinity;
  for (const { from, to, text } of pastedLines(source)) {
    if (text.search(/\S/) <= frameMargin) frameMargin = PYTHON_FRAME.exec(text)?.index ?? Infinity;
    const isMessage = message && from >= message.from && to <= message.to;
    const line = cleaned.slice(from, to).replaceAll(BLANK, "").trimEnd().replace(/;$/, "");
    if (!line || isMessage || frameMargin < Infinity) continue;
    if (open === 0 && !inDocstring && !beginsStatement(line.trimStart())) continue;
    kept.push(line);
    if (togglesDocstring(line)) inDocstring = !inDocstring;
    else if (!inDocstring) open = Math.max(open + openBrackets(line.replace(/#.*/, "")), 0);
  }
  const margin = kept.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return kept.map((line) => line.slice(margin)).join("\n");
}
