import { ArgumentMismatch } from "../../core/moves/mismatch";
import { sameShape } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import type { OperationContext } from "../context";
import { defineOperation } from "../define";
import { flag, ifKnown, listOf, optional, positive, shapeOfTensor } from "../parameters";
import type { OperationValue } from "../value";
import { checkAccepted, sequencesOf, vectorsOf } from "./accepted-input";
import { defineLayer, type LayerTensor } from "./layer";
import { LAYER_OPTIONS, layerInput, weight } from "./layer-parameters";
import { resultIn, sequenceResult } from "./layer-results";

/** How many gates share each weight, and how many tensors make up the state. */
export interface RecurrentKind {
  gates: number;
  states: number;
}

export const PLAIN_RNN: RecurrentKind = { gates: 1, states: 1 };
export const GRU: RecurrentKind = { gates: 3, states: 1 };
export const LSTM: RecurrentKind = { gates: 4, states: 2 };

/** The interpreter steps that making the weights of one layer is charged. */
const STEPS_PER_LAYER = 200;

const SIZES = { inputs: positive, hidden: positive };
const STACKING = { layers: optional(positive, 1), batchFirst: flag, bidirectional: flag };
const STEP = { input: layerInput, weight, earlier: ifKnown(listOf(ifKnown(shapeOfTensor))), ...SIZES };
const INPUTS = { input: "input", hx: "earlier" };

/** `suffix` names the layer and the direction, as `_l0_reverse` does. */
function gateTensors(
  rows: number,
  inputs: number,
  hidden: number,
  hasBias: boolean,
  suffix = "",
): Record<string, LayerTensor> {
  const biases = { [`bias_ih${suffix}`]: { shape: [rows] }, [`bias_hh${suffix}`]: { shape: [rows] } };
  return {
    [`weight_ih${suffix}`]: { shape: [rows, inputs] },
    [`weight_hh${suffix}`]: { shape: [rows, hidden] },
    ...(hasBias && biases),
  };
}

/** The next state: one tensor, or for an LSTM a pair. */
function nextState(
  { states }: RecurrentKind,
  shape: number[],
  earlier: (number[] | undefined)[] | undefined,
  context: OperationContext,
): OperationValue {
  if (
    earlier &&
    (earlier.length !== states || earlier.some((given) => given && given.length !== shape.length))
  )
    context.decline();
  const misfit = earlier?.find((given) => given && !sameShape(given, shape));
  if (misfit) {
    const message = `The hidden state must have shape ${formatShape(shape)}, and it has ${formatShape(misfit)}.`;
    throw new ArgumentMismatch("product", message);
  }
  const state = resultIn(shape, context);
  return states === 1 ? state : { kind: "tuple", items: [state, resultIn(shape, context)] };
}

export function recurrentLayer(kind: RecurrentKind) {
  return defineLayer({
    forward: defineOperation({
      summary: "Runs over a sequence. It gives the output of every step, and the last state.",
      parameters: { ...STEP, ...STACKING },
      result({ input, earlier, inputs, hidden, layers, batchFirst, bidirectional }, context) {
        checkAccepted(input, sequencesOf(inputs), { rank: "ValueError" });
        const directions = bidirectional ? 2 : 1;
        const batch = input.shape.length === 3 ? [input.shape[batchFirst ? 0 : 1] ?? 0] : [];
        const output = sequenceResult(directions * hidden, batchFirst, context);
        return {
          kind: "tuple",
          items: [output, nextState(kind, [directions * layers, ...batch, hidden], earlier, context)],
        };
      },
    }),
    parameters: { ...SIZES, ...STACKING, ...LAYER_OPTIONS },
    attributes: {
      input_size: "inputs",
      hidden_size: "hidden",
      num_layers: "layers",
      batch_first: "batchFirst",
      bidirectional: "bidirectional",
    },
    tensors({ inputs, hidden, layers, bidirectional, hasBias }, { invocation }) {
      const directions = bidirectional ? ["", "_reverse"] : [""];
      const tensors: Record<string, LayerTensor> = {};
      for (let layer = 0; layer < layers; layer++) {
        invocation.spend(STEPS_PER_LAYER);
        const width = layer ? directions.length * hidden : inputs;
        for (const direction of directions)
          Object.assign(
            tensors,
            gateTensors(kind.gates * hidden, width, hidden, hasBias, `_l${layer}${direction}`),
          );
      }
      return tensors;
    },
    accepts: ({ inputs }) => sequencesOf(inputs),
    inputs: INPUTS,
  });
}

export function recurrentCell(kind: RecurrentKind) {
  return defineLayer({
    forward: defineOperation({
      summary: "One step of a recurrent network. It gives the next state.",
      parameters: STEP,
      result({ input, earlier, inputs, hidden }, context) {
        checkAccepted(input, vectorsOf(inputs), { rank: "ValueError" });
        return nextState(kind, [...input.shape.slice(0, -1), hidden], earlier, context);
      },
    }),
    parameters: { ...SIZES, ...LAYER_OPTIONS },
    attributes: { input_size: "inputs", hidden_size: "hidden" },
    tensors: ({ inputs, hidden, hasBias }) => gateTensors(kind.gates * hidden, inputs, hidden, hasBias),
    accepts: ({ inputs }) => vectorsOf(inputs),
    inputs: INPUTS,
  });
}
