import { Refusal } from "../../core/refusal";
import type { Tensor } from "../../core/tensor/tensor";
import { formatCount, formatSeries, formatShape } from "../../core/words";

/** The tensors that a layer can be called on. */
export interface AcceptedInput {
  /** The usual one comes first. Without them, any rank will do that has the axes in `lengths`. */
  ranks?: number[];
  /** A negative axis counts from the end. */
  lengths?: { axis: number; length: number }[];
  /** It takes positions, as `Embedding` does, and not floats. */
  holdsIntegers?: boolean;
}

/** A batch of sequences, images or volumes, or a single one, whose channels come before its spatial axes. */
export function spatialInput(spatialRank: number, channels?: number): AcceptedInput {
  return {
    ranks: [spatialRank + 2, spatialRank + 1],
    lengths: channels === undefined ? [] : [{ axis: -spatialRank - 1, length: channels }],
  };
}

export function endingIn(...lengths: number[]): AcceptedInput {
  return { lengths: lengths.map((length, place) => ({ axis: place - lengths.length, length })) };
}

/** The error classes for a wrong rank and for a wrong length, where they are not RuntimeError. */
interface InputErrors {
  rank?: string;
  length?: string;
}

export function checkAccepted({ shape }: Tensor, accepted: AcceptedInput, raises: InputErrors = {}): void {
  const { ranks, lengths = [] } = accepted;
  const refuse = (wanted: string, errorClass = "RuntimeError"): never => {
    const message = `This layer takes ${wanted}, and the tensor has shape ${formatShape(shape)}.`;
    throw new Refusal(errorClass, "other", message);
  };
  if (ranks && !ranks.includes(shape.length))
    refuse(`${formatSeries(ranks.toSorted().map(String), "or")} axes`, raises.rank);
  for (const { axis, length } of lengths)
    if (shape.at(axis) !== length)
      refuse(`a length of ${formatCount(length)} on axis ${axis}`, raises.length);
}

/** One sequence of vectors, or a batch of them. */
export function sequencesOf(width: number): AcceptedInput {
  return { ranks: [3, 2], ...endingIn(width) };
}

/** One vector, or a batch of them. */
export function vectorsOf(width: number): AcceptedInput {
  return { ranks: [2, 1], ...endingIn(width) };
}
