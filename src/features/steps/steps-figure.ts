import { type Colouring, partitionOn } from "../../core/partitions/colouring";
import { lineAt } from "../../core/span";
import { sameShape } from "../../core/tensor/shape";
import { layoutPair } from "../../figure/pair/layout-pair";
import type { PairTensor } from "../../figure/pair/pair-subject";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { FigureKind } from "../screen/figure-kind";
import type { Figure, View } from "../screen/types";
import { withAssumedValues } from "../verdict/verdict";
import { chooseSteps, type StepPair } from "./choose-steps";
import { type ColourChoice, colouringOf, colourOptions, defaultColour, readColour } from "./colour-steps";
import { type Cutting, findCutting } from "./cutting";
import { cutOff, originsOf, stepsBetween } from "./lineage";
import { stepNumbers, tensorName } from "./list-steps";
import { probeIndices } from "./probes";
import { stepsVerdict } from "./steps-verdict";

/** Play stops at no more than this many steps between the two sides. */
const MOST_STOPS = 6;

/** A pair of steps with its colours, which the picture and the strip share. */
export interface ColouredSteps {
  pair: StepPair;
  cutting: Cutting | undefined;
  choice: ColourChoice;
  colouring: Colouring | undefined;
  /** The node that stands for a tensor in `colouring`. */
  traced(node: TensorNode): TensorNode;
  /** A step that computes cuts it off from the colours, which is not the same as being in no piece. */
  isPlain(node: TensorNode): boolean;
}

/** Beside another recipe, a tensor keeps the colours of the pieces that it cuts from their common source. */
function ownCutting({ to, steps }: StepPair): Cutting | undefined {
  const from = steps.length === 0 ? originsOf(to) : [];
  return findCutting({ from, to, steps: stepsBetween(from, to) });
}

export function colourSteps(pair: StepPair, view: View): ColouredSteps {
  const cutting = findCutting(pair);
  const choice = readColour(pair, view.colour) ?? defaultColour(pair, cutting ?? ownCutting(pair));
  const traced = pair.from.length > 1 ? cutOff(pair.from, pair.steps) : (node: TensorNode) => node;
  const colouring = colouringOf(pair, choice, traced);
  const origins = originsOf(("side" in choice && choice.side === "from" && pair.from[0]) || pair.to);
  function isPlain(node: TensorNode): boolean {
    if (!colouring || originsOf(node).some((origin) => origins.includes(origin))) return false;
    const partition = partitionOn(traced(node), colouring);
    const { shape, size } = node.tensor;
    return size > 0 && probeIndices(shape).every((index) => partition.ownersAt(index).length === 0);
  }
  return { pair, cutting, choice, traced, colouring, isPlain };
}

/** The steps that a view draws: always in a snippet with no split, and else once one is chosen. */
export function stepsInView(trace: Trace, view: View): StepPair | undefined {
  return trace.sites.length === 0 || view.from || view.to ? chooseSteps(trace, view) : undefined;
}

export function drawSteps(trace: Trace, pair: StepPair, view: View, width: number): Figure {
  const { from, to, steps } = pair;
  const { cutting, choice, colouring, traced, isPlain } = colourSteps(pair, view);
  const nameOf = (node: TensorNode): string => tensorName(trace, node);
  const drawn = (node: TensorNode): PairTensor => ({
    name: nameOf(node),
    operation: node.operation,
    node: traced(node),
    isPlain: isPlain(node),
  });
  // Play goes through the steps that hold every element on its way, which the parts of a join do not.
  const joinsAt = steps.findLastIndex(({ inputs }) => inputs.length > 1);
  const through = steps.slice(Math.max(joinsAt, 0), -1).slice(-MOST_STOPS);
  const scene = layoutPair(
    {
      from: (from.length > 0 ? from : [to]).map(drawn),
      to: from.length > 0 ? [drawn(to)] : [],
      through: through.map(drawn),
      colouring,
      keepsValues: steps.every(({ moves }) => moves),
      pieceName: "parts" in choice ? (piece) => nameOf(choice.parts[piece] ?? to) : undefined,
    },
    width,
    view.draw,
  );
  const assumed = trace.needs.length > 0;
  const verdict = stepsVerdict(trace, pair, cutting);
  if (trace.unfollowedEnd && !view.to) {
    const line = lineAt(trace.source, trace.unfollowedEnd.from);
    verdict.tone = "question";
    verdict.detail = `Line ${line} could not be followed, so this is the last tensor before it. ${trace.unfollowedReason ?? verdict.detail}`;
  }
  const numbers = stepNumbers(trace);
  const numberOf = (node: TensorNode): number => numbers.get(node) ?? -1;
  return {
    verdict: assumed ? withAssumedValues(verdict) : verdict,
    scene,
    provenance: "Followed element by element, through each step.",
    assumed,
    pieceCount: 0,
    steps: { from: from.map(numberOf), to: numberOf(to), colours: colourOptions(pair, choice, nameOf) },
  };
}

/** Any step beside where it came from. */
export const stepsFigure: FigureKind = (trace, view) => {
  const pair = stepsInView(trace, view);
  if (!pair) return [];
  return [
    {
      id: "steps",
      label: "Steps",
      span: pair.to.span ?? { from: 0, to: 0 },
      precedence: view.from || view.to ? "chosen" : "fallback",
      // Beside a sharding or an error, a tensor that only keeps its shape has nothing to add.
      isUnlisted:
        (trace.shardings.length > 0 || trace.stop?.refusal !== undefined) &&
        pair.from.every(({ tensor }) => sameShape(tensor.shape, pair.to.tensor.shape)),
      source: pair.from[0] ?? pair.to,
      draw: (width) => drawSteps(trace, pair, view, width),
    },
  ];
};
