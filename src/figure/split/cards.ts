import { clamp } from "../../core/clamp";
import { formatSlice } from "../../core/partitions/cuts";
import { formatCount, plural } from "../../core/words";
import { mutedLabel, shorten, type UnplacedLabel, wrap } from "../labels";
import { inkOf } from "../looks";
import type { Rectangle } from "../scene";
import { slotsOf } from "../slots";
import { type Grid, gridOf } from "./grid";
import { pieceShape } from "./piece-shape";
import type { LevelOfDetail, PreparedSplit } from "./prepared-split";

/** A piece with its labels, or what stands for pieces that are left out or were never made. */
export interface Card {
  kind: "piece" | "more" | "never";
  index: number;
  grid?: Grid;
  body: Pick<Rectangle, "width" | "height">;
  /** The name and the shape. */
  above: UnplacedLabel[];
  /** The slice and any mark. */
  below: UnplacedLabel[];
  description?: string;
}

const LISTED_NEVER_MADE = 3;

function labelRoom({ narrow }: PreparedSplit): number {
  return narrow ? 80 : 170;
}

function nameWords(split: PreparedSplit, text: string, tone: UnplacedLabel["tone"]): UnplacedLabel {
  return shorten({ text, size: 13, tone, bold: true }, labelRoom(split) + 6);
}

function markLines(split: PreparedSplit, index: number, otherwise?: string): UnplacedLabel[] {
  const mark = split.marks.get(index);
  if (mark) return wrap({ ...mutedLabel(mark, true), tone: "warning" }, Math.min(labelRoom(split), 110));
  return otherwise ? [mutedLabel(otherwise, true)] : [];
}

type CardWording = Pick<Card, "above" | "below" | "description">;

/** A piece's words are the same at every level of detail, so they are worked out once. */
const wordings = new WeakMap<PreparedSplit, Map<number, CardWording>>();

function wordingOf(split: PreparedSplit, index: number, slice: string): CardWording {
  const known = wordings.get(split) ?? new Map<number, CardWording>();
  wordings.set(split, known);
  let wording = known.get(index);
  if (!wording) {
    const piece = split.pieces?.at(index);
    const [name, shape] = [split.pieceName(index), pieceShape(split.pieces, index, split.axes)];
    const empty = piece?.size === 0 ? "empty" : undefined;
    const room = labelRoom(split);
    const sliceLines = wrap(mutedLabel(slice.replace(":", ": ")), room + 7, 2);
    wording = {
      above: [nameWords(split, name, inkOf(index)), ...wrap(mutedLabel(shape), room, split.narrow ? 3 : 2)],
      below: [
        ...(sliceLines.length > 1 ? sliceLines : [shorten(mutedLabel(slice), room)]),
        ...markLines(split, index, empty),
      ],
      description: [`Piece ${name}`, `shape ${shape}`, `slice ${slice}`, split.marks.get(index) ?? empty]
        .filter(Boolean)
        .join(", "),
    };
    known.set(index, wording);
  }
  return wording;
}

/**
 * The cards of a split, sized for a column when `stacked` and otherwise for a row.
 * With `reshaped`, a piece that lost the cut axis is drawn in its new shape, and not as it lay in the input.
 */
export function cardsOf(
  split: PreparedSplit,
  detail: LevelOfDetail,
  stacked: boolean,
  reshaped: boolean,
): Card[] {
  const { pieces, expected = 0 } = split;
  if (!pieces) return [];
  const cards: Card[] = [];
  let model = { width: 0, height: 0 };
  let next = 0;
  for (const index of detail.shown) {
    const bounds = pieces.cuts.at(index);
    const grid = gridOf(split, detail, slotsOf(bounds, detail.keepCut), reshaped && pieces.style.removesAxis);
    if (index > next) {
      const body = stacked ? { width: grid.width, height: 18 } : { width: 18, height: grid.height };
      const count = formatCount(index - next);
      const above = wrap(
        mutedLabel(`${count} more`, true),
        stacked ? labelRoom(split) : Math.min(count.length * 7 + 24, labelRoom(split) + 20),
      );
      cards.push({ kind: "more", index: next, body, above, below: [] });
    }
    const slice = pieces.style.removesAxis ? `at ${bounds.start}` : formatSlice(bounds);
    cards.push({ kind: "piece", index, grid, body: grid, ...wordingOf(split, index, slice) });
    model = grid;
    next = index + 1;
  }

  const missing = expected - pieces.length;
  const body = stacked
    ? { width: Math.max(model.width, 48), height: 34 }
    : { width: clamp(model.width, 48, 72), height: Math.max(model.height, 34) };
  const listed = missing <= (split.narrow ? 1 : LISTED_NEVER_MADE);
  for (let index = pieces.length; index < (listed ? expected : pieces.length + 1); index++) {
    const rest = listed
      ? []
      : wrap(mutedLabel(`and ${plural(missing - 1, "other")}`, true), labelRoom(split));
    const above = [nameWords(split, split.pieceName(index), "muted"), ...rest];
    cards.push({ kind: "never", index, body, above, below: markLines(split, index) });
  }
  return cards;
}
