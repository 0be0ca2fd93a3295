import type { TypedArray } from "./dtype";

/** One loop of a copy: how often it runs, and how far each turn moves in the source and in the target. */
export interface Loop {
  length: number;
  from: number;
  to: number;
}

/** Nested loops, outermost first, and where they begin in the source and in the target. */
export interface Walk {
  loops: Loop[];
  from: number;
  to: number;
}

/** Calls `visit` with the two addresses of every turn of the loops. */
export function eachTurn({ loops, from, to }: Walk, visit: (from: number, to: number) => void): void {
  const [loop, ...inner] = loops;
  if (!loop) visit(from, to);
  for (let turn = 0; loop && turn < loop.length; turn++) {
    if (inner.length === 0) visit(from + turn * loop.from, to + turn * loop.to);
    else eachTurn({ loops: inner, from: from + turn * loop.from, to: to + turn * loop.to }, visit);
  }
}

/** Copies bits from one array to another of the same type. */
export function stridedCopy(source: TypedArray, target: TypedArray, walk: Walk): void {
  const size = source.BYTES_PER_ELEMENT;
  const input = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  const output = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
  eachTurn(walk, (from, to) => {
    for (let byte = 0; byte < size; byte++) output[to * size + byte] = input[from * size + byte] ?? 0;
  });
}
