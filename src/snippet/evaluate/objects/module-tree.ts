// The children, parameters and buffers of a `torch.nn.Module`, which are simply those of its attributes that are such.

import type { Interpreter } from "../../state/interpreter";
import { STALE_ATTRIBUTE } from "../../unknowns/hidden-writes";
import { newDict } from "../../values/dict";
import { unsupported } from "../../values/errors";
import { type Instance, isModule, type ModuleState, ownAttributes } from "../../values/objects";
import { isParameter } from "../../values/parameters";
import { roleOf } from "../../values/unknown";
import { identityOf, type Value } from "../../values/value";
import { lookUp } from "../python/native-call";
import { hasKnownAncestry } from "../python/special-methods";

export type ModuleValue = Value & { kind: "instance" };
export type NamedValue = [name: string, value: Value];

/** What it costs to look at one attribute of a module. */
export const ATTRIBUTE_READS = 4;

export function moduleState({ instance }: ModuleValue): ModuleState {
  instance.module ??= {
    buffers: new Map(),
    added: new Set(),
    hooks: { before: newDict(), after: newDict() },
  };
  return instance.module;
}

export function asModule(value: Value | undefined): ModuleValue {
  return value?.kind === "instance" ? value : unsupported();
}

/** Whether an attribute that we do not know could be a module or a parameter. */
function mayBeMember([, value]: NamedValue): boolean {
  return (
    value === STALE_ATTRIBUTE ||
    (value.kind === "unknown" && roleOf(value) !== "value" && roleOf(value) !== "text")
  );
}

/** Whether a library layer has weights that we cannot see, as when one of its widths is unknown. */
export function mayHideTensors({ instance }: ModuleValue): boolean {
  return instance.layer?.made.hidesTensors ?? false;
}

/** With `all`, it gives up unless the module is known to have no others. */
function attributesOf({ budget }: Interpreter, { instance }: ModuleValue, all: boolean): NamedValue[] {
  const attributes = ownAttributes(instance.fields);
  budget.spend(1);
  budget.read(ATTRIBUTE_READS * attributes.length);
  return all && (attributes.some(mayBeMember) || !hasKnownAncestry(instance.ancestry))
    ? unsupported()
    : attributes;
}

function distinct(named: NamedValue[]): NamedValue[] {
  const seen = new Set<object | undefined>();
  return named.filter(([, value]) => !seen.has(identityOf(value)) && seen.add(identityOf(value)));
}

export function childrenOf(interpreter: Interpreter, module: ModuleValue, all = true): NamedValue[] {
  return distinct(attributesOf(interpreter, module, all).filter(([, value]) => isModule(value)));
}

const joined = (prefix: string, name: string): string => (prefix ? `${prefix}.${name}` : name);

/** A module and all below it, each with its dotted name. One that is reached twice is listed once, unless it `repeats`. */
export function descendantsOf(
  interpreter: Interpreter,
  root: ModuleValue,
  { all = true, repeats = false } = {},
): [string, ModuleValue][] {
  const found: [string, ModuleValue][] = [];
  const seen = new Set<Instance>();
  const pending: [string, ModuleValue][] = [["", root]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [prefix, module] = next;
    if (seen.has(module.instance) && !repeats) continue;
    interpreter.budget.read(prefix.length);
    seen.add(module.instance);
    found.push(next);
    const children = attributesOf(interpreter, module, all).filter(([, value]) => isModule(value));
    for (const [name, child] of children.reverse()) pending.push([joined(prefix, name), asModule(child)]);
  }
  return found;
}

type TensorKind = "parameter" | "buffer" | "saved buffer";

/** A module's own parameters or buffers. Every tensor of a library layer is one or the other. */
export function ownTensors(module: ModuleValue, kind: TensorKind): NamedValue[] {
  const { buffers } = moduleState(module);
  const { fields, layer } = module.instance;
  const isOfKind = ([name, value]: NamedValue): boolean => {
    if (isParameter(value)) return kind === "parameter";
    const isOfLayer = layer?.made.attributes.has(name) ?? false;
    if (kind === "buffer") return buffers.has(name) || isOfLayer;
    return kind === "saved buffer" && (buffers.get(name) ?? isOfLayer);
  };
  return ownAttributes(fields).filter((named) => named[1].kind === "tensor" && isOfKind(named));
}

export function tensorsOf(
  interpreter: Interpreter,
  root: ModuleValue,
  kind: "parameter" | "buffer",
  recurses: boolean,
): NamedValue[] {
  const modules = descendantsOf(interpreter, root).slice(0, recurses ? undefined : 1);
  if (modules.some(([, module]) => mayHideTensors(module))) unsupported();
  return distinct(
    modules.flatMap(([prefix, module]) =>
      ownTensors(module, kind).map(([name, value]): NamedValue => [joined(prefix, name), value]),
    ),
  );
}

/** What `state_dict` lists: each module's parameters, then its buffers, then those of its children. */
export function savedTensors(interpreter: Interpreter, root: ModuleValue): NamedValue[] {
  const modules = descendantsOf(interpreter, root, { repeats: true });
  if (modules.some(([, module]) => mayHideTensors(module))) unsupported();
  return modules.flatMap(([prefix, module]) =>
    [...ownTensors(module, "parameter"), ...ownTensors(module, "saved buffer")].map(
      ([name, value]): NamedValue => [joined(prefix, name), value],
    ),
  );
}

/** `_modules`, `_parameters` or `_buffers`: a dict through which some of a module's attributes can be read and set. */
export function moduleRegistry(
  interpreter: Interpreter,
  module: ModuleValue,
  name: string,
): Value | undefined {
  const { added, buffers } = moduleState(module);
  const tests: Record<string, (attribute: NamedValue) => boolean> = {
    _modules: ([own, value]) => added.has(own) || isModule(value),
    _parameters: ([, value]) => isParameter(value),
    _buffers: ([own]) => buffers.has(own),
  };
  const includes = lookUp(tests, name);
  if (!includes) return undefined;
  if (attributesOf(interpreter, module, false).some(mayBeMember) || module.instance.layer) return undefined;
  return { kind: "dict", dict: { ...newDict(), attributes: module.instance.fields, includes } };
}
