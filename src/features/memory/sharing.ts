import { boundsOverlap, coveredLength } from "../../core/partitions/bounds-overlap";
import { type Cuts, totalWidth, widthOf } from "../../core/partitions/cuts";
import { bytesPerElement } from "../../core/tensor/dtype";
import type { Piece, Pieces } from "../../core/tensor/pieces";
import { elementCount } from "../../core/tensor/shape";
import { formatBytes, formatCount, formatFirstFew, plural } from "../../core/words";
import { listBounds } from "../../edit/find-argument";
import type { TensorNode } from "../../operations/tensor-node";
import { shorten } from "../naming";

/** A split that succeeded, with the words for its parts. */
export interface NamedPieces {
  pieces: Pieces;
  node: TensorNode;
  input: string;
  framework: string;
  /** Its tensors have a `.view(shape)` that refuses to copy. */
  hasView: boolean;
  /** What was assumed about how the input lies in memory, if anything was. */
  assumption?: string;
  nameOf(index: number): string;
}

const MOST_LISTED = 4;
/** More stepped slices than this are not compared with each other. */
const MOST_COMPARED = 1000;

/** The bytes behind this many positions of the cut axis. An expanded axis is held once. */
function heldBytes({ input, axis }: Pieces, positions: number): number {
  const lengths = input.shape.map((length, other) => {
    const taken = other === axis ? positions : length;
    return input.strides[other] === 0 ? Math.min(taken, 1) : taken;
  });
  return elementCount(lengths) * bytesPerElement(input.dtype);
}

/** Bytes that the pieces share with the input, and bytes that were copied for them. */
export function countBytes(pieces: Pieces): { shared: string; copied: string } {
  const { input, axis, cuts, style } = pieces;
  const widths = totalWidth(cuts);
  const all = formatBytes(elementCount(input.shape.with(axis, widths)) * bytesPerElement(input.dtype));
  if (style.view === undefined) return { shared: "not exposed", copied: `0 to ${all}` };
  if (!style.view) return { shared: "0 B", copied: all };
  const list = cuts.tiles ? [] : listBounds(cuts);
  const covered = cuts.tiles ? widths : coveredLength(list);
  // Where stepped slices overlap, only a bound is known.
  const stepped = list.filter(({ step = 1 }) => step > 1);
  const bound =
    stepped.length > MOST_COMPARED ||
    stepped.some((one) => list.some((other) => one !== other && boundsOverlap(one, other)));
  const bytes = formatBytes(heldBytes(pieces, Math.min(covered, widths)));
  return { shared: bound ? `at most ${bytes}` : bytes, copied: "0 B" };
}

/** The variables that the input is a view of. */
function basesOf(node: TensorNode): string[] {
  const names = new Set<string>();
  for (
    let base = node.inputs[0]?.node;
    base?.memory && base.memory === node.memory;
    base = base.inputs[0]?.node
  ) {
    if (base.name && base.name !== node.name) names.add(shorten(base.name));
  }
  return [...names];
}

function listNames(names: string[], total = names.length): string {
  const marked = names.map((name) => `\`${name}\``);
  return formatFirstFew(marked, MOST_LISTED, total);
}

/** Which other pieces a write to this one reaches. */
function describeOverlaps(cuts: Cuts, index: number, nameOf: NamedPieces["nameOf"]): string | false {
  const others = (cuts.tiles ? [] : listBounds(cuts)).flatMap((other, place) =>
    place !== index && boundsOverlap(cuts.at(index), other) ? [place] : [],
  );
  if (others.length === 0) return cuts.count > 1 && "No other piece changes.";
  return `It overlaps ${listNames(others.slice(0, MOST_LISTED).map(nameOf), others.length)}, so it shows there too.`;
}

export function describeWrite(
  { pieces, node, input, framework, nameOf }: NamedPieces,
  index: number,
  piece: Piece,
): string {
  const { cuts, axis } = pieces;
  const name = `\`${nameOf(index)}\``;
  if (piece.view === undefined)
    return `Unknown: ${framework} does not expose whether ${name} shares memory with \`${input}\`.`;
  if (piece.size === 0) return `Nothing: ${name} is empty.`;
  if (!piece.view) return `Only ${name}. It is a copy, so \`${input}\` stays as it is.`;
  if (node.readOnly)
    return `Nothing: \`${input}\` is a read-only broadcast, so ${framework} refuses the write.`;
  const { size, shape, strides } = pieces.input;
  const repeats = strides[axis] === 0 && (shape[axis] ?? 0) > 1;
  const bounds = cuts.at(index);
  const bases = basesOf(node);
  return [
    `${formatCount(repeats ? size : piece.size)} of the ${plural(size, "element")} of \`${input}\`.`,
    bases.length > 0 && `It also shows in ${listNames(bases)}, whose storage this is.`,
    repeats ? "The cut axis is expanded, so it changes every piece." : describeOverlaps(cuts, index, nameOf),
    heldBytes(pieces, widthOf(bounds)) < piece.size * bytesPerElement(piece.dtype) &&
      `Several of its elements have one address, so ${framework} can refuse the write.`,
    node.gradient?.base.required && "Autograd can refuse it, since a gradient is required.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeAlive({ pieces, input, nameOf }: NamedPieces, index: number, piece: Piece): string {
  const name = `\`${nameOf(index)}\``;
  const size = bytesPerElement(piece.dtype);
  const own = formatBytes(piece.size * size);
  const all = pieces.input.storage.length * size;
  if (piece.view === undefined)
    return `Its own ${own} if ${name} is a copy, and up to ${formatBytes(all)} if it is a view.`;
  if (!piece.view) return `Only its own ${own}, so \`${input}\` can be freed.`;
  const used = heldBytes(pieces, widthOf(pieces.cuts.at(index)));
  if (used === all) return `All ${formatBytes(all)} of the storage, and ${name} uses all of it.`;
  const times =
    used > 0 && all >= 2 * used ? ` That is ${formatCount(Math.round(all / used))} times as much.` : "";
  const advice = piece.size * size < all ? " Copy it to let the rest go." : "";
  return `${name} uses ${formatBytes(used)} and holds on to all ${formatBytes(all)}.${times}${advice}`;
}
