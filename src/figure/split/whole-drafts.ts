import { draftApart } from "./apart-draft";
import { draftBeside, type Placement } from "./beside-draft";
import { fits, MOST_CELLS, type TriedDraft } from "./draft";
import { groupAxes, LEAST_FOLD } from "./grid";
import { choosePieces, type LevelOfDetail, type PreparedSplit } from "./prepared-split";

export const MOST_WHOLE_PIECES = 48;
const CELL_SIZES = [40, 36, 32, 29, 26, 23, 20];
const WIDER_CELLS = [44, 38, 32];
const MOST_TURNS = 8;

/** How many pixels of cell size each placement has to gain to be preferred. */
type PlacementCosts = [Placement, number][];

export const IN_ONE_LINE: PlacementCosts = [
  ["line", 0],
  ["below", 14],
  ["wrapped", 36],
];

/** A tall input leaves the room beside it free, and its pieces spread over that. */
export const BESIDE_A_TALL_INPUT: PlacementCosts = [
  ["wrapped", 0],
  ["line", 4],
  ["below", 4],
];

/** Ways to share the group axes between across and down, first those in which a cut is one straight line. */
function turnsOf(split: PreparedSplit): [turned: number, cost: number][] {
  const groups = groupAxes(split);
  const place = groups.indexOf(split.axis ?? -1);
  const cutsRows = split.axis !== undefined && split.axis === split.order.at(-2);
  const straight = cutsRows ? groups.length : Math.max(place, 0);
  return Array.from({ length: Math.min(groups.length, MOST_TURNS) + 1 }, (_, turned) => [
    turned,
    turned === straight ? 0 : (place === 0 ? 2 : 5) + turned / 10,
  ]);
}

/** How many cells the input takes, with those that a refused call asked for past its end. */
function cellCount({ input, axis, extent }: PreparedSplit): number {
  return input.shape.reduce((count, length, at) => count * Math.max(at === axis ? extent : length, 1), 1);
}

function unfolded(split: PreparedSplit, characters: number, cell: number, turned: number): LevelOfDetail {
  const all = MOST_CELLS;
  const shown = choosePieces(split, MOST_WHOLE_PIECES);
  return {
    cell,
    characters,
    keepCut: all,
    keep: all,
    groups: all,
    turned,
    stretch: LEAST_FOLD,
    cutPitch: 0,
    shown,
  };
}

/** The same draft with wider cells, where its height keeps them small and there is width to spare. */
function widened(
  split: PreparedSplit,
  detail: LevelOfDetail,
  draftOf: (detail: LevelOfDetail) => TriedDraft[1],
): TriedDraft {
  const draft = draftOf(detail);
  if (!draft || !fits(split, draft) || draft.height < draft.width / 2) return [detail, draft];
  for (const cellWidth of WIDER_CELLS.filter((width) => width > detail.cell)) {
    const wider = draftOf({ ...detail, cellWidth });
    if (wider && wider.width <= split.width && wider.height <= draft.height)
      return [{ ...detail, cellWidth }, wider];
  }
  return [detail, draft];
}

/** Every element twice, in the input and in its piece, in cells as large as will fit. */
export function* wholeDrafts(
  split: PreparedSplit,
  characters: number,
  placements: PlacementCosts,
): Generator<TriedDraft> {
  if (2 * cellCount(split) > MOST_CELLS || (split.cuts?.count ?? 0) > MOST_WHOLE_PIECES) return;
  const options = CELL_SIZES.flatMap((cell) =>
    turnsOf(split).flatMap(([turned, turnCost]) =>
      (split.pieces ? placements : IN_ONE_LINE.slice(0, 1)).map(([placement, cost]) => ({
        cell,
        turned,
        placement,
        worth: cell - cost - turnCost,
      })),
    ),
  );
  for (const { cell, turned, placement } of options.sort((first, second) => second.worth - first.worth)) {
    const detail = unfolded(split, characters, cell, turned);
    const draftOf = (each: LevelOfDetail): TriedDraft[1] => draftBeside(split, each, placement);
    const hasRoomAcross = placements === BESIDE_A_TALL_INPUT || placement === "below";
    yield hasRoomAcross ? widened(split, detail, draftOf) : [detail, draftOf(detail)];
  }
}

/** Every element once: the pieces alone where they tile the input, and otherwise the input alone. */
export function* onceDrafts(split: PreparedSplit, characters: number): Generator<TriedDraft> {
  const { input, cuts, pieces } = split;
  if (input.size === 0 || cellCount(split) > MOST_CELLS || (cuts?.count ?? 0) > MOST_WHOLE_PIECES) return;
  if (pieces && !(pieces.length && cuts?.tiles)) return;
  const turns = turnsOf(split).sort(([, first], [, second]) => first - second);
  for (const wraps of pieces ? [false, true] : [false]) {
    for (const cell of CELL_SIZES.slice(2)) {
      for (const [turned] of turns) {
        yield widened(split, unfolded(split, characters, cell, turned), (detail) =>
          pieces ? draftApart(split, detail, wraps) : draftBeside(split, detail, "line"),
        );
      }
    }
  }
}
