import { BLANK } from "../syntax/tokens";

export const GIVEN = /^\s*(#|\/\/)\s*given\b/;
export const PROMPT = /^\s*(>>>|In ?\[[\d *]*\]:|\(Pdb\)|i?pdb>) ?/;
export const TRIPLE_QUOTE = /"""|'''/;
export const STATEMENT =
  /^\s*(#|(import|from|for|case|match|if|def|with|return|class|assert|raise|while|elif|else|except|yield|await|not)\b)/;
export const ASSIGNMENT = /^[A-Za-z_*(][\w.,:*()[\] ]*[-+*/]?=(?!=)/;

/** The line that opens a frame, as Python, IPython, Colab, pytest and Rich print it. */
export const FRAME =
  /File "[^"]*", line \d+|^\s*(File \S+:\d+|Cell In ?\[|Input In \[|(│ )?\S+(\.py(:\d+:?|\]\(\S+\))?|>(\]\(\S+\))?) in \S)/;

const LOG_MARKS = [
  // [rank0]:
  /\[[\w .:/,-]{1,60}\]:/,
  // (Worker pid=12)
  /\([\w .]{0,40}pid=[^)]{1,60}\)/,
  // 2024-03-01 10:22:01,123 - train -
  /\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z?\]?(?: - [\w.]+(?= - [A-Z]+ ))?(?: [-|])?/,
  // ERROR 03-01 10:22:01 [core.py:12]
  /\[?(?:DEBUG|INFO|WARNING|ERROR|CRITICAL)\b(?! *[=,.(])[\]:]?(?: [-|])?(?: [\d-]+ [\d:.]+)?(?: \[[^\]]{1,60}\])?/,
  // [rank 3], Slurm's 3: and Compose's worker-1 |
  /\[[a-z]+ ?\d+\](?= )|\d+:(?= )|[\w-]{1,40} {1,20}\|(?= {3})/,
  // A listing's 12 |
  / {0,5}\d+ \|(?=\s|$)/,
  // pytest's E and a quotation's >
  /E(?= {3,}[^ =])|>(?=\s|$)/,
];

/** What a logger, a launcher or a test runner puts before each line. */
export const LOG_PREFIX = new RegExp(`^(?: ?(?:${LOG_MARKS.map(({ source }) => source).join("|")}))+`);

/** The text with one kind of line end, space and minus sign. Every character keeps its offset. */
export function plainCharacters(source: string): string {
  return (
    source
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with ESC
      .replace(/\r(?=\n)|[\ufeff\u200b-\u200d\u2060]|\u001b\[[\d;]*m/g, (found) => BLANK.repeat(found.length))
      .replace(/[\r\u2028\u2029]/g, "\n")
      .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
      .replace(/[−–]/g, "-")
  );
}

/** Whether a line opens or closes a triple-quoted string, and does not do both. */
export function togglesDocstring(line: string): boolean {
  return line.split(TRIPLE_QUOTE).length % 2 === 0;
}

/** How many more brackets a text opens than it closes. */
export function openBrackets(text: string): number {
  return text.split(/[([{]/).length - text.split(/[)\]}]/).length;
}
