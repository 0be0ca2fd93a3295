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
  /** Pieces in a row mostly have one width, and then share their shape and strides. */
  #last: { width: number; step: number; shape: number[]; strides: number[] } | undefined;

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

  // Not a generator, which would cost more than the pieces do.
  [Symbol.iterator](): Iterator<Piece> {
    let index = 0;
    return {
      next: () =>
        index < this.length
          ? { value: this.cut(this.cuts.at(index++)), done: false }
          : { value: undefined, done: true },
    };
  }

  private cut(bounds: Bounds): Piece {
    const { input, axis, style } = this;
    const { start, stop, step = 1 } = bounds;
    const width = widthOf(bounds);
    if (this.#last?.width !== width || this.#last.step !== step) {
      this.#last = { width, step, ...this.layoutOf(width, step) };
    }
    const { shape, strides } = this.#last;
    const offset = input.offset + start * (input.strides[axis] ?? 0);
    const view = new Piece(input.storage, input.dtype, shape, strides, offset);
    const piece = style.view ? view : new Piece(copiedStorage(view), input.dtype, shape);
    piece.start = start;
    piece.stop = stop;
    piece.view = style.view;
    return piece;
  }

  private layoutOf(width: number, step: number): { shape: number[]; strides: number[] } {
    const { input, axis, style } = this;
    const shape = input.shape.slice();
    const strides = input.strides.slice();
    shape[axis] = width;
    strides[axis] = (strides[axis] ?? 0) * step;
    if (style.emptyIsShapeless && shape.includes(0)) return { shape: [0], strides: [1] };
    if (style.removesAxis) {
      shape.splice(axis, 1);
      strides.splice(axis, 1);
    }
    return { shape, strides };
  }
}
