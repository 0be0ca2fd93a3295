import type { Axis } from "../core/axes/axis";
import type { IndexMap } from "../core/index-map";
import { identityMap, type MappedTensor } from "../core/moves/mapped-tensor";
import type { Bounds } from "../core/partitions/cuts";
import { Refusal } from "../core/refusal";
import type { Span } from "../core/span";
import { isFloat } from "../core/tensor/dtype";
import type { Storage } from "../core/tensor/storage";
import { Tensor } from "../core/tensor/tensor";
import type { AssumedLayout } from "./layout";
import type { OperationValue, Origin } from "./value";

/** What autograd knows of a tensor. */
export interface Gradient {
  /** Shared by a tensor and its views. A leaf is a tensor that no recorded step made. */
  base: { required: boolean; leaf: boolean };
  /** For a view, how it was made: as one of several that a call returned together, without autograd, or plainly. */
  view?: "several" | "no-grad" | "plain";
}

/** How a step chooses the place of each element: by a formula, or by a list of positions or a mask. */
export type ElementMove = "by-rule" | "by-list";

export interface NodeAxis extends Axis {
  /** Where its length was written. Steps that keep the axis carry this along. */
  origin?: Origin;
}

/** A tensor in a snippet, with the step that made it. */
export interface TensorNode {
  tensor: Tensor;
  /** Whose methods it has. A `# given` tensor has none until a call settles it. */
  framework: string | undefined;
  /** The step, as the user would say it: "randn", "reshape", "given", "piece". */
  operation: string;
  inputs: { node: TensorNode; map: IndexMap }[];
  axes: NodeAxis[];
  /** Set when each of its elements is one of its inputs', or padding. A step that computes has none. */
  moves?: ElementMove;
  /** For windows that share one axis, as those of `F.unfold` do: that axis. */
  windowAxis?: number;
  /** For windows: how far apart they start on each axis of the input. A single window does not show that by its elements. */
  windowSteps?: { axis: number; step: number }[];
  /** What a constructor fills it with. */
  fill?: "counting" | "constant" | "random" | "literal" | "given";
  /**
   * The arguments that spell its shape, one per axis: those of a constructor, a reshape (-1 included), an
   * expand or a `# given` line. `span` covers them all, with their brackets when they are one `listed` argument.
   */
  written?: { lengths: OperationValue[]; span: Span; listed: boolean };
  /** The step can give its axes any length, as `expand` does, so those in `written` are free to edit. */
  stretches?: boolean;
  /** Set on a piece: the index of its split in the Trace, and its own. */
  piece?: { site: number; index: number };
  /** Set when indexing took a range of one axis of `inputs[0]` and left the other axes as they were. */
  slice?: { axis: number; bounds: Bounds };
  /** Shared by a tensor and its views. Tensors never change, so an in-place write puts a new storage here. */
  memory?: { storage: Storage };
  /** This tensor after the latest write to its memory, once that has been asked for. */
  successor?: TensorNode;
  /** Set on a successor. Its input is the same tensor before the write, which may have put anything anywhere. */
  followsWrite?: boolean;
  /** Set when its strides are assumed. Whatever is said about them, or about views of it, must say so. */
  assumedLayout?: AssumedLayout;
  readOnly?: boolean;
  /** It comes from a given shape that names no dtype, so float32 only stands in for whichever it has. */
  assumedDtype?: boolean;
  gradient?: Gradient;
  /** The expression that made it, and the first name it was given. The interpreter fills these in. */
  span?: Span;
  name?: string;
  /** For a layer's weight, which is no step of the snippet's: the call that made the layer. */
  layerSpan?: Span;
  /** The attribute or key under which it was first read, such as `self.q_proj.weight`. */
  readAs?: string;
  /** Where that expression has the tensor that it works on. */
  receiverSpan?: Span;
}

export function tensorValue(node: TensorNode): OperationValue {
  return { kind: "tensor", node };
}

