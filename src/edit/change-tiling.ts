import { Refusal } from "../core/refusal";
import { DEFAULT_FRAMEWORK, findFramework, frameworkOf } from "../frameworks/registry";
import { formOf, runCall } from "../frameworks/split-calls/run-call";
import { TILING_SPELLINGS } from "../frameworks/tiling-spellings";
import type { SplitSite, Trace } from "../snippet/trace";
import { applyChange, type SplitReader } from "./apply-change";
import { respell } from "./call-edits";
import { printCall } from "./print";
import { withImport } from "./switch-framework";
import { CANNOT_CHANGE, Declined, lineBreakOf, textAt } from "./text";
import { type CutEnding, printTiling, readTiling } from "./tiling-code";
import type { Change, Tiling } from "./types";

/** The split or the lone tensor that a snippet ends with, which tiles or windows can take the place of. */
export function endingOf({ source, sites, assignments, hasOnlyDefinitions }: Trace): CutEnding | undefined {
  const site = sites.at(-1);
  if (site) return endingAtSplit(source, site);
  // A function's variables are out of reach of a line that is added at the end.
  const [only, another] = hasOnlyDefinitions ? [] : assignments;
  const framework = only?.node.framework ?? DEFAULT_FRAMEWORK.id;
  return only && !another ? { input: only.node, name: only.name, framework, from: source.length } : undefined;
}

function endingAtSplit(
  source: string,
  { input, inputSpan, span, statementFrom, call }: SplitSite,
): CutEnding | undefined {
  const name = textAt(source, inputSpan);
  const isLast = /^\s*(#.*\s*)?$/.test(source.slice(span.to)) && /\S/.test(source.charAt(statementFrom));
  const framework = call && (frameworkOf(call).tensorsFrom ? input.framework : frameworkOf(call).id);
  return call && isLast && /^\w+$/.test(name)
    ? { input, name, framework: framework ?? DEFAULT_FRAMEWORK.id, from: statementFrom }
    : undefined;
}

function withEnding({ source }: Trace, { from }: CutEnding, lines: string): string {
  const before = source.slice(0, from);
  return before + (before === "" || before.endsWith("\n") ? "" : lineBreakOf(source)) + lines;
}

function withTiling(trace: Trace, ending: CutEnding | undefined, tiling: Tiling, read: SplitReader): string {
  if (!ending)
    throw new Declined(
      "Tiles and windows take the place of a split on the last line, of a tensor that has a name.",
    );
  const rank = ending.input.tensor.shape.length;
  if (Math.max(...(tiling.mode === "tiles" ? [1, ...tiling.axes] : [tiling.axis])) >= rank)
    throw new Declined(`The tensor has too few axes for these ${tiling.mode}. Add one first.`);
  const lines = printTiling(trace, ending, tiling);
  if (!lines) {
    const titles = Object.keys(TILING_SPELLINGS).map((id) => findFramework(id)?.title);
    throw new Declined(
      `Tiles and windows can be written for ${titles.join(", ")}. Choose one of those first.`,
    );
  }
  const source = withEnding(trace, ending, lines);
  const after = read(source).trace;
  if (!readTiling(after) || after.unfollowedEnd || (after.stop && !after.stop.refusal))
    throw new Declined(CANNOT_CHANGE);
  return source;
}

/** A split into as many pieces as the tiles or windows would fill their last axis with. */
function withSplit(trace: Trace, ending: CutEnding, tiling: Tiling | undefined): string {
  const { tensor } = ending.input;
  const axis = tiling?.mode === "windows" ? tiling.axis : (tiling?.axes[1] ?? tensor.shape.length - 1);
  const width = tiling?.mode === "windows" ? tiling.size : tiling?.sizes[1];
  const count = width ? Math.max(Math.ceil((tensor.shape[axis] ?? 0) / width), 1) : 2;
  const { calls } = findFramework(ending.framework) ?? DEFAULT_FRAMEWORK;
  // Some frameworks refuse a count that does not divide the length, and one piece always does.
  const choices = [count, 1].flatMap((value) =>
    calls
      .filter((call) => !call.fixedAxis && formOf(call, "count"))
      .map((call) => ({
        call,
        request: { input: tensor, axis, argument: { mode: "count" as const, value }, options: {} },
      })),
  );
  const { call, request } =
    choices.find((each) => !(runCall(each.call, each.request) instanceof Refusal)) ?? choices[0] ?? {};
  if (!call || !request) throw new Declined(CANNOT_CHANGE);
  const split = printCall(call, ending.name, request);
  return withImport(trace, withEnding(trace, ending, `parts = ${respell(trace, split)}`), call);
}

/** The same cut on a tensor that may have lost an axis. */
function fitted(tiling: Tiling, rank: number): Tiling {
  if (tiling.mode === "windows") return { ...tiling, axis: Math.min(tiling.axis, Math.max(rank - 1, 0)) };
  return tiling.axes[1] < rank ? tiling : { ...tiling, axes: [Math.max(rank - 2, 0), rank - 1] };
}

/** Makes a change that starts or ends with tiles or windows. Undefined for any other. `read` finds the last split. */
export function changeTiling(source: string, change: Change, read: SplitReader): string | undefined {
  const { trace } = read(source);
  const current = readTiling(trace);
  const ending = current ?? endingOf(trace);
  if (change.kind === "tiling") return withTiling(trace, ending, change.tiling, read);
  if (change.kind === "mode" && ending && (current || trace.sites.length === 0))
    return applyChange(withSplit(trace, ending, current?.tiling), change, read);
  if (!current || change.kind === "given") return undefined;
  // The shape and the framework are changed as for a split, and the tiles or windows are then written again.
  const changed = read(applyChange(withSplit(trace, current, current.tiling), change, read)).trace;
  const after = endingOf(changed);
  return withTiling(changed, after, fitted(current.tiling, after?.input.tensor.shape.length ?? 0), read);
}
