import { is, selectAll, selectOne } from "css-select";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { decodeHTML, decodeHTMLAttribute, encodeHTML } from "entities";
import { DomUtils, parseDocument } from "htmlparser2";
import { lineFinder } from "../../core/span";
import { MARK_CLASS, type MarkedTag, TAG } from "../../embed/block-marks";
import { isNumbering, MAYBE_NUMBER, NOT_CODE } from "../../embed/block-text";
import { type CodeBlock, markedBlock, type NumberedLine } from "./code-block";

/** Text that is still encoded, and where in the page it starts. */
interface RawText {
  raw: string;
  offset: number;
}

const MARKS = `${TAG}, .${MARK_CLASS}:not(${TAG} *), iframe[src*="embed.html"][src*="code="]`;

/** The elements, marked blocks and frames of a page. */
export function htmlBlocks(html: string): CodeBlock[] {
  // Entities are decoded last, since an encoded line break starts no line of the file. In MDX any tag can close itself.
  const page = parseDocument(html, {
    withStartIndices: true,
    decodeEntities: false,
    recognizeSelfClosing: true,
  });
  const lineAt = lineFinder(html);
  const blocks = new Map<Element, CodeBlock>();
  for (const mark of selectAll<AnyNode, Element>(MARKS, page)) {
    for (const holder of holdersOf(mark)) {
      if (blocks.has(holder)) continue;
      const lines = linesOf(codeIn(holder, html), lineAt);
      blocks.set(holder, markedBlock(tagOf(mark), lineAt(holder.startIndex ?? 0), lines));
    }
  }
  return [...blocks.values()];
}

function codeIn(holder: Element, html: string): RawText[] {
  const offset = holder.startIndex ?? 0;
  const { code, src = "" } = holder.attribs;
  if (holder.name === "iframe") return [{ raw: codeInAddress(decodeHTMLAttribute(src)), offset }];
  if (code !== undefined) return [{ raw: code, offset: html.indexOf(code, offset) }];
  return is(holder, `${TAG}, pre, pre *`) ? textsIn(holder) : [];
}

/** As in the frame's own page, the hash wins over the query. The code is encoded, so that it stays on one line. */
function codeInAddress(address: string): string {
  const [path = "", hash] = address.split("#");
  const parts = [hash, path.split("?")[1]].map((part) => new URLSearchParams(part));
  const [code = ""] = parts.flatMap((parameters) => parameters.getAll("code"));
  return encodeHTML(code);
}

/** The elements that hold the code of a mark. A `pre` of nothing but numbers is the gutter beside the code. */
function holdersOf(mark: Element): Element[] {
  if (mark.attribs.code !== undefined || is(mark, "pre, pre *")) return [mark];
  if (mark.name === TAG) return [selectOne<AnyNode, Element>("pre", mark) ?? mark];
  const blocks = selectAll<AnyNode, Element>("pre", mark).filter(
    (pre) => !isNumbering(DomUtils.textContent(pre)),
  );
  return blocks.length > 0 ? blocks : [mark];
}

function tagOf({ attribs }: Element): MarkedTag {
  return {
    classes: attribs.class?.split(/\s+/) ?? [],
    attribute: (name) => attribs[name] && decodeHTMLAttribute(attribs[name]),
  };
}

/** What `snippetIn` reads of a live page: the code, without line numbers, buttons and annotations. */
function textsIn(node: AnyNode): RawText[] {
  const offset = node.startIndex ?? 0;
  if (isText(node)) return [{ raw: node.data, offset }];
  if (!isTag(node) || is(node, `${NOT_CODE},.md-annotation`)) return [];
  if (is(node, MAYBE_NUMBER) && isNumbering(DomUtils.textContent(node))) return [];
  const { prev } = node;
  const followsLine =
    is(node, "div + div") && prev && isTag(prev) && !DomUtils.textContent(prev).endsWith("\n");
  const lineBreak = node.name === "br" || followsLine ? [{ raw: "&#10;", offset }] : [];
  return [...lineBreak, ...node.children.flatMap(textsIn)];
}

function linesOf(texts: RawText[], lineAt: (offset: number) => number): NumberedLine[] {
  const lines: NumberedLine[] = [];
  for (const { raw, offset } of texts) {
    for (const [place, fileLine] of raw.split(/(?<=\n)/).entries()) {
      const number = lineAt(offset) + place;
      const [rest = "", ...started] = decodeHTML(fileLine).split("\n");
      const open = lines.pop();
      lines.push({ text: (open?.text ?? "") + rest, number: open?.text.trim() ? open.number : number });
      lines.push(...started.map((text) => ({ text, number })));
    }
  }
  return lines;
}
