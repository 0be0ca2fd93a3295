import type { Axis } from "../../../core/axes/axis";
import type { RefusalReason } from "../../../core/refusal";
import type { Clash } from "../../../figure/layout-clash";
import type { Clues, PartialShape } from "../../../frameworks/known-error";
import { ShapeRefusal } from "../../../operations/shape-refusal";
import type { Stop } from "../../../snippet/trace";
import { shorten } from "../../naming";
import type { Note } from "../../notes/types";
import type { CallKind, FailingCall } from "../failing-call";

/** All that is known of a failure. Nothing in it is invented. */
export interface Evidence {
  clues: Clues;
  /** The user's own call, or the one that stands in for it. */
  failing?: FailingCall;
  isStandIn: boolean;
  /** The user's failing statement, whatever it holds. */
  statement?: string;
  /** Whose error it is. */
  framework?: string;
  /** For code that raises, the tensors that the clues' shapes are of. */
  tensors?: Clash["tensors"];
}

/** What the evidence proves. */
export interface ErrorFinding {
  headline: string;
  /** The note code of the cause. */
  code: string;
  /** What there is to add. It is read right after the headline, so it repeats none of it. */
  detail: string;
  /** Those beside the cause. */
  notes?: Note[];
  /** What to draw, where the failing call is no split. */
  misfit?: Misfit | Clash;
}

/** Equal pieces that a step asks of a length, and that stop short of its end or run past it. */
export interface Misfit {
  name: string;
  axes: Axis[];
  axis: number;
  width: number;
  count: number;
}

/** How to reason about one kind of failure. */
export interface Fault {
  /** The calls that can fail so, the likeliest first. */
  calls: CallKind[];
  /** Other ways to write what the clues say, such as a list of one size for a sum. They invent nothing. */
  restate?(evidence: Evidence): Clues;
  /** The call fails whatever its count or size is, so `restate` may supply any. */
  ignoresArgument?: true;
  /** Values for what the evidence leaves open, with which the call may fail in the same way. `{}` if nothing is open. */
  examples(evidence: Evidence): Clues[];
  /** What the snippet has to make up beside numbers, and why: "axis 0: the error does not say which". */
  assumes?(evidence: Evidence): string | undefined;
  /** Whether a snippet's own failure is the one that the clues describe. */
  isAlike(stop: Stop, clues: Clues): boolean;
  explain(evidence: Evidence): ErrorFinding;
}

export function isRefusedFor({ refusal }: Stop, ...reasons: RefusalReason[]): boolean {
  return refusal !== undefined && reasons.includes(refusal.reason);
}

/** Whether a snippet stops on shapes that conflict in another way than the clues say: in a reshape, a join or arithmetic. */
export function conflictsOtherwise({ refusal }: Stop, { joining }: Clues): boolean {
  if (!(refusal instanceof ShapeRefusal)) return false;
  const own = "joining" in refusal.conflict ? refusal.conflict.joining : undefined;
  // A stack is made by concatenating, and some errors speak of it so.
  const areJoins = [own, joining].every((each) => each === "stack" || each === "concatenate");
  return own !== joining && !areJoins;
}

/** Whether the split that stopped a snippet cuts an axis of the length that the clues give, if they give one. */
export function cutsLength({ site }: Stop, { length }: Clues): boolean {
  return length === undefined || site?.request?.input.shape.at(site.request.axis) === length;
}

/** A part of the user's own call, as code in a sentence. */
export function quoted({ failing, isStandIn }: Evidence, part: "input" | "argument"): string | undefined {
  const text = isStandIn ? undefined : failing?.[part]?.text;
  return text && `\`${shorten(text)}\``;
}

/** "axis 1 of `x`", or as much of that as is known. */
export function theAxis(evidence: Evidence): string {
  const { axis } = evidence.clues;
  const input = quoted(evidence, "input");
  const which = axis === undefined ? "the axis" : `axis ${axis}`;
  return `${axis === -1 ? "the last axis" : which}${input ? ` of ${input}` : ""}`;
}

export function axesOf(shape: PartialShape): Axis[] {
  return shape.map((length) => (length === null ? { length: 1, unknown: "?" } : { length }));
}

/** The picture of `count` pieces of one width on an axis of the failing call's input. */
export function misfitOf(
  { failing, isStandIn, tensors: [input] = [] }: Evidence,
  shape: PartialShape,
  axis: number,
  width: number,
  count: number,
): Misfit {
  const axes = axesOf(shape);
  const name = shorten((!isStandIn && failing?.input?.text) || input?.name || "x");
  return { name, axes: input?.axes?.length === axes.length ? input.axes : axes, axis, width, count };
}

export const ASSUMED_CODE = "this code: the error does not show yours";

export const LIKELY_CAUSE = "likely-cause";

/** The notes for those guesses that apply. */
export function likelyCauses(...guesses: (string | false | undefined)[]): Note[] {
  return guesses.flatMap((message) => (message ? { code: LIKELY_CAUSE, message } : []));
}
