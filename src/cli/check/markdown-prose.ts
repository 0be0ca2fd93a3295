import { escapeUTF8 } from "entities";
import { TAG } from "../../embed/block-marks";

/** MDX's `<SplitScope … />`, or that with a child. A template literal in it may hold anything. */
const COMPONENT =
  /(?<component><SplitScope\b(?:`(?:\\.|[^\\`])*`|[^`<]|<(?!\/?SplitScope))*?(?:\/>|<\/SplitScope>))/;

/** From some backticks to as many, within one paragraph. */
const INLINE_CODE = /(?<!`)(?<ticks>`+)(?!`)(?:(?!\n\s*\n).)+?(?<!`)\k<ticks>(?!`)/;

/** The start of a comment, or a tag as CommonMark defines one. */
const HTML_TAG =
  /(?<tag><!--|<\/?[A-Za-z][\w-]*(?:\s+[\w:.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*\/?>)/;

const OTHER_MARK = /\{\/\*|\*\/\}|</;

/** Of two that overlap, the one that starts first counts. */
const MARKUP = new RegExp(
  [COMPONENT, INLINE_CODE, HTML_TAG, OTHER_MARK].map(({ source }) => source).join("|"),
  "gs",
);

/** MDX has comments of its own, and a `<` that starts no tag, as in `$i<n$`, is text. */
const IN_HTML = new Map([
  ["{/*", "<!--"],
  ["*/}", "-->"],
  ["<", "&lt;"],
]);

/** Braces in JSX, as the value of a prop or as a child. Quoted values are matched too, so that their braces are passed over. */
const JSX_VALUE =
  /="[^"]*"|='[^']*'|(?<equals>=)?\{\s*(?:(?<quote>["'`])(?<literal>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>\s*|[^{}]*)\}/gs;

/** The line break is encoded, since it starts no line of the file. */
const JAVASCRIPT_ESCAPES = new Map([
  ["n", "&#10;"],
  ["t", "\t"],
]);

/** Markdown without fences, as HTML. Inline code is text, and MDX's component is the element that it renders. */
export function proseAsHtml(lines: string[]): string[] {
  if (lines.length === 0) return [];
  const html = replaceMatches(lines.join("\n"), MARKUP, (whole, { component, tag }) => {
    if (component) return componentAsHtml(component);
    if (tag) return tag.replace(/(?<=\s)className=/, "class=");
    return IN_HTML.get(whole) ?? escapeUTF8(whole);
  });
  return html.split("\n");
}

function componentAsHtml(component: string): string {
  const element = component.replace(/(?<=^<|<\/)SplitScope/g, TAG);
  return replaceMatches(element, JSX_VALUE, (whole, { equals, quote, literal = "" }) => {
    if (!whole.endsWith("}")) return whole;
    // What only JavaScript can work out is left empty.
    const isWrittenOut = quote && !(quote === "`" && literal.includes("${"));
    const [before = "", after = ""] = isWrittenOut ? whole.split(quote + literal + quote) : [whole];
    const text = lineBreaksOf(before) + (isWrittenOut ? literalAsHtml(literal) : "") + lineBreaksOf(after);
    return equals ? `="${text}"` : text;
  });
}

function literalAsHtml(literal: string): string {
  return escapeUTF8(literal).replace(/\\(.)/gs, (_, next: string) => JAVASCRIPT_ESCAPES.get(next) ?? next);
}

function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]/g, "");
}

function replaceMatches(
  text: string,
  pattern: RegExp,
  replacement: (whole: string, groups: Record<string, string | undefined>) => string,
): string {
  return text.replace(pattern, (whole, ...rest) => replacement(whole, rest.at(-1)));
}
