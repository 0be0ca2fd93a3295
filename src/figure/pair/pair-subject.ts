import type { Axis } from "../../core/axes/axis";
import type { Colouring } from "../../core/partitions/colouring";
import type { Traceable } from "../../core/partitions/route";

/** One tensor of a picture. Its node's inputs lead to the others. */
export interface PairTensor {
  /** Its variable, or its expression. */
  name: string;
  /** The step that made it, such as `transpose`, for its stop on the scrubber. */
  operation?: string;
  /** The colours do not reach it, as they do not reach the input of `linear`. So it is drawn without any. */
  isPlain?: boolean;
  node: Traceable & { axes: Axis[] };
}

/** Tensors beside those that they were made from, as much of them as a picture needs. */
export interface PairSubject {
  /** One tensor, or the sources of a join. */
  from: PairTensor[];
  /** One tensor, or several cut from one, such as quadrants. With none, `from` is drawn alone. */
  to: PairTensor[];
  /** The steps between the two sides, in order. Play stops at each. */
  through?: PairTensor[];
  /** Without it, all elements look alike. */
  colouring?: Colouring;
  /** False when a step computes with the elements, so that none of `to` simply is one of `from`. */
  keepsValues: boolean;
  /** What a piece is called. By default, by its index (`tiles[3]`) or by the name of its tensor. */
  pieceName?(piece: number): string;
}
