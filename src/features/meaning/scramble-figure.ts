import type { Axis } from "../../core/axes/axis";
import { chain, type MappedTensor } from "../../core/moves/mapped-tensor";
import { reshape } from "../../core/moves/reshape";
import { permute } from "../../core/moves/views";
import { positionPartition } from "../../core/partitions/partition";
import { layoutPair } from "../../figure/pair/layout-pair";
import type { PairTensor } from "../../figure/pair/pair-subject";
import type { DrawAs } from "../../figure/scene";
import type { Trace } from "../../snippet/trace";
import { findingOnScramble } from "../notes/kinds/scrambled";
import type { FigureKind } from "../screen/figure-kind";
import type { Figure } from "../screen/types";
import { tensorName } from "../steps/list-steps";
import { hasAssumedValues } from "./assumed-values";
import { type IntendedOrder, intendedOrder } from "./intended-order";
import { type Scramble, scramblesIn } from "./scrambles";

/** What a scrambled reshape gives, beside what its names promise. */
export const scrambleFigure: FigureKind = (trace, view) => {
  const [scramble] = scramblesIn(trace);
  const order = scramble && intendedOrder(scramble);
  if (!order || !scramble.node.span) return [];
  return [
    {
      id: "scrambled",
      label: "Scrambled reshape",
      span: scramble.node.span,
      precedence: "leading",
      source: scramble.input,
      draw: (width) => drawScramble(trace, scramble, order, width, view.draw),
    },
  ];
};

function drawScramble(
  trace: Trace,
  scramble: Scramble,
  { given, promised }: IntendedOrder,
  width: number,
  drawAs: DrawAs | undefined,
): Figure {
  const { node, input, axes } = scramble;
  const shape = axes.map(({ length }) => length);
  const result = (name: string, { tensor, maps }: MappedTensor, own: Axis[]): PairTensor => ({
    name,
    operation: node.operation,
    node: { tensor, axes: own, inputs: maps.map((map) => ({ node: input, map })) },
  });
  const reordered = chain(
    reshape(
      input.tensor,
      given.map(({ length }) => length),
    ),
    (apart) =>
      permute(
        apart,
        promised.map((share) => given.indexOf(share)),
      ),
    (ordered) => reshape(ordered, shape),
  );
  const meant = result("what the names promise", reordered, axes);
  // The shortest axis that gets other elements needs the fewest colours.
  const moved = promised.filter((share, place) => share !== given[place]).map(({ term }) => term.axis);
  const [axis = 0] = moved.sort((one, other) => (shape[one] ?? 0) - (shape[other] ?? 0));
  const scene = layoutPair(
    {
      from: [{ name: tensorName(trace, input), node: input }],
      to: [result("what the code gives", reshape(input.tensor, shape), axes), meant],
      colouring: { by: "partition", node: meant.node, partition: positionPartition(shape, [axis]) },
      keepsValues: true,
      pieceName: (piece) =>
        axes[axis]?.name ? `${axes[axis]?.name} = ${piece}` : `[${":, ".repeat(axis)}${piece}]`,
    },
    width,
    drawAs,
  );
  const { leads, brief = "" } = findingOnScramble(trace, scramble);
  return {
    verdict: { tone: "warning", headline: leads?.headline ?? tensorName(trace, node), detail: brief },
    scene,
    provenance: "Followed element by element, through the reshape as it is written and as its names read.",
    assumed: hasAssumedValues(trace),
    pieceCount: 0,
  };
}
