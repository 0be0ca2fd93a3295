import { LIMITS } from "../core/limits";
import { formatCount } from "../core/words";
import { interpretWithClues } from "./clues/answer-from-clues";
import { chooseDefaultFramework } from "./default-framework";
import { callValue } from "./evaluate/calls";
import { evaluate } from "./evaluate/expressions";
import { skippedIn, stopFor } from "./evaluate/interpretation";
import { findAttribute } from "./evaluate/objects/attributes";
import { execute } from "./evaluate/statements";
import { type Reading, readOnDevices } from "./every-rank";
import { otherLanguageNotice } from "./other-languages";
import { Snippet } from "./snippet";
import type { InterpreterSetup } from "./state/interpreter";
import { StopSignal } from "./state/signals";
import { entryAt } from "./syntax/outline";
import { TAB_WIDTH } from "./syntax/tokens";
import { spanOf } from "./syntax/tree";
import type { InterpretOptions, Trace } from "./trace";
import { formatSuggestion } from "./unknowns/first-suggestion";
import { readGivens } from "./unknowns/given-lines";
import { suggestAnswers } from "./unknowns/suggest-answers";
import { unknownOf } from "./values/unknown";

/** Follows a snippet as far as it can. It never throws: what goes wrong is the Trace's `stop`. */
export function interpret(source: string, options: InterpretOptions = {}): Trace {
  const trace: Trace = {
    source,
    language: "python",
    sites: [],
    otherCuts: [],
    shardings: [],
    nodes: [],
    assignments: [],
    pendingSplits: [],
    unfollowed: [],
    unfollowedReshapes: [],
    needs: [],
    assumedPaths: [],
    givens: [],
    imports: new Map(),
    remarks: [],
    skipped: [],
  };
  try {
    checkSize(source);
    const snippet = new Snippet(source);
    const notice = otherLanguageNotice(snippet);
    if (notice) throw new StopSignal({ ...notice, cause: "syntax" });
    if (snippet.javascript) trace.language = "javascript";
    const givens = readGivens(snippet, options.tensors);
    trace.givens = givens.lines;
    const { budget = { steps: LIMITS.steps } } = options;
    const showsSteps = options.followsSteps && !snippet.hasSplitCall && !snippet.hasShardingCall;
    const setup: InterpreterSetup = {
      snippet,
      answers: givens.answers,
      budget,
      followsSteps: Boolean(options.followsSteps),
      checksReshapes: Boolean(options.checksReshapes),
      reshaping: new Set(showsSteps ? snippet.reshapingFunctions() : []),
      defaultFramework: chooseDefaultFramework(snippet, givens),
      evaluate,
      execute,
      call: callValue,
      findAttribute,
    };
    const read = (chosen: InterpreterSetup): Reading => {
      const first = interpretWithClues(chosen);
      const isOpen = options.assume && first.interpreter.unknowns.needs.size > 0;
      return { first, suggested: isOpen ? suggestAnswers(chosen, first) : undefined };
    };
    return { ...trace, ...findings(readOnDevices(setup, read)) };
  } catch (error) {
    return { ...trace, stop: { ...stopFor(error, { from: 0, to: 0 }), assumed: false } };
  }
}

function checkSize(source: string): void {
  const { snippetBytes } = LIMITS;
  if (source.length > snippetBytes || new TextEncoder().encode(source).length > snippetBytes) {
    throw new StopSignal({
      span: { from: 0, to: 0 },
      message: `This snippet is longer than ${formatCount(snippetBytes / 1000)} kB, which is the limit.`,
    });
  }
}

function findings({ first, suggested }: Reading): Partial<Trace> {
  const interpretation = suggested?.interpretation ?? first;
  const { interpreter, sites, stop } = interpretation;
  const certain = new Set(first.sites.map(({ span }) => span.to));
  for (const site of sites) {
    site.assumed = !certain.has(site.span.to);
    const entry = entryAt(interpreter.snippet.outline, site.span);
    if (entry) site.within = { method: entry.definition.target.name, owner: entry.owner?.target.name };
  }
  if (interpreter.snippet.mixesTabsAndSpaces)
    interpreter.trace.remark(
      { from: 0, to: 0 },
      `The lines are indented with both tabs and spaces, so a tab was taken to be ${TAB_WIDTH} spaces.`,
    );
  const { shardings } = interpreter.trace;
  const certainShardings = new Set(first.interpreter.trace.shardings.map(({ span }) => span.to));
  for (const site of shardings) site.assumed = !certainShardings.has(site.span.to);
  const open = [...(suggested?.needs ?? interpreter.unknowns.needs)].sort(
    ([, left], [, right]) => Number(right.kind === "tensor") - Number(left.kind === "tensor"),
  );
  const needs = open.map(([key, { text, kind, inputOf }]) => {
    const need = inputOf ? { text, kind, inputOf } : { text, kind };
    const suggestion = suggested?.suggestions.get(key);
    return suggestion === undefined ? need : { ...need, suggestion: formatSuggestion(suggestion) };
  });
  return {
    sites,
    shardings,
    nodes: interpreter.trace.nodes,
    otherCuts: interpretation.otherCuts,
    assignments: [...interpreter.trace.assignments.values()],
    unfollowedEnd: interpreter.trace.unknownEnd && spanOf(interpreter.trace.unknownEnd.statement),
    unfollowedReason: unknownOf(interpreter.trace.unknownEnd?.value)?.problem?.message,
    hasOnlyDefinitions: interpreter.trace.hasOnlyDefinitions,
    lastValue: interpretation.lastValue,
    stop: stop && {
      ...stop,
      assumed: stop.span.from !== first.stop?.span.from || stop.message !== first.stop.message,
    },
    pendingSplits: [...first.interpreter.trace.pendingSplits.values()],
    unfollowed: [...interpreter.trace.unfollowed],
    unfollowedReshapes: [...interpreter.trace.unfollowedReshapes.keys()].map(spanOf),
    needs,
    assumedPaths: interpretation.assumedPaths,
    imports: interpreter.trace.imports,
    remarks: [...interpreter.trace.remarks.values()],
    skipped: [...skippedIn(interpretation), ...interpreter.snippet.ignored],
  };
}
