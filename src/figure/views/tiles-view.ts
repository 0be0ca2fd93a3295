import { clamp } from "../../core/clamp";
import type { PositionPartition } from "../../core/partitions/partition";
import { formatCount, formatShape } from "../../core/words";
import { mutedLabel, shorten } from "../labels";
import { addDots } from "../looks";
import { blockCell, hintElements, nameBox } from "./block-cell";
import { type DrawnTensor, lengthOf } from "./drawn-tensor";
import type { Panel, Room } from "./panel";
import { RULER_HEIGHT } from "./sheet";

const LEAST_TILE = { width: 22, height: 18 };
/** Tiles that keep the rows they were cut from may be too small for a name. */
const LEAST_TILE_IN_PLACE = { width: 9, height: 9 };
const MOST_TILE = 150;
const BAR = { least: 16, most: 40 };
const MOST_TILES = 512;
const MOST_ASPECT = 2.5;

/** The rows and columns of one piece: its plane, or one row when it has a single long axis. */
function pieceSides(drawn: DrawnTensor, partition: PositionPartition): [rows: number, columns: number] {
  const isInside = (axis: number): boolean => !partition.axes.includes(axis) && lengthOf(drawn, axis) > 1;
  const plane = [drawn.plane.rows, drawn.plane.columns].filter(isInside);
  const axes = plane.length === 2 ? plane : [...drawn.shape.keys()].filter(isInside);
  return [lengthOf(drawn, axes.at(-2) ?? -1), lengthOf(drawn, axes.at(-1) ?? -1)];
}

interface TileTable extends Room {
  columns: number;
  /** How many tiles it has room for. */
  places: number;
}

/** The pitch of the tiles and how many lie side by side: as large as they can be, with all in view if possible. */
function tableOf(count: number, aspect: number, room: Room, preferred: number): TileTable {
  const withColumns = (columns: number, least = LEAST_TILE): TileTable => {
    const most = Math.min(room.width / columns / aspect, MOST_TILE / Math.max(aspect, 1));
    const fitting = Math.min(most, room.height / Math.ceil(count / columns));
    const height = Math.floor(Math.max(fitting, least.height, least.width / aspect));
    return {
      columns,
      width: Math.floor(height * aspect),
      height,
      places: columns * Math.floor(room.height / height),
    };
  };
  const mostColumns = (least: Room): number =>
    Math.max(Math.floor(room.width / Math.max(least.width, least.height * aspect)), 1);
  if (preferred > 1 && preferred < count && preferred <= mostColumns(LEAST_TILE_IN_PLACE))
    return withColumns(preferred, LEAST_TILE_IN_PLACE);
  const tables = Array.from({ length: Math.min(count, mostColumns(LEAST_TILE)) }, (_, place) =>
    withColumns(place + 1),
  );
  const shown = ({ places }: TileTable): number => Math.min(places, count);
  return (
    tables.sort((first, second) => shown(second) - shown(first) || second.height - first.height)[0] ??
    withColumns(1)
  );
}

function barsOf(count: number, room: Room): TileTable {
  const height = Math.floor(clamp(room.height / count, BAR.least, BAR.most));
  return { columns: 1, width: room.width, height, places: Math.floor(room.height / height) };
}

/**
 * A large tensor whose own positions are the pieces, as one tile for each: the 64 windows of `(64, 7, 7, 96)`.
 * `preferredColumns` is how many lay side by side before they were cut out.
 */
export function tilesView(
  drawn: DrawnTensor,
  partition: PositionPartition,
  room: Room,
  preferredColumns: number,
): Panel {
  const { count } = partition;
  const [rows, columns] = pieceSides(drawn, partition);
  const inner = { width: room.width, height: room.height - RULER_HEIGHT - 2 };
  const aspect = clamp(columns / rows, 1 / MOST_ASPECT, MOST_ASPECT);
  const table = rows === 1 ? barsOf(count, inner) : tableOf(count, aspect, inner, preferredColumns);
  const places = Math.min(Math.max(table.places, 3), count, MOST_TILES);
  const gap = clamp(Math.round(table.height / 7), 2, 10);
  const shape = formatShape(drawn.shape.filter((_, axis) => !partition.axes.includes(axis)));
  return {
    width: table.columns * table.width,
    height: RULER_HEIGHT + 2 + Math.ceil(places / table.columns) * table.height,
    draw(canvas, left, top) {
      const heading = shorten(mutedLabel(`${formatCount(count)} × ${shape}`), room.width);
      canvas.top.labels.push({ ...heading, x: left, y: top + RULER_HEIGHT / 2, anchor: "start" });
      for (let place = 0; place < places; place++) {
        const x = left + (place % table.columns) * table.width;
        const y = top + RULER_HEIGHT + 3 + Math.floor(place / table.columns) * table.height;
        const box = { x, y, width: table.width - gap, height: table.height - gap };
        if (places < count && place === places - 2) {
          addDots(canvas.top, x + box.width / 2, y + box.height / 2, table.columns === 1);
          continue;
        }
        const piece = place === places - 1 ? count - 1 : place;
        const names = drawn.pieceNames(piece);
        const layer = canvas.paint(box, [piece], false, 3);
        hintElements(layer, box, rows, columns);
        const text = nameBox(layer, box, drawn, piece);
        canvas.addCell(layer, blockCell(canvas, box, [piece], `${names[0]} has shape ${shape}`, text), piece);
      }
    },
  };
}
