import { BLANK } from "../syntax/tokens";
import { withoutDiffMarks } from "./diff-marks";
import {
  ASSIGNMENT,
  FRAME,
  GIVEN,
  LOG_PREFIX,
  openBrackets,
  PROMPT,
  plainCharacters,
  STATEMENT,
  TRIPLE_QUOTE,
} from "./line-kinds";

/** What the cleaner has to know about frameworks. */
export interface Vocabulary {
  /** Finds something that looks like a split call. */
  split: RegExp;
  /** Finds the path of a file inside a framework's own package, and captures the package's name. */
  internal: RegExp;
}

const FENCE = /^\s*(```|~~~)[\w+-]*\s*$/;
const CONTINUED = /^\s*\.\.\.:?( |\s*$)/;
const ERROR =
  /^\s*(Traceback \(|([\w.]*\.)?([A-Z_]\w*)?(Error|Exception|Warning)(:|\s+Traceback)|[~^]+\s*$|Out ?\[\d+\]:)/;
/** pytest lists a function's arguments above it. */
const ARGUMENTS = /^\w+ = .*\n(( +\S|\w+ = ).*\n){0,30}(?=\v?\n {4}(def |async |@))/gm;
const GUTTER = /^ *(-*> *)?\d+([ \t]|\s*$)/;
/** A notebook's `%timeit -n 10` before a statement, and a writer's `<-- fails here` after one. */
const AROUND_A_STATEMENT = /^\s*%time(?:it)?(?: -\w ?\d*)*(?= )| (?:<--|←)[ -].*/;
/** A line in backticks, or one with the backticks that open or close several lines. */
const IN_BACKTICKS = /^`*[^`]+`*$/;
/** A statement in Markdown's bold, which a heading such as `**Output**` is not. */
const IN_BOLD = /^(\s*)\*\*(\w[^=(]*[=(].*)\*\*(?=\s*$)/;
const WORD =
  "(?!(?:and|as|assert|case|match|async|await|class|const|def|del|elif|else|for|from|if|import|in|is|lambda|let|new|not|or|raise|return|var|while|with|yield)\\b)[A-Za-z']+";
const PROSE = new RegExp(`^\\s*(?!const |let |var |export |async )[A-Za-z']+,? +${WORD} +[\\w\`]`);
const INDENTED = /^\s/;
const STRING_OR_COMMENT = /"[^"]*"|'[^']*'|#.*/g;
/** A backtick before any comment, string, assignment or call is not Python. */
const QUOTES_CODE = /^(?:(?!\/\/|\w\(|\W')[^#"=`])*`[^`]+`/;
/** `x = torch.zeros(4)` or `n = 3`, and not a keyword argument such as `dim=1`. */
const QUOTED_ASSIGNMENT = /^[\w., ]+ = |^[\w.]+=[\w.]+\(/;

/** How much of the text before a triple quote is read to tell whether it opens a string. */
const BEFORE_A_QUOTE = 200;

function blank(text: string): string {
  return BLANK.repeat(text.length);
}

/** The snippet with all that is not code blanked out. Every character keeps its offset. */
export function cleanPaste(source: string, vocabulary: Vocabulary): string {
  const plain = plainCharacters(source);
  let lines = withoutFences(withoutDiffMarks(withoutPytestMarks(plain).split("\n")));
  lines = lines.map((line) => line.replace(LOG_PREFIX, blank));
  lines = withoutPrompts(lines, vocabulary).map((line) => line.replace(AROUND_A_STATEMENT, blank));
  lines = withoutTraceback(lines, vocabulary);
  const text = withoutDocstringTail(lines.join("\n"), vocabulary);
  const code = withoutProse(text);
  return plain.includes("`") ? withQuotedCode(code, plain, vocabulary) : code;
}

/** An indented line that carries on a statement is code, even if it reads as words: `    and bias is None`. */
function withoutProse(text: string): string {
  let open = 0;
  let endsInBackslash = false;
  return text.replace(/.+/g, (line) => {
    const carriesOn = (open > 0 || endsInBackslash) && INDENTED.test(line) && !line.includes("`");
    if (!carriesOn && isProse(line)) return blank(line);
    const code = line.replace(STRING_OR_COMMENT, "");
    // A statement at the margin begins afresh, as it does after a line that was cut off.
    open = Math.max((INDENTED.test(line) ? open : 0) + openBrackets(code), 0);
    endsInBackslash = code.trimEnd().endsWith("\\");
    return line;
  });
}

function isProse(line: string): boolean {
  return (PROSE.test(line) || QUOTES_CODE.test(line)) && !STATEMENT.test(line) && !TRIPLE_QUOTE.test(line);
}

/** Brings back what prose quotes in backticks: its assignments, and its splits when the code itself has none. */
function withQuotedCode(code: string, plain: string, { split }: Vocabulary): string {
  const codeSplits = split.test(code);
  return code.replace(/^\v+$/gm, (blanked, from: number) => {
    const line = plain.slice(from, from + blanked.length);
    if (ERROR.test(line)) return blanked;
    return line.replace(/`([^`]+)`|[^`]+|`/g, (part, quoted: string = "") => {
      const isWanted = split.test(quoted) ? !codeSplits : QUOTED_ASSIGNMENT.test(quoted);
      return isWanted ? `${BLANK}${quoted};` : blank(part);
    });
  });
}

/** A transcript as the code that was typed into it. Any other text is left as it is. */
export function typedCode(source: string, vocabulary: Vocabulary): string {
  const lines = source.split(TRIPLE_QUOTE, 1)[0]?.split("\n");
  if (!lines?.some((line) => PROMPT.test(line))) return source;
  const cleaned = cleanPaste(source, vocabulary);
  return source
    .replace(/./g, (character, at) => (cleaned[at] === BLANK ? BLANK : character))
    .replace(/^\v+(\n|$)|\v/gm, "")
    .trimEnd();
}

/** pytest's mark on the failing line stands in for a space of its indentation. */
function withoutPytestMarks(text: string): string {
  if (!/^E {3}/m.test(text)) return text;
  return text.replace(ARGUMENTS, (listed) => listed.replace(/.+/g, blank)).replace(/^>(?= {3})/gm, " ");
}

function withoutFences(lines: string[]): string[] {
  const fences = lines.filter((line) => FENCE.test(line));
  // With one fence either side may be the code, and fences in a docstring hold only an example.
  const inDocstring = TRIPLE_QUOTE.test(lines.slice(0, lines.indexOf(fences[0] ?? "")).join());
  const paired = fences.length > 1 && fences.length % 2 === 0 && !inDocstring;
  let inside = false;
  return lines.map((line) => {
    if (FENCE.test(line)) inside = !inside;
    else if (inside || !paired || GIVEN.test(line)) return withoutEmphasis(line);
    return blank(line);
  });
}

function withoutEmphasis(line: string): string {
  const unquoted = IN_BACKTICKS.test(line.trim()) ? line.replaceAll("`", BLANK) : line;
  return unquoted.replace(IN_BOLD, `$1${blank("**")}$2${blank("**")}`);
}

function withoutPrompts(lines: string[], { split }: Vocabulary): string[] {
  const lastPrompt = lines.findLastIndex((line) => PROMPT.test(line));
  if (lastPrompt < 0) return lines;
  const endsInPlainCode = lines
    .slice(lastPrompt + 1)
    .some((line) => split.test(line) && !CONTINUED.test(line));
  // Some people write `>>>` before what a script printed, and not before what they typed.
  const isScript =
    lines.some((line) => !PROMPT.test(line) && !CONTINUED.test(line) && split.test(line)) &&
    !lines.some((line) => PROMPT.test(line) && ASSIGNMENT.test(line.replace(PROMPT, "")));
  let output = false;
  let prompted = false;
  let open = 0;
  /** What a `print` writes can look like an assignment, up to the next blank line. */
  let prints = false;
  return lines.map((line, place) => {
    const prompt = PROMPT.exec(line) ?? (prompted ? CONTINUED.exec(line) : null);
    if (PROMPT.test(line)) {
      prompted = true;
      prints = false;
      open = 0;
      // A notebook's cell goes on without prompts.
      output = !isScript && !line.includes("In");
    } else if (!prompt && TRIPLE_QUOTE.test(line)) {
      // The transcript was an example in a docstring.
      prompted = output = false;
    } else if (prompted && ERROR.test(line)) output = true;
    else if (endsInPlainCode && place > lastPrompt && !prints && ASSIGNMENT.test(line)) output = false;
    const code = prompt ? line.replace(prompt[0], blank) : line;
    prints = prompt ? prints || code.includes("print") : prints && line.trim() !== "";
    const typed = prompt || open > 0 || STATEMENT.test(line) || (split.test(line) && !ERROR.test(line));
    if (output && !typed && !FRAME.test(line) && !GIVEN.test(line)) return blank(line);
    open += openBrackets(code);
    return code;
  });
}

/** Keeps the frames of a traceback that hold a split of the user's, unless the code itself was pasted too. */
function withoutTraceback(lines: string[], { split, internal }: Vocabulary): string[] {
  const numbered =
    lines.some((line) => /^ *-+> *\d+ /.test(line)) ||
    (lines.length > 1 && lines.every((line) => GUTTER.test(line) || !line.trim() || GIVEN.test(line)));
  const frames: { header: string; places: number[] }[] = [];
  let margin: number | undefined;
  let codeSplits = false;
  const cleaned = lines.map((line, place) => {
    const header = FRAME.exec(line);
    if (header) {
      frames.push({ header: line, places: [] });
      margin = header.index;
    }
    if (header || ERROR.test(line)) return blank(line);
    // Whatever stands before `File` in a log stands before the frame's lines too.
    const inFrame =
      margin !== undefined &&
      (numbered ? GUTTER.test(line) : /^\s*$/.test(line.slice(Math.max(margin - 1, 0), margin + 1)));
    const code = numbered ? line.replace(GUTTER, blank) : line;
    if (!inFrame || GIVEN.test(line)) {
      if (line.trim() && !/^\s*\(\.\.\.\)/.test(line)) margin = undefined;
      codeSplits ||= split.test(line) && !GIVEN.test(line);
      return code;
    }
    frames.at(-1)?.places.push(place);
    return numbered ? code : blank(code.slice(0, margin)) + code.slice(margin);
  });
  for (const { header, places } of frames) {
    const wanted =
      !codeSplits && !internal.test(header) && places.some((place) => split.test(cleaned[place] ?? ""));
    if (!wanted) for (const place of places) cleaned[place] = blank(cleaned[place] ?? "");
  }
  return cleaned;
}

/** When the paste begins inside a docstring, its first triple quote is a closing one. */
function withoutDocstringTail(text: string, { split }: Vocabulary): string {
  const quotes = [...text.matchAll(/"""|'''/g)].map(({ index }) => index);
  const [first, second] = quotes;
  const opens = (at: number): boolean =>
    /^[^\S\n]*[^\s)]/.test(text.slice(at + 3)) ||
    /(:\s+|[=(,] *|\W)r$|(:\s*\n\s*|[=(] *)$/.test(text.slice(Math.max(at - BEFORE_A_QUOTE, 0), at));
  if (first === undefined || opens(first)) return text;
  const closes =
    second === undefined ? split.test(text.slice(first)) : opens(second) || quotes.length % 2 === 1;
  if (!closes) return text;
  return (
    text.slice(0, first + 3).replace(/.+/g, (line) => (GIVEN.test(line) ? line : blank(line))) +
    text.slice(first + 3)
  );
}
