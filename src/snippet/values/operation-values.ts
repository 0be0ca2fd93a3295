// The one boundary between a snippet's values and the plainer ones that operations take and give.

import { LIMITS } from "../../core/limits";
import type { Framework } from "../../frameworks/types";
import type { OperationValue } from "../../operations/value";
import { aliasedPath, fullPath } from "../modules";
import { type Expression, spanOf } from "../syntax/tree";
import { type LibraryLayer, namespaceValue, TORCH_MODULE } from "./objects";
import { markParameter } from "./parameters";
import { unknownValue } from "./unknown";
import { bool, type Value } from "./value";

/** A lazy sequence stays opaque here: write it out first where its items matter. */
export function toOperationValue(value: Value, depth = 0): OperationValue {
  const { origin } = value;
  const inner = (item: Value): OperationValue => toOperationValue(item, depth + 1);
  switch (value.kind) {
    case "int":
    case "float":
    case "bool":
    case "str":
    case "none":
    case "ellipsis":
    case "tensor":
      return value;
    case "slice":
      return {
        kind: "slice",
        start: inner(value.start),
        stop: inner(value.stop),
        step: inner(value.step),
        origin,
      };
    case "list":
    case "tuple":
      // A list can hold itself.
      if (depth > LIMITS.nesting) return { kind: "other", type: value.kind, origin };
      return { kind: value.kind, items: value.items.map(inner), origin };
    case "path":
      return { kind: "path", path: aliasedPath(value.path), origin };
    case "instance":
      if (value.instance.plain) return inner({ ...value.instance.plain, origin });
      return { ...(value.instance.layer?.made ?? { kind: "other", type: "object" }), origin };
    case "iterator":
      return { kind: "other", type: "generator", origin };
    case "view":
      return { kind: "other", type: "dict view", origin };
    case "unknown":
      return { kind: "unknown", origin };
    case "lazy":
    case "opaque":
      return { kind: "other", type: value.type, origin };
    case "dict":
    case "set":
    case "function":
    case "native":
    case "method":
    case "descriptor":
    case "super":
    case "class":
      return { kind: "other", type: value.kind, origin };
  }
}

/** `expression` is the call that gave the value, and `framework` is whose call it was. */
export function fromOperationValue(
  value: OperationValue,
  framework: Framework,
  expression: Expression,
): Value {
  const inner = (item: OperationValue): Value => fromOperationValue(item, framework, expression);
  switch (value.kind) {
    case "int":
    case "float":
    case "bool":
    case "str":
    case "none":
    case "ellipsis":
    case "tensor":
      return value;
    case "slice":
      return { kind: "slice", start: inner(value.start), stop: inner(value.stop), step: inner(value.step) };
    case "list":
    case "tuple":
      return { kind: value.kind, items: value.items.map(inner), names: value.fields, origin: value.origin };
    case "path":
      return { kind: "path", path: fullPath(value.path, framework) };
    case "layer":
      return layerValue(value, framework, expression);
    case "unknown":
      return unknownValue(expression);
    case "other":
      return { kind: "opaque", type: value.type };
  }
}

/** A library layer is an instance like any other, so that it can be a module's child or a class's base. */
function layerValue(made: LibraryLayer, framework: Framework, expression: Expression): Value {
  const attributes = [...made.attributes].map(([name, value]): [string, Value] => [
    name,
    fromOperationValue(value, framework, expression),
  ]);
  for (const [, attribute] of attributes) {
    if (attribute.kind !== "tensor") continue;
    attribute.node.layerSpan = spanOf(expression);
    if (attribute.node.gradient?.base.required) markParameter(attribute);
  }
  const value = namespaceValue(fullPath(`nn.${made.type}`, framework), attributes, expression);
  const { instance } = value;
  instance.layer = { made, framework };
  if ("torch.nn" in framework.modules) {
    instance.ancestry.push(TORCH_MODULE);
    instance.fields.variables.set("training", { value: bool(true), target: expression });
  }
  return value;
}
