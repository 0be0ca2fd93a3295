import type { Stop, Trace } from "../../snippet/trace";
import { certainStop } from "../notes/kinds/never-runs";
import type { Note } from "../notes/types";
import { nativeCallNote } from "../port/native-call";
import type { Status } from "./types";

export const NO_SPLIT: Stop = {
  span: { from: 0, to: 0 },
  message: "The snippet holds no tensor split. Write one, such as `torch.chunk(x, 3)`.",
  assumed: false,
};

/**
 * How a snippet ends, what stops it if anything does, and the notes that are about no one split.
 * A stop that rests on an assumed value does not count. By default only a split or a sharding counts as a result.
 */
export function outcomeOf(
  trace: Trace,
  hasResult = trace.sites.length + trace.shardings.length > 0,
): { status: Status; stop?: Stop; notes: Note[] } {
  const stop = certainStop(trace) ?? (trace.stop?.assumed ? undefined : trace.stop);
  if (stop?.refusal) return { status: "raises", stop, notes: [] };
  if (!stop && hasResult && trace.needs.length === 0) return { status: "ok", notes: [] };
  const native = nativeCallNote(trace.source);
  if (native) return { status: "unread", stop: { ...NO_SPLIT, ...native }, notes: [native] };
  return trace.needs.length > 0
    ? { status: "needs", notes: [] }
    : { status: "unread", stop: stop ?? NO_SPLIT, notes: [] };
}
