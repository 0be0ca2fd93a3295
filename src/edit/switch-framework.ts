import { contains } from "../core/span";
import { findFramework, frameworkOf } from "../frameworks/registry";
import type { Call, Framework, Request } from "../frameworks/types";
import type { SplitSite, Trace } from "../snippet/trace";
import { comesFromData } from "./bind-data";
import { respell, rewriteCall } from "./call-edits";
import { printCall, printTensor } from "./print";
import { writtenLengths } from "./shape-edits";
import { countedTotal } from "./shape-source";
import { applyEdits, lineBreakOf, statementBefore, type TextEdit, textAt, unusedX } from "./text";
import { translate } from "./translate";

const IMPORT_LINE = /^(?:import|from) /;

/** Snippets in which another framework's call does the split, those that keep the most text first. */
export function switchFramework(trace: Trace, site: SplitSite, call: Call, request: Request): string[] {
  const { source } = trace;
  const target = frameworkOf(call);
  const written = textAt(source, site.inputSpan);
  const name = /^[A-Za-z_]\w*$/.test(written) ? written : unusedX(source, "x");
  const declared = trace.givens
    .filter(({ text }) => text === "framework")
    .map(({ span }): TextEdit => ({ span, text: textAt(source, span).replace(/=.*/, `= ${target.id}`) }));
  const rewritten = (input?: string): TextEdit[] => [
    rewriteCall(trace, site, call, request, input),
    ...declared,
  ];
  const fresh = printTensor(site.input.tensor, target);
  const remade = remakeInput(trace, site, target);
  const isOwn =
    (site.input.framework ?? target.id) === target.id || site.input.framework === target.tensorsFrom;
  const inline = remade && contains(site.span, remade.span);
  const previous = site.call && frameworkOf(site.call);
  const { language } = target.spelling;
  const write = (edits: TextEdit[]): string[] => {
    const edited = applyEdits(source, edits);
    if (language === trace.language) return [swapImports(edited, previous, target)];
    const ready = edits.map(({ text }) => text);
    const translated = translate(edited, language, ready);
    const imports = new RegExp(IMPORT_LINE, "m").test(source) ? [...importsOf(target), ""] : [];
    return translated === undefined ? [] : [[...imports, translated].join(lineBreakOf(source))];
  };
  if (comesFromData(site.input)) return write(rewritten());
  const inPlace = [
    ...(isOwn || site.input.fill === "given" ? write(rewritten()) : []),
    ...(remade ? write(inline ? rewritten(remade.text) : [remade, ...rewritten()]) : []),
  ];
  if (language === trace.language) {
    const remake = statementBefore(source, site.statementFrom, `${name} = ${respell(trace, fresh)}`);
    return [...inPlace, ...write([remake, ...rewritten(name)])];
  }
  // Where a line cannot be said in the other language, the split alone moves there.
  const split = printCall(call, "x", request);
  const alone =
    language === "python" ? `x = ${fresh}\nparts = ${split}` : `const x = ${fresh};\nconst parts = ${split};`;
  return [...inPlace, alone];
}

function importsOf(framework: Framework): string[] {
  return (findFramework(framework.tensorsFrom) ?? framework).spelling.imports;
}

/** Adds the framework's import where a call now names its module, as after `from torch import chunk`. */
export function withImport(trace: Trace, edited: string, call: Call): string {
  const module = respell(trace, call.path).replace(/\..*/, "");
  const isNew = !trace.source.includes(`${module}.`) && ![...trace.imports.values()].includes(module);
  return isNew ? swapImports(edited, undefined, frameworkOf(call)) : edited;
}

/** Writes the input's constructor in another framework, where a constructor is all there is to it. */
function remakeInput(trace: Trace, { input }: SplitSite, target: Framework): TextEdit | undefined {
  const made = input.inputs[0]?.node;
  const isOneExpression = made?.span && input.span && made.span.from >= input.span.from;
  const isConstructed = made ? countedTotal(input) && isOneExpression : input.fill !== "given";
  if (!input.span || !isConstructed) return undefined;
  return {
    span: input.span,
    text: respell(trace, printTensor(input.tensor, target, writtenLengths(trace.source, input))),
  };
}

/** In a snippet that has imports, adds the new framework's and drops the old one's once nothing uses them. */
function swapImports(source: string, previous: Framework | undefined, target: Framework): string {
  const lines = source.split(/\r?\n/);
  const first = lines.findIndex((line) => IMPORT_LINE.test(line));
  if (first < 0) return source;
  const code = lines.filter((line) => !IMPORT_LINE.test(line)).join("\n");
  const isUsed = (line: string): boolean => code.includes(`${/(\w+)(?: from .*)?$/.exec(line)?.[1]}.`);
  const wanted = importsOf(target);
  const stale = (previous?.spelling.imports ?? []).filter((line) => !wanted.includes(line) && !isUsed(line));
  lines.splice(first, 0, ...wanted.filter((line) => isUsed(line) && !lines.includes(line)));
  return lines.filter((line) => !stale.includes(line)).join(lineBreakOf(source));
}
