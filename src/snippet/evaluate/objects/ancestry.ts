// Which classes a class derives from.

import { isTorchClass, libraryFunctionAt } from "../../modules";
import { type Ancestor, TORCH_MODULE, UNKNOWN_BASE } from "../../values/objects";
import type { Value } from "../../values/value";

const ERROR_BASES: Record<string, string[]> = {
  BaseException: [],
  Exception: ["BaseException"],
  KeyboardInterrupt: ["BaseException"],
  SystemExit: ["BaseException"],
  ArithmeticError: ["Exception"],
  AssertionError: ["Exception"],
  AttributeError: ["Exception"],
  ImportError: ["Exception"],
  LookupError: ["Exception"],
  MemoryError: ["Exception"],
  NameError: ["Exception"],
  OSError: ["Exception"],
  RuntimeError: ["Exception"],
  StopIteration: ["Exception"],
  TypeError: ["Exception"],
  ValueError: ["Exception"],
  FileNotFoundError: ["OSError"],
  IndexError: ["LookupError"],
  KeyError: ["LookupError"],
  ModuleNotFoundError: ["ImportError"],
  NotImplementedError: ["RuntimeError"],
  OverflowError: ["ArithmeticError"],
  RecursionError: ["RuntimeError"],
  UnboundLocalError: ["NameError"],
  ZeroDivisionError: ["ArithmeticError"],
};

/** The errors that frameworks and Python's modules add, by the name that a refusal gives them. */
const LIBRARY_ERROR_BASES: Record<string, string[]> = {
  AxisError: ["ValueError", "IndexError"],
  EinopsError: ["RuntimeError"],
  FrozenInstanceError: ["AttributeError"],
  UFuncTypeError: ["TypeError"],
  OpError: ["Exception"],
  InvalidArgumentError: ["OpError"],
};

/** The classes, other than errors, whose bases and behaviour we know. */
const CLASS_BASES: Record<string, string[]> = {
  object: [],
  "abc.ABC": [],
  "typing.Generic": [],
  "typing.Protocol": [],
  "typing.NamedTuple": [],
  "enum.Enum": [],
  "enum.IntEnum": ["enum.Enum"],
  "enum.StrEnum": ["enum.Enum"],
  "torch.utils.data.Dataset": [],
  "torch.autograd.Function": [],
  [TORCH_MODULE]: [],
  "torch.nn.Sequential": [TORCH_MODULE],
  "torch.nn.TransformerEncoder": [TORCH_MODULE],
  "torch.nn.ModuleList": [TORCH_MODULE],
  "torch.nn.ModuleDict": [TORCH_MODULE],
  "torch.nn.ParameterList": [TORCH_MODULE],
  "torch.nn.ParameterDict": [TORCH_MODULE],
};

const BASES = new Map(Object.entries({ ...ERROR_BASES, ...LIBRARY_ERROR_BASES, ...CLASS_BASES }));

export function hasKnownBases(path: string): boolean {
  return BASES.has(path);
}

export function isBuiltinClass(path: string): boolean {
  return Object.hasOwn(ERROR_BASES, path) || Object.hasOwn(CLASS_BASES, path);
}

function isModuleClass(path: string): boolean {
  return isTorchClass(path) && path !== "torch.nn.Parameter";
}

/** Whether a path is a layer that a framework's library can make, such as `torch.nn.Linear`. */
export function isLibraryLayer(path: string): boolean {
  return isModuleClass(path) && libraryFunctionAt(path) !== undefined;
}

export function ancestryOfPath(path: string): Ancestor[] {
  const bases = BASES.get(path);
  // A base that is reached twice keeps its last place, after all that derive from it.
  if (bases) return [...new Set([path, ...bases.flatMap(ancestryOfPath)].reverse())].reverse();
  if (isLibraryLayer(path)) return [path, TORCH_MODULE];
  return isModuleClass(path) ? [path, UNKNOWN_BASE, TORCH_MODULE] : [path, UNKNOWN_BASE];
}

export function ancestryOfClass(type: Value): Ancestor[] {
  if (type.kind === "class") return type.type.ancestry;
  return type.kind === "path" ? ancestryOfPath(type.path) : [UNKNOWN_BASE];
}

/** Python's C3 order: each class comes before its bases, and the bases stay in the order in which they are written. */
export function linearize(bases: Ancestor[][]): Ancestor[] {
  const lines = [...bases.map((line) => [...line]), bases.flatMap((line) => line.slice(0, 1))];
  const order: Ancestor[] = [];
  for (let left = lines; left.length > 0; left = left.filter((line) => line.length > 0)) {
    const heads = left.flatMap((line) => line.slice(0, 1));
    const next = heads.find((head) => left.every((line) => line.indexOf(head) < 1)) ?? heads[0];
    if (next === undefined) break;
    if (!order.includes(next)) order.push(next);
    for (const line of left) if (line[0] === next) line.shift();
  }
  return order;
}
