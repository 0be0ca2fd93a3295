import type { Colouring } from "../../core/partitions/colouring";
import { positionPartition } from "../../core/partitions/partition";
import type { TensorNode } from "../../operations/tensor-node";
import type { StepPair } from "./choose-steps";
import { keepsOrder } from "./compare-tensors";
import { axesBeforeSquares, type Cutting } from "./cutting";
import { inputsOf, joinBehind } from "./lineage";
import { findRegularMove } from "./regular-move";
import type { ColourOption } from "./types";

type Side = "from" | "to";

/** What the colours tell apart: the positions along some axes of one side, or the tensors that were joined. */
export type ColourChoice = { side: Side; axes: number[] } | { parts: TensorNode[] };

const BY_SOURCE = "source";

function nodeOn({ from, to }: StepPair, side: Side): TensorNode | undefined {
  if (side === "to") return to;
  return from.length === 1 ? from[0] : undefined;
}

function joinedParts({ from, to, steps }: StepPair): TensorNode[] | undefined {
  const join = joinBehind(to);
  if (!join || !steps.includes(join)) return undefined;
  return from.length > 1 ? from : inputsOf(join);
}

/** What a view's `colour` asks for. Undefined if these tensors have no such axes. */
export function readColour(pair: StepPair, text = ""): ColourChoice | undefined {
  const parts = text === BY_SOURCE ? joinedParts(pair) : undefined;
  if (parts) return { parts };
  const [, side, list] = /^(from|to):(\d+(?:,\d+)*)$/.exec(text) ?? [];
  if (!list || (side !== "from" && side !== "to")) return undefined;
  const axes = [...new Set(list.split(",").map(Number))].sort((one, other) => one - other);
  const rank = nodeOn(pair, side)?.tensor.shape.length ?? 0;
  return axes.every((axis) => axis < rank) ? { side, axes } : undefined;
}

/** The rows of a matrix, or the last axis but one that has several positions. */
function rowAxes({ tensor: { shape } }: TensorNode): number[] {
  const long = [...shape.keys()].filter((axis) => (shape[axis] ?? 0) > 1);
  return long.slice(-2).slice(0, 1);
}

/** The axis whose positions are put together, as the heads are when they are merged, or the channels in a pixel shuffle. */
function mergedAxes(from: TensorNode, to: TensorNode): number[] | undefined {
  const strides = keepsOrder(from, to) ? [] : (findRegularMove(from, to)?.strides ?? []);
  const merged = strides.filter(
    (stride) =>
      stride.sourceAxis >= 0 && strides.some((other) => other !== stride && other.axis === stride.axis),
  );
  const spread = merged.find((stride) =>
    merged.some((other) => other !== stride && other.sourceAxis === stride.sourceAxis),
  );
  const chosen = spread ?? merged.at(-1);
  return chosen && [chosen.sourceAxis];
}

/** The colours that tell the story: the piece for a cut, the source for a join, and else the rows. */
export function defaultColour(pair: StepPair, cutting: Cutting | undefined): ColourChoice {
  const { from, to, steps } = pair;
  const [source] = from;
  const parts = joinedParts(pair);
  if (parts) return { parts };
  if (cutting) return { side: "to", axes: cutting.pieceAxes };
  if (!source || from.length > 1 || !steps.every(({ moves }) => moves))
    return { side: "to", axes: rowAxes(to) };
  const squares = axesBeforeSquares(source, to);
  if (squares) return { side: "to", axes: squares };
  if (source.tensor.shape.length < 2 && to.tensor.shape.length > 1) return { side: "to", axes: rowAxes(to) };
  return { side: "from", axes: (steps.length > 0 && mergedAxes(source, to)) || rowAxes(source) };
}

/** `traced` gives the node that stands for a tensor in the picture. */
export function colouringOf(
  pair: StepPair,
  choice: ColourChoice,
  traced: (node: TensorNode) => TensorNode,
): Colouring | undefined {
  if ("parts" in choice) return { by: "tensor", nodes: choice.parts.map(traced) };
  const node = nodeOn(pair, choice.side);
  if (!node || choice.axes.length === 0) return undefined;
  return {
    by: "partition",
    node: traced(node),
    partition: positionPartition(node.tensor.shape, choice.axes),
  };
}

/** A toggle for each axis that has several positions. Axes of one side add up, and an axis of the other side starts afresh. */
export function colourOptions(
  pair: StepPair,
  choice: ColourChoice,
  nameOf: (node: TensorNode) => string,
): ColourOption[] {
  const axesOf = (side: Side): ColourOption[] => {
    const node = nodeOn(pair, side);
    const chosen = "side" in choice && choice.side === side ? choice.axes : [];
    return (node?.axes ?? []).flatMap(({ name, length }, axis) => {
      const isOn = chosen.includes(axis);
      if (length === 1 && !isOn) return [];
      const isUnique = node?.axes.filter((other) => other.name === name).length === 1;
      const label = name && isUnique ? name : `${name ? `${name}, ` : ""}axis ${axis}`;
      const toggled = isOn
        ? chosen.filter((other) => other !== axis)
        : [...chosen, axis].sort((one, other) => one - other);
      const colour = toggled.length > 0 ? `${side}:${toggled.join()}` : undefined;
      return { side, tensor: node && nameOf(node), label, isOn, colour };
    });
  };
  const bySource = joinedParts(pair) ? [{ label: "Source", isOn: "parts" in choice, colour: BY_SOURCE }] : [];
  return [...bySource, ...axesOf("to"), ...axesOf("from")];
}
