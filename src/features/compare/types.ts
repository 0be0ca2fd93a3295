import type { Argument, Bounds } from "../../core/partitions/cuts";
import type { Change } from "../../edit/types";
import type { Scene } from "../../figure/scene";
import type { View } from "../screen/types";

/** Where a result comes from. */
export interface CallProvenance {
  /** Recorded from which version, or read from source. */
  evidence: string;
  /** The version that was recorded, if one was. */
  version?: string;
  /** The backend or mode that the result depends on. */
  dependsOn?: string;
  /** The framework's own language, where snippets use a notation of ours. */
  language?: string;
}

/** A call with its arguments, as a panel shows it. */
export interface ShownCall extends CallProvenance {
  id: string;
  /** In the framework's own language. */
  code: string;
}

export interface ComparedCall extends ShownCall {
  framework: string;
  argument: Argument;
  /** How it reads the argument, in a few words. */
  reads: string;
  /** "views", "copies", the error class of a refusal, or nothing where that is not known. */
  result: string;
  /** Pieces that were asked for and never made. */
  missing: number;
  current: boolean;
}

/** The pieces laid end to end. */
export interface WidthBar {
  /** One for each piece; or, when they are too many to label, one without an index for them all. */
  segments: { index?: number; label: string; width: number }[];
  description: string;
}

/** The calls that give one result. */
export type CallsWithResult = { calls: ComparedCall[] } & ({ bar: WidthBar } | { refusal: string });

export interface Comparison {
  headline: string;
  /** Refusals come last. */
  outcomes: CallsWithResult[];
  /** The width of the longest bar, which is more than the axis has when pieces overlap. */
  scale: number;
  /** Calls that agree only by luck, and the nearest length at which they differ. */
  hidden?: { message: string; change: Change & { kind: "length" } };
}

export interface PinnedComparison {
  summary: string;
  pictures: { call: ShownCall; scene: Scene }[];
  /** The ranges of the cut axis, among those drawn, that the two calls put in different pieces. */
  differing?: Bounds[];
}

export interface CompareQueries {
  /** The focused split's argument and axis, through every call that takes such an argument. */
  compare(source: string, view: View): Comparison;
  /** The pictures of the pinned calls, each at most `width` pixels wide. */
  comparePinned(source: string, view: View, calls: string[], width: number): PinnedComparison;
}
