import { asCodeBlock, blanked } from "./as-html";
import { directiveAsHtml, OPTION_LINE } from "./directive";
import { type Fence, fenceAt } from "./markdown-fence";
import { proseAsHtml } from "./markdown-prose";
import { restAsHtml } from "./rest";

const MYST_DIRECTIVE = /^\{(?<name>[\w:-]+)\}(?<argument>.*)/;
const ATTRIBUTE = /\.([\w-]+)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s}]+))/g;

/** Attributes on a line of their own. MyST has `{.a}` above a block, and Jekyll has `{: .a}` below it. */
const ATTRIBUTES_ABOVE = /^[\s>]*\{\s*[.#].*\}\s*$/;
const ATTRIBUTES_BELOW = /^[\s>]*\{:.*\}\s*$/;

/** MkDocs puts another file in the place of such a line. */
const INCLUSION = /^\s*-+8<-+/;

export function markdownAsHtml(lines: string[]): string[] {
  const parts: string[][] = [];
  let proseStart = 0;
  for (let place = 0; place < lines.length; place++) {
    const fence = place < proseStart ? undefined : fenceAt(lines, place);
    if (!fence) continue;
    const end = place + 1 + fence.body.length + Number(fence.isClosed);
    const above = ATTRIBUTES_ABOVE.exec(lines[place - 1] ?? "")?.[0] ?? "";
    const below = ATTRIBUTES_BELOW.exec(lines[end] ?? "")?.[0] ?? "";
    parts.push(proseAsHtml(lines.slice(proseStart, place)), fenceAsHtml(fence, above + below));
    if (fence.isClosed) parts.push([""]);
    proseStart = end;
  }
  return [...parts, proseAsHtml(lines.slice(proseStart))].flat();
}

function fenceAsHtml({ info, body }: Fence, attributesBeside: string): string[] {
  // Docusaurus shows what this fence holds, and not its code.
  if (info === "mdx-code-block") return ["", ...markdownAsHtml(body)];
  const { name, argument = "" } = MYST_DIRECTIVE.exec(info)?.groups ?? {};
  if (name) {
    const count = optionCount(body);
    const directive = { name, argument, options: body.slice(0, count), content: body.slice(count) };
    return directiveAsHtml(directive, name === "eval-rst" ? restAsHtml : markdownAsHtml);
  }
  const code = body.some((line) => INCLUSION.test(line)) ? blanked(body) : body;
  return asCodeBlock(attributesIn(`${info} ${attributesBeside}`), code);
}

/** MyST's options are lines such as `:class: a`, or YAML between two lines of dashes. */
function optionCount(body: string[]): number {
  const isDashes = (line = ""): boolean => line.trim() === "---";
  if (isDashes(body[0])) return body.findIndex((line, place) => place > 0 && isDashes(line)) + 1;
  return [...body, ""].findIndex((line) => !OPTION_LINE.test(line));
}

/** Reads attributes such as `{ .python .splitscope data-group="a" }`. */
function attributesIn(written: string): Record<string, string> {
  const classes: string[] = [];
  const attributes = new Map<string, string>();
  for (const [, word, name = "", ...values] of written.matchAll(ATTRIBUTE)) {
    const value = values.join("");
    if (word || name === "class") classes.push(word ?? value);
    else attributes.set(name, value);
  }
  return { ...Object.fromEntries(attributes), class: classes.join(" ") };
}
