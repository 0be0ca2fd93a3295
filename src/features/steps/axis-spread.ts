import type { RegularMove, Stride } from "./regular-move";

/** How the pieces lie along one axis of the tensor that is cut. */
export interface AxisSpread {
  axis: number;
  length: number;
  start: number;
  /** The positions in one piece, and how far apart they are. */
  size: number;
  dilation: number;
  /** The pieces along this axis, and how far apart they start. */
  count: number;
  step: number;
  /** One window fits, and stops short of the end. */
  isLoneWindow?: boolean;
}

/** Strides that continue one another act as one. Undefined when they do not. */
function merged(strides: Stride[]): { count: number; step: number } | undefined {
  const [first, ...rest] = strides.toSorted((one, other) => one.step - other.step);
  const run = { count: first?.count ?? 1, step: first?.step ?? 1 };
  for (const { count, step } of rest) {
    if (step !== run.count * run.step) return undefined;
    run.count *= count;
  }
  return run;
}

/** Undefined when the pieces do not lie evenly along the axis. */
export function spreadOn(
  axis: number,
  length: number,
  move: RegularMove,
  pieceAxes: number[],
): AxisSpread | undefined {
  const own = move.strides.filter(({ sourceAxis }) => sourceAxis === axis);
  const between = merged(own.filter((stride) => pieceAxes.includes(stride.axis)));
  const within = merged(own.filter((stride) => !pieceAxes.includes(stride.axis)));
  if (!between || !within) return undefined;
  const step = between.count > 1 ? between.step : within.count;
  const start = move.corner[axis] ?? 0;
  return { axis, length, start, size: within.count, dilation: within.step, count: between.count, step };
}

/** One window that was picked from several is not alone: there is room for another after it. */
export function withLoneWindow(spread: AxisSpread, step: number | undefined): AxisSpread {
  const rest = leftOver(spread);
  const isLoneWindow = spread.count === 1 && spread.size > 1 && spread.start === 0 && rest > 0;
  return isLoneWindow && step !== undefined && rest < step ? { ...spread, step, isLoneWindow } : spread;
}

/** The positions at the end of an axis that no piece reaches. */
export function leftOver({ length, start, size, dilation, count, step }: AxisSpread): number {
  return length - (start + (count - 1) * step + (size - 1) * dilation + 1);
}
