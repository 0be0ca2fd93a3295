import type { BlockMap } from "../views/block-map";
import { foldedCellsView } from "../views/cells-view";
import type { DrawnTensor } from "../views/drawn-tensor";
import { lengthsOf, mapMargins, mapSize, mapView } from "../views/map-view";
import { inColumns, NO_PANEL, PANEL_GAP, type Panel, type Room, titleOf, underTitle } from "../views/panel";
import { tilesView } from "../views/tiles-view";
import { NARROW_BELOW, sideWidth, type TwoSides } from "../views/two-sides";
import type { DrawnPair } from "./drawn-pair";
import { mapsOfSide } from "./side-maps";

const SIDE_HEIGHT = { wide: 430, narrow: 340 };
const LEAST_TENSOR_HEIGHT = 120;
const MOST_IN_ONE_COLUMN = 3;

const LEAST_MAP_SIDE = 16;

/** The room of each tensor of a side, and how many of them lie side by side. */
function shareRoom(side: DrawnTensor[], width: number): Room & { columns: number } {
  const columns = side.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const height = width < NARROW_BELOW ? SIDE_HEIGHT.narrow : SIDE_HEIGHT.wide;
  return {
    columns,
    width: Math.floor((sideWidth(width) + PANEL_GAP.across) / columns) - PANEL_GAP.across,
    height: Math.max(Math.floor(height / Math.ceil(side.length / columns)), LEAST_TENSOR_HEIGHT),
  };
}

/** Gives each side half of the width, and each of its tensors an equal share of that. */
export function arrangeEvenly(
  { from, to }: Pick<DrawnPair, "from" | "to">,
  width: number,
  viewOf: (drawn: DrawnTensor, room: Room) => Panel,
): TwoSides {
  function panelOf(side: DrawnTensor[]): Panel {
    if (side.length === 0) return NO_PANEL;
    const room = shareRoom(side, width);
    return inColumns(
      side.map((drawn) => underTitle(titleOf(drawn, room.width), viewOf(drawn, room))),
      room.columns,
    );
  }
  return { from: panelOf(from), to: panelOf(to), isStacked: width < NARROW_BELOW };
}

/** The first cells of each tensor. */
export function arrangeFolded(pair: DrawnPair, width: number): TwoSides {
  return arrangeEvenly(pair, width, (drawn, room) => foldedCellsView(drawn, room));
}

/** The size of a map at the scale of the largest on its side, so that 128 rows are a quarter of 512. */
function sizeAmong(map: BlockMap, maps: BlockMap[], room: Room): Room {
  const margins = mapMargins(map);
  const inner = { width: room.width - margins.width, height: room.height - margins.height };
  const [rows, columns] = lengthsOf(map);
  const mostRows = Math.max(...maps.map((each) => lengthsOf(each)[0]));
  const mostColumns = Math.max(...maps.map((each) => lengthsOf(each)[1]));
  const largest = mapSize(
    maps.length > 1 ? { ...map, rowEdges: [0, mostRows], columnEdges: [0, mostColumns] } : map,
    inner,
  );
  return {
    width: Math.max(Math.round((largest.width * columns) / mostColumns), LEAST_MAP_SIDE),
    height: Math.max(Math.round((largest.height * rows) / mostRows), LEAST_MAP_SIDE),
  };
}

/** Both sides to scale, as maps of blocks and as tiles. Undefined when the pieces are too fine for that. */
export function arrangeToScale(pair: DrawnPair, width: number): TwoSides | undefined {
  const { from, to } = pair;
  const fromMaps = mapsOfSide(from, to, shareRoom(from, width));
  const toMaps = fromMaps && mapsOfSide(to, from, shareRoom(to, width));
  if (!fromMaps || !toMaps) return undefined;
  const maps = new Map([...fromMaps, ...toMaps]);
  const [first] = maps.values();
  if (!first) return undefined;
  const tilesAcross = new Set(first.owners[0]?.flat()).size;
  return arrangeEvenly(pair, width, (drawn, room) => {
    const map = maps.get(drawn);
    const beside = (from.includes(drawn) ? from : to).flatMap((each) => maps.get(each) ?? []);
    if (map) return mapView(drawn, map, sizeAmong(map, beside, room));
    return drawn.partition?.kind === "position"
      ? tilesView(drawn, drawn.partition, room, tilesAcross)
      : NO_PANEL;
  });
}
