import { partitionOn } from "../../core/partitions/colouring";
import { plural } from "../../core/words";
import { namedShape } from "../../figure/caption";
import { drawThumbnail } from "../../figure/thumbnail";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import { inputsOf, isConstructor } from "./lineage";
import { stepNumbers, tensorName } from "./list-steps";
import type { ColouredSteps } from "./steps-figure";
import type { StepCard, StepChain, Steps } from "./types";

const MOST_CARDS = 14;
/** So that there is always a later step to choose. */
const CARDS_AFTER = 4;
const MOST_INPUTS = 8;

/** A snippet's steps, in the colours of the two that are drawn. */
export function pairStrip(trace: Trace, { pair, colouring, traced, isPlain }: ColouredSteps): Steps {
  const numbers = stepNumbers(trace);
  const sides = [...pair.from, pair.to];
  const seeds = new Set(
    [...numbers.keys()].flatMap((node) =>
      isConstructor(node) ? node.inputs.map((input) => input.node) : [],
    ),
  );
  const all = [...numbers.keys()].filter(
    (node) => sides.includes(node) || (!seeds.has(node) && node.tensor.shape.length > 0),
  );
  // A strip of nothing but the tensors that are drawn would only repeat the picture.
  if (all.every((node) => sides.includes(node))) return { chains: [], partial: false };
  const end = Math.max(Math.min(all.indexOf(pair.to) + 1 + CARDS_AFTER, all.length), MOST_CARDS);
  const shown = all.filter(
    (node, place) => node === pair.from[0] || (place >= end - MOST_CARDS && place < end),
  );

  function cardOf(node: TensorNode): StepCard {
    const partition = colouring && !isPlain(node) ? partitionOn(traced(node), colouring) : undefined;
    const thumbnail = drawThumbnail(node.tensor, partition);
    return {
      step: numbers.get(node),
      operation: node.operation,
      name: node.name,
      shape: namedShape(node.tensor.shape, node.axes),
      thumbnail,
      description: `Its elements show ${plural(thumbnail.pieces.length, "colour")} of the picture`,
      split: false,
    };
  }

  const chains: StepChain[] = [];
  for (const [place, node] of shown.entries()) {
    const inputs = inputsOf(node).filter(({ tensor }) => tensor.shape.length > 0);
    const from = inputs.slice(0, MOST_INPUTS).map((input) => ({ name: tensorName(trace, input) }));
    if (inputs.length === 1 && inputs[0] === shown[place - 1]) chains.at(-1)?.cards.push(cardOf(node));
    else chains.push({ from, cards: [cardOf(node)] });
  }
  return { chains, partial: shown.length < all.length };
}
