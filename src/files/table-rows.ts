import Papa from "papaparse";
import { isNumeric } from "./number";

export interface Row {
  /** Counts from 1. */
  line: number;
  /** Where it ends in the text. */
  end: number;
  text: string;
  cells: string[];
}

/** In order of preference: a comma may be a decimal mark, and a space may only be padding. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
/** A spreadsheet's error values, such as #N/A, are cells and not comments. */
const COMMENT = /^\s*(?:#(?!N\/A|NV\b|[A-Z/0]+[!?]|##+(?:[,;\t]|$))|%|\/\/)|^"?sep=."?[,;\t]*$/;
/** A line drawn under a header, as in Markdown. */
const RULER = /^(?=.*[-=]{3})[-=+|:\s]+$/;
/** A line, which runs on over a line break inside a quoted cell. */
const LINE = /[^\r\n]*(?:\r\n?|\n|$)/y;
/** A comment after the last number of a row. */
const REMARK = /(?<=\d)[ \t]{1,80}# .{0,200}$/;
const LONGEST_QUOTED_CELL = 500;
const SAMPLE_ROWS = 200;

function cellsOf(text: string, separator: string): string[] {
  if (separator === " ") {
    const words = text.match(/"[^"]*"|[^ \t]+/g) ?? [];
    return words.map((word) => word.replace(/^"(.*)"$/, "$1").trim());
  }
  if (!/["\s]/.test(text)) return text.split(separator);
  const cells = text.includes('"')
    ? Papa.parse<string[]>(text, { delimiter: separator, newline: "\r" }).data.flat()
    : text.split(separator);
  // Papa leaves the quotes on a cell that has a space before it.
  return cells.map((cell) => (cell.includes('"') ? cell.trim().replace(/^"(.*)"$/, "$1") : cell).trim());
}

function* linesOf(text: string): Generator<Omit<Row, "cells">> {
  const lineFrom = (from: number): string => {
    LINE.lastIndex = from;
    return LINE.exec(text)?.[0] ?? "";
  };
  for (let from = 0, line = 1; from < text.length; line++) {
    let whole = lineFrom(from);
    const first = line;
    if (COMMENT.test(whole.slice(0, 200).trimEnd())) {
      from += whole.length;
      continue;
    }
    while (
      whole.includes('"') &&
      whole.split('"').length % 2 === 0 &&
      /(?:^|[,;\t])"[^"]*$/.test(whole.slice(-LONGEST_QUOTED_CELL)) &&
      text.slice(from + whole.length, from + whole.length + LONGEST_QUOTED_CELL).includes('"')
    ) {
      whole = whole.replace(/[\r\n]/g, " ") + lineFrom(from + whole.length);
      line++;
    }
    from += whole.length;
    if (whole.trim() && !RULER.test(whole))
      yield { line: first, end: from, text: whole.replace(/\r?\n?$/, "") };
  }
}

/** The rows that hold anything, without comments. Empty cells at the end of a row are dropped. */
export function* rowsOf(text: string, separator: string): Generator<Row> {
  for (const { line, end, text: written } of linesOf(text)) {
    const cells = cellsOf(written.replace(REMARK, ""), separator);
    // A line of just "" is how pandas writes a missing value in a table of one column.
    while (cells.at(-1) === "" && written !== '""') cells.pop();
    if (cells.length > 0) yield { line, end, text: written, cells };
  }
}

/** The first rows, enough to tell how the table is laid out. */
export function sampleOf<Item extends { end: number }>(rows: Iterable<Item>): Item[] {
  const sample: Item[] = [];
  for (const row of rows) {
    if (sample.push(row) === SAMPLE_ROWS || (sample.length > 5 && row.end > 1_000_000)) break;
  }
  return sample;
}

/** The separator that a `sep=` line names. */
export function statedSeparator(text: string): string | undefined {
  return /^"?sep=([^\r\n"])/.exec(text)?.[1];
}

/** The separator that leaves the most cells as numbers. A table of one column gets one that it does not hold. */
export function findSeparator(text: string): string {
  const lines = sampleOf(linesOf(text))
    .map((line) => line.text.slice(0, 2000).replace(REMARK, ""))
    .filter((line) => /\d|nan|inf|true|false/i.test(line));
  let best = { separator: ";", score: 0 };
  for (const separator of SEPARATORS) {
    const rows = lines.map((line) => cellsOf(line, separator));
    const parted = rows.filter((cells) => cells.length > 1 && cells.some(isNumeric));
    if (parted.length * 2 < rows.filter((cells) => cells.some(isNumeric)).length) continue;
    const score = parted.reduce((sum, cells) => {
      // In "1,5 200,5" the space parts two numbers, and is no mark between thousands.
      const numbers = cells.filter((cell) => isNumeric(cell) && !(separator === "," && cell.includes(" ")));
      return sum + numbers.length / cells.filter(Boolean).length;
    }, 0);
    // A title's few words must not outweigh the order of preference.
    if (score > best.score + (best.score > 0 ? 0.9 : 0)) best = { separator, score };
  }
  return best.separator;
}
