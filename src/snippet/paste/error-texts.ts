import type { Span } from "../../core/span";
import { BLANK } from "../syntax/tokens";
import type { Vocabulary } from "./clean-paste";
import { FRAME, LOG_PREFIX, PROMPT, plainCharacters, STATEMENT, togglesDocstring } from "./line-kinds";

/** A line of a paste, without what a logger put before it. */
export interface PastedLine extends Span {
  text: string;
}

/** Something in a paste that may be an error's message. */
export interface ErrorText {
  /** The class that stands before it. */
  raises?: string;
  /** Its first line, and those that may continue it. */
  lines: PastedLine[];
  /** It is only mentioned: in a comment, or in a transcript that goes on to another split. */
  isMention: boolean;
  /** It is indented with no frame above, as in a list of what a function raises. */
  isListed: boolean;
}

const CLASS =
  /(?<![A-Za-z\d])((?:[A-Z][A-Za-z]{0,40})?Exception|[A-Z][A-Za-z]{0,40}Error|Fail|InvalidArgument)(?: \(see above for traceback\))?(?:[:：]|(?<=^[\w.]+)$)/;
const THREE_WORDS = /\b[a-z]+ [a-z']+ [a-z]+\b|mismatch|shapes/i;
const HANDLES_ERRORS = /^\s*(?:except|class|raise|def|from|import)\b/;
/** The start of a string that is assigned or passed. */
const IN_STRING = /[(=] *[rf]?["']/;

const LINES_OF_A_MESSAGE = 8;
/** Each is matched against every wording, so a long paste has only its last ones read. */
const MOST_TEXTS = 24;

export function pastedLines(source: string): PastedLine[] {
  let from = 0;
  return plainCharacters(source)
    .split("\n")
    .map((line) => {
      const span = { from, to: from + line.length };
      from = span.to + 1;
      return { ...span, text: line.replaceAll(BLANK, "").replace(LOG_PREFIX, "").trimEnd() };
    });
}

function continuation(lines: PastedLine[], start: number): PastedLine[] {
  const following = lines.slice(start + 1, start + LINES_OF_A_MESSAGE);
  const end = following.findIndex(({ text }) => FRAME.test(text) || PROMPT.test(text) || CLASS.test(text));
  return lines.slice(start, start + 1 + (end < 0 ? following.length : end));
}

/** The lines that name an error's class, last first, and then the sentences that may be a message without one. */
export function errorTexts(lines: PastedLine[], { split }: Vocabulary): ErrorText[] {
  const lastTypedSplit = lines.findLastIndex(({ text }) => PROMPT.test(text) && split.test(text));
  const named: ErrorText[] = [];
  const unnamed: ErrorText[] = [];
  let inDocstring = false;
  let hasFrame = false;
  for (const [place, { text }] of lines.entries()) {
    const found = CLASS.exec(text);
    const before = text.slice(0, found?.index);
    const isInCode = inDocstring || HANDLES_ERRORS.test(before) || IN_STRING.test(before);
    const isMention = before.includes("#") || place < lastTypedSplit;
    const isTitle = place === 0 && text.startsWith("# ");
    // A class with no message counts only where it ends a traceback, as `AssertionError` does.
    const isRaised = found && (text.length > found.index + found[0].length || hasFrame);
    if (isRaised && !isInCode) {
      const isListed = !hasFrame && /^ {2,}$/.test(before);
      named.push({ raises: found[1], lines: continuation(lines, place), isMention, isListed });
    } else if (!isInCode && (isTitle || !(isMention || STATEMENT.test(text))) && THREE_WORDS.test(text)) {
      unnamed.push({ lines: continuation(lines, place), isMention, isListed: false });
    }
    hasFrame ||= FRAME.test(text);
    if (togglesDocstring(text)) inDocstring = !inDocstring;
  }
  return [...named.slice(-MOST_TEXTS).reverse(), ...unnamed.slice(-MOST_TEXTS)];
}
