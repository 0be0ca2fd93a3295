import { LimitError } from "../../core/limits";
import { sum } from "../../core/lists";
import { widthOf } from "../../core/partitions/cuts";
import { arrayTypeOf, type TypedArray } from "../../core/tensor/dtype";
import { gather } from "../../core/tensor/gather";
import { materialize } from "../../core/tensor/materialize";
import { Pieces } from "../../core/tensor/pieces";
import { checkHoldable } from "../../core/tensor/tensor";
import { formatCount } from "../../core/words";
import { checkIn, type ProgressWatch } from "../../files/progress";
import { type NamedArray, writeNpy, writeNpz } from "../../files/write-npy";
import type { SplitSite } from "../../snippet/trace";
import { pieceName } from "../naming";
import { asViews, blocksOf } from "./blocks";

const MOST_PIECES = 10_000;
const BLOCK = 2 ** 16;

function onePiece({ input, axis, cuts, style }: Pieces, index: number): Pieces {
  const bounds = cuts.at(index);
  const tally = [{ width: widthOf(bounds), count: 1 }];
  return new Pieces(input, axis, { count: 1, at: () => bounds, tally, tiles: false }, style);
}

/** Held data is copied in one go. Values that must be worked out are slower, so those can be cancelled. */
async function copiesOf(pieces: Pieces, watch: ProgressWatch): Promise<TypedArray[]> {
  const { input } = pieces;
  const views = [...asViews(pieces)];
  const total = sum(views.map(({ size }) => size));
  checkHoldable(input, total);
  if (input.storage.kind === "data" || total <= BLOCK) return materialize(pieces);
  const copies: TypedArray[] = [];
  let done = 0;
  for (const view of views) {
    const copy: TypedArray = new (arrayTypeOf(input.dtype))(view.size);
    let filled = 0;
    for (const block of blocksOf(view, BLOCK)) {
      await checkIn(watch, (done + filled) / total);
      gather(block, copy.subarray(filled, filled + block.size));
      filled += block.size;
    }
    done += filled;
    copies.push(copy);
  }
  return copies;
}

/** A piece's variable where it has one, made safe for a file's name. */
function nameOf(site: SplitSite, index: number): string {
  const name = pieceName(site, index)
    .replace(/[^\p{L}\p{N}_]+/gu, "_")
    .replace(/^_+|_+$/g, "");
  return /^\p{L}/u.test(name) ? name : `piece_${index}`;
}

export async function download(
  site: SplitSite | undefined,
  piece: number | "all",
  watch: ProgressWatch,
): Promise<File> {
  const all = site?.outcome;
  if (!site || !(all instanceof Pieces) || (piece !== "all" && !all.at(piece)))
    throw new Error("There is no such piece to save.");
  const pieces = piece === "all" ? all : onePiece(all, piece);
  if (pieces.length > MOST_PIECES) {
    throw new LimitError(
      `There are ${formatCount(pieces.length)} pieces, and the limit for one .npz is ${formatCount(MOST_PIECES)}.`,
    );
  }
  const taken = new Set<string>();
  const arrays = (await copiesOf(pieces, watch)).map((elements, place): NamedArray => {
    let name = nameOf(site, piece === "all" ? place : piece);
    while (taken.has(name)) name += `_${place}`;
    taken.add(name);
    return { name, shape: pieces.at(place)?.shape ?? [], dtype: pieces.input.dtype, elements };
  });
  const [first] = arrays;
  if (piece !== "all" && first) return new File([writeNpy(first)], `${first.name}.npy`);
  return new File([await writeNpz(arrays, watch)], "pieces.npz");
}
