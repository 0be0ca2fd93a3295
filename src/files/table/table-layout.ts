import { quote } from "../file-tensor";
import { FileError, type TableOptions, type TableReading } from "../listing";
import { COMPLEX_ADVICE, hasComplex, isNumeric } from "../read-number";
import { allCellsOf, type TableRow, widthOf } from "./table-rows";

/** Where a table's values are, among its titles, header and labels. */
export interface TableLayout {
  /** The first row of values. */
  first: TableRow;
  /** The rows above it. */
  skipped: TableRow[];
  header?: string[];
  /** The columns that label the rows, as pandas' index does. */
  labels: number[];
  /** The columns that usually hold text. */
  textColumns: Set<number>;
}

export interface TableText extends TableLayout {
  text: string;
  separator: string;
  options: TableOptions;
}

const MISSING = /^(?:|-+|\?|#?n\/?a|<na>|#nv|null|none)$/i;

export const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]$/;

export const HEADER_READING: TableReading = { label: "Read that line as a header", table: { header: true } };

export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

type CellKind = "number" | "text" | "missing";

/** A row of dashes gives units, so it is text. */
function kindsOf({ cells }: TableRow): CellKind[] {
  const givesUnits = cells.length > 1 && cells.every((cell) => cell === "-");
  return cells.map((cell) => (givesUnits ? "text" : kindOf(cell)));
}

function kindOf(cell: string): CellKind {
  if (isNumeric(cell)) return "number";
  return isMissing(cell) ? "missing" : "text";
}

function countOf(kinds: CellKind[], wanted: CellKind): number {
  return kinds.filter((kind) => kind === wanted).length;
}

/** The commonest pattern of kinds among the rows that hold a number. In a tie, the later pattern wins. */
function usualKinds(rows: CellKind[][]): CellKind[] {
  const counts = new Map<string, number>();
  let usual = { kinds: [] as CellKind[], count: 0 };
  for (const kinds of rows.filter((row) => row.includes("number"))) {
    const pattern = kinds.join();
    const count = (counts.get(pattern) ?? 0) + 1;
    counts.set(pattern, count);
    if (count >= usual.count) usual = { kinds, count };
  }
  return usual.kinds;
}

/** Such as `12.5 kg` or `#DIV/0!`. Where the names have been given already, also `$12`, `(3)` or `about 0.5`. */
function isSpoiltNumber(cell: string, underHeader: boolean): boolean {
  if (/^[-+]?\d+[.,]\d/.test(cell) || SPREADSHEET_ERROR.test(cell)) return true;
  return underHeader && (/^\P{L}*$/u.test(cell) ? /\d/.test(cell) : /\s-?\d+[.,]\d+$/.test(cell));
}

/** Whether a row could be values, even faulty ones. Such a row must be read or refused, never skipped as a title. */
function mayBeValues(row: TableRow, usual: CellKind[], underHeader: boolean): boolean {
  if (row.cells.every((cell) => isSpoiltNumber(cell, underHeader))) return true;
  const kinds = kindsOf(row);
  const numbers = countOf(kinds, "number");
  if (numbers === 0) return !kinds.includes("text");
  const misplaced = kinds.filter((kind, column) => kind === "text" && usual[column] !== "text").length;
  if (misplaced === 0) return true;
  const hasUsualWidth = kinds.length === usual.length;
  if (/^[-+]?\d/.test(row.cells[0] ?? "")) return hasUsualWidth || misplaced <= numbers;
  // Mostly text is a header, unless there has been one already.
  return hasUsualWidth && (underHeader || misplaced <= numbers);
}

function countsUp(cells: (string | undefined)[], from: number): boolean {
  return cells.every((cell, place) => cell === String(from + place));
}

/** A printed data frame, and a table from R, have no cell above their row labels. */
function cornerOf(row: TableRow, below: TableRow | undefined, separator: string): string[] {
  if (!below) return [];
  const printed = separator === " " && row.text.startsWith("  ") && !below.text.startsWith(" ");
  const quoted = row.text.startsWith('"') && /^"[^"]*"[^"]+$/.test(below.text);
  return (printed || quoted) && widthOf(row, separator) + 1 === widthOf(below, separator) ? [""] : [];
}

