import { filled } from "../../core/moves/create";
import type { DType } from "../../core/tensor/dtype";
import { track } from "../autograd";
import type { BoundCall, OperationContext } from "../context";
import type { FromArguments, ParameterTypes } from "../declaration";
import { type DefinedOperation, defineOperation, type Operation } from "../define";
import { handedOn, optionalDtype } from "../parameters";
import { intValue } from "../python-values";
import { nameAxes, tensorValue } from "../tensor-node";
import type { LayerCall, OperationValue } from "../value";
import type { AcceptedInput } from "./accepted-input";

/** A weight of a layer, or a buffer, which autograd does not track. */
export interface LayerTensor {
  shape: number[];
  isBuffer?: boolean;
  dtype?: DType;
  /** The parameters that spell its first lengths. */
  namedAfter?: string[];
}

interface LayerDeclaration<Types extends ParameterTypes> {
  /** A call applies it to the constructor's arguments, the layer's tensors, `training` and its own inputs. */
  forward: Operation;
  /** The constructor's. */
  parameters: Types;
  /** Which parameter each attribute shows. */
  attributes?: Record<string, keyof Types & string>;
  /** By attribute, in the framework's order. One that is `false` is None. Undefined where they are not known. */
  tensors?: FromArguments<Types, Record<string, LayerTensor | false> | undefined>;
  /** The layers inside it, by attribute. */
  children?: FromArguments<Types, Record<string, OperationValue>>;
  accepts?: FromArguments<Types, AcceptedInput | undefined>;
  /** The keywords of a call in their order, each with the parameter of `forward` that it fills. */
  inputs?: Record<string, string>;
}

/** The class of a layer, such as `nn.Conv2d`. */
export function defineLayer<Types extends ParameterTypes>(layer: LayerDeclaration<Types>) {
  const { forward, parameters, inputs = { input: "input" } } = layer;
  return defineOperation({
    summary: forward.summary,
    facts: { makesLayer: true },
    parameters,
    result(parsed, context) {
      const { name, given } = context.call;
      const attributes = new Map<string, OperationValue>();
      for (const [attribute, parameter] of Object.entries(layer.attributes ?? {})) {
        const value = attributeValue(parsed[parameter], given[parameter]);
        if (value) attributes.set(attribute, value);
      }
      const tensors = layer.tensors ? layer.tensors(parsed, context) : {};
      // When `bias` is unknown, so is each tensor that the layer would lack without one.
      const isBiasUnknown = given.hasBias?.kind === "unknown";
      const certain = isBiasUnknown ? layer.tensors?.({ ...parsed, hasBias: false }, context) : tensors;
      for (const [attribute, held] of Object.entries(tensors ?? {})) {
        if (!held) attributes.set(attribute, { kind: "none" });
        else
          attributes.set(attribute, certain?.[attribute] ? createTensor(held, context) : { kind: "unknown" });
      }
      for (const [attribute, child] of Object.entries(layer.children?.(parsed, context) ?? {}))
        attributes.set(attribute, child);
      const accepts = layer.accepts?.(parsed, context);
      return {
        kind: "layer",
        type: name,
        attributes,
        accepts,
        hidesTensors: !tensors,
        call: callOf(forward, inputs, context),
      };
    },
  });
}

/** A layer that lists no weights, and keeps the arguments of `forward` until it is called. */
export function layerOf<Types extends ParameterTypes>(
  forward: DefinedOperation<Types>,
  attributes?: Record<string, keyof Types & string>,
  accepted?: AcceptedInput,
) {
  return defineLayer<ParameterTypes>({
    forward,
    parameters: handedOn(forward.parameters),
    attributes,
    tensors: () => ("weight" in forward.parameters ? undefined : {}),
    accepts: () => accepted,
  });
}

/** Makes a layer inside another, with the same dtype. */
export function childLayer(
  name: string,
  layer: Operation,
  given: BoundCall["given"],
  { call }: OperationContext,
): OperationValue {
  return layer.run({ ...call, name, label: name, given: { dtype: call.given.dtype, ...given } });
}

/** An argument as an attribute shows it: a kernel of 3 as `(3, 3)`, and one that was left out as its default. */
function attributeValue(parsed: unknown, given: OperationValue | undefined): OperationValue | undefined {
  if (Array.isArray(parsed)) return { kind: "tuple", items: parsed.map(intValue) };
  if (given) return given;
  if (typeof parsed === "boolean") return { kind: "bool", value: parsed };
  if (typeof parsed !== "number") return undefined;
  return { kind: Number.isInteger(parsed) ? "int" : "float", value: parsed };
}

function createTensor(held: LayerTensor, context: OperationContext): OperationValue {
  const { given } = context.call;
  const dtype = held.dtype ?? optionalDtype.read(given.dtype, context) ?? context.dialect.float;
  const node = context.create(filled(held.shape, dtype), "random");
  nameAxes(node, held.namedAfter?.map((parameter) => given[parameter]) ?? []);
  return tensorValue(track(node, !held.isBuffer));
}

function callOf(forward: Operation, inputs: Record<string, string>, made: OperationContext): LayerCall {
  return (invocation, state) => {
    const { positional, keywords } = invocation;
    // Any weight tells the dtype that the layer works in, and whether its result requires a gradient.
    const weight = [...state.values()].find(({ kind }) => kind === "tensor");
    const given: BoundCall["given"] = { ...made.call.given, weight, ...Object.fromEntries(state) };
    let unused = positional.length + keywords.size;
    for (const [place, [keyword, parameter]] of Object.entries(inputs).entries()) {
      const value = positional[place] ?? keywords.get(keyword);
      if (value) unused--;
      if (value?.kind !== "none") given[parameter] = value;
    }
    if (unused) made.decline();
    const framework =
      (given.input?.kind === "tensor" && given.input.node.framework) || made.invocation.framework;
    const name = made.call.name.toLowerCase();
    return forward.run({ ...made.call, name, label: name, invocation: { ...invocation, framework }, given });
  };
}
