// The innermost loops of a copy. They go through DataView because one compiled loop then serves every dtype,
// and move integers so that every bit survives. Addresses count bytes, and `| 0` spares V8 the overflow checks.

/** One loop of a copy: how often it runs, and how far each turn moves in the source and in the target. */
export interface CopyLoop {
  length: number;
  from: number;
  to: number;
}

/** Two loops that copy `unit` bytes a turn. Except for `copyRuns`, the turns of `along` are adjacent in the target. */
export interface CopyPlane {
  source: DataView;
  target: DataView;
  unit: number;
  along: CopyLoop;
  across: CopyLoop;
}

/** The kernels below `copyUnits` take a `length` that is a multiple of this. */
export const STRIP = 8;

/** Fewer lines than this stay in the cache together. */
export const FEW_LINES = 16;

/** Copies `length` by `count` units of any size, a 32-bit word at a time. */
export function copyUnits(plane: CopyPlane, from: number, to: number, length: number, count: number): void {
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

/** The fewest bytes in a unit that `copyRuns` takes, and how many it moves at a time. */
export const RUN_BLOCK = 32;

/**
 * Copies a whole plane of long units, in the order of its loops. Where a unit is no whole number of blocks, its last
 * block overlaps the one before. The 8 bytes move as an integer, since a float64 could change a NaN.
 */
export function copyRuns(plane: CopyPlane, from: number, to: number): void {
  const { source, target, along, across } = plane;
  const lastBlock = (plane.unit - RUN_BLOCK) | 0;
  const turns = along.length | 0;
  const alongFrom = along.from | 0;
  const alongTo = along.to | 0;
  for (let line = 0; line < across.length; line++) {
    let runFrom = (from + line * across.from) | 0;
    let runTo = (to + line * across.to) | 0;
    for (let turn = 0; turn < turns; turn++) {
      for (let byte = 0; ; byte = Math.min(byte + RUN_BLOCK, lastBlock)) {
        const read = (runFrom + byte) | 0;
        const write = (runTo + byte) | 0;
        target.setBigInt64(write, source.getBigInt64(read, true), true);
        target.setBigInt64((write + 8) | 0, source.getBigInt64((read + 8) | 0, true), true);
        target.setBigInt64((write + 16) | 0, source.getBigInt64((read + 16) | 0, true), true);
        target.setBigInt64((write + 24) | 0, source.getBigInt64((read + 24) | 0, true), true);
        if (byte === lastBlock) break;
      }
      runFrom = (runFrom + alongFrom) | 0;
      runTo = (runTo + alongTo) | 0;
    }
  }
}

/**
 * For units of 4 bytes, eight at a time. With many lines it takes eight from each in turn, so that the source is read
 * almost in order. A few lines stay in the cache, and are copied one after another.
 */
export function copyWords(plane: CopyPlane, from: number, to: number, length: number, count: number): void {
  const { source, target } = plane;
  const step = plane.along.from | 0;
  const strips: CopyLoop = { length: length / STRIP, from: step * STRIP, to: 4 * STRIP };
  const lines: CopyLoop = { length: count, from: plane.across.from, to: plane.across.to };
  const outer = count < FEW_LINES ? lines : strips;
  const inner = count < FEW_LINES ? strips : lines;
  const turns = inner.length | 0;
  const innerFrom = inner.from | 0;
  const innerTo = inner.to | 0;
  for (let round = 0; round < outer.length; round++) {
    let start = (from + round * outer.from) | 0;
    let write = (to + round * outer.to) | 0;
    for (let turn = 0; turn < turns; turn++) {
      let read = start;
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
      start = (start + innerFrom) | 0;
      write = (write + innerTo) | 0;
    }
  }
}

/** For units of 1 or 2 bytes: packs them into words. */
export function packWords(plane: CopyPlane, from: number, to: number, length: number, count: number): void {
  const { source, target, unit, across } = plane;
  const step = plane.along.from | 0;
  for (let line = 0; line < count; line++) {
    let read = (from + line * across.from) | 0;
    let write = (to + line * across.to) | 0;
    for (const end = (write + length * unit) | 0; write < end; write = (write + 4) | 0) {
      const second = (read + step) | 0;
      const third = (second + step) | 0;
      if (unit === 2) {
        target.setInt32(write, source.getUint16(read, true) | (source.getUint16(second, true) << 16), true);
        read = third;
      } else {
        const low = source.getUint8(read) | (source.getUint8(second) << 8);
        const high = source.getUint8(third) | (source.getUint8((third + step) | 0) << 8);
        target.setInt32(write, low | (high << 16), true);
        read = (third + step + step) | 0;
      }
    }
  }
}

const EVEN_BYTES = 0x00ff00ff;

/**
 * For bytes whose lines are adjacent in the source: transposes 4 by 4 of them within words.
 * It reads whole words, and so up to 3 bytes past the last line.
 */
export function transposeBytes(
  plane: CopyPlane,
  from: number,
  to: number,
  length: number,
  count: number,
): void {
  const { source, target } = plane;
  const step = plane.along.from | 0;
  const acrossTo = plane.across.to | 0;
  for (let line = 0; line < count; line += 4) {
    const lines = count - line;
    let read = (from + line) | 0;
    let write = (to + line * acrossTo) | 0;
    for (const end = (write + length) | 0; write < end; write = (write + 4) | 0) {
      const first = source.getInt32(read, true);
      read = (read + step) | 0;
      const second = source.getInt32(read, true);
      read = (read + step) | 0;
      const third = source.getInt32(read, true);
      read = (read + step) | 0;
      const fourth = source.getInt32(read, true);
      read = (read + step) | 0;
      const evenLow = (first & EVEN_BYTES) | ((second & EVEN_BYTES) << 8);
      const evenHigh = (third & EVEN_BYTES) | ((fourth & EVEN_BYTES) << 8);
      const oddLow = ((first >> 8) & EVEN_BYTES) | (second & ~EVEN_BYTES);
      const oddHigh = ((third >> 8) & EVEN_BYTES) | (fourth & ~EVEN_BYTES);
      target.setInt32(write, (evenLow & 0xffff) | (evenHigh << 16), true);
      if (lines < 2) continue;
      let below = (write + acrossTo) | 0;
      target.setInt32(below, (oddLow & 0xffff) | (oddHigh << 16), true);
      if (lines < 3) continue;
      below = (below + acrossTo) | 0;
      target.setInt32(below, (evenLow >>> 16) | (evenHigh & ~0xffff), true);
      if (lines > 3) target.setInt32((below + acrossTo) | 0, (oddLow >>> 16) | (oddHigh & ~0xffff), true);
    }
  }
}
