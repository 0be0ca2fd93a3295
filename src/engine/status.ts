import type { Stop, Trace } from "../code/trace";
import type { Status } from "../model/screen";

const NO_SPLIT: Stop = {
  span: { from: 0, to: 0 },
  message: "The snippet holds no tensor split. Write one, such as `torch.chunk(x, 3)`, or pick an example.",
  assumed: false,
};

/** How a snippet ends, and what stops it if anything does. A stop that rests on an assumed value does not count. */
export function outcomeOf(trace: Trace): { status: Status; stop?: Stop } {
  const stop = trace.stop?.assumed ? undefined : trace.stop;
  if (stop?.refusal) return { status: "raises", stop };
  if (trace.needs.length > 0) return { status: "needs" };
  return stop || trace.sites.length === 0 ? { status: "unread", stop: stop ?? NO_SPLIT } : { status: "ok" };
}
