import { LIMITS } from "../core/limits";
import type { Argument } from "../core/partitions/cuts";
import { normalizeAxis } from "../core/tensor/shape";
import { findCall, findFramework, frameworkOf } from "../frameworks/registry";
import { formOf } from "../frameworks/split-calls/run-call";
import type { Request } from "../frameworks/types";
import type { SplitSite, Trace } from "../snippet/trace";
import { argumentEdits, axisEdits, rewriteCall, sameValue } from "./call-edits";
import { type CallChoice, callsWithMode, chooseCall } from "./choose-call";
import { moveCut } from "./move-cut";
import { lengthEdits, rankEdits } from "./shape-edits";
import { axisOf, type CallSite, isCallSite } from "./site";
import { switchFramework, withImport } from "./switch-framework";
import { applyEdits, CANNOT_CHANGE, Declined, type TextEdit } from "./text";
import type { Change } from "./types";
import { writeGiven } from "./write-given";

/** Interprets a snippet and finds the split that is being edited. */
export type SplitReader = (source: string) => { trace: Trace; site: SplitSite | undefined };

/** Snippets that might make a change, best first, and how to tell that one did. */
interface EditAttempts {
  candidates: string[];
  reached(site: SplitSite): boolean;
}

const EDITS_SUGGESTIONS: Change["kind"][] = ["argument", "length", "add-axis", "remove-axis"];

/** The snippet with a change made. Each way to make it is read back, and the first that holds is taken. */
export function applyChange(source: string, change: Change, read: SplitReader): string {
  const { trace, site } = read(source);
  if (change.kind === "given") return answerNeed(trace, change, read);
  if (!site || change.kind === "tiling")
    throw new Declined("There is no split to change. Mend the code first.");
  if (site.assumed && EDITS_SUGGESTIONS.includes(change.kind)) {
    // The suggestions become given lines first, so that the number is edited there and its name stays.
    const answered = trace.needs.reduce(
      (text, { text: needed, kind, suggestion = "" }) =>
        writeGiven(read(text).trace, { kind: "given", text: needed, need: kind, answer: suggestion }),
      source,
    );
    if (read(answered).site?.assumed === false) return applyChange(answered, change, read);
  }
  const edited = firstThatHolds(attemptsFor(trace, site, change), read);
  const axis = axisOf(site);
  if (change.kind !== "remove-axis" || axis === undefined || !isCallSite(site) || site.call.fixedAxis)
    return edited;
  // The cut stays on its axis, or moves to the nearest one that is left.
  const rank = site.input.tensor.shape.length - 1;
  const kept = Math.min(axis > change.axis ? axis - 1 : axis, rank - 1);
  const written = site.request.axis < 0 ? kept - rank : kept;
  return rank === 0 ? edited : applyChange(edited, { kind: "axis", axis: written }, read);
}

/** An answer that cannot be read stays in its form, to be mended there. */
function answerNeed(trace: Trace, change: Change & { kind: "given" }, read: SplitReader): string {
  const source = writeGiven(trace, change);
  const { stop, givens, needs } = read(source).trace;
  const isFaulty = givens.some(({ text, span }) => text === change.text && span.from === stop?.span.from);
  const isOpen = needs.some(
    ({ text, kind }) => text === change.text && kind === "tensor" && change.need === kind,
  );
  const why = isFaulty && !stop?.refusal ? stop?.message : isOpen && "Write each length as a number.";
  if (why) throw new Declined(`\`${change.answer}\` is not taken. ${why}`);
  return source;
}

function firstThatHolds({ candidates, reached }: EditAttempts, read: SplitReader): string {
  let obstacle: string | undefined;
  for (const candidate of new Set(candidates)) {
    if (candidate.length > LIMITS.snippetBytes) {
      obstacle = "it would pass the snippet limit of 100 kB.";
      continue;
    }
    const { trace, site } = read(candidate);
    if (site && reached(site)) return candidate;
    obstacle ??= trace.stop?.message;
  }
  throw new Declined(obstacle ? `That change cannot be made: ${obstacle}` : CANNOT_CHANGE);
}

function attemptsFor(
  trace: Trace,
  site: SplitSite,
  change: Exclude<Change, { kind: "given" | "tiling" }>,
): EditAttempts {
  const { source } = trace;
  const { shape } = site.input.tensor;
  const reshaped = (changeAxes: (lengths: string[]) => string[]): EditAttempts => ({
    candidates: withEdits(source, rankEdits(source, site, changeAxes)),
    reached: ({ input }) => sameValue(input.tensor.shape.map(String), changeAxes(shape.map(String))),
  });
  if ("length" in change && !(Number.isSafeInteger(change.length) && change.length >= 0)) {
    throw new Declined("A length is a whole number from 0, and below 2^53.");
  }
  if ((change.kind === "length" || change.kind === "remove-axis") && !(change.axis in shape)) {
    throw new Declined(`The tensor has no axis ${change.axis}.`);
  }
  switch (change.kind) {
    case "length":
      return {
        candidates: withEdits(source, lengthEdits(source, site, change.axis, change.length)),
        reached: ({ input }) => input.tensor.shape[change.axis] === change.length,
      };
    case "add-axis":
      return reshaped((lengths) => [...lengths, String(change.length)]);
    case "remove-axis":
      return reshaped((lengths) => lengths.toSpliced(change.axis, 1));
    case "devices":
      throw new Declined("A mesh is no argument of a split.");
  }
  if (!isCallSite(site)) throw new Declined("The controls cannot rewrite this split. Edit the code instead.");
  return attemptsToEditCall(trace, site, change);
}

