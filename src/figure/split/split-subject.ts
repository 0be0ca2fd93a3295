import type { Axis } from "../../core/axes/axis";
import type { CutPartition } from "../../core/partitions/partition";
import type { Pieces } from "../../core/tensor/pieces";
import type { Tensor } from "../../core/tensor/tensor";

/** One split, as much of it as a picture needs. */
export interface SplitSubject {
  /** The input's variable, or its expression, which can be long. */
  name: string;
  input: Tensor;
  axes: Axis[];
  /** Counts from 0. Undefined when the call names an axis that the input does not have. */
  axis: number | undefined;
  /** The tensor is drawn before its split, for a reader to predict, so the legend names no axis. */
  uncut?: true;
  /** The cuts are what another step asks for, such as a reshape, so the legend does not speak of pieces. */
  isNoSplit?: true;
  /** The cuts that were made or, for a refused call, asked for. Those can stop short of the axis or pass its end. */
  partition?: CutPartition;
  /** Absent when the call is refused. */
  pieces?: Pieces;
  /** `q`, or `[0]`. It also answers for pieces that were never made. */
  pieceName(index: number): string;
  /** How many pieces were asked for, or unpacked into names. Those past `pieces.length` were never made. */
  expected?: number;
  /** A few words to put on the pieces that a note is about, by piece index. */
  marks: Map<number, string>;
  /** More to say of an element that is pointed at: its factors, and where it came from. */
  describeElement?(index: number[]): string;
  /** Whether moving a cut can rewrite the call. */
  draggable: boolean;
}
