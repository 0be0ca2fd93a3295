// The tensor, tiled by owner.

import { sum } from "../../core/lists";
import { type Bounds, widthOf } from "../../core/partitions/cuts";
import { balanceOf } from "../../core/sharding/balance";
import { deviceAt, pieceAtPlace } from "../../core/sharding/mesh";
import { copiesOf, cutAxesOf, firstPlaceOf, type Sharding, sharesAt } from "../../core/sharding/sharding";
import { elementCount } from "../../core/tensor/shape";
import { formatCount, formatSeries, plural } from "../../core/words";
import { mutedLabel, textWidth, type UnplacedLabel, widest } from "../labels";
import { addBox, addCorner, LOOKS } from "../looks";
import type { Rectangle } from "../scene";
import { hintElements } from "../views/block-cell";
import type { Canvas } from "../views/canvas";
import type { Panel } from "../views/panel";
import { type Band, bandsOf, sizesOfBands } from "./bands";
import { addHatch, colourOf, formatBox, holderName, SHARD_LOOKS, type ShardSubject } from "./shard-subject";

const GAP = 3;
const RULER = 20;
const MOST_ROWS = 16;
const ROW = { usual: 90, least: 24, all: 380 };
const LEAST_COLUMN = 24;

/** The axes that run down the picture, and the one that runs across it. */
export function planeOf(sharding: Sharding): { down: number[]; across: number[] } {
  const last = sharding.shape.length - 1;
  if (last < 1) return { down: [...sharding.shape.keys()], across: [] };
  const cut = cutAxesOf(sharding);
  if (cut.length > 1) return { down: cut.slice(0, -1), across: cut.slice(-1) };
  const [only = 0] = cut;
  return { down: [Math.min(only, last - 1)], across: [last] };
}

interface Tile {
  box: Bounds[];
  /** The share on every axis, for each holder. */
  holders: number[][];
  folded?: number;
  isPadding: boolean;
}

function tileAt({ shape }: Sharding, axes: number[], row: Band, column: Band): Tile {
  const spread = <Item>(items: Item[], otherwise: (length: number) => Item): Item[] =>
    shape.map((length, axis) => items[axes.indexOf(axis)] ?? otherwise(length));
  return {
    box: spread([...row.box, ...column.box], (stop) => ({ start: 0, stop })),
    holders: row.holders.flatMap((down) =>
      column.holders.map((across) => spread([...down, ...across], () => 0)),
    ),
    folded: (row.folded ?? column.folded) && (row.folded ?? 1) * (column.folded ?? 1),
    isPadding: Boolean(row.isPadding || column.isPadding),
  };
}

/** Writes the first of these texts that fits. */
function writeIn(
  canvas: Canvas,
  frame: Rectangle,
  texts: string[],
  style: Omit<UnplacedLabel, "text">,
): void {
  const text = texts.find((each) => textWidth({ ...style, text: each }) <= frame.width - 4);
  const centre = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  if (text) canvas.top.labels.push({ ...style, ...centre, text, anchor: "middle" });
}

/** Paints a tile that some device holds, and says who does. */
function paintHeld(
  canvas: Canvas,
  subject: ShardSubject,
  { holders }: Tile,
  frame: Rectangle,
  fullest: number[],
): string {
  const { sharding } = subject;
  const [shares = [], second] = holders;
  const colour = colourOf(sharding, shares);
  const layer = canvas.layerOf();
  addBox(layer, { fill: colour.fill }, frame);
  if (sharding.cuts.some((cuts, axis) => widthOf(cuts.at(shares[axis] ?? 0)) < (fullest[axis] ?? 0))) {
    addBox(layer, SHARD_LOOKS.short, frame);
    canvas.notes.set("short", SHARD_LOOKS.short);
  }
  const places = holders.map((each) => firstPlaceOf(sharding, each));
  const others = copiesOf(sharding) * holders.length - 1;
  if (others > 0) {
    addCorner(canvas.top, (second ? colourOf(sharding, second) : colour).ink, frame);
    canvas.notes.set(`on more than one ${subject.holder.noun}`, "corner");
  }
  const [place = 0] = places;
  const name = holderName(subject, place);
  const more = others > 0 ? ` +${formatCount(others)}` : "";
  const number = String(deviceAt(sharding.mesh, place));
  writeIn(canvas, frame, [name + more, name, number], { size: 12, tone: colour.ink, bold: true });
  if (second) return `is on ${formatSeries(places.map((each) => holderName(subject, each)))}`;
  return `is on ${name}${others > 0 ? `, and copied to ${plural(others, "other")}` : ""}`;
}

