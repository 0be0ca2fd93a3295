import { asCodeBlock, blanked } from "./as-html";
import { CLASS_DIRECTIVES, directiveAsHtml, OPTION_LINE } from "./directive";

/** The indentation of a line, with its bullet or number if it starts an item of a list. */
const MARGIN = /^ *(?:(?:[-*+]|\(?(?:\d+|#)[.)]) +)*/;
const DIRECTIVE = /^\.\. +(?<name>[\w:-]+?) ?::(?<argument>.*)/;
const COMMENT = /^\.\.( |$)/;
const TAB_WIDTH = 8;

/** Prose is left out, since only a directive can carry a mark. */
export function restAsHtml(written: string[]): string[] {
  const lines = written.map(withTabsExpanded);
  const html: string[] = [];
  while (html.length < lines.length) for (const line of blockAsHtml(lines, html.length)) html.push(line);
  return html;
}

/** The line at `start`, and those that belong to it. */
function blockAsHtml(lines: string[], start: number): string[] {
  const line = lines[start] ?? "";
  const margin = MARGIN.exec(line)?.[0].length ?? 0;
  const text = line.slice(margin).trimEnd();
  const isExplicit = COMMENT.test(text);
  if (!isExplicit && !text.endsWith("::")) return [""];

  const end = endOfIndented(lines, start, margin);
  const body = lines.slice(start + 1, end);
  // A paragraph that ends in `::` has a code block under it.
  if (!isExplicit) return asCodeBlock({}, body);
  const { name: written, argument = "" } = DIRECTIVE.exec(text)?.groups ?? {};
  if (!written) return blanked([line, ...body]);

  const name = written.toLowerCase();
  if (CLASS_DIRECTIVES.includes(name) && body.every(isBlank)) {
    // With no content of its own, it gives its classes to the next block.
    const content = lines.slice(start + 1, endOfIndented(lines, end, margin));
    return directiveAsHtml({ name, argument, options: [], content }, restAsHtml);
  }
  const optionCount = OPTION_LINE.test(body[0] ?? "") ? [...body, ""].findIndex(isBlank) : 0;
  const [options, content] = [body.slice(0, optionCount), body.slice(optionCount)];
  return directiveAsHtml({ name, argument, options, content }, restAsHtml);
}

/** The place of the first line after `start` that is neither blank nor indented past a margin. */
function endOfIndented(lines: string[], start: number, margin: number): number {
  let end = start + 1;
  while (end < lines.length && isBlank(lines[end]?.slice(0, margin + 1) ?? "")) end++;
  return end;
}

function isBlank(line: string): boolean {
  return line.trim() === "";
}

function withTabsExpanded(line: string): string {
  return line
    .split("\t")
    .reduce((done, next) => done + " ".repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + next);
}
