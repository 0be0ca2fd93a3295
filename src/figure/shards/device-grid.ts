// The devices, laid out as their mesh where that fits and in reading order where it does not.

import { sum } from "../../core/lists";
import { balanceOf } from "../../core/sharding/balance";
import { deviceCount, meshAxisName, placeOfPiece } from "../../core/sharding/mesh";
import { type Sharding, sizesAlong } from "../../core/sharding/sharding";
import { elementCount, ravel, unravel } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { mutedLabel, shorten, widest } from "../labels";
import { addDots } from "../looks";
import type { Slot } from "../slots";
import type { Panel } from "../views/panel";
import { foldedSlots } from "./bands";
import { type DeviceCard, deviceCard } from "./device-card";
import { planeOf } from "./owner-tiles";
import { MOST_DEVICES, type ShardSubject } from "./shard-subject";

const GAP = 7;
const HEADING = 20;
const FOLD = 22;
const MOST_CARD_WIDTH = 230;

export interface DeviceGrid extends Panel {
  /** The places of the devices that are drawn. */
  shown: number[];
}

/** Rows of places. Where there is no place, devices are folded away. */
interface DeviceTable {
  rows: (number | undefined)[][];
  rowHeads: string[];
  columnHeads: string[];
}

/** The mesh axes that run across: those that cut the tensor across, so that the two pictures look alike. */
function axesAcross(sharding: Sharding): number[] {
  const { sizes } = sharding.mesh;
  const cutting = planeOf(sharding).across.flatMap((axis) => sharding.cutBy[axis] ?? []);
  const mirrors = cutting.length > 0 && cutting.length < sharding.cutBy.flat().length;
  return mirrors ? cutting : [sizes.indexOf(Math.min(...sizes))];
}

function meshTable(sharding: Sharding): DeviceTable {
  const { mesh } = sharding;
  const across = axesAcross(sharding);
  const down = [...mesh.sizes.keys()].filter((axis) => !across.includes(axis));
  const isFolded = deviceCount(mesh) > MOST_DEVICES;
  const slotsAlong = (axes: number[], kept: number): Slot[] =>
    foldedSlots(elementCount(sizesAlong(mesh, axes)), isFolded ? 2 * kept + 1 : Infinity, kept);
  const positionOf = (axes: number[], { first }: Slot): number[] => unravel(first, sizesAlong(mesh, axes));
  const headOf = (axes: number[], slot: Slot): string =>
    slot.count > 1
      ? ""
      : positionOf(axes, slot)
          .map((along, level) => `${meshAxisName(mesh, axes[level] ?? 0)} ${along}`)
          .join(", ");
  const placeAt = (row: Slot, column: Slot): number => {
    const along = [...positionOf(down, row), ...positionOf(across, column)];
    return ravel(
      mesh.sizes.map((_, axis) => along[[...down, ...across].indexOf(axis)] ?? 0),
      mesh.sizes,
    );
  };
  const [rows, columns] = [slotsAlong(down, 2), slotsAlong(across, 1)];
  return {
    rows: rows.map((row) =>
      columns.map((column) => (row.count * column.count > 1 ? undefined : placeAt(row, column))),
    ),
    rowHeads: rows.map((row) => headOf(down, row)),
    columnHeads: columns.map((column) => headOf(across, column)),
  };
}

/** In device order. Of a large mesh, the first rows and the last. */
function flowTable(listed: number[][], columns: number): DeviceTable {
  const rows = listed.flatMap((places, run) => [
    ...(run > 0 ? [[undefined]] : []),
    ...Array.from({ length: Math.ceil(places.length / columns) }, (_, row) =>
      places.slice(row * columns, (row + 1) * columns),
    ),
  ]);
  return { rows, rowHeads: [], columnHeads: [] };
}

function listedPlaces({ mesh }: Sharding): number[][] {
  const count = deviceCount(mesh);
  const run = (first: number, length: number): number[] =>
    Array.from({ length }, (_, piece) => placeOfPiece(mesh, first + piece));
  return count > MOST_DEVICES ? [run(0, 4), run(count - 4, 4)] : [run(0, count)];
}

function tablePanel(
  table: DeviceTable,
  cardAt: (place: number) => DeviceCard,
  room: number,
  total: number,
): DeviceGrid {
  const { rows, rowHeads, columnHeads } = table;
  const shown = rows.flat().filter((place) => place !== undefined);
  const left = rowHeads.length > 0 ? Math.ceil(widest(rowHeads.map((head) => mutedLabel(head)))) + GAP : 0;
  const top = columnHeads.length > 0 ? HEADING : 0;
  const [firstRow = []] = rows;
  const folds = firstRow.filter((place) => place === undefined).length;
  const spare = Math.floor((room - left - folds * FOLD + GAP) / (firstRow.length - folds));
  const pitch = Math.max(
    ...shown.map((place) => cardAt(place).width + GAP),
    Math.min(spare, MOST_CARD_WIDTH),
  );
  const widths = firstRow.map((place) => (place === undefined ? FOLD : pitch));
  const heights = rows.map((row) =>
    Math.max(...row.map((place) => (place === undefined ? FOLD : cardAt(place).height + GAP))),
  );
  return {
    shown,
    width: left + sum(widths) - GAP,
    height: top + sum(heights) - GAP,
    draw(canvas, x, y) {
      for (const [rowPlace, row] of rows.entries())
        for (const [column, place] of row.entries()) {
          const frame = {
            x: x + left + sum(widths.slice(0, column)),
            y: y + top + sum(heights.slice(0, rowPlace)),
            width: (widths[column] ?? 0) - GAP,
            height: (heights[rowPlace] ?? 0) - GAP,
          };
          const centre = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
          if (place === undefined) addDots(canvas.top, centre.x, centre.y, widths[column] !== FOLD);
          else cardAt(place).draw(canvas, frame);
          const rowHead = column === 0 && rowHeads[rowPlace];
          const columnHead = rowPlace === 0 && columnHeads[column];
          if (rowHead) canvas.top.labels.push({ ...mutedLabel(rowHead), x, y: centre.y, anchor: "start" });
          if (columnHead)
            canvas.top.labels.push({
              ...shorten(mutedLabel(columnHead), frame.width),
              x: centre.x,
              y: y + HEADING / 2 - 2,
              anchor: "middle",
            });
        }
      if (shown.length < total) canvas.note(`${formatCount(total - shown.length)} more are folded away.`);
    },
  };
}

export function deviceGrid(subject: ShardSubject, room: number, hasMaps: boolean): DeviceGrid {
  const { sharding } = subject;
  const { fullest } = balanceOf(sharding);
  const cards = new Map<number, DeviceCard>();
  const cardAt = (place: number): DeviceCard => {
    // Two cards fit side by side, even on a phone.
    const card = cards.get(place) ?? deviceCard(subject, place, fullest, hasMaps, (room - GAP) / 2);
    cards.set(place, card);
    return card;
  };
  const total = deviceCount(sharding.mesh);
  const asMesh = sharding.mesh.sizes.length > 1 && tablePanel(meshTable(sharding), cardAt, room, total);
  if (asMesh && asMesh.width <= room) return asMesh;
  const listed = listedPlaces(sharding);
  const pitch = Math.max(...listed.flat().map((place) => cardAt(place).width + GAP));
  const fitting = Math.max(Math.floor((room + GAP) / pitch), 1);
  // Devices mostly come in powers of two, so such rows come out full.
  return tablePanel(flowTable(listed, 2 ** Math.floor(Math.log2(fitting))), cardAt, room, total);
}
