import { type Bounds, type Cuts, widthOf } from "../model/cuts";
import { copiedStorage, Tensor } from "./tensor";

/** What a call does besides choosing where to cut. */
export interface PieceStyle {
  /** Undefined where the framework does not expose it. */
  view: boolean | undefined;
  removesAxis?: boolean;
  /** An empty piece has no axes at all, and its shape is written [0]. */
  emptyIsShapeless?: boolean;
}

export class Piece extends Tensor {
  declare start: number;
  declare stop: number;
  declare view: boolean | undefined;
}

/** The pieces of one split. Each is made when it is asked for. */
export class Pieces implements Iterable<Piece> {
  readonly length: number;

  constructor(
    readonly input: Tensor,
    readonly axis: number,
    readonly cuts: Cuts,
    readonly style: PieceStyle,
  ) {
    this.length = cuts.count;
  }

  /** Like an array's `at`, a negative index counts from the end. */
  at(index: number): Piece | undefined {
    const place = Math.trunc(index < 0 ? index + this.length : index);
    return place >= 0 && place < this.length ? this.cut(this.cuts.at(place)) : undefined;
  }

  *[Symbol.iterator](): Iterator<Piece> {
    for (let index = 0; index < this.length; index++) yield this.cut(this.cuts.at(index));
  }

  private cut(bounds: Bounds): Piece {
    const { input, axis, style } = this;
    const stride = input.strides[axis] ?? 0;
    let shape = input.shape.slice();
    let strides = input.strides.slice();
    shape[axis] = widthOf(bounds);
    strides[axis] = stride * (bounds.step ?? 1);
    if (style.emptyIsShapeless && shape.includes(0)) {
      [shape, strides] = [[0], [1]];
    } else if (style.removesAxis) {
      shape.splice(axis, 1);
      strides.splice(axis, 1);
    }
    const view = new Piece(input.storage, input.dtype, shape, strides, input.offset + bounds.start * stride);
    const piece = style.view ? view : new Piece(copiedStorage(view), input.dtype, shape);
    piece.start = bounds.start;
    piece.stop = bounds.stop;
    piece.view = style.view;
    return piece;
  }
}
