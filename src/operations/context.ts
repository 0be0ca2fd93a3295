import { chain, type MappedTensor } from "../core/moves/mapped-tensor";
import { rowMajorCopy } from "../core/moves/reshape";
import { NotUnderstood } from "../core/refusal";
import { isFloat } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import type { Dialect } from "./dialect";
import { type Invocation, notUnderstoodUse, UncertainOutcome } from "./invocation";
import { type LayoutKnowledge, settleLayout } from "./layout";
import { checkUnchanged, type ElementMove, stepNode, type TensorNode } from "./tensor-node";
import type { OperationValue } from "./value";

/** A call whose arguments have been matched with an operation's parameters, and not yet read. */
export interface BoundCall {
  /** As the snippet spells it, for messages. */
  name: string;
  /** What the list of steps calls it. */
  label: string;
  dialect: Dialect;
  invocation: Invocation;
  /** By parameter. */
  given: Partial<Record<string, OperationValue>>;
  /** The keywords that match no parameter, where the spelling takes any. */
  otherKeywords: ReadonlyMap<string, OperationValue>;
}

/** What an operation has beside its arguments: its framework's dialect, and the means to make its result. */
export class OperationContext {
  /** The nodes of the tensor arguments, in the order of the parameters. */
  readonly sources: TensorNode[] = [];

  constructor(
    readonly call: BoundCall,
    private readonly detaches = false,
    private readonly layoutKnown: LayoutKnowledge = "if-inputs-known",
    private readonly moves?: ElementMove,
  ) {}

  get dialect(): Dialect {
    return this.call.dialect;
  }

  get invocation(): Invocation {
    return this.call.invocation;
  }

  /** The node of the first tensor argument. */
  get inputNode(): TensorNode {
    return this.sources[0] ?? this.decline();
  }

  /** The node of a tensor that comes from no other. */
  create(tensor: Tensor, fill: TensorNode["fill"]): TensorNode {
    return Object.assign(this.derive({ tensor, maps: [] }, []), { fill });
  }

  /** The node of a result whose maps lead back to `sources`. It is a view if it has the storage of the first. */
  derive(result: MappedTensor, sources = this.sources): TensorNode {
    const { framework, gradEnabled } = this.invocation;
    const { memory } = this.dialect;
    const { storage, contiguous, offset, dtype } = result.tensor;
    if (gradEnabled && isFloat(dtype) && !this.detaches) sources.forEach(checkUnchanged);
    const isView = storage === sources[0]?.tensor.storage;
    const view = memory && isView ? "plain" : undefined;
    // A framework that shows no layout has only row-major tensors.
    const shown = memory || (contiguous && !offset) ? result : chain(result, rowMajorCopy);
    const node = stepNode(sources, shown, { framework, gradEnabled, view, operation: this.call.label });
    if (isView) node.moves = "by-rule";
    else if (this.moves !== "by-list" || isTraceable(result)) node.moves = this.moves;
    if (this.detaches) node.gradient = undefined;
    if (memory) settleLayout(node, this.layoutKnown, [...sources, ...this.sources]);
    return node;
  }

  /** Gives up on a call whose result is not modelled. */
  decline(): never {
    throw new NotUnderstood(notUnderstoodUse(this.call.name));
  }

  /** Gives up on a call that may well raise. */
  declineAsUncertain(): never {
    throw new UncertainOutcome(notUnderstoodUse(this.call.name));
  }
}

/** False when a list of positions has unknown values, so that no element can be followed through it. */
function isTraceable({ tensor, maps }: MappedTensor): boolean {
  return tensor.size === 0 || maps.some((map) => map.back(tensor.shape.map(() => 0)));
}
