import type { TypedArray } from "./dtype";
import { dataViewOf } from "./dtype";
import {
  type CopyLoop,
  type CopyPlane,
  copyRuns,
  copyUnits,
  copyWords,
  FEW_LINES,
  packWords,
  RUN_BLOCK,
  STRIP,
  transposeBytes,
} from "./kernels";

/** Where the elements of a tensor lie. Strides and offset count elements. */
export interface StridedLayout {
  shape: number[];
  strides: number[];
  offset: number;
}

/** `set` needs a new view for each run, so it is the quickest way only for runs of more bytes than this. */
const LONG_RUN = 1024;
/** A tile stays in the cache. One with fewer lines can be longer. */
const TILE_LINES = 256;
const SHORT_TILE = 64;
const LONG_TILE = 1024;
const ONCE: CopyLoop = { length: 1, from: 0, to: 0 };

/** The fewest loops that visit a layout in row-major order, innermost first, in steps of `size`. */
export function loopsOf({ shape, strides }: StridedLayout, size: number): CopyLoop[] {
  const loops: CopyLoop[] = [];
  let inner: CopyLoop | undefined;
  for (let axis = shape.length - 1, to = size; axis >= 0; axis--) {
    const length = shape[axis] ?? 1;
    const from = (strides[axis] ?? 0) * size;
    if (length === 1) continue;
    if (inner && from === inner.from * inner.length) {
      inner.length *= length;
    } else {
      inner = { length, from, to };
      loops.push(inner);
    }
    to *= length;
  }
  return loops;
}

/** Calls `visit` with the two addresses of every turn of the loops, which come innermost first. */
export function eachTurn(
  loops: CopyLoop[],
  from: number,
  to: number,
  visit: (from: number, to: number) => void,
  depth = loops.length,
): void {
  const loop = loops[depth - 1] ?? ONCE;
  for (let turn = 0; turn < loop.length; turn++) {
    if (depth > 1) eachTurn(loops, from + turn * loop.from, to + turn * loop.to, visit, depth - 1);
    else visit(from + turn * loop.from, to + turn * loop.to);
  }
}

/** Copies the bits of a layout, which is not empty, in row-major order. Both arrays are under 2 GiB. */
export function stridedCopy(source: TypedArray, layout: StridedLayout, target: TypedArray): void {
  const size = source.BYTES_PER_ELEMENT;
  const loops = loopsOf(layout, size);
  // Elements that are adjacent on both sides move as one unit.
  const unit = loops[0]?.from === size ? size * (loops.shift()?.length ?? 1) : size;
  const start = layout.offset * size;
  if (unit > LONG_RUN) {
    const { buffer, byteOffset } = source;
    const bytes = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
    eachTurn(loops.sort(bySourceStep), byteOffset + start, 0, (from, to) =>
      bytes.set(new Uint8Array(buffer, from, unit), to),
    );
    return;
  }
  // Long units fill whole cache lines wherever they are written, so the source can be read front to back.
  const areRuns = unit >= RUN_BLOCK;
  const along = (areRuns ? loops.sort(bySourceStep) : loops).shift() ?? ONCE;
  const across = loops.sort(bySourceStep).shift() ?? ONCE;
  const plane = { source: dataViewOf(source), target: dataViewOf(target), unit, along, across };
  const copyPlane = areRuns ? copyRuns : copyTiles;
  eachTurn(loops, start, 0, (from, to) => copyPlane(plane, from, to));
}

/** The order of loops that reads the source front to back. */
function bySourceStep(one: CopyLoop, other: CopyLoop): number {
  return Math.abs(one.from) - Math.abs(other.from);
}

function copyTiles(plane: CopyPlane, from: number, to: number): void {
  const { unit, along, across } = plane;
  const packs = unit === 1 || unit === 2 || unit === 4;
  const transposes = unit === 1 && across.from === 1 && along.from > 0;
  const plainKernel = unit === 4 ? copyWords : packWords;
  const lastWord = plane.source.byteLength - 4;
  for (let line = 0; line < across.length; line += TILE_LINES) {
    const count = Math.min(TILE_LINES, across.length - line);
    const tileLength = count < FEW_LINES ? LONG_TILE : SHORT_TILE;
    for (let turn = 0; turn < along.length; turn += tileLength) {
      const length = Math.min(tileLength, along.length - turn);
      const packed = packs ? length - (length % STRIP) : 0;
      const read = from + line * across.from + turn * along.from;
      const write = to + line * across.to + turn * unit;
      if (packed > 0) {
        const wordsFit = read + packed * along.from + count <= lastWord;
        const kernel = transposes && wordsFit ? transposeBytes : plainKernel;
        kernel(plane, read, write, packed, count);
      }
      if (packed < length) {
        copyUnits(plane, read + packed * along.from, write + packed * unit, length - packed, count);
      }
    }
  }
}
