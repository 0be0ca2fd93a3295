import { normalizeAxis } from "../tensor/shape";
import { plural } from "../words";

export type MismatchKind =
  | "axis"
  | "order"
  | "negative"
  | "float"
  | "type"
  | "range"
  | "reshape"
  | "ambiguous"
  | "squeeze"
  | "expand"
  | "broadcast"
  | "join"
  | "product"
  | "index"
  | "rank"
  | "step"
  | "pattern"
  | "padding"
  | "unsupported"
  | "write"
  | "length";

/** How tensors are put together: along an axis that they have, along a new one, or element by element. */
export type Joining = "concatenate" | "stack" | "broadcast";

/** The numbers that do not fit, named as the clues of a pasted error are. */
export type ShapeConflict =
  | { joining: Joining; shapes: number[][]; along?: number }
  /** A new shape for all the elements or for one axis, or a `size` that must divide that axis. */
  | { elements?: number; axis?: number; length?: number; target?: number[]; size?: number };

/** The arguments of a step do not fit its tensor. Each framework has its own error class for each kind. */
export class ArgumentMismatch extends Error {
  constructor(
    readonly kind: MismatchKind,
    message: string,
    readonly conflict?: ShapeConflict,
  ) {
    super(message);
  }
}

/** An axis that may count from the end, counted from 0. */
export function axisIn(axis: number, rank: number): number {
  const found = normalizeAxis(axis, rank);
  if (found !== undefined) return found;
  const choice = rank
    ? `it must be from ${-rank} to ${rank - 1}`
    : `the tensor has ${plural(0, "axis", "axes")}`;
  throw new ArgumentMismatch("axis", `There is no axis ${axis} here: ${choice}.`);
}
