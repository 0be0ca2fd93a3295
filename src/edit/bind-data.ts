import type { Span } from "../core/span";
import type { Tensor } from "../core/tensor/tensor";
import { DEFAULT_FRAMEWORK, frameworkOf } from "../frameworks/registry";
import type { Framework } from "../frameworks/types";
import type { TensorNode } from "../operations/tensor-node";
import { interpret } from "../snippet/interpret";
import type { SplitSite, Trace } from "../snippet/trace";
import { printOpenedLines, readOpenedLines } from "./opened-lines";
import { applyEdits, commentMark, insertion, lineBreakOf } from "./text";
import { wholeSite } from "./whole-site";
import { writeGiven } from "./write-given";

interface DataToBind {
  id: string;
  label: string;
  tensor: Tensor;
}

/** Where the data could go: the expression it stands for, and the text that its comments replace. */
interface BindingPlace {
  text: string;
  span: Span;
  /** An expression that `text` is written in place of. */
  renames?: Span;
}

const TOP: Span = { from: 0, to: 0 };

// Each place that is tried costs a run of the snippet, so only the first few of each kind are.
const MOST_NEEDED_PLACES = 3;
const MOST_OPENED_PLACES = 3;
const MOST_WRITTEN_PLACES = 4;
/** No more tensors than this are searched for the statement that names them. */
const MOST_SOURCES = 50;
const LONGEST_INDENT = 80;

/** A tensor and all that it was made from, nearest first. */
export function ancestry(node: TensorNode): TensorNode[] {
  const found = new Set([node]);
  for (const { inputs } of found) for (const input of inputs) found.add(input.node);
  return [...found];
}

/** Whether a tensor is made from opened data, whose values must never be written into text that a link carries. */
export function comesFromData(node: TensorNode): boolean {
  return ancestry(node).some(({ fill, tensor }) => fill === "given" && tensor.size > 0 && tensor.known);
}

/** The `# given` line of a tensor, or the statement that names it. */
function placeOf({ source, givens }: Trace, node: TensorNode): BindingPlace | undefined {
  const { name, span, fill } = node;
  if (fill === "given") {
    const inside = node.written?.span.from ?? -1;
    return givens.find((given) => given.span.from <= inside && inside < given.span.to);
  }
  if (!name || !span) return undefined;
  const lineFrom = source.lastIndexOf("\n", span.from) + 1;
  const [, lead, target] =
    /^((?:>>> )?\s*)(?:(?:const|let|var) )?([\w.]+)\s*=\s*$/.exec(source.slice(lineFrom, span.from)) ?? [];
  const [ending] = /^;?(?=[ \t]*(?:$|\r|\n|#|\/\/))/.exec(source.slice(span.to)) ?? [];
  if (target !== name || ending === undefined) return undefined;
  return { text: name, span: { from: lineFrom + (lead?.length ?? 0), to: span.to + ending.length } };
}

function unusedName(source: string): string {
  const words = new Set(source.match(/(?<![\w.])\w+/g));
  let name = words.has("x") ? "data" : "x";
  for (let number = 2; words.has(name); number++) name = `data${number}`;
  return name;
}

/** The places to try, the likeliest first. */
function placesFor(trace: Trace, site: SplitSite | undefined, rank: number): BindingPlace[] {
  const { source, needs } = trace;
  const wanted = needs.filter(({ kind }) => kind === "tensor").map(({ text }) => ({ text, span: TOP }));
  const opened = readOpenedLines(source);
  const places: BindingPlace[] = [
    ...wanted.slice(0, MOST_NEEDED_PLACES),
    ...opened.slice(0, MOST_OPENED_PLACES),
  ];
  if (!site) return places;
  const isSplit = trace.sites.includes(site);
  const sources = ancestry(site.input).filter(
    (node) =>
      (isSplit && node === site.input) ||
      (!isSplit && node.name && node.inputs.every((input) => !input.node.name)) ||
      node.tensor.shape.length === rank,
  );
  const written = sources.slice(0, MOST_SOURCES).flatMap((node) => placeOf(trace, node) ?? []);
  return [
    ...places,
    ...written
      .slice(0, MOST_WRITTEN_PLACES)
      .reverse()
      .filter(({ text }) => !opened.some((lines) => lines.text === text)),
    ...(isSplit ? [{ text: unusedName(source), span: TOP, renames: site.inputSpan }] : []),
  ];
}

function write(
  { source, language }: Trace,
  { text, span, renames }: BindingPlace,
  { id, label, tensor }: DataToBind,
): string {
  const lineBreak = lineBreakOf(source);
  const indent = /[ \t]*$/.exec(source.slice(Math.max(span.from - LONGEST_INDENT, 0), span.from))?.[0] ?? "";
  const lines = printOpenedLines(id, label, text, tensor)
    .map((line) => `${commentMark(language)} ${line}`)
    .join(lineBreak + indent);
  return applyEdits(source, [
    span === TOP ? insertion(0, lines + lineBreak) : { span, text: lines },
    ...(renames ? [{ span: renames, text }] : []),
  ]);
}

/** Says which framework it is, for when the line that was replaced was all that did. */
function withFramework(trace: Trace, { id, spelling }: Framework): string {
  return spelling.language === "javascript"
    ? [...spelling.imports, trace.source].join(lineBreakOf(trace.source))
    : writeGiven(trace, { kind: "given", text: "framework", need: "value", answer: id });
}

/** A split of the data that stands on its own. */
function freshSplit(name: string, { id, label, tensor }: DataToBind): string {
  const lines = printOpenedLines(id, label, name, tensor).map((line) => `# ${line}`);
  const call = DEFAULT_FRAMEWORK.calls.find(({ forms }) => forms.some(({ mode }) => mode === "count"));
  return [...lines, `parts = ${call?.path}(${name}, 2, -1)`].join("\n");
}

/** In a snippet with no split, its last tensor stands for one, if it is made from another by steps that run. */
function lastResultOf(trace: Trace): SplitSite | undefined {
  const node = trace.stop ? undefined : trace.assignments.at(-1)?.node;
  return node && ancestry(node).some(({ name }) => name && name !== node.name)
    ? wholeSite(trace, node)
    : undefined;
}

/** Edits a snippet so that its split takes the data, keeping the call and as much else as it can. */
export function bindData(
  trace: Trace,
  site: SplitSite | undefined,
  data: DataToBind,
  tensorsOf: (source: string) => Record<string, Tensor>,
): string {
  const { source } = trace;
  const run = (text: string): Trace => interpret(text, { tensors: tensorsOf(text), assume: true });
  const takesData = (split: SplitSite | undefined): boolean =>
    split !== undefined &&
    (split.input.tensor.known || split.assumed) &&
    ancestry(split.input).some(({ tensor }) => tensor.storage === data.tensor.storage);
  const place = site ? trace.sites.indexOf(site) : -1;
  const siteOf = (after: Trace): SplitSite | undefined =>
    after.sites.at(place) ?? after.sites.at(-1) ?? (site ? undefined : lastResultOf(after));
  for (const candidate of placesFor(trace, site ?? lastResultOf(trace), data.tensor.shape.length)) {
    let edited = run(write(trace, candidate, data));
    if (site?.call && siteOf(edited)?.call !== site.call)
      edited = run(withFramework(edited, frameworkOf(site.call)));
    if (takesData(siteOf(edited))) return edited.source;
  }
  const appended = `${source.trimEnd()}\n${freshSplit(unusedName(source), data)}`.trimStart();
  return takesData(run(appended).sites.at(-1)) ? appended : freshSplit("x", data);
}
