import { isNumeric } from "../read-number";
import { CellCursor } from "./cell-cursor";

/** A row as text, for judging what it is. The values of a table are read without these. */
export interface TableRow {
  /** Counts from 1. */
  line: number;
  /** Where it begins in the table's text. */
  start: number;
  text: string;
  /** The first `JUDGED_COLUMNS` cells, without the empty ones at the row's end. */
  cells: string[];
}

/** A row can have millions of cells, and this many tell what kind of row it is. */
export const JUDGED_COLUMNS = 2000;

/** In order of preference: a comma may be a decimal mark, and a space may only be padding. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const JUDGED_CHARACTERS = 2000;
/** How many rows' worth of numbers a later separator must gain, so that a title's few words cannot decide. */
const LEAD_OVER_PREFERRED = 0.9;
const SAMPLE = { mostRows: 200, fewestRows: 6, characters: 1_000_000 };

/** The rows that hold anything, without comments. */
export function* rowsOf(text: string, separator: string, most = JUDGED_COLUMNS): Generator<TableRow> {
  const cursor = new CellCursor(text, separator);
  let cells: string[] = [];
  while (cursor.next()) {
    const isCut = cells.push(cursor.cell()) === most && !cursor.endsRow;
    if (isCut) cursor.skipRow();
    if (!cursor.endsRow) continue;
    const written = withoutLineBreak(text.slice(cursor.rowStart, cursor.position));
    while (cells.at(-1) === "" && written !== MISSING_ROW) cells.pop();
    if (cells.length > 0) yield { line: cursor.line, start: cursor.rowStart, text: written, cells };
    cells = [];
  }
}

/** How pandas writes a missing value in a table of one column. */
export const MISSING_ROW = '""';

function withoutLineBreak(line: string): string {
  const tail = line.slice(-2);
  return line.slice(0, line.length - tail.length + tail.replace(/[\r\n]+$/, "").length);
}

/** Every cell of a row, however many it has. */
export function allCellsOf(row: TableRow, separator: string): string[] {
  const [whole] = rowsOf(row.text, separator, Number.POSITIVE_INFINITY);
  return whole?.cells ?? [];
}

/** How many cells a row has, without the empty ones at its end. */
export function widthOf({ text, cells }: TableRow, separator: string): number {
  const cursor = new CellCursor(text, separator);
  let width = cells.length;
  while (cursor.next()) {
    if (!cursor.isEmpty) width = cursor.column + 1;
  }
  return width;
}

/** The first rows, enough to tell how the table is laid out. */
export function sampleOf<Row extends { start: number }>(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) {
    const count = sample.push(row);
    if (count === SAMPLE.mostRows || (count >= SAMPLE.fewestRows && row.start > SAMPLE.characters)) break;
  }
  return sample;
}

/** The separator that a `sep=` line names. */
export function statedSeparator(text: string): string | undefined {
  return /^"?sep=([^\r\n"])/.exec(text)?.[1];
}

/** The start of each line that is no comment, before the separator is known. */
function* lineStartsOf(text: string): Generator<{ start: number; text: string }> {
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]+/g)) {
    const [row] = rowsOf(line.slice(0, JUDGED_CHARACTERS), ",", 1 + JUDGED_CHARACTERS);
    if (row) yield { start, text: row.text };
  }
}

/** The separator that leaves the most cells as numbers. A table of one column gets one that it does not hold. */
export function findSeparator(text: string): string {
  const lines = sampleOf(lineStartsOf(text))
    .map((line) => line.text)
    .filter((line) => /\d|nan|inf|true|false/i.test(line));
  let best = { separator: ";", numericRows: 0 };
  for (const separator of SEPARATORS) {
    const rows = lines.flatMap((line) => [...rowsOf(line, separator)]);
    const numeric = rows.filter(({ cells }) => cells.some(isNumeric));
    const parted = numeric.filter(
      ({ cells, text }) => cells.length > 1 || (separator !== " " && text.trimEnd().endsWith(separator)),
    );
    if (parted.length * 2 < numeric.length) continue;
    // A row counts by the share of its cells that are numbers.
    const numericRows = parted.reduce((sum, { cells }) => {
      // In "1,5 200,5" the space parts two numbers, and is no mark between thousands.
      const numbers = cells.filter((cell) => isNumeric(cell) && !(separator === "," && cell.includes(" ")));
      return sum + numbers.length / cells.filter(Boolean).length;
    }, 0);
    const toBeat = best.numericRows > 0 ? best.numericRows + LEAD_OVER_PREFERRED : 0;
    if (numericRows > toBeat) best = { separator, numericRows };
  }
  return best.separator;
}
