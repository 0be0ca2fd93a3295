import type { Joining } from "../core/moves/mismatch";
import type { RefusalReason } from "../core/refusal";

/** A length that an error prints as `?` or `None`, or does not print, is null. */
export type PartialShape = (number | null)[];

/** What an error's text gives away. Each is the name of a group in a wording. */
export interface Clues {
  /** The input's shape, its number of axes, and its number of elements. */
  shape?: PartialShape;
  rank?: number;
  elements?: number;
  /** The axis that is cut, and its length. */
  axis?: number;
  length?: number;
  /** The call's argument: a number of pieces, one width, or a list. */
  count?: number;
  size?: number;
  sizes?: number[];
  /** What the sizes add up to, or what a new shape multiplies up to. */
  total?: number;
  /** What is left of the length after dividing it by the count. */
  remainder?: number;
  /** The shape that a reshape asks for. */
  target?: number[];
  /** How many names or axes were called for, and how many values came. */
  expected?: number;
  got?: number;
  /** Tensors that should agree: their shapes, or just two lengths on `axis`. */
  shapes?: PartialShape[];
  first?: number;
  other?: number;
  /** The place in the list of the first tensor that differs. */
  entry?: number;
  /** How the tensors are put together, and along which axis. */
  joining?: Joining;
  along?: number;
  /** An einops pattern, and the lengths passed with it as keywords. */
  pattern?: string;
  lengths?: [name: string, length: number][];
  /** A function, keyword, attribute or type that the error names. */
  name?: string;
  /** The entries of a `PartitionSpec`, as code. */
  spec?: string;
}

/** A kind of failure that has numbers to reason about. */
export type FaultKind =
  "sum" | "division" | "shards" | "axis" | "unpacking" | "reshape" | "rearrange" | "unequal";

interface ErrorWording {
  /** Unique, and the address of its Reference page. Its recording goes by the same id. */
  id: string;
  /** The class, for a message that is pasted without one. */
  raises: string;
  /** Today's first, then those of older versions. They are matched with all white space made single. */
  wordings: RegExp[];
  /** What the words imply without printing it. */
  implies?: Clues;
  /** Much else raises these words, so they count only where the failing line holds a split. */
  onlyAtSplit?: true;
  /**
   * Code that fails in this way, on a tensor `x` or on two, `a` and `b`. A clue's name in braces stands for its
   * value, and `{names}` for as many variables as were expected. Absent where a snippet cannot show the failure.
   */
  code?: string;
}

/** One error of a framework. With no numbers to reason about, it has a fixed explanation and a note's code. */
export type KnownError = ErrorWording &
  ({ fault: FaultKind; explanation?: string } | { fault: "plain"; explanation: string; note: RefusalReason });
