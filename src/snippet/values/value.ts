import type { TensorNode } from "../../operations/tensor-node";
import type { OperationValue, Origin } from "../../operations/value";
import type { NativeFunction } from "../evaluate/python/native-call";
import type { Expression } from "../syntax/tree";
import type { WrittenArgument } from "../trace";
import type { PythonDict } from "./dict";
import type { LazySequence, PythonIterator } from "./lazy-sequence";
import type { Closure, Descriptor, Instance, SnippetClass } from "./objects";
import type { Unknown } from "./unknown";

/** Anything that a snippet can compute. A value is copied freely, so its identity lies in what it points to. */
export type Value = { origin?: Origin } & (
  | ConstantValue
  | { kind: "slice"; start: Value; stop: Value; step: Value }
  /** A named tuple has `names`, and a `type` if the snippet defines it. */
  | { kind: "list" | "tuple"; items: Value[]; names?: readonly string[]; type?: SnippetClass }
  | { kind: "dict"; dict: PythonDict }
  /** What `keys()`, `values()` and `items()` give. It follows later changes to its dict. */
  | { kind: "view"; dict: PythonDict; shows: "keys" | "values" | "items" }
  | { kind: "set"; members: Map<string, Value>; frozen?: boolean }
  | { kind: "iterator"; iterator: PythonIterator }
  /** `type` is what Python calls it, such as "range". */
  | { kind: "lazy"; type: string; sequence: LazySequence }
  | { kind: "tensor"; node: TensorNode }
  /** A module or something in one, by its full path: `numpy.newaxis`, `torch.nn.Linear`. A builtin has no module: `len`. */
  | { kind: "path"; path: string }
  | { kind: "function"; closure: Closure }
  /** A function of ours, such as `sizes.append`. One that `binds` becomes a method in a class, as a `def` does. */
  | {
      kind: "native";
      native: NativeFunction;
      binds?: boolean;
      /** The container that it changes. */
      receiver?: Value;
    }
  | { kind: "method"; target: Value; self: Value }
  | { kind: "descriptor"; descriptor: Descriptor }
  /** What `super()` gives: the attributes of `self` that come from the classes after one. */
  | { kind: "super"; self: Value; after: SnippetClass }
  | { kind: "class"; type: SnippetClass }
  | { kind: "instance"; instance: Instance }
  /** Something of a framework's that we do not look into, such as a device. */
  | { kind: "opaque"; type: string }
  | { kind: "unknown"; unknown: Unknown }
);

/** The values that a snippet and an operation hold in the same form. */
export type ConstantValue = Extract<
  OperationValue,
  { kind: "int" | "float" | "bool" | "str" | "none" | "ellipsis" }
>;

/** An argument of a call, with the place where it is written. */
export type EvaluatedArgument = Omit<WrittenArgument, "value"> & { value: Value };

/** The arguments of a call, once they are evaluated. */
export interface PassedArguments {
  positional: Value[];
  keywords: Map<string, Value>;
  /** Where each was written, when the call is written out as such. */
  written?: EvaluatedArgument[];
  /** The place of an unknown `*items`, from which on positions cannot be counted. */
  unknownFrom?: number;
  /** An unknown `**options`. */
  unknownOptions?: Expression;
  /** Nothing calls the function, and we read it on its own. */
  absent?: boolean;
}

export const NONE: Value = { kind: "none" };

// Adding 0 turns -0 into 0.
export const int = (value: number): Value => ({ kind: "int", value: value + 0 });
export const bool = (value: boolean): Value => ({ kind: "bool", value });
export const float = (value: number): Value => ({ kind: "float", value });
export const str = (value: string): Value => ({ kind: "str", value });
export const pathValue = (path: string): Value => ({ kind: "path", path });
export const native = (run: NativeFunction): Value => ({ kind: "native", native: run });
export const list = (items: Value[]): Value => ({ kind: "list", items });
export const tuple = (items: Value[]): Value => ({ kind: "tuple", items });
export const lazy = (sequence: LazySequence, type: string): Value => ({ kind: "lazy", type, sequence });

/** A Python number's value, a bool's included. */
export function numberOf(value: Value | undefined): number | undefined {
  const numeric = value?.kind === "int" || value?.kind === "float" || value?.kind === "bool";
  return numeric ? Number(value.value) : undefined;
}

export function lazySequenceOf(value: Value | undefined): LazySequence | undefined {
  return value?.kind === "lazy" ? value.sequence : undefined;
}

/** The value, no longer tied to the literal behind it. */
export function computed(value: Value): Value {
  return value.kind === "int" ? int(value.value) : { ...value, origin: undefined };
}

/** What Python's `is` compares. Numbers, strings and their like have no identity that matters. */
export function identityOf(value: Value): object | undefined {
  switch (value.kind) {
    case "list":
    case "tuple":
      return value.items;
    case "dict":
    case "view":
      return value.dict;
    case "set":
      return value.members;
    case "iterator":
      return value.iterator;
    case "native":
      return value.native;
    case "lazy":
      return value.sequence;
    case "tensor":
      return value.node;
    case "function":
      return value.closure;
    case "class":
      return value.type;
    case "instance":
      return value.instance;
    case "unknown":
      return value.unknown;
    default:
      return undefined;
  }
}

export function passing(...positional: Value[]): PassedArguments {
  return { positional, keywords: new Map() };
}

export function valuesPassed({ positional, keywords }: PassedArguments): Value[] {
  return [...positional, ...keywords.values()];
}

/** A member of an `IntEnum` or a `StrEnum` as the number or the string that it also is. Anything else stays as it is. */
export function plainOf(value: Value): Value {
  return (value.kind === "instance" && value.instance.plain) || value;
}

/** The arguments of a function that nothing calls. */
export const NO_CALLER: PassedArguments = { positional: [], keywords: new Map(), absent: true };

/** The value as written at some place. Every expression does this, so the usual kinds avoid a spread, which is slow. */
export function withOrigin(value: Value, origin: Origin): Value {
  switch (value.kind) {
    case "int":
    case "float":
      return { kind: value.kind, value: value.value, lengthOf: value.lengthOf, origin };
    case "bool":
      return { kind: "bool", value: value.value, origin };
    case "str":
      return { kind: "str", value: value.value, origin };
    case "list":
      return { kind: "list", items: value.items, origin };
    case "tensor":
      return { kind: "tensor", node: value.node, origin };
    case "path":
      return { kind: "path", path: value.path, origin };
    case "unknown":
      return { kind: "unknown", unknown: value.unknown, origin };
    case "instance":
      return { kind: "instance", instance: value.instance, origin };
    default:
      return { ...value, origin };
  }
}

/** Whether a tuple holds the lengths of some tensor's axes, and so is of its framework's own type. */
export function isShape(value: Value): boolean {
  return value.kind === "tuple" && value.items.some((item) => item.kind === "int" && item.lengthOf);
}
