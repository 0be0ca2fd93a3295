import { BLANK } from "../syntax/tokens";

const HEADER = /^(?:@@ -\d|diff --git |index \w+\.\.|\+\+\+ )/;
/** What only a diff has: its fence, the start of a hunk, or a statement after a plus. */
const SIGN_OF_A_DIFF = /^(?:```diff|@@ -\d|\+\s*(?:[\w., ]+ = |import |def |return ))/;

/** A diff as the code after its change. A plus stands in for a space of the indentation. Other text is left as it is. */
export function withoutDiffMarks(lines: string[]): string[] {
  if (!lines.some((line) => SIGN_OF_A_DIFF.test(line))) return lines;
  return lines.map((line) =>
    line.startsWith("-") || HEADER.test(line) ? BLANK.repeat(line.length) : line.replace(/^\+/, " "),
  );
}
