import { asCodeBlock, blanked, type HtmlWriter, inElement } from "./as-html";

/** A Sphinx directive, in reST or in MyST. */
export interface Directive {
  name: string;
  argument: string;
  /** The lines under its first: its options, and then its content. */
  options: string[];
  content: string[];
}

const CODE_DIRECTIVES = ["code-block", "code", "sourcecode", "code-cell"];

/** These take classes as their argument. */
export const CLASS_DIRECTIVES = ["container", "rst-class", "cssclass", "class"];

export const OPTION_LINE = /^\s*:[\w-]+:(\s|$)/;

/** `:class: a b`, or `class: [a, b]` in YAML. The value goes on in the lines that are indented under it. */
const CLASS_OPTION = /^(?<margin>[ \t]*):?class:(?<value>.*(?:\n\k<margin>[ \t-].*)*)/m;

/** A directive such as a note holds more markup, which `writeContent` rewrites. */
export function directiveAsHtml(directive: Directive, writeContent: HtmlWriter): string[] {
  const { name, options, content } = directive;
  const attributes = { class: classesOf(directive).join(" ") };
  if (CODE_DIRECTIVES.includes(name)) return asCodeBlock(attributes, [...blanked(options), ...content]);
  const html = name === "raw" ? content : writeContent(content);
  return inElement("div", attributes, [...blanked(options), ...html]);
}

function classesOf({ name, argument, options }: Directive): string[] {
  const written = CLASS_DIRECTIVES.includes(name)
    ? argument
    : CLASS_OPTION.exec(options.join("\n"))?.groups?.value;
  return written?.match(/[\w-]+/g) ?? [];
}
