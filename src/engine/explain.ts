import { Refusal } from "../core/refusal";
import { lineFinder } from "../core/span";
import type { Pieces } from "../core/tensor/pieces";
import type { Tensor } from "../core/tensor/tensor";
import { type Diagnosis, diagnose } from "../features/errors/diagnose";
import { assumedFramework } from "../features/notes/assumed-framework";
import { type FoundNote, lastRuns, notesOn } from "../features/notes/notes";
import type { Note } from "../features/notes/types";
import { outcomeOf } from "../features/screen/status";
import type { Status } from "../features/screen/types";
import { interpret } from "../snippet/interpret";
import { shardsOf } from "../snippet/sharding-site";
import type { InterpretOptions, Trace } from "../snippet/trace";

export interface Split {
  /** Such as "torch.chunk"; "slices" for a split made by hand. */
  call: string;
  line: number;
  /** Counts from 0. */
  axis: number;
  input: Tensor;
  /** For a sharding, one for each device, in device order. */
  pieces: Pieces;
  /** Set when the strides of the input, and so those of the pieces, are assumed, as for a `# given` shape. */
  assumedLayout?: true;
}

export interface Explanation {
  /** "unread" is bad syntax, no split, past a limit, or not understood. */
  status: Status;
  /** Each split that succeeded, in order. */
  splits: Split[];
  /** `raises` is the framework's error class, and `line` counts from 1. */
  error?: { raises?: string; line: number; message: string };
  needs: { text: string; kind: "tensor" | "value" }[];
  /** `fix` is the whole snippet, mended. It is worked out when it is first read. */
  notes: { code: string; message: string; fix?: string; fixCaveat?: string }[];
  /** How the snippet was read, and what that assumed: a default, a shape from a comment, whose method a split is. */
  remarks?: { code: string; message: string }[];
  /** For a pasted error, a snippet that fails in the same way. The fixes mend that snippet. */
  rebuilt?: string;
}

type ExplainedNote = Explanation["notes"][number];

export interface ExplainOptions {
  /** Keyed like `# given`, which they override. */
  tensors?: Record<string, Tensor>;
}

/** What a snippet's splits really do. It never throws on bad input. */
export function explain(source: string, options?: ExplainOptions | null): Explanation {
  if (typeof source !== "string") {
    return {
      status: "unread",
      splits: [],
      error: { line: 1, message: "The snippet must be a string." },
      needs: [],
      notes: [],
    };
  }
  const reading = { tensors: options?.tensors ?? undefined };
  return explainTrace(interpret(source, reading), reading);
}

/** Without `hasResult`, a snippet is "ok" only if it holds a split. */
export function explainTrace(trace: Trace, reading: InterpretOptions, hasResult?: boolean): Explanation {
  const { diagnosis, confirmation } = diagnose(trace, reading);
  if (diagnosis) return explanationOf(diagnosis);
  const { status, stop, notes: general } = outcomeOf(trace, hasResult);
  const notes = notesOn(trace, lastRuns(trace.sites), reading);
  const raises = confirmation?.raises ?? stop?.refusal?.raises;
  const lineOf = lineFinder(trace.source);
  const remarks = remarksOn(trace);
  return {
    status,
    splits: splitsOf(trace, lineOf),
    ...(stop && {
      error: { ...(raises && { raises }), line: lineOf(stop.span.from), message: stop.message },
    }),
    needs: status === "needs" ? trace.needs.map(({ text, kind }) => ({ text, kind })) : [],
    notes: [
      ...general.map(plainNote),
      ...notes.map(withFixOnDemand),
      ...(confirmation?.notesBeyond(notes) ?? []).map(plainNote),
    ],
    ...(remarks.length > 0 && { remarks }),
  };
}

function remarksOn(trace: Trace): NonNullable<Explanation["remarks"]> {
  const site = trace.sites.findLast(({ frameworkAssumed }) => frameworkAssumed);
  const framework = site && assumedFramework(trace, site);
  return [
    ...trace.remarks.map(({ message }) => ({ code: "reading", message })),
    ...(framework ? [{ code: framework.code, message: framework.message }] : []),
  ];
}

/** Shardings come after the splits, so that they never change the number of one. */
function splitsOf({ sites, shardings }: Trace, lineOf: (offset: number) => number): Split[] {
  const splits = sites.flatMap(({ call, span, outcome, input }): Split[] => {
    if (outcome instanceof Refusal) return [];
    const split = {
      call: call?.name ?? "slices",
      line: lineOf(span.from),
      axis: outcome.axis,
      input: outcome.input,
      pieces: outcome,
    };
    return [input.assumedLayout ? { ...split, assumedLayout: true } : split];
  });
  const shards = shardings
    .filter(({ refusal, failure }) => !refusal && !failure)
    .map((site): Split => {
      const { call, span, input } = site;
      const pieces = shardsOf(site);
      return { call, line: lineOf(span.from), axis: pieces.axis, input: input.tensor, pieces };
    });
  return [...splits, ...shards];
}

function plainNote({ code, message, fix }: Note): ExplainedNote {
  return { code, message, ...(fix && { fix: fix.source }), ...(fix?.caveat && { fixCaveat: fix.caveat }) };
}

function explanationOf({
  status,
  error: { raises, line, message },
  needs,
  notes,
  snippet,
  fails,
}: Diagnosis): Explanation {
  return {
    status,
    splits: [],
    error: { raises, line, message },
    needs: needs.map(({ text, kind }) => ({ text, kind })),
    notes: notes.map(plainNote),
    ...(fails && { rebuilt: snippet }),
  };
}

function withFixOnDemand({ code, message, findFix }: FoundNote): ExplainedNote {
  if (!findFix) return { code, message };
  return {
    code,
    message,
    get fix() {
      return findFix()?.source;
    },
    get fixCaveat() {
      return findFix()?.caveat;
    },
  };
}