/** The changes that leave the tensor alone, and edit the call. */
type CallChange = Change & { kind: "axis" | "argument" | "cut" | "mode" | "framework" | "call" };

function attemptsToEditCall(trace: Trace, site: CallSite, change: CallChange): EditAttempts {
  const { call, request } = site;
  const { shape } = site.input.tensor;
  switch (change.kind) {
    case "axis": {
      const leavesFixed =
        call.fixedAxis && normalizeAxis(change.axis, shape.length) !== call.fixedAxis(shape.length);
      const general = frameworkOf(call).calls.filter(({ fixedAxis }) => !fixedAxis);
      const choice = leavesFixed
        ? chooseCall(site, general, request.argument.mode)
        : { call, argument: request.argument };
      return attemptsForCall(trace, site, choice, change.axis);
    }
    case "argument":
      if (
        request.argument.value === undefined ||
        Array.isArray(change.value) !== Array.isArray(request.argument.value)
      ) {
        throw new Declined("That argument belongs to another split mode.");
      }
      return attemptsForCall(trace, site, {
        call,
        argument: { ...request.argument, value: change.value } as Argument,
      });
    case "cut":
      return attemptsForCall(trace, site, moveCut(site, change.index, change.position), request.axis, true);
    case "mode":
      if (change.mode === request.argument.mode)
        return attemptsForCall(trace, site, { call, argument: request.argument });
      return attemptsForCall(trace, site, chooseCall(site, callsWithMode(call, change.mode), change.mode));
    case "framework": {
      const target = findFramework(change.framework);
      if (!target) throw new Declined(`There is no framework "${change.framework}".`);
      return attemptsForCall(trace, site, chooseCall(site, target.calls));
    }
    case "call": {
      const target = findCall(change.call);
      if (!target) throw new Declined(`There is no call "${change.call}".`);
      return attemptsForCall(
        trace,
        site,
        change.argument ? { call: target, argument: change.argument } : chooseCall(site, [target]),
      );
    }
  }
}

function withEdits(source: string, ways: TextEdit[][]): string[] {
  return ways.map((edits) => applyEdits(source, edits));
}

/** The snippets in which a split becomes this call with this argument. `pinned` forbids the shape to follow. */
export function attemptsForCall(
  trace: Trace,
  site: CallSite,
  { call, argument }: CallChoice,
  axis = site.request.axis,
  pinned = false,
): EditAttempts {
  const { source } = trace;
  const { shape } = site.input.tensor;
  const inPlace = call === site.call && argument.mode === site.request.argument.mode;
  if (!formOf(call, argument.mode)) throw new Declined(`\`${call.path}\` does not take such an argument.`);
  const request: Request = {
    input: site.input.tensor,
    axis,
    argument,
    options: inPlace ? site.request.options : {},
  };
  const sameAxis = axis === site.request.axis;
  const sameArgument = sameValue(argument.value, site.request.argument.value);
  const inPlaceEdits: TextEdit[][] = [];
  if (inPlace && sameArgument) inPlaceEdits.push(...(sameAxis ? [[]] : axisEdits(site, axis)));
  else if (inPlace && sameAxis && argument.value !== undefined)
    inPlaceEdits.push(...argumentEdits(site, argument.value));
  const rewritten =
    frameworkOf(call) === frameworkOf(site.call)
      ? [withImport(trace, applyEdits(source, [rewriteCall(trace, site, call, request)]), call)]
      : switchFramework(trace, site, call, request);
  const axisNumber = (number: number): number =>
    frameworkOf(call).firstAxis ? (normalizeAxis(number, shape.length) ?? number) : number;
  return {
    candidates: [...withEdits(source, inPlaceEdits), ...rewritten],
    reached: (after) =>
      after.call === call &&
      after.request !== undefined &&
      after.request.argument.mode === argument.mode &&
      sameValue(after.request.argument.value, argument.value) &&
      (call.fixedAxis !== undefined || axisNumber(after.request.axis) === axisNumber(axis)) &&
      ((inPlace && !pinned) || sameValue(after.input.tensor.shape, shape)),
  };
}