/** Whether a row of numbers names the columns, as pandas writes it for a frame made from an array. */
function isNumberedHeader(row: TableRow, below: TableRow[], separator: string): boolean {
  const [corner, ...names] = [...cornerOf(row, below[0], separator), ...row.cells];
  const labels = below.map(({ cells }) => cells[0] ?? "");
  if (below.length === 0 || names.length === 0) return false;
  if (corner === "") {
    const labelled = countsUp(labels, 0) || !labels.some(isNumeric);
    return labels.every(Boolean) && (countsUp(names, 0) || labelled);
  }
  const year = Number(/^(?:19|20)\d\d$/.exec(corner ?? "")?.[0] ?? 0);
  if (countsUp(row.cells, year) && below.every(({ cells }) => cells.every((cell) => /[.,]/.test(cell)))) {
    throw new FileError(
      `Line ${row.line} is ${quote(row.text)}, which may be values or ${year ? "years" : "the column numbers that pandas writes"}. Remove the line, or give the columns names.`,
      [HEADER_READING, { label: "Read that line as values", table: { header: false } }],
    );
  }
  return false;
}

/** The columns without a name that stand before all the named ones. */
function labelColumns(header: string[], { cells }: TableRow): number[] {
  const firstNamed = header.findIndex((name) => !/^(?:Unnamed: 0(?:\.\d+)?)?$/.test(name));
  const unnamed = cells.slice(0, Math.max(firstNamed, 0)).flatMap((cell, column) => (cell ? [column] : []));
  const restNamed = cells.every((cell, column) => column < firstNamed || !cell || header[column]);
  // Several blank names are more likely a title that stands off to the right.
  return restNamed && firstNamed < cells.length && unnamed.filter((column) => !header[column]).length < 2
    ? unnamed
    : [];
}

/** Why a text in which no row holds values is no table. */
function refuseText(sample: TableRow[]): FileError {
  const row = sample.find(({ text }) => /\d/.test(text)) ?? sample[0];
  if (row && hasComplex(row.text))
    return new FileError(`Line ${row.line} has complex numbers. ${COMPLEX_ADVICE}`);
  if (sample.length === 1 && row && /^\p{L}[^{}()=]*[,;\t]/u.test(row.text.slice(0, 200))) {
    return new FileError(
      `This is not a table of numbers: line ${row.line} looks like a header, and no values follow it.`,
    );
  }
  return new FileError(
    `This is not a table of numbers or a printed tensor${row ? `: line ${row.line} is ${quote(row.text)}` : ""}.`,
  );
}

export function findLayout(sample: TableRow[], separator: string, options: TableOptions): TableLayout {
  const kinds = sample.map(kindsOf);
  const usual = usualKinds(kinds);
  const namesSeveral = (row: CellKind[] = []): boolean =>
    row.length >= usual.length && countOf(row, "text") > 1;
  const firstHeader = kinds.findIndex(namesSeveral);
  // A single column has a single name, which only its place right above the row tells from a title.
  const isUnderHeader = (row: TableRow, place: number): boolean =>
    (firstHeader >= 0 && place > firstHeader) ||
    (usual.length === 1 && sample[place - 1]?.line === row.line - 1 && kinds[place - 1]?.[0] === "text");
  const likely = sample.map((row, place) => mayBeValues(row, usual, isUnderHeader(row, place)));
  let start = kinds.findIndex(
    (row, place) => row.includes("number") && row.length >= usual.length && likely[place],
  );
  while (likely[start - 1]) start--;
  const [top, ...below] = start < 0 ? [] : sample.slice(start);
  if (!top) throw refuseText(sample);
  const named = namesSeveral(kinds[start - 1]);
  if (options.header ?? (!named && isNumberedHeader(top, below, separator))) start++;
  const first = sample[start];
  if (!first) throw new FileError("The table has a header and no values.");
  const above = sample[start - 1];
  const names = above ? cornerOf(above, first, separator).concat(allCellsOf(above, separator)) : [];
  const namesAll = names.length >= first.cells.length && names.length >= widthOf(first, separator);
  const header = namesAll && names.some(Boolean) ? names : undefined;
  return {
    first,
    skipped: sample.slice(0, start),
    header,
    labels: labelColumns(header ?? [], first),
    textColumns: new Set(usual.flatMap((kind, column) => (kind === "text" ? [column] : []))),
  };
}

/** Whether a row is text under the table, such as a source or the size that pandas prints. */
export function isFooter({ cells, text }: TableRow, { first }: TableLayout): boolean {
  if (/^\[\d+ rows x \d+ columns\]$/.test(text)) return true;
  return (
    cells.length !== first.cells.length &&
    /^\p{L}{2}/u.test(cells[0] ?? "") &&
    !cells.some((cell) => isNumeric(cell) || isMissing(cell))
  );
}
