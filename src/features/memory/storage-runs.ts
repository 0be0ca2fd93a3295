import { type Cuts, ownersOf } from "../../core/partitions/cuts";
import type { Pieces } from "../../core/tensor/pieces";

/** Addresses or positions in a row with the same owners. Those are undefined outside the input. */
export interface OwnedRange {
  start: number;
  stop: number;
  owners?: number[];
}

/** Of the pieces that share an address, only this many are found. */
export const MOST_OWNERS = 4;

function rangeAt(cuts: Cuts, length: number, position: number): OwnedRange {
  const owners = ownersOf(cuts, position);
  if (cuts.tiles) return { ...cuts.at(owners[0] ?? 0), owners };
  let [start, stop] = [0, length];
  for (let index = 0; index < cuts.count; index++) {
    const piece = cuts.at(index);
    if (piece.start === piece.stop) continue;
    const stepping = (piece.step ?? 1) > 1 && piece.start <= position && position < piece.stop;
    for (const edge of stepping ? [position, position + 1] : [piece.start, piece.stop]) {
      if (edge <= position) start = Math.max(start, edge);
      else stop = Math.min(stop, edge);
    }
  }
  return { start, stop, owners: owners.slice(0, MOST_OWNERS) };
}

/** The first pieces that are not empty. Where pieces tile, a run of empty ones is passed in one jump. */
function firstPieces(cuts: Cuts): number[] {
  const found: number[] = [];
  for (let index = 0; index < cuts.count && found.length < MOST_OWNERS; index++) {
    const { start, stop } = cuts.at(index);
    if (stop > start) found.push(index);
    else if (cuts.tiles) index = (ownersOf(cuts, start)[0] ?? cuts.count) - 1;
  }
  return found;
}

/**
 * Finds the run around an address of the input's storage, by taking the address apart from the longest stride down.
 * That holds for every layout that permuting, slicing, flipping and expanding can make.
 */
export function runAt({ input, axis, cuts }: Pieces, address: number): OwnedRange {
  const { shape, strides, storage } = input;
  if (input.size === 0) return { start: 0, stop: storage.length };
  const length = shape[axis] ?? 1;
  const whole = rangeAt(cuts, length, 0);
  const isCut = whole.stop < length;
  const axes = shape
    .map((extent, other) => {
      const stride = strides[other] ?? 0;
      return { extent, step: Math.abs(stride), flipped: stride < 0, cut: isCut && other === axis };
    })
    .filter(({ extent, step }) => extent > 1 && step > 0)
    .sort((one, other) => other.step - one.step);
  let origin = axes.reduce(
    (low, { extent, step, flipped }) => low - (flipped ? step * (extent - 1) : 0),
    input.offset,
  );
  if (address < origin) return { start: 0, stop: origin };

  // The innermost axes that have no gap and no cut are one unit.
  let unit = 1;
  for (let last = axes.at(-1); last?.step === unit && !last.cut; last = axes.at(-1)) {
    unit *= last.extent;
    axes.pop();
  }
  let owners = isCut && strides[axis] === 0 ? firstPieces(cuts) : whole.owners;
  let next = storage.length;
  let [before, after] = [0, 1];
  for (const { extent, step, flipped, cut } of axes) {
    const turn = Math.min(Math.floor((address - origin) / step), extent - 1);
    origin += turn * step;
    if (turn < extent - 1) next = origin + step;
    if (!cut) continue;
    const position = flipped ? extent - 1 - turn : turn;
    const range = rangeAt(cuts, length, position);
    const [below, above] = [position - range.start, range.stop - position];
    owners = range.owners;
    if (step === unit) [before, after] = flipped ? [above - 1, below + 1] : [below, above];
  }
  return address < origin + unit
    ? { start: origin - before * unit, stop: origin + after * unit, owners }
    : { start: origin + unit, stop: next };
}