export function memoryOf(node: TensorNode): NonNullable<TensorNode["memory"]> {
  node.memory ??= { storage: node.tensor.storage };
  return node.memory;
}

export function gradientOf(node: TensorNode): Gradient {
  node.gradient ??= { base: { required: false, leaf: true } };
  return node.gradient;
}

/** The tensor as it is now: the same node, unless something has written to its memory since it was made. */
export function latest(node: TensorNode): TensorNode {
  const { storage } = memoryOf(node);
  const { dtype, shape, strides, offset } = node.tensor;
  if (storage === node.tensor.storage) return node;
  if (node.successor?.tensor.storage !== storage) {
    const { framework, axes, memory, readOnly, span, name, assumedLayout } = node;
    node.successor = {
      framework,
      axes,
      memory,
      readOnly,
      span,
      name,
      assumedLayout,
      tensor: new Tensor(storage, dtype, shape, strides, offset),
      operation: "in-place",
      followsWrite: true,
      inputs: [{ node, map: identityMap(shape) }],
      gradient: gradientOf(node),
    };
  }
  return node.successor;
}

/** Autograd cannot go on from a piece of a split once the memory under it has been written to. */
export function checkUnchanged({ followsWrite, gradient }: TensorNode): void {
  if (!followsWrite || gradient?.view !== "several" || !gradient.base.required) return;
  const message =
    "Autograd refuses this view: a split returned it with others, and their memory has since been changed in place.";
  throw new Refusal("RuntimeError", "other", message);
}

/** Leaves a tensor, and all that share its memory, with unknown values. */
export function forgetValues(node: TensorNode): void {
  memoryOf(node).storage = { kind: "unknown", length: node.tensor.storage.length };
}

interface StepCircumstances {
  framework: string | undefined;
  operation: string;
  gradEnabled: boolean;
  /** Set when the result shares the memory of the first input. */
  view?: Gradient["view"];
}

/** The node for a step's result, with what it inherits from its inputs. */
export function stepNode(
  sources: readonly TensorNode[],
  { tensor, maps }: MappedTensor,
  circumstances: StepCircumstances,
): TensorNode {
  const { framework, operation, gradEnabled, view } = circumstances;
  const inputs = sources.flatMap((node, place) => (maps[place] ? [{ node, map: maps[place] }] : []));
  const axes = tensor.shape.map((length, axis) => {
    const kept = inputs.map(({ node, map }) => node.axes[map.axes[axis] ?? -1]);
    const name = kept.find((source) => source?.name)?.name;
    return { length, name, origin: kept.find((source) => source?.origin)?.origin };
  });
  const node: TensorNode = {
    tensor,
    framework,
    operation,
    inputs,
    assumedDtype: sources.some((source) => source.assumedDtype && source.tensor.dtype === tensor.dtype),
    axes,
  };
  const [first] = sources;
  if (view && first) {
    const { base, view: earlier = "plain" } = gradientOf(first);
    node.moves = "by-rule";
    node.memory = memoryOf(first);
    node.readOnly = first.readOnly;
    node.assumedLayout = first.assumedLayout;
    // A plain view of a piece is as restricted as the piece.
    const made = view === "plain" ? earlier : view;
    node.gradient = { base, view: gradEnabled ? made : "no-grad" };
  } else if (
    gradEnabled &&
    isFloat(tensor.dtype) &&
    sources.some((source) => source.gradient?.base.required)
  ) {
    node.gradient = { base: { required: true, leaf: false } };
  }
  return node;
}

/** Records the arguments that spell a node's lengths, one per axis, and names its axes after them. */
export function nameAxes(node: TensorNode, lengths: readonly (OperationValue | undefined)[]): TensorNode {
  for (const [place, length] of lengths.entries()) {
    const axis = node.axes[place];
    if (length?.kind !== "int" || length.value !== axis?.length) continue;
    axis.name = length.origin?.name ?? axis.name;
    axis.origin = length.origin;
  }
  return node;
}
