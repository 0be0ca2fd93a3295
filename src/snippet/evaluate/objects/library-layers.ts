// A layer that a framework's library makes, such as `nn.Linear`, as an object of the snippet's.

import type { Invocation } from "../../../operations/invocation";
import type { OperationValue } from "../../../operations/value";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { type Instance, instanceOf, ownAttributes } from "../../values/objects";
import { toOperationValue } from "../../values/operation-values";
import { unknownValue } from "../../values/unknown";
import { NONE, type Value } from "../../values/value";
import type { MethodTable } from "../python/native-call";
import { callFunction, frameworkOfNode, runStep } from "../tensors";
import type { ModuleValue } from "./module-tree";
import { setMember } from "./torch-module";

/** What a layer's result can depend on in one of its attributes. */
function essenceOf(value: OperationValue): string {
  if (value.kind === "tensor") return `[${value.node.tensor.shape}]`;
  if ("items" in value) return `(${value.items.map(essenceOf)})`;
  return "value" in value ? String(value.value) : value.kind;
}

/** Whether a layer's attributes are still those that it was made with. */
function isAsMade({ changes }: Interpreter, { fields, layer }: Instance): boolean {
  if (!layer || layer.isStale) return false;
  return [...layer.made.attributes].every(([name, made]) => {
    const value = fields.find(name)?.value;
    if (value?.kind === "tensor" && changes.spoiled.has(value.node)) return false;
    return value && essenceOf(toOperationValue(value)) === essenceOf(made);
  });
}

/** What a layer is handed at each call, since it can change: its mode, and its tensors with their dtypes. */
function stateOf({ fields }: Instance): Map<string, OperationValue> {
  const changing = ownAttributes(fields).filter(
    ([name, { kind }]) => kind === "tensor" || name === "training",
  );
  return new Map(changing.map(([name, value]) => [name, toOperationValue(value)]));
}

/** The result of a layer whose input or arguments are not known. It could be followed once they are. */
function unknownResult(
  interpreter: Interpreter,
  instance: Instance,
  input: Value | undefined,
  expression: Expression,
): Value {
  const { layer, madeFrom = [] } = instance;
  if (!input || !(isAsMade(interpreter, instance) || madeFrom.length > 0))
    return unknownValue(expression, { role: "tensor" });
  if (input.kind === "unknown") input.unknown.accepted ??= layer?.made.accepts ?? {};
  return unknownValue(expression, { role: "tensor", operands: [input, ...madeFrom] });
}

const forward: MethodTable<ModuleValue>[string] = (call, { instance }, first) => {
  const { interpreter, expression } = call;
  const given = call.forwarded(1);
  const input = first ?? given.keywords.values().next().value;
  if (input?.kind !== "tensor" || !instance.layer || !isAsMade(interpreter, instance))
    return unknownResult(interpreter, instance, input, expression);
  const { made } = instance.layer;
  const entry = {
    call: (invocation: Invocation) => made.call(invocation, stateOf(instance)),
    facts: {},
    accepts: made.accepts,
  };
  const result = runStep(interpreter, entry, frameworkOfNode(interpreter, input.node), given, expression);
  return result.kind === "unknown" && instance.madeFrom?.length
    ? unknownResult(interpreter, instance, input, expression)
    : result;
};

/** The methods that a library layer gives to its instances, and to those of a class derived from it. */
export function layerMethods(path: string): MethodTable<ModuleValue> {
  return {
    __init__: (call, module) => {
      const made = instanceOf(callFunction(call.interpreter, path, call.forwarded(1), call.expression));
      if (!made) module.instance.open = true;
      module.instance.layer = made?.layer;
      module.instance.madeFrom = made?.madeFrom;
      for (const [name, value] of made ? ownAttributes(made.fields) : [])
        setMember(call, module, name, value);
      return NONE;
    },
    forward,
    reset_parameters: () => NONE,
    flatten_parameters: () => NONE,
  };
}
