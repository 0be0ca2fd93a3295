// A CommonMark parser would miss the fences in MkDocs' tabs and admonitions, which are indented.

/** A fenced block of Markdown. */
export interface Fence {
  /** What follows the opening marks, such as `python`. */
  info: string;
  /** Its lines, without the marks of a quotation around it. */
  body: string[];
  /** One that is left open ends with its quotation, or with the file. */
  isClosed: boolean;
}

/** Colons make a fence only in MyST, where a directive's name follows them. */
const OPENING =
  /^(?<quotation>(?:\s*>)*)(?<margin>\s*(?:(?:[-*+]|\d+[.)]) +)?)(?<marks>`{3,}(?!.*`)|~{3,}|:{3,}(?= ?\{[\w:-]+\}))(?<info>.*)/;

/** Marks that are indented this much further than the opening ones are part of the code, as in a docstring. */
const CODE_INDENT = "    ";

/** The block that the line at `start` opens, if it opens one. */
export function fenceAt(lines: string[], start: number): Fence | undefined {
  const { quotation = "", margin = "", marks, info = "" } = OPENING.exec(lines[start] ?? "")?.groups ?? {};
  if (!marks) return undefined;
  const quotationMarks = new RegExp(`^(?:\\s*>){${quotation.split(">").length - 1}}`);
  const closing = new RegExp(`^(\\s*)${marks}+\\s*$`);
  const fence: Fence = { info: info.trim(), body: [], isClosed: false };
  for (let place = start + 1; place < lines.length; place++) {
    const line = lines[place] ?? "";
    if (!quotationMarks.test(line)) break;
    const text = line.replace(quotationMarks, "");
    const indent = closing.exec(text)?.[1];
    if (indent !== undefined && widthOf(indent) < widthOf(margin + CODE_INDENT))
      return { ...fence, isClosed: true };
    fence.body.push(text);
  }
  return fence;
}

function widthOf(indent: string): number {
  return indent.replaceAll("\t", CODE_INDENT).length;
}
