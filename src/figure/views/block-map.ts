import { asEdges, edgesAlong, MOST_SCANNED, sameOwners } from "../../core/partitions/edges";
import type { Partition } from "../../core/partitions/partition";
import { type DrawnPlane, indexOnPlane, lengthOf } from "./drawn-tensor";
import { originOf } from "./plane";

/** One plane of a large tensor, as a table of blocks in each of which all elements have the same owners. */
export interface BlockMap {
  plane: DrawnPlane;
  /** An element of the plane, which gives its position on the other axes. */
  origin: readonly number[];
  /** Where the blocks begin and end, from 0 to the length of the axis. */
  rowEdges: number[];
  columnEdges: number[];
  /** By row and column. */
  owners: number[][][];
  /** An axis was too long to look at in every position. */
  isSampled: boolean;
}

const MOST_BLOCKS = 1100;

/** How often the edges are looked for along further lines before the plane counts as no table of blocks. */
const MOST_ROUNDS = 6;

/** The start and stop of each stretch between edges. */
export function stretchesOf(edges: number[]): [start: number, stop: number][] {
  return edges.slice(1).map((stop, place) => [edges[place] ?? 0, stop]);
}

/**
 * Finds the blocks of a plane from the edges along one row and one column, and checks each block at its far corner.
 * Undefined when there are more than `most` of them on an axis, or when the pieces are not blocks, as in a staircase.
 */
export function findBlockMap(
  shape: number[],
  partition: Partition,
  plane: DrawnPlane,
  most: { rows: number; columns: number },
): BlockMap | undefined {
  const origin = originOf(shape, partition);
  const at = (row: number, column: number): number[] => indexOnPlane(origin, plane, row, column);
  // The shape may be only the start of the tensor, with landmarks beyond it.
  const landmarks = (partition.kind === "traced" ? partition.landmarks : [])
    .map((mark) => at(mark[plane.rows] ?? 0, mark[plane.columns] ?? 0))
    .filter((index) => index.every((position, axis) => position < (shape[axis] ?? 0)));

  function edgesThrough(elements: (readonly number[])[], side: keyof DrawnPlane): number[] | undefined {
    const axis = plane[side];
    const length = lengthOf({ shape }, axis);
    const found =
      axis < 0 ? [] : elements.map((through) => edgesAlong(partition, { axis, length, through }, most[side]));
    const edges = asEdges(
      found.flatMap((each) => each ?? []),
      length,
    );
    return found.includes(undefined) || edges.length - 1 > most[side] ? undefined : edges;
  }

  const crossings = [origin];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [rowEdges, columnEdges] = [edgesThrough(crossings, "rows"), edgesThrough(crossings, "columns")];
    if (!rowEdges || !columnEdges || (rowEdges.length - 1) * (columnEdges.length - 1) > MOST_BLOCKS)
      return undefined;
    const [rows, columns] = [stretchesOf(rowEdges), stretchesOf(columnEdges)];
    const owners = rows.map(([top]) => columns.map(([left]) => partition.ownersAt(at(top, left))));
    const blockOf = (edges: number[], position = 0): number =>
      edges.findLastIndex((edge) => edge <= position);
    const farCorners = rows.flatMap(([, bottom]) => columns.map(([, right]) => at(bottom - 1, right - 1)));
    const stray = [...landmarks, ...farCorners].find((index) => {
      const expected =
        owners[blockOf(rowEdges, index[plane.rows])]?.[blockOf(columnEdges, index[plane.columns])];
      return !sameOwners(partition.ownersAt(index), expected ?? []);
    });
    if (!stray) {
      const isLong = [plane.rows, plane.columns].some((axis) => lengthOf({ shape }, axis) > MOST_SCANNED);
      return {
        plane,
        origin,
        rowEdges,
        columnEdges,
        owners,
        isSampled: isLong && partition.kind === "traced",
      };
    }
    const top = rowEdges[blockOf(rowEdges, stray[plane.rows])] ?? 0;
    crossings.push(stray, at(top, columnEdges[blockOf(columnEdges, stray[plane.columns])] ?? 0));
  }
  return undefined;
}
