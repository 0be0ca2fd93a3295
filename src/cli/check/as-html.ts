// Markdown and reST are rewritten as HTML, line for line. So one reader finds the marks of every format,
// as the element would on the built page, and each line keeps its number.

import { escapeAttribute, escapeText } from "entities";

/** Gives one line of HTML for each line of markup. */
export type HtmlWriter = (lines: string[]) => string[];

/** The opening tag takes one line, that of the fence or the directive above the content. */
export function inElement(name: string, attributes: Record<string, string>, content: string[]): string[] {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  const lines = [`<${name}${written.join("")}>`, ...content];
  return lines.with(-1, `${lines.at(-1)}</${name}>`);
}

export function asCodeBlock(attributes: Record<string, string>, code: string[]): string[] {
  return inElement("pre", attributes, code.map(escapeText));
}

export function blanked(lines: string[]): string[] {
  return lines.map(() => "");
}
