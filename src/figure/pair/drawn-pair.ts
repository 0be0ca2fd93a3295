import { partitionOn } from "../../core/partitions/colouring";
import { routeBetween } from "../../core/partitions/route";
import { unravel } from "../../core/tensor/shape";
import { charactersNeeded } from "../cell-text";
import { type DrawnPlane, type DrawnTensor, subscript } from "../views/drawn-tensor";
import { lastPlane, matchingPlane, tiledPlane } from "../views/plane";
import { followElements, shortName, showsNumbers } from "./follow-elements";
import type { PairSubject, PairTensor } from "./pair-subject";

/** A subject's tensors, each with its partition, its plane and what its cells say. */
export interface DrawnPair {
  from: DrawnTensor[];
  to: DrawnTensor[];
  /** The plane in which a tensor between the two sides is best drawn. */
  planeOf(tensor: PairTensor): DrawnPlane;
}

function pieceNamer({
  from,
  to,
  through = [],
  colouring,
  pieceName,
}: PairSubject): DrawnTensor["pieceNames"] {
  if (pieceName) return (piece) => [shortName(pieceName(piece)), String(piece)];
  const nameOf = (node: unknown): string =>
    shortName([...from, ...to, ...through].find((each) => each.node === node)?.name ?? "");
  if (colouring?.by === "tensor") return (piece) => [nameOf(colouring.nodes[piece]), String(piece)];
  if (colouring?.partition.kind !== "position") return (piece) => [`[${piece}]`, String(piece)];
  const { axes } = colouring.partition;
  const { shape } = colouring.node.tensor;
  const lengths = axes.map((axis) => shape[axis] ?? 1);
  const name = nameOf(colouring.node);
  const known = new Map<number, string[]>();
  function namesOf(piece: number): string[] {
    const positions = unravel(piece, lengths);
    const index = subscript(shape.map((_, axis) => positions[axes.indexOf(axis)] ?? ":"));
    const names = [name + index, index, positions.join()];
    known.set(piece, names);
    return names;
  }
  return (piece) => known.get(piece) ?? namesOf(piece);
}

export function drawnPairOf(subject: PairSubject): DrawnPair {
  const { colouring } = subject;
  const facts = followElements(subject);
  const pieceNames = pieceNamer(subject);
  const largest = Math.max(...subject.from.map(({ node }) => node.tensor.size));
  const characters = showsNumbers(subject)
    ? String(largest - 1).length
    : Math.max(...[...subject.from, ...subject.to].map(({ node }) => charactersNeeded(node.tensor)));

  function drawnSide(side: "from" | "to"): DrawnTensor[] {
    return facts[side].flatMap((factsAt, place) => {
      const { name, node, isPlain } = subject[side][place] ?? {};
      if (name === undefined || !node) return [];
      const { shape } = node.tensor;
      const partition = colouring && !isPlain ? partitionOn(node, colouring) : undefined;
      const plane = (partition && tiledPlane(shape, partition)) ?? lastPlane(shape);
      return {
        name: shortName(name),
        shape,
        axes: node.axes,
        partition,
        plane,
        characters,
        factsAt,
        pieceNames,
      };
    });
  }
  const sides = { from: drawnSide("from"), to: drawnSide("to") };

  // A tensor that is tiled on an unusual plane, such as an NHWC image, sets the plane of all the others.
  const nodes = [...subject.from, ...subject.to].map(({ node }) => node);
  const all = [...sides.from, ...sides.to];
  const leading = all.findIndex(({ shape, plane }) => plane.rows !== lastPlane(shape).rows);
  function planeOf({ node }: Pick<PairTensor, "node">): DrawnPlane {
    const { shape } = node.tensor;
    const [leader, leaderNode] = [all[leading], nodes[leading]];
    if (!leader || !leaderNode) return lastPlane(shape);
    const own = colouring?.by === "partition" && colouring.node === node ? colouring.partition : undefined;
    const pieceAxes = own?.kind === "position" ? own.axes : [];
    return matchingPlane(shape, routeBetween(node, leaderNode), leader.plane, pieceAxes) ?? lastPlane(shape);
  }
  for (const [place, node] of nodes.entries()) {
    const drawn = all[place];
    if (drawn && leading >= 0 && place !== leading) drawn.plane = planeOf({ node });
  }
  return { ...sides, planeOf };
}
