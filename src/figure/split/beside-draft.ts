import { clamp } from "../../core/clamp";
import { addPath, emptyLayer, LOOKS } from "../looks";
import type { SceneLayer } from "../scene";
import { type Slot, slotsOf } from "../slots";
import { drawFlow, flowAcross, flowDown } from "./card-flow";
import { cardsOf } from "./cards";
import type { SplitDraft } from "./draft";
import { bandsOf, type Grid, gridOf } from "./grid";
import { HANDLE_ROOM, handlesOf, type Rail } from "./handles";
import type { LevelOfDetail, PreparedSplit } from "./prepared-split";
import { drawLeftRuler, drawTopRuler, leftRulerWidth, topRulerHeight } from "./rulers";
import { BAR_INDENT, barOf, drawBar } from "./scale-bar";
import { drawCells } from "./split-cells";

/** Where the pieces go: in one line beside the input, in several lines beside it, or under it. */
export type Placement = "line" | "wrapped" | "below";

const ARROW_ROOM = 58;

/** The positions at which a drawn piece starts or stops. */
function boundariesOf({ cuts, extent }: PreparedSplit, shown: number[]): number[] {
  const ends = shown.flatMap((index) => (cuts ? [cuts.at(index).start, cuts.at(index).stop] : []));
  return [...new Set(ends.filter((position) => position >= 0 && position <= extent))];
}

/** The whole cut axis. Folds lie inside pieces, so that the cells on both sides of each cut are drawn. */
function cutSlots(split: PreparedSplit, detail: LevelOfDetail): Slot[] {
  const edges = [...new Set([0, split.length, split.extent, ...boundariesOf(split, detail.shown)])];
  edges.sort((first, second) => first - second);
  if (edges.length === 1) return slotsOf({ start: 0, stop: 0 }, 1);
  return edges.slice(1).flatMap((stop, place) => slotsOf({ start: edges[place] ?? 0, stop }, detail.keepCut));
}

/** Draws each cut wherever it crosses the input, and gives the rail along the first group. */
function drawCuts(
  layer: SceneLayer,
  split: PreparedSplit,
  detail: LevelOfDetail,
  grid: Grid,
  [left, top]: [number, number],
): Omit<Rail, "limit"> {
  const { vertical } = grid;
  const lanes = (vertical ? grid.rows : grid.columns).map((lane) => ({ ...lane, group: 0 }));
  const [origin, side, span] = vertical ? [top, left, grid.width] : [left, top, grid.height];
  const bands = bandsOf(lanes, ({ cut }) => cut);
  const edge = side + span + 4;
  function pixelsAt(position: number): number[] {
    return bands.flatMap(({ lane: { cut }, offset, size }, place) => {
      const before = bands[place - 1];
      const gap = before && position > 0 ? offset - before.offset - before.size : 2;
      if (cut?.first === position) return [origin + offset - gap / 2];
      return position === split.extent && cut?.last === position - 1 ? [origin + offset + size + 1] : [];
    });
  }
  const { cuts } = split;
  const between = new Set(detail.shown.flatMap((index) => (cuts && index > 0 ? [cuts.at(index).start] : [])));

  for (const position of split.stepped || split.extent === 0 ? [] : boundariesOf(split, detail.shown)) {
    if ((position === 0 || position === split.extent) && !between.has(position)) continue;
    for (const pixel of pixelsAt(position)) {
      const path = vertical ? `M${side - 3} ${pixel}H${edge}` : `M${pixel} ${side - 3}V${edge}`;
      addPath(layer, { stroke: "ink", strokeWidth: 1.5, dashed: !split.pieces }, path);
    }
  }
  const [first, second] = bands;
  const pitch = first && second ? second.offset - first.offset : (first?.size ?? 1);
  return {
    vertical,
    from: vertical ? top - 12 : 0,
    edge,
    pitch,
    pixelAt: (position) => pixelsAt(position)[0] ?? origin,
  };
}

