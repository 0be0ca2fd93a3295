// The innermost loops of a copy. They go through DataView because one compiled loop then serves every dtype,
// and move integers so that every bit survives. Addresses count bytes, and `| 0` spares V8 the overflow checks.

/** One loop of a copy: how often it runs, and how far each turn moves in the source and in the target. */
export interface Loop {
  length: number;
  from: number;
  to: number;
}

/** Two loops that copy `unit` bytes a turn. In the target, the turns of `along` are adjacent. */
export interface Plane {
  source: DataView;
  target: DataView;
  unit: number;
  along: Loop;
  across: Loop;
}

/** How many units `copyStrips` moves in one unrolled turn. */
export const STRIP = 8;

/** Copies `length` by `count` units of any size, a 32-bit word at a time. */
export function copyUnits(plane: Plane, from: number, to: number, length: number, count: number): void {
  const { source, target, unit } = plane;
  const { from: alongFrom } = plane.along;
  const { from: acrossFrom, to: acrossTo } = plane.across;
  const words = unit & ~3;
  for (let line = 0; line < count; line++) {
    let read = (from + line * acrossFrom) | 0;
    let write = (to + line * acrossTo) | 0;
    for (let turn = 0; turn < length; turn++, read = (read + alongFrom) | 0, write = (write + unit) | 0) {
      let byte = 0;
      for (; byte < words; byte += 4) {
        target.setInt32((write + byte) | 0, source.getInt32((read + byte) | 0, true), true);
      }
      for (; byte < unit; byte++) target.setInt8((write + byte) | 0, source.getInt8((read + byte) | 0));
    }
  }
}

function packBytes(source: DataView, read: number, step: number): number {
  const third = (read + step + step) | 0;
  return (
    source.getUint8(read) |
    (source.getUint8((read + step) | 0) << 8) |
    (source.getUint8(third) << 16) |
    (source.getUint8((third + step) | 0) << 24)
  );
}

/** Copies `length` by `count` units of 1, 2 or 4 bytes, packed into words. `length` is a multiple of `STRIP`. */
export function copyStrips(plane: Plane, from: number, to: number, length: number, count: number): void {
  const { source, target, unit } = plane;
  const step = plane.along.from | 0;
  const acrossFrom = plane.across.from | 0;
  const acrossTo = plane.across.to | 0;
  for (let turn = 0; turn < length; turn += STRIP) {
    let start = (from + turn * step) | 0;
    let write = (to + turn * unit) | 0;
    for (
      let line = 0;
      line < count;
      line++, start = (start + acrossFrom) | 0, write = (write + acrossTo) | 0
    ) {
      let read = start;
      if (unit === 4) {
        target.setInt32(write, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 4) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 8) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 12) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 16) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 20) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 24) | 0, source.getInt32(read, true), true);
        read = (read + step) | 0;
        target.setInt32((write + 28) | 0, source.getInt32(read, true), true);
      } else if (unit === 1) {
        target.setInt32(write, packBytes(source, read, step), true);
        target.setInt32((write + 4) | 0, packBytes(source, (read + (step << 2)) | 0, step), true);
      } else {
        for (let byte = 0; byte < 2 * STRIP; byte += 4, read = (read + step + step) | 0) {
          const pair = source.getUint16(read, true) | (source.getUint16((read + step) | 0, true) << 16);
          target.setInt32((write + byte) | 0, pair, true);
        }
      }
    }
  }
}
