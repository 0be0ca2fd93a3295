// `isinstance`, `issubclass` and `type`, each of which can also say that it cannot be told.

import type { TensorNode } from "../../../operations/tensor-node";
import { isTorchClass } from "../../modules";
import type { Interpreter } from "../../state/interpreter";
import { unsupported } from "../../values/errors";
import { type Ancestor, instanceOf, isModule, isSnippetClass, PARTIAL } from "../../values/objects";
import { isParameter } from "../../values/parameters";
import { isShape, pathValue, type Value } from "../../values/value";
import { lookUp } from "../python/native-call";
import { mixesWithLists, sequenceType } from "../python/sequences";
import { hasKnownAncestry } from "../python/special-methods";
import { frameworkOfNode } from "../tensors";
import { hasKnownBases } from "./ancestry";

/** True if any is true, else undefined if any cannot be told. */
export function anyOf(answers: (boolean | undefined)[]): boolean | undefined {
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

/** Whether a class with this ancestry derives from `type`, or from one in a tuple of types. Undefined when it cannot be told. */
export function derivesFrom(ancestry: Ancestor[], type: Value): boolean | undefined {
  if (type.kind === "tuple")
    return anyOf(type.items.map((item) => (item.kind === "tuple" ? undefined : derivesFrom(ancestry, item))));
  if (type.kind === "class") return ancestry.includes(type.type);
  if (type.kind !== "path") return undefined;
  if (type.path === "object" || ancestry.includes(type.path)) return true;
  const isKnown =
    hasKnownBases(type.path) ||
    isTorchClass(type.path) ||
    TYPE_KINDS.has(type.path) ||
    TENSOR_TYPES.has(type.path);
  return isKnown && hasKnownAncestry(ancestry) && !type.path.startsWith(ABSTRACT_TYPES) ? false : undefined;
}

/** An instance belongs to one of these if it has the right methods, whatever it derives from. */
const ABSTRACT_TYPES = "collections.abc.";

const SEQUENCE_TYPES = ["list", "tuple", "range", "str"];
const DICT_TYPES = ["dict", "OrderedDict", "defaultdict", "Counter"];

/** For each of Python's own types, the types of the values that are instances of it. */
const TYPE_KINDS = new Map<string, string[]>([
  ...["float", "bool", "str", "list", "tuple", "range", "set", "frozenset", "slice"].map(
    (name): [string, string[]] => [name, [name]],
  ),
  ["int", ["int", "bool"]],
  ["dict", DICT_TYPES],
  ["collections.OrderedDict", ["OrderedDict"]],
  ["collections.abc.Mapping", DICT_TYPES],
  ["collections.abc.Sequence", SEQUENCE_TYPES],
  ["collections.abc.Iterable", [...SEQUENCE_TYPES, "set", "frozenset", ...DICT_TYPES, "iterator", "tensor"]],
  ["numbers.Number", ["int", "bool", "float"]],
  ["numbers.Real", ["int", "bool", "float"]],
  ["numbers.Integral", ["int", "bool"]],
  ["NoneType", ["NoneType"]],
  ["type", ["class"]],
  ["types.FunctionType", ["function"]],
  [PARTIAL, []],
]);

/** What `typing` spells otherwise. */
const TYPE_ALIASES: Record<string, string> = {
  "typing.List": "list",
  "typing.Tuple": "tuple",
  "typing.Dict": "dict",
  "typing.Mapping": "collections.abc.Mapping",
  "typing.Sequence": "collections.abc.Sequence",
  "typing.Iterable": "collections.abc.Iterable",
};

/** The framework of each tensor type. */
const TENSOR_TYPES = new Map([
  ["torch.Tensor", "torch"],
  ["numpy.ndarray", "numpy"],
  ["jax.Array", "jax"],
  ["jax.numpy.ndarray", "jax"],
  ["tensorflow.Tensor", "tensorflow"],
  ["mlx.core.array", "mlx"],
]);

/** The name of the type of one of Python's own values. */
function typeName(value: Value): string | undefined {
  switch (value.kind) {
    case "int":
    case "float":
    case "bool":
    case "str":
    case "slice":
    case "iterator":
    case "function":
    case "class":
      return value.kind;
    case "none":
      return "NoneType";
    case "list":
    case "tuple":
    case "lazy":
      return mixesWithLists(value) ? undefined : sequenceType(value);
    case "dict":
      return value.dict.type;
    case "set":
      return value.frozen ? "frozenset" : "set";
    default:
      return undefined;
  }
}

function isTensorOf(interpreter: Interpreter, node: TensorNode, path: string): boolean | undefined {
  const { id } = frameworkOfNode(interpreter, node);
  const wanted = TENSOR_TYPES.get(path);
  // NumPy's scalars, such as `a[0]`, are no arrays, and some of them are Python numbers.
  const mayBeScalar = id === "numpy" && node.tensor.shape.length === 0;
  if (![...TENSOR_TYPES.values()].includes(id) || (mayBeScalar && (wanted ?? id) === id)) return undefined;
  if (wanted) return wanted === id;
  if (path === "torch.nn.Parameter") return isParameter({ kind: "tensor", node });
  return TYPE_KINDS.get(path)?.includes("tensor") ?? derivesFrom([], pathValue(path));
}

/** Python's `isinstance`. Undefined when it cannot be told. */
export function isInstance(interpreter: Interpreter, value: Value, type: Value): boolean | undefined {
  if (type.kind === "tuple")
    return anyOf(
      type.items.map((item) => (item.kind === "tuple" ? undefined : isInstance(interpreter, value, item))),
    );
  if (value.kind === "instance") {
    const { plain, ancestry } = value.instance;
    return anyOf([derivesFrom(ancestry, type), plain ? isInstance(interpreter, plain, type) : false]);
  }
  if (value.kind === "path" && isTorchClass(value.path) && type.kind === "path")
    return TYPE_KINDS.get(type.path)?.includes("class");
  if (value.kind === "unknown" || value.kind === "path" || value.kind === "opaque") return undefined;
  if (type.kind === "class")
    return value.kind === "tuple" && (value.type?.ancestry.includes(type.type) ?? false);
  if (type.kind !== "path") return undefined;
  const path = lookUp(TYPE_ALIASES, type.path) ?? type.path;
  if (value.kind === "tensor") return isTensorOf(interpreter, value.node, path);
  const name = typeName(value);
  // The pieces of a split come in a list or in a tuple.
  if (!name) return value.kind === "lazy" && TENSOR_TYPES.has(path) ? false : undefined;
  return TYPE_KINDS.get(path)?.includes(name) ?? derivesFrom([], pathValue(path));
}

/** Python's `type`. */
export function typeOf(value: Value): Value {
  const [own] =
    value.kind === "instance" ? value.instance.ancestry : [value.kind === "tuple" ? value.type : undefined];
  if (own) return isSnippetClass(own) ? { kind: "class", type: own } : pathValue(own);
  const name = typeName(value);
  const hasOwnType = isShape(value) || (value.kind === "tuple" && value.names);
  return name && TYPE_KINDS.has(name) && !hasOwnType ? pathValue(name) : unsupported();
}

export function isCallable(value: Value): boolean {
  return (
    ["function", "native", "method", "class", "path"].includes(value.kind) ||
    isModule(value) ||
    instanceOf(value)?.ancestry[0] === PARTIAL
  );
}