/** The input with its cuts, and an arrow to its pieces when there are any. */
export function draftBeside(
  split: PreparedSplit,
  detail: LevelOfDetail,
  placement: Placement,
): SplitDraft | undefined {
  const slots = cutSlots(split, detail);
  const grid = gridOf(split, detail, slots);
  if (grid.width > split.width || grid.height > split.height) return undefined;
  const folded = slots.some(({ count }) => count > 1);
  const bar = split.cuts && split.extent > 0 && (folded || !split.pieces) ? barOf(split) : undefined;
  const left = Math.max(leftRulerWidth(split, grid), bar && !split.narrow ? BAR_INDENT : 2);
  const grips = split.draggable && detail.shown.length > 1 ? HANDLE_ROOM : 0;
  const right = left + grid.width + (grid.vertical && !folded ? grips : 0) + 4;
  if (right > split.width) return undefined;

  const below = placement === "below";
  const stacked = grid.vertical && placement === "line" && !split.pieces?.style.removesAxis;
  // Pieces that tile the input need at least as much room as it does, so most drafts can be dropped here.
  const alike = split.pieces && split.cuts?.tiles && !split.pieces.style.removesAxis && !folded;
  if (alike && placement === "line" && right + ARROW_ROOM + grid.width > split.width) return undefined;
  if (alike && below && 2 * grid.height > split.height) return undefined;
  const cards = cardsOf(split, detail, stacked, true);
  const indent = split.narrow ? 0 : left;
  const flowLeft = below ? indent : right + ARROW_ROOM;
  const flow = stacked ? flowDown(cards) : flowAcross(cards, split.width - flowLeft, split.narrow ? 8 : 14);
  if (placement === "line" && flow.lines > 1) return undefined;

  // Beside the input, the first piece is level with it.
  const ruler = topRulerHeight(split, grid);
  const firstBody = below || stacked ? 0 : (flow.cards[0]?.y ?? 0);
  const rise = stacked ? clamp((flow.height - grid.height) / 2, 0, 60) : firstBody;
  const inputTop = Math.round(Math.max(ruler, rise, 4));
  const inputBottom = inputTop + grid.height + (grid.vertical || folded ? 8 : grips + 4);
  const barTop =
    (below ? inputBottom : Math.max(inputBottom, cards.length ? inputTop - rise + flow.height : 0)) + 8;
  const barBottom = bar ? barTop + bar.height + (folded ? grips : 0) + 4 : barTop - 8;
  const flowTop = below ? barBottom + 34 : Math.round(inputTop - rise);
  const barLeft = split.narrow ? BAR_INDENT : left;
  const content = Math.max(right, cards.length ? flowLeft + flow.width : 0);
  const barWidth = Math.min(Math.max(left + grid.width, content - 4, 340), split.width - 4) - barLeft;

  return {
    width: Math.max(content, bar ? barLeft + barWidth + 4 : 0),
    height: Math.max(barBottom, cards.length ? flowTop + flow.height : 0),
    cells: grid.cells + flow.cells,
    pinned: grid.pinned,
    draw(top) {
      const layer = emptyLayer();
      const corner: [number, number] = [left, top + inputTop];
      drawCells(layer, split, detail, grid, corner);
      drawLeftRuler(layer, split, grid, corner);
      drawTopRuler(layer, split, grid, corner);
      const onGrid = drawCuts(layer, split, detail, grid, corner);
      const scale = bar && drawBar(layer, split, bar, [barLeft, top + barTop], barWidth);
      const limit = grid.vertical ? top + inputBottom + 4 : Math.min(right + 12, split.width);
      if (cards.length > 0) {
        const level =
          stacked || flow.lines > 1 ? grid.height : Math.min(grid.height, flow.cards[0]?.body.height ?? 0);
        const arrow = below
          ? `M${Math.round(left + grid.width / 2)} ${top + barBottom + 5}v20m-6-6l6 6 6-6`
          : `M${right + 14} ${Math.round(top + inputTop + level / 2)}h28m-7-6l7 6-7 6`;
        addPath(layer, LOOKS.line, arrow);
      }
      return {
        layers: [layer, ...drawFlow(split, detail, flow, [flowLeft, top + flowTop])],
        handles: handlesOf(split, detail.shown, folded && scale ? scale.rail : { ...onGrid, limit }),
        bar: scale?.bar,
      };
    },
  };
}
