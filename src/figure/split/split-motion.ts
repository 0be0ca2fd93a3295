import { clamp } from "../../core/clamp";
import { formatSlice } from "../../core/partitions/cuts";
import { formatShape, plural } from "../../core/words";
import { namedShape } from "../caption";
import { fillOf } from "../looks";
import type { Mover, Rectangle, Scene, SceneCell, SceneMotion } from "../scene";
import type { PreparedSplit } from "./prepared-split";

/** More pieces than this all move in one step. */
const MOST_STEPS = 8;

/** The stops of a split, one for the input and one for each piece, and the stop at which a piece arrives. */
export function splitStops(
  split: PreparedSplit,
  shown: number[],
): Pick<SceneMotion, "stops"> & { stopOf(piece: number): number } {
  const { name, input, axes, pieces } = split;
  const start = { label: name, description: `${name} ${namedShape(input.shape, axes)}` };
  if (!pieces || shown.length > MOST_STEPS) {
    return {
      stops: [start, { label: "pieces", description: plural(pieces?.length ?? 0, "piece") }],
      stopOf: () => 1,
    };
  }
  const arrivals = shown.map((piece) => {
    const [label, shape] = [split.pieceName(piece), formatShape(pieces.at(piece)?.shape ?? [])];
    return {
      label,
      description: `${label} ${shape} takes ${formatSlice(pieces.cuts.at(piece))} of axis ${pieces.axis}`,
    };
  });
  return { stops: [start, ...arrivals], stopOf: (piece) => shown.indexOf(piece) + 1 };
}

function placeOf({ x, y, width, height }: SceneCell): Rectangle {
  return { x, y, width, height };
}

/** The cells go from the input to their pieces. Where the input is not drawn, they start on its to-scale bar. */
export function splitMotion(
  split: PreparedSplit,
  shown: number[],
  { layers, bar }: Pick<Scene, "layers" | "bar">,
): SceneMotion | undefined {
  const inInput = new Map(
    layers.flatMap(({ piece, cells }) => (piece ? [] : cells)).map((cell) => [cell.element, cell]),
  );
  function startOf({ element, position = 0, width, height }: SceneCell): Rectangle | undefined {
    const cell = inInput.get(element);
    if (cell || !bar) return cell && placeOf(cell);
    const centre = bar.x + ((position + 0.5) / bar.stop) * bar.width;
    const x = clamp(centre - width / 2, bar.x, bar.x + bar.width - width);
    return { x, y: bar.y + bar.height - height, width, height };
  }
  const { stops, stopOf } = splitStops(split, shown);
  const movers = layers.flatMap(({ piece, cells }) =>
    cells.flatMap((cell): Mover[] => {
      const start = piece && startOf(cell);
      if (!piece || !start) return [];
      return [
        {
          fill: fillOf(piece.index),
          text: cell.text,
          places: [...Array(stopOf(piece.index)).fill(start), placeOf(cell)],
        },
      ];
    }),
  );
  return movers.length > 0 ? { stops, movers } : undefined;
}
