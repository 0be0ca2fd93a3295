export { type Explanation, explain, type Split } from "./engine/explain";
export { split } from "./engine/split";
export { openFile } from "./files/open-file";
export { Refusal } from "./model/refusal";
export type { TypedArray } from "./tensor/dtype";
export { tensor } from "./tensor/from-data";
export { materialize } from "./tensor/materialize";
export type { Piece, Pieces } from "./tensor/pieces";
export type { Tensor } from "./tensor/tensor";
