import type { SplitSite } from "../trace";
import type { Value } from "./value";

/** A list that is made from a longer sequence than this stays lazy. */
export const LONGEST_WRITTEN_OUT = 1000;

/** A sequence whose items are made when they are asked for: a range, or the pieces of a split. */
export class LazySequence {
  /** Once the snippet has changed a list of pieces, the real list that stands in its place. */
  changedItems?: Value[];

  constructor(
    readonly length: number,
    readonly at: (index: number) => Value,
    /** The split whose pieces these are, one for one. */
    readonly site?: SplitSite,
    /** Its items are tensors that cost many steps each. */
    readonly costly = site !== undefined,
  ) {}
}

/** Gives its items once each, and works each out only when it is asked for: a generator, a `map`, a `zip`. */
export interface PythonIterator {
  /** Undefined at the end. It throws NotUnderstood where the next item cannot be told. */
  next(): Value | undefined;
  /** Ends a generator that is given up, which runs its `finally` blocks. */
  close?(): void;
  /** The sequence that it goes through, one item for one. */
  source?: Pick<LazySequence, "length" | "costly" | "site">;
  /** The list whose very items it gives. */
  items?: Value[];
}
