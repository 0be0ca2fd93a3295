import type { Span } from "../core/span";
import type { Invocation } from "./invocation";
import type { AcceptedInput } from "./layers/accepted-input";
import type { TensorNode } from "./tensor-node";

/** Where a value was written, so that a control can edit it. */
export interface Origin {
  /** The expression that gave it, at the place where it is used. */
  span: Span;
  /** The literal behind it, in the code or in a `# given` line, following plain names and `.shape`. */
  literal?: Span;
  /** The name that it goes by, such as `B` or `self.n_head`. */
  name?: string;
  /** Set on a product or a quotient of integers, such as `C // heads`, also once it has gone into a variable. */
  arithmetic?: { operator: "*" | "//"; left: OperationValue; right: OperationValue };
}

/** A value as a framework's functions see it. */
export type OperationValue = ValueOfKind & { origin?: Origin };

type ValueOfKind =
  /** `lengthOf` is set on an entry of `.shape`. */
  | { kind: "int" | "float"; value: number; lengthOf?: { node: TensorNode; axis: number } }
  | { kind: "bool"; value: boolean }
  | { kind: "str"; value: string }
  | { kind: "none" | "ellipsis" }
  | { kind: "slice"; start: OperationValue; stop: OperationValue; step: OperationValue }
  /** `fields` names the items of a named tuple, such as `values` and `indices`. */
  | { kind: "list" | "tuple"; items: OperationValue[]; fields?: string[] }
  | { kind: "tensor"; node: TensorNode }
  /** Something in a module, by its usual alias: `torch.float32`, `np.newaxis`. */
  | { kind: "path"; path: string }
  /** What the snippet does not say. It matters only if a function has to look at it. */
  | { kind: "unknown" }
  /** An object such as `nn.Linear(4, 8)`, with attributes such as `in_features`. `type` is its class: "Linear". */
  | {
      kind: "layer";
      type: string;
      attributes: ReadonlyMap<string, OperationValue>;
      accepts?: AcceptedInput;
      /** It has weights that are not among its attributes. */
      hidesTensors: boolean;
      call: LayerCall;
    }
  /** Anything that no operation looks into, such as a device. */
  | { kind: "other"; type: string };

/** `state` holds the layer's tensors and `training` as they are now, by attribute. */
export type LayerCall = (
  invocation: Invocation,
  state: ReadonlyMap<string, OperationValue>,
) => OperationValue;

/** Thrown by a function that has to look at an unknown argument, or at the values of a tensor that has none. */
export class Unknowable extends Error {}
