import type { ViewAxis } from "../index-map";
import type { Tensor } from "../tensor/tensor";
import { formatCount, formatShape } from "../words";
import { ArgumentMismatch } from "./mismatch";

export interface SliceEntry {
  start?: number;
  stop?: number;
  step?: number;
}

/** One entry between square brackets. Null adds an axis. */
export type Subscript = number | SliceEntry | null | "...";

export function positionIn(position: number, length: number): number {
  if (position >= -length && position < length) return position < 0 ? position + length : position;
  // An empty axis is refused also by frameworks that clamp an index.
  throw new ArgumentMismatch(
    length ? "index" : "rank",
    `Index ${position} is outside an axis of length ${formatCount(length)}.`,
  );
}

/** What Python's indexing selects, as the axes and the corner of a view. */
export function select(
  { shape }: Tensor,
  subscripts: readonly Subscript[],
): { viewAxes: ViewAxis[]; corner: number[] } {
  const spare = shape.length - subscripts.filter((entry) => entry !== null && entry !== "...").length;
  if (spare < 0)
    throw new ArgumentMismatch("rank", `There are more indices than ${formatShape(shape)} has axes.`);
  const viewAxes: ViewAxis[] = [];
  const corner: number[] = [];
  const entries = (subscripts.includes("...") ? subscripts : [...subscripts, "..." as const]).flatMap(
    (entry) => (entry === "..." ? Array<SliceEntry>(spare).fill({}) : [entry]),
  );
  for (const entry of entries) {
    const from = corner.length;
    const length = shape[from] ?? 0;
    if (entry === null) viewAxes.push({ length: 1 });
    else if (typeof entry === "number") corner.push(positionIn(entry, length));
    else {
      const { step = 1 } = entry;
      if (!step) throw new ArgumentMismatch("step", "The step of a slice cannot be 0.");
      const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
      const clamp = (end: number | undefined, otherwise: number): number =>
        end === undefined ? otherwise : Math.max(low, Math.min(end < 0 ? end + length : end, high));
      const start = clamp(entry.start, step > 0 ? low : high);
      const stop = clamp(entry.stop, step > 0 ? high : low);
      viewAxes.push({ from, step, length: Math.max(0, Math.ceil((stop - start) / step)) });
      corner.push(start);
    }
  }
  return { viewAxes, corner };
}
