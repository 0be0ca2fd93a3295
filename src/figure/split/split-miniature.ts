import { sum } from "../../core/lists";
import { widthOf } from "../../core/partitions/cuts";
import { addBox, emptyLayer, fillOf, LOOKS } from "../looks";
import type { Look, SceneLayer } from "../scene";
import { hintElements } from "../views/block-cell";
import type { SplitSubject } from "./split-subject";

const SIZE = { width: 150, height: 76 };
const MOST_PIECES = 40;
const GAP = { most: 7, shareOfPitch: 0.25 };
/** So that an empty or very thin piece still shows. */
const LEAST_SHARE = 0.03;
/** The size of the pieces across the cut axis. */
const BREADTH = { ofRows: 105, ofVector: 30 };

/** A piece, a piece that was never made, or what a refused call leaves over. */
interface Block {
  width: number;
  look: Look;
}

function blocksOf({ input, partition, pieces, expected = 0 }: SplitSubject): Block[] | undefined {
  if (!partition || partition.count > MOST_PIECES || (pieces && !partition.cuts.tiles)) return undefined;
  const { cuts, axis, count } = partition;
  const blocks = Array.from({ length: count }, (_, index): Block => {
    const width = widthOf(cuts.at(index));
    return { width, look: width > 0 ? { fill: fillOf(index) } : LOOKS.neverMade };
  });
  const leftOver = (input.shape[axis] ?? 0) - sum(blocks.map(({ width }) => width));
  if (leftOver > 0) return [...blocks, { width: leftOver, look: LOOKS.leftOver }];
  return expected > count ? [...blocks, { width: blocks[0]?.width ?? 1, look: LOOKS.neverMade }] : blocks;
}

/** A split as one block for each piece, to scale, with no words. Undefined when its pieces are not such a row. */
export function splitMiniature(subject: SplitSubject): SceneLayer | undefined {
  const blocks = blocksOf(subject);
  if (!blocks) return undefined;
  const { shape } = subject.input;
  const isDown = shape.length === 2 && subject.axis === 0;
  const otherLength = shape.at(isDown ? -1 : -2) ?? 1;
  const room = isDown ? SIZE.height : SIZE.width;
  const columnHeight = shape.length > 1 ? SIZE.height : BREADTH.ofVector;
  const breadth = isDown ? BREADTH.ofRows : columnHeight;
  const gap = Math.min((room / blocks.length) * GAP.shareOfPitch, GAP.most);
  const least = sum(blocks.map(({ width }) => width)) * LEAST_SHARE;
  const weights = blocks.map(({ width }) => Math.max(width, least));
  const pitch = (room - gap * (blocks.length - 1)) / sum(weights);
  const layer = emptyLayer();
  const lines = emptyLayer();
  let offset = 0;
  for (const [place, { width, look }] of blocks.entries()) {
    const size = (weights[place] ?? 0) * pitch;
    const box = isDown
      ? { x: 0, y: offset, width: breadth, height: size }
      : { x: offset, y: 0, width: size, height: breadth };
    addBox(layer, look, box, 3);
    if (!look.stroke) hintElements(lines, box, isDown ? width : otherLength, isDown ? otherLength : width);
    offset += size + gap;
  }
  layer.paths.push(...lines.paths.map((path) => ({ ...path, strokeWidth: 1.25 })));
  return layer;
}
