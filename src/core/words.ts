/** A count or a length as prose writes it: 1,024. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : many}`;
}

/** A shape as Python writes it: (), (3,) or (2, 3). */
export function formatShape(shape: readonly (number | string)[]): string {
  return `(${shape.join(", ")}${shape.length === 1 ? "," : ""})`;
}

const LISTED_ENTRIES = 8;

/** A list for a sentence. A long one loses its middle. */
export function formatList(list: readonly (number | string)[]): string {
  const shown = list.length > LISTED_ENTRIES ? [...list.slice(0, 4), "…", ...list.slice(-2)] : list;
  return `[${shown.join(", ")}]`;
}

/** Joins words as "a, b and c". */
export function formatSeries(words: readonly string[], conjunction = "and"): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`
    : words.join("");
}

/** Joins the first few of `total` words as "a, b and 3 more". */
export function formatFirstFew(words: readonly string[], most: number, total = words.length): string {
  const shown = words.slice(0, most);
  return formatSeries(total > shown.length ? [...shown, `${formatCount(total - shown.length)} more`] : shown);
}

/** A full stop ends a sentence where a capital or code follows it. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=\.) (?=[A-Z`])/);
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

const BYTE_UNITS = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${BYTE_UNITS[power]}`;
}

/** Lengths as a list in square brackets. */
export function bracketed(lengths: readonly (string | number)[]): string {
  return `[${lengths.join(", ")}]`;
}

/** An operation as a reader knows it. Python's name for indexing appears in no snippet. */
export function stepLabel(operation: string): string {
  return operation === "getitem" ? "[…]" : operation;
}

const LISTED_LINES = 6;

/** "line 4", or "lines 4, 5 and 6". */
export function formatLines(numbers: readonly number[]): string {
  const lines = [...new Set(numbers)].map(String);
  return `${lines.length > 1 ? "lines" : "line"} ${formatFirstFew(lines, LISTED_LINES)}`;
}
