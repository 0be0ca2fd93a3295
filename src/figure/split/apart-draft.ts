import { widthOf } from "../../core/partitions/cuts";
import { addPath, emptyLayer, fillOf } from "../looks";
import { slotsOf } from "../slots";
import { tenths } from "../svg-marks";
import { drawFlow, flowAcross, flowDown } from "./card-flow";
import { type Card, cardsOf } from "./cards";
import type { SplitDraft } from "./draft";
import { gridOf } from "./grid";
import { HANDLE_ROOM, handlesOf } from "./handles";
import type { LevelOfDetail, PreparedSplit } from "./prepared-split";
import { drawLeftRuler, drawTopRuler, leftRulerWidth, topRulerHeight } from "./rulers";
import { BAR_INDENT, barOf, drawBar } from "./scale-bar";

const BAR_GAP = 16;
const SCALE_TOLERANCE = 1.08;

function isToScale({ cuts }: PreparedSplit, cards: Card[]): boolean {
  const pitches = cards.flatMap(({ grid, index }) => {
    const width = cuts ? widthOf(cuts.at(index)) : 0;
    return grid && width > 0 ? [(grid.vertical ? grid.height : grid.width) / width] : [];
  });
  return Math.max(...pitches) <= Math.min(...pitches) * SCALE_TOLERANCE;
}

/** A large input drawn once, already in pieces, over a bar that shows their true widths. */
export function draftApart(
  split: PreparedSplit,
  detail: LevelOfDetail,
  wraps: boolean,
): SplitDraft | undefined {
  const sample = gridOf(split, detail, slotsOf({ start: 0, stop: 0 }, 1));
  const stacked = sample.vertical && !wraps;
  const [leastWidth, leastHeight] = stacked ? [1, detail.shown.length] : [wraps ? 1 : detail.shown.length, 1];
  if (sample.width * leastWidth > split.width || sample.height * leastHeight > split.height) return undefined;
  const cards = cardsOf(split, detail, stacked, false);
  // The left ruler is measured on the grid with the longest row numbers, which in a stack is the last.
  const lastOfStack = stacked && cards.findLast(({ grid }) => grid?.rows.some(({ cut }) => cut?.count))?.grid;
  const hasLeftRuler = stacked || !sample.vertical;
  const left = Math.max(
    hasLeftRuler ? leftRulerWidth(split, lastOfStack || sample) : 0,
    split.narrow ? 0 : BAR_INDENT,
  );
  // Along a vector, a ruler would only repeat each slice.
  const ruler =
    split.input.shape.length > 1
      ? Math.max(...cards.map(({ grid }) => (grid ? topRulerHeight(split, grid) : 0)))
      : 0;
  const flow = stacked
    ? flowDown(cards)
    : flowAcross(cards, split.width - left - 2, split.narrow ? 6 : 10, ruler);
  if (flow.lines > 1 && !wraps) return undefined;

  const flowTop = stacked ? ruler + 2 : 0;
  const bar = barOf(split);
  const barTop = flowTop + flow.height + BAR_GAP;
  const barLeft = Math.max(left, BAR_INDENT);
  // A bar that nearly fills the room fills it, so that its scale holds still while a cut is dragged.
  const needed = Math.max(left + flow.width + 2, Math.min(split.width, 340));
  const width = needed > split.width * 0.93 ? Math.max(needed, split.width) : needed;
  const grips = split.draggable && detail.shown.some((index) => detail.shown.includes(index + 1));

  return {
    width,
    height: barTop + bar.height + (grips ? HANDLE_ROOM : 4),
    cells: flow.cells,
    pinned: sample.pinned,
    isToScale: isToScale(split, cards),
    draw(top) {
      const layer = emptyLayer();
      const scale = drawBar(layer, split, bar, [barLeft, top + barTop], width - barLeft - 2);
      for (const { grid, index, x, y, place } of flow.cards) {
        if (!grid || !split.cuts) continue;
        const corner: [number, number] = [left + x, top + flowTop + y];
        if (stacked || (place === 0 && !sample.vertical))
          drawLeftRuler(layer, split, grid, [left, corner[1]]);
        if (ruler && (!stacked || place === 0)) drawTopRuler(layer, split, grid, corner);
        const { start, stop } = split.cuts.at(index);
        if (stacked || flow.lines > 1 || start === stop || detail.shown.length < split.cuts.count) continue;
        // A ribbon ties each piece to its true share of the bar.
        const [from, to] = [corner[1] + grid.height + 2, top + barTop];
        const [near, far] = [start, stop].map((position) => tenths(scale.rail.pixelAt(position)));
        const [bend, right] = [(from + to) / 2 + 6, corner[0] + grid.width];
        const ribbon = `M${corner[0]} ${from}C${corner[0]} ${bend} ${near} ${bend} ${near} ${to}H${far}C${far} ${bend} ${right} ${bend} ${right} ${from}z`;
        addPath(layer, { fill: fillOf(index), opacity: 0.2 }, ribbon);
      }
      return {
        layers: [layer, ...drawFlow(split, detail, flow, [left, top + flowTop])],
        handles: handlesOf(split, detail.shown, { ...scale.rail, limit: width }),
        bar: scale.bar,
      };
    },
  };
}
