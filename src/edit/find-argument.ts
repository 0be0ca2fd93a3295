import { LIMITS } from "../core/limits";
import { type Argument, type Bounds, type Cuts, type Mode, widthOf } from "../core/partitions/cuts";
import { Refusal } from "../core/refusal";
import { Tensor } from "../core/tensor/tensor";
import { runCall } from "../frameworks/split-calls/run-call";
import type { Call } from "../frameworks/types";

/** Each entry takes at least a digit, a comma and a space, so a longer list cannot fit a snippet. */
export const LONGEST_LIST = Math.floor(LIMITS.snippetBytes / 3);

export function listBounds(cuts: Cuts): Bounds[] {
  return Array.from({ length: cuts.count }, (_, index) => cuts.at(index));
}

/** Whether there are at most two widths, one after the other, as in 3, 3, 2, 2. The tally then says everything. */
function hasGroupedWidths({ tally, at, tiles }: Cuts): boolean {
  const [first] = tally;
  return tiles && tally.length <= 2 && (!first || at(first.count - 1).stop === first.width * first.count);
}

/** Whether two cuts give the same pieces. Where an empty piece lies makes no difference. */
export function sameCuts(one: Cuts, other: Cuts): boolean {
  if (one.count !== other.count || JSON.stringify(one.tally) !== JSON.stringify(other.tally)) return false;
  const leadsWithEmpty = one.tally[0]?.width === 0;
  if (hasGroupedWidths(one) && hasGroupedWidths(other) && !leadsWithEmpty) return true;
  if (one.tiles && other.tiles && hasGroupedWidths(one) !== hasGroupedWidths(other)) return false;
  // No written list is this long, so both come from the one rule that interleaves two widths, and the tally decides.
  if (one.count > LIMITS.steps) return true;
  for (let index = 0; index < one.count; index++) {
    const [piece, twin] = [one.at(index), other.at(index)];
    const width = widthOf(piece);
    if (width !== widthOf(twin) || (width > 0 && piece.start !== twin.start)) return false;
    if (width > 1 && (piece.step ?? 1) !== (twin.step ?? 1)) return false;
  }
  return true;
}

/** The argument of this mode that describes these cuts best, whether or not a call then gives them. */
export function describeCuts(mode: Mode, cuts: Cuts): Argument | undefined {
  if (mode === "unstack") return { mode };
  if (mode === "count") return { mode, value: cuts.count };
  if (mode === "size") return { mode, value: Math.max(widthOf(cuts.at(0)), 1) };
  if (mode === "window") return { mode, value: [cuts.at(0).start, widthOf(cuts.at(0))] };
  if (cuts.count > LONGEST_LIST) return undefined;
  const bounds = listBounds(cuts);
  return { mode, value: mode === "sizes" ? bounds.map(widthOf) : bounds.slice(1).map(({ start }) => start) };
}

/** Whether a call gives these cuts from this argument, on an axis of this length. */
export function givesCuts(call: Call, argument: Argument, cuts: Cuts, length: number): boolean {
  // Three equal axes, so that a call with a fixed axis meets the same length.
  const input = new Tensor({ kind: "unknown", length: 0 }, "float32", [length, length, length]);
  const outcome = runCall(call, { input, axis: 0, argument, options: {} });
  return !(outcome instanceof Refusal) && sameCuts(outcome.cuts, cuts);
}

/** An argument of this mode from which the call gives exactly these cuts. */
export function findArgument(call: Call, mode: Mode, cuts: Cuts, length: number): Argument | undefined {
  const argument = describeCuts(mode, cuts);
  return argument && givesCuts(call, argument, cuts, length) ? argument : undefined;
}
