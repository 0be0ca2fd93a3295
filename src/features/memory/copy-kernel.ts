import { LIMITS } from "../../core/limits";
import { sum } from "../../core/lists";
import { totalWidth, widthOf } from "../../core/partitions/cuts";
import type { Pieces } from "../../core/tensor/pieces";
import { elementCount } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import type { NamedPieces } from "./sharing";
import type { AxisCost, BlockCopy, CopyFrame, LoopOrder } from "./types";

const DRAWN_PIECES = 12;
const DRAWN_BLOCKS = 48;

/** The block copies that the split takes, and that as many pieces of each other axis would. */
export function costsOf({ input, axis: cutAxis, cuts }: Pieces): AxisCost[] {
  const { shape, size } = input;
  if (size === 0) return [];
  const widths = totalWidth(cuts);
  return shape.map((length, axis) => {
    const own = axis === cutAxis;
    const copies = elementCount(shape.slice(0, axis)) * (own ? cuts.count : Math.min(cuts.count, length));
    return { axis, copies, length: (own ? (size / length) * widths : size) / copies };
  });
}

/** The whole numbers from 0 to `total` in pages of `size`: the page that holds `current`. */
function pageAround(current: number, size: number, total: number): number[] {
  const first = current - (current % size);
  return Array.from({ length: Math.min(size, total - first) }, (_, place) => first + place);
}

function describePage(noun: string, page: number[], total: number): string[] {
  const [first, last] = [page[0], page.at(-1)].map((index) => formatCount(index ?? 0));
  return page.length < total ? [`${noun} ${first} to ${last} of ${formatCount(total)}`] : [];
}

/** The copies of these rows of these pieces, placed as shares of what is drawn. */
function blocksOnPage(
  { pieces: { cuts, input, axis }, nameOf }: NamedPieces,
  indices: number[],
  rows: number[],
  stepOf: (piece: number, row: number) => number,
): BlockCopy[] {
  const drawn = indices.map((index) => ({ index, ...cuts.at(index) }));
  const isPaged = indices.length < cuts.count;
  const low = isPaged ? Math.min(...drawn.map(({ start }) => start)) : 0;
  const high = isPaged ? Math.max(...drawn.map(({ stop }) => stop)) : (input.shape[axis] ?? 1);
  const span = high - low || 1;
  const widths = sum(drawn.map(widthOf)) || 1;
  let written = 0;
  return drawn.flatMap((bounds) =>
    rows.map((row, place): BlockCopy => {
      const { index, start, stop } = bounds;
      const toWidth = widthOf(bounds) / widths / rows.length;
      // Rounding must not put an empty piece before its neighbour, or past the end.
      const to = Math.min(written, 1);
      written += toWidth;
      return {
        step: stepOf(index, row),
        piece: index,
        name: nameOf(index),
        from: (place + (start - low) / span) / rows.length,
        fromWidth: (stop - start) / span / rows.length,
        to,
        toWidth,
      };
    }),
  );
}

export function frameAt(named: NamedPieces, order: LoopOrder, wanted: number): CopyFrame | undefined {
  const { pieces, input, nameOf } = named;
  const { axis, cuts } = pieces;
  const { shape, size, contiguous } = pieces.input;
  if (size === 0 || cuts.count === 0) return undefined;
  const [before, after] = [shape.slice(0, axis), shape.slice(axis + 1)];
  const [outer, length, inner] = [elementCount(before), shape[axis] ?? 1, elementCount(after)];
  const steps = Math.min(outer * cuts.count, LIMITS.integer);
  const step = Math.max(Math.min(wanted, steps - 1), 0);
  const turns = order === "piece" ? outer : cuts.count;
  const [slow, fast] = [(step - (step % turns)) / turns, step % turns];
  const [piece, row] = order === "piece" ? [slow, fast] : [fast, slow];

  const indices = pageAround(piece, DRAWN_PIECES, cuts.count);
  const rows = pageAround(row, Math.floor(DRAWN_BLOCKS / Math.min(cuts.count, DRAWN_PIECES)), outer);
  const stepOf = (ofPiece: number, ofRow: number): number =>
    order === "piece" ? ofPiece * outer + ofRow : ofRow * cuts.count + ofPiece;
  const blocks = blocksOnPage(named, indices, rows, stepOf);

  const bounds = cuts.at(piece);
  const { start, step: stride = 1 } = bounds;
  const width = widthOf(bounds);
  const pages = [...describePage("rows", rows, outer), ...describePage("pieces", indices, cuts.count)];
  return {
    step,
    steps,
    blocks,
    terms: [
      ["outer", "lengths before the axis", before.join(" × "), outer],
      ["inner", "lengths after the axis", after.join(" × "), inner],
      [
        "source",
        "(j × n + s) × inner",
        `(${row} × ${length} + ${start}) × ${inner}`,
        (row * length + start) * inner,
      ],
      ["destination", "j × w × inner", `${row} × ${width} × ${inner}`, row * width * inner],
      ["length", "w × inner", `${width} × ${inner}`, width * inner],
    ],
    caption: `Row \`j = ${row}\` of piece \`${nameOf(piece)}\`, which starts at \`s = ${start}\` and is \`w = ${width}\` wide, on an axis of \`n = ${length}\`.`,
    remark: [
      pages.length > 0 && `Drawn: ${pages.join(", ")}.`,
      !contiguous && `\`${input}\` is not contiguous, so these are addresses in a row-major copy of it.`,
      stride > 1 &&
        `This piece has a step of ${stride}, so its block is gathered from parts of length \`inner\`.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
