import { quote } from "./reading";

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WORDS = new Map([
  ["nan", Number.NaN],
  ["inf", Number.POSITIVE_INFINITY],
  ["infinity", Number.POSITIVE_INFINITY],
  ["∞", Number.POSITIVE_INFINITY],
  ["true", 1],
  ["false", 0],
]);
/** Digits in groups of three, by the decimal mark that goes with them. */
const GROUPED = {
  ".": /^[-+]?[1-9]\d{0,2}([,'’ \u00a0\u202f\u2009])\d{3}(?:\1\d{3})*(?:\.\d*)?$/,
  ",": /^[-+]?[1-9]\d{0,2}([.'’ \u00a0\u202f\u2009])\d{3}(?:\1\d{3})*(?:,\d*)?$/,
};

/** A number as a program prints it. */
export function readNumber(word: string): number | undefined {
  if (PLAIN.test(word)) return Number(word);
  if (word.startsWith("\u2212")) return readNumber(`-${word.slice(1)}`);
  const named = WORDS.get(word.replace(/^[-+]/, "").toLowerCase());
  return named !== undefined && word.startsWith("-") ? -named : named;
}

/** A number as a spreadsheet writes it, with this decimal mark and perhaps marks between its thousands. */
export function readCell(cell: string, decimal: "." | ","): number | undefined {
  if (decimal === "." && PLAIN.test(cell)) return Number(cell);
  const signed = cell.replace("\u2212", "-");
  const groupMark = GROUPED[decimal].exec(signed)?.[1];
  const digits = groupMark ? signed.replaceAll(groupMark, "") : signed;
  if (decimal === ".") return readNumber(digits);
  return digits.includes(".") ? undefined : readNumber(digits.replace(",", "."));
}

export function isNumeric(cell: string): boolean {
  return (readCell(cell, ".") ?? readCell(cell, ",")) !== undefined;
}

/** Says so when a whole number has more digits than float64 keeps. */
export function roundingRemarks(word: string): string[] {
  const rounded = word.length > 15 && /^-?\d{16,300}$/.test(word) && BigInt(word) !== BigInt(Number(word));
  return rounded ? [`Text without a dtype loads as float64, which rounds ${quote(word)}.`] : [];
}
