import { edgesAlong } from "../../core/partitions/edges";
import { sameShape } from "../../core/tensor/shape";
import { type BlockMap, findBlockMap } from "../views/block-map";
import type { DrawnPlane, DrawnTensor } from "../views/drawn-tensor";
import type { Room } from "../views/panel";
import { originOf, tellingPlane } from "../views/plane";

/** A map has at most one block for this many pixels of its room. */
const BLOCK_PITCH = 8;

/** Up to this many pieces can be told apart where they take turns along an axis. */
const MOST_INTERLEAVED = 32;
/** The lengths to try for the start of such an axis, with at most `MOST_STRIPES` stripes in it. */
const START_LENGTHS = [6144, 1536, 384, 96, 24];
const MOST_STRIPES = 32;

type MostBlocks = Record<keyof DrawnPlane, number>;

/** The shape of as much of a tensor, from its first corner, as has few enough stripes to draw. */
function startOf({ shape, partition }: DrawnTensor, plane: DrawnPlane, most: MostBlocks): number[] {
  if (!partition || partition.count > MOST_INTERLEAVED) return shape;
  const through = originOf(shape, partition);
  return shape.map((whole, axis) => {
    if (axis !== plane.rows && axis !== plane.columns) return whole;
    const stripes = axis === plane.rows ? most.rows : most.columns;
    const fits = (length: number, limit: number): boolean =>
      edgesAlong(partition, { axis, length, through }, limit) !== undefined;
    if (fits(whole, stripes)) return whole;
    const limit = Math.min(stripes, MOST_STRIPES);
    return START_LENGTHS.find((length) => length < whole && fits(length, limit)) ?? Math.min(limit, whole);
  });
}

/**
 * The tensor whose plane and extent another is drawn in. The sources of a join are each in one piece, so they take
 * the plane of the whole. Two arrangements of one shape take that of the first, so that they can be compared.
 */
function guideFor(
  drawn: DrawnTensor,
  [first = drawn, second]: DrawnTensor[],
  [opposite]: DrawnTensor[],
): DrawnTensor {
  if (!second) return drawn;
  const isArrangement =
    sameShape(first.shape, drawn.shape) &&
    first.partition?.kind === "traced" &&
    second.partition?.kind === "position";
  if (isArrangement) return first;
  return opposite?.shape.length === drawn.shape.length ? opposite : drawn;
}

/**
 * A map of blocks for each tensor of a side, apart from a lone one whose own positions are the pieces.
 * Undefined when one cannot be drawn so.
 */
export function mapsOfSide(
  side: DrawnTensor[],
  opposite: DrawnTensor[],
  room: Room,
): Map<DrawnTensor, BlockMap> | undefined {
  const most = { rows: Math.floor(room.height / BLOCK_PITCH), columns: Math.floor(room.width / BLOCK_PITCH) };
  const maps = new Map<DrawnTensor, BlockMap>();
  for (const drawn of side) {
    const { shape, partition } = drawn;
    const guide = guideFor(drawn, side, opposite);
    const isCompared = guide !== drawn && side.includes(guide);
    if (partition?.kind === "position" && !isCompared) continue;
    if (!partition || !guide.partition || shape.includes(0) || shape.length === 0) return undefined;
    const plane = tellingPlane(guide.shape, guide.partition);
    const map = findBlockMap(startOf(isCompared ? guide : drawn, plane, most), partition, plane, most);
    if (!map) return undefined;
    maps.set(drawn, map);
  }
  return maps;
}
