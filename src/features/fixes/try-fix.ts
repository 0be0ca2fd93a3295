import { LIMITS } from "../../core/limits";
import { interpret } from "../../snippet/interpret";
import type { InterpretOptions, Trace } from "../../snippet/trace";
import type { LaterReshape } from "./later-reshapes";
import type { FixProposal, Recut } from "./propose";

/** A fix after which the snippet no longer raises, with what its ranking needs to know. */
export interface WorkingFix {
  label: string;
  mended: Trace;
  recut?: Recut;
  figure?: string;
  /** What later lines do with the new pieces. */
  reshapes: LaterReshape[];
  /** How many notes on the mended snippet are grave enough to be its verdict. */
  countAlarms(): number;
}

/** Gives the trace of a proposal's first spelling that holds and that `accepts` takes. */
export type FixTester = (proposal: FixProposal, accepts: (mended: Trace) => boolean) => Trace | undefined;

/** Reading a snippet costs no interpreter steps, so the text that one tester reads has a limit of its own. */
const MOST_CHARACTERS = 5 * LIMITS.snippetBytes;

/** All that one tester tries shares one budget, and no text is interpreted twice. */
export function createFixTester(options: InterpretOptions): FixTester {
  const budget = { steps: LIMITS.steps, characters: MOST_CHARACTERS };
  const traces = new Map<string, Trace>();

  function traceOf(source: string, assume: boolean): Trace | undefined {
    if (!traces.has(source) && budget.characters >= source.length && budget.steps > 0) {
      budget.characters -= source.length;
      const trace = interpret(source, { ...options, assume, budget });
      if (budget.steps > 0) traces.set(source, trace);
    }
    return traces.get(source);
  }

  return ({ sources, holds = () => true, assumes = false }, accepts) => {
    for (const source of sources) {
      const mended = traceOf(source, assumes);
      if (mended && holds(mended) && accepts(mended)) return mended;
    }
    return undefined;
  };
}

/** Whether a changed snippet runs to its end, or stops only on a line after the one where it stopped before. */
export function getsFurther(before: Trace, after: Trace): boolean {
  if (after.source === before.source) return false;
  if (!after.stop) return true;
  // Places are measured from the end, since a fix leaves the text after it alone.
  const restBefore = before.stop ? before.source.length - before.stop.span.to : 0;
  return after.source.length - after.stop.span.from < restBefore;
}

/**
 * Whether as much of a mended snippet is known as before. A fix that writes `h`, where that is only a name in an einops
 * pattern, makes the result unknown, and so would seem to have no fault.
 */
export function isFollowedAsFar(before: Trace, mended: Trace): boolean {
  return mended.needs.length <= before.needs.length && mended.assignments.length >= before.assignments.length;
}