function paintTile(
  canvas: Canvas,
  subject: ShardSubject,
  tile: Tile,
  frame: Rectangle,
  fullest: number[],
): string {
  const { holder, isRefused } = subject;
  const layer = canvas.layerOf();
  if (tile.folded && tile.holders.length > 0) {
    addBox(layer, LOOKS.plain, frame);
    writeIn(canvas, frame, [`${formatCount(tile.folded)} more`, "…"], mutedLabel(""));
    return `${formatCount(tile.folded)} more shards, folded away`;
  }
  const slice = subject.name + formatBox(tile.box, subject.sharding.shape);
  if (tile.isPadding) {
    const [shares] = tile.holders;
    addBox(layer, shares ? { fill: colourOf(subject.sharding, shares).fill } : LOOKS.gap, frame);
    addHatch(canvas.top, frame);
    canvas.note("Hatched: padding.");
    return shares ? `${slice} is padding` : "padding, which makes every shard as large as the first";
  }
  if (tile.holders.length > 0) return `${slice} ${paintHeld(canvas, subject, tile, frame, fullest)}`;
  const words = isRefused ? "left over" : `in no ${holder.noun}`;
  addBox(layer, LOOKS.leftOver, frame);
  writeIn(canvas, frame, [words], { size: 11, tone: "danger" });
  canvas.notes.set(words, LOOKS.leftOver);
  return `${slice} is ${words}`;
}

/** The positions of the edges of some bands, or their labels, each with its distance from the first edge. */
function rulerOf(bands: Band[], sizes: number[]): { label: UnplacedLabel; at: number }[] {
  return bands.flatMap(({ box: [bounds], label }, place) => {
    const [at, size] = [sum(sizes.slice(0, place)), sizes[place] ?? 0];
    if (label !== undefined || !bounds) return { label: mutedLabel(label ?? ""), at: at + size / 2 };
    const end = { label: mutedLabel(String(bounds.stop)), at: at + size };
    return place === 0 ? [{ label: mutedLabel(String(bounds.start)), at }, end] : end;
  });
}

/** `shown` are the places of the devices that are drawn beside it, which light up with their tiles. */
export function ownerTiles(subject: ShardSubject, shown: number[], room: number): Panel {
  const { sharding, padding } = subject;
  const { down, across } = planeOf(sharding);
  const { fullest } = balanceOf(sharding);
  const rows = bandsOf(sharding, down, MOST_ROWS, padding);
  const heights = sizesOfBands(rows, Math.min(ROW.all, Math.max(rows.length, 2) * ROW.usual), ROW.least);
  const leftRuler = rulerOf(rows, heights);
  const left = Math.ceil(widest(leftRuler.map(({ label }) => label))) + 8;
  const overhang = textWidth(mutedLabel(String(sharding.shape[across[0] ?? -1] ?? ""))) / 2;
  const inner = room - left - overhang;
  const columns = bandsOf(sharding, across, Math.floor(inner / LEAST_COLUMN), padding);
  const widths = sizesOfBands(columns, inner, LEAST_COLUMN);
  const shownShares = shown.map((place) => ({ place, shares: String(sharesAt(sharding, place)) }));

  function drawTile(canvas: Canvas, tile: Tile, frame: Rectangle): void {
    const reading = paintTile(canvas, subject, tile, frame, fullest);
    const countOn = (axes: number[]): number =>
      elementCount(tile.box.filter((_, axis) => axes.includes(axis)).map(widthOf));
    if (!tile.folded && !tile.isPadding)
      hintElements(canvas.layerOf(), frame, countOn(down), countOn(across));
    const held = tile.folded ? [] : tile.holders.map(String);
    const pieces = shownShares.flatMap(({ place, shares }) =>
      held.includes(shares) ? pieceAtPlace(sharding.mesh, place) : [],
    );
    const { cells } = canvas.layerOf();
    cells.push({ ...frame, address: -1, element: cells.length, pieces, reading });
  }

  return {
    width: Math.ceil(left + sum(widths) + overhang),
    height: RULER + sum(heights) + 6,
    draw(canvas, x, y) {
      const { labels } = canvas.top;
      for (const { label, at } of leftRuler)
        labels.push({ ...label, x: x + left - 8, y: y + RULER + at - GAP / 2, anchor: "end" });
      let free = Infinity;
      for (const { label, at } of rulerOf(columns, widths).toReversed()) {
        if (at + textWidth(label) / 2 > free) continue;
        labels.push({ ...label, x: x + left + at - GAP / 2, y: y + RULER / 2 - 2, anchor: "middle" });
        free = at - textWidth(label) / 2 - 6;
      }
      for (const [rowPlace, row] of rows.entries())
        for (const [columnPlace, column] of columns.entries())
          drawTile(canvas, tileAt(sharding, [...down, ...across], row, column), {
            x: x + left + sum(widths.slice(0, columnPlace)),
            y: y + RULER + sum(heights.slice(0, rowPlace)),
            width: (widths[columnPlace] ?? 0) - GAP,
            height: (heights[rowPlace] ?? 0) - GAP,
          });
      if (sharding.shape.length > 2)
        canvas.note(`Down: axis ${down.join(", then ")}. Across: axis ${across}.`);
    },
  };
}
