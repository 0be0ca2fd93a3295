import type { Framework } from "../../frameworks/types";
import type { OperationValue } from "../../operations/value";
import type { Expression, FunctionParameter, Statement } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import type { PythonDict } from "./dict";
import { Scope } from "./scope";
import type { Value } from "./value";

export type FunctionDefinition = Statement<"def"> | Expression<"lambda">;

/** A function of the snippet's, with the scope in which it was defined. */
export interface Closure {
  definition: FunctionDefinition;
  scope: Scope;
  defaults: Map<FunctionParameter, Value>;
  /** The class in whose body it stands, for `super()`. */
  owner?: SnippetClass;
  fields?: Scope;
}

/** What `@property`, `@cached_property`, `@staticmethod` and `@classmethod` make of a function. */
export interface Descriptor {
  form: "property" | "cached" | "static" | "class";
  target: Value;
  setter?: Value;
}

/** A class of the snippet's, or the full path of another, such as `torch.nn.Module`. */
export type Ancestor = SnippetClass | string;

/** Stands among a class's ancestors for a base that we know nothing of. */
export const UNKNOWN_BASE = "?";
export const PARTIAL = "functools.partial";
export const DEQUE = "collections.deque";
/** The classes whose instances are nothing but the attributes that they are given. */
export const NAMESPACES: Ancestor[] = ["types.SimpleNamespace", "argparse.Namespace"];
export const TORCH_MODULE = "torch.nn.Module";

/** A class that the snippet defines. */
export interface SnippetClass {
  name: string;
  fields: Scope;
  /** The order in which attributes are looked up, beginning with itself. */
  ancestry: Ancestor[];
  /** The annotated names of its body, in order. */
  annotations: Map<string, Expression | undefined>;
  /** For a dataclass or a named tuple, its fields with those that it inherits. */
  record?: Map<string, RecordField>;
  /** For a dataclass, the fields that `==` compares. Absent with `eq=False`. */
  comparedFields?: string[];
  /** For an enum, its members. */
  members?: Map<string, Value>;
  /** What using it takes for granted, when it has a decorator, a base or a metaclass that we do not know. */
  assumption?: AssumedPath;
  /** A method that nothing calls is read on this instance. */
  latestInstance?: Value;
}

export interface RecordField {
  fallback?: Value;
  factory?: Value;
  /** How the constructor takes it, if not in the usual way. */
  taken?: "never" | "by keyword";
  /** It was declared with `compare=False`. */
  isUncompared?: boolean;
}

/** An object such as `nn.Linear(4, 8)`, as its framework made it. */
export type LibraryLayer = Extract<OperationValue, { kind: "layer" }>;

/** What a `torch.nn.Module` keeps beside its attributes. */
export interface ModuleState {
  /** For each buffer, whether it is saved in the state dict. */
  buffers: Map<string, boolean>;
  /** The names of the items that were put in a container such as `Sequential`, which need not be known modules. */
  added: Set<string>;
  /** Dicts of the functions to call before and after `forward`. */
  hooks: Record<"before" | "after", PythonDict>;
}

export interface Instance {
  ancestry: Ancestor[];
  fields: Scope;
  /** Code that we did not follow may have given it more attributes. */
  open?: boolean;
  /** What each attribute that it lacks was read as, so that it is one unknown wherever it is mentioned. */
  missing?: Map<string, Value>;
  /** Attributes that come from the command line, with their defaults. */
  assumedDefaults?: Map<string, Value>;
  /** What it stands for in a library call: the number or the string of an enum's member, or the rows of a dataset. */
  plain?: Value;
  /** For a deque, its items. */
  items?: Value[];
  module?: ModuleState;
  /** For a library layer, or an instance of a class derived from one. */
  layer?: { made: LibraryLayer; framework: Framework; isStale?: boolean };
  /** For a library layer, the arguments of its constructor that are not known. */
  madeFrom?: Value[];
}

export function instanceValue(ancestry: Ancestor[], fields = new Scope()): Value & { kind: "instance" } {
  return { kind: "instance", instance: { ancestry, fields } };
}

/** An object that has nothing but these attributes. */
export function namespaceValue(
  path: string,
  attributes: Iterable<[string, Value]>,
  target: Expression,
): Value & { kind: "instance" } {
  const variables = new Map([...attributes].map(([name, value]) => [name, { value, target }]));
  return instanceValue([path], new Scope(undefined, variables));
}

export function instanceOf(value: Value | undefined): Instance | undefined {
  return value?.kind === "instance" ? value.instance : undefined;
}

export function isModule(value: Value | undefined): boolean {
  return instanceOf(value)?.ancestry.includes(TORCH_MODULE) ?? false;
}

export function isSnippetClass(ancestor: Ancestor | undefined): ancestor is SnippetClass {
  return typeof ancestor === "object";
}

/** The attributes of an object. Something unknown has those that the snippet sets on it or reads from it. */
export function fieldsOf(value: Value): Scope | undefined {
  if (value.kind === "class") return value.type.fields;
  if (value.kind === "instance") return value.instance.fields;
  if (value.kind !== "unknown" && value.kind !== "function") return undefined;
  const holder = value.kind === "unknown" ? value.unknown : value.closure;
  holder.fields ??= new Scope();
  return holder.fields;
}

/** The attributes that an object itself holds, in the order in which they were first set. */
export function ownAttributes(fields: Scope): [name: string, value: Value][] {
  const attributes: [string, Value][] = [];
  for (const [name, { value }] of fields.variables) if (value) attributes.push([name, value]);
  return attributes;
}
