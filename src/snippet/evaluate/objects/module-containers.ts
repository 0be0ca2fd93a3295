// `Sequential`, `ModuleList` and `ModuleDict`. As in PyTorch, their items are attributes, named "0", "1" and so on in a list.

import { STALE_ATTRIBUTE } from "../../unknowns/hidden-writes";
import { newDict, type PythonDict } from "../../values/dict";
import { unsupported } from "../../values/errors";
import { instanceValue, isModule, ownAttributes, TORCH_MODULE } from "../../values/objects";
import { isParameter } from "../../values/parameters";
import { bool, int, list, NONE, pathValue, str, type Value } from "../../values/value";
import { missingKey } from "../python/dict-entries";
import { pairsIn } from "../python/dicts";
import { iteratorOver, iteratorValue } from "../python/iteration";
import { type MethodTable, type NativeCall, stringOf, unlessNone } from "../python/native-call";
import { integerOf, positionIn, subscript } from "../python/sequences";
import { ATTRIBUTE_READS, type ModuleValue, moduleState } from "./module-tree";
import { setMember } from "./torch-module";

type ContainerMethod = MethodTable<ModuleValue>[string];

const PARAMETER_LIST = "torch.nn.ParameterList";
const PARAMETER_DICT = "torch.nn.ParameterDict";

/** The names of a container's items, in order. A subclass may have other attributes as well. */
function itemNames({ interpreter }: NativeCall, module: ModuleValue): string[] {
  const attributes = ownAttributes(module.instance.fields);
  interpreter.changes.checkKnown(moduleState(module));
  interpreter.budget.read(ATTRIBUTE_READS * attributes.length);
  const { added } = moduleState(module);
  return attributes.filter(([name, value]) => added.has(name) || isModule(value)).map(([name]) => name);
}

function itemNamed({ instance }: ModuleValue, name: string): Value {
  const value = instance.fields.find(name)?.value;
  return value && value !== STALE_ATTRIBUTE ? value : unsupported();
}

const itemsHeld = (call: NativeCall, module: ModuleValue): Value[] =>
  itemNames(call, module).map((name) => itemNamed(module, name));

/** A change to a container. If it cannot be followed, its items become unknown. */
const changing =
  (change: (call: NativeCall, module: ModuleValue, ...positional: Value[]) => void): ContainerMethod =>
  (call, module, ...positional) => {
    const { changes } = call.interpreter;
    try {
      if (call.given.unknownFrom !== undefined) unsupported();
      change(call, module, ...positional);
    } catch (error) {
      changes.spoiled.add(moduleState(module));
      throw error;
    }
    return module;
  };

function addItem(call: NativeCall, module: ModuleValue, name: string, item: Value): void {
  const state = moduleState(module);
  if (!state.added.has(name)) call.interpreter.changes.touch(state);
  state.added.add(name);
  const wrapsTensors = module.instance.ancestry.some(
    (type) => type === PARAMETER_LIST || type === PARAMETER_DICT,
  );
  const isWrapped = wrapsTensors && item.kind === "tensor" && !isParameter(item);
  setMember(call, module, name, isWrapped ? call.apply(pathValue("torch.nn.Parameter"), item) : item);
}

function append(call: NativeCall, module: ModuleValue, items: Value[]): void {
  const count = itemNames(call, module).length;
  for (const [place, item] of items.entries()) addItem(call, module, String(count + place), item);
}

function update(call: NativeCall, module: ModuleValue, source: Value | undefined): void {
  const entries = pairsIn(call, source).map(([name, item]) => ({ name: stringOf(name), item }));
  // A `ParameterDict` sorts the keys of a plain dict, where a `ModuleDict` keeps their order.
  const isPlainDict = source?.kind === "dict" && source.dict.type !== "OrderedDict";
  if (isPlainDict && module.instance.ancestry.includes(PARAMETER_DICT))
    entries.sort((one, other) => (one.name < other.name ? -1 : 1));
  for (const { name, item } of entries) addItem(call, module, name, item);
}

/** Renumbers a list's items after an edit in its middle. */
const editing = (edit: (items: Value[], ...positional: Value[]) => void): ContainerMethod =>
  changing((call, module, ...positional) => {
    const items = itemsHeld(call, module);
    edit(items, ...positional);
    for (const name of itemNames(call, module)) call.interpreter.scopes.remove(module.instance.fields, name);
    append(call, module, items);
  });

const initialize = (
  fill: (call: NativeCall, module: ModuleValue, ...positional: Value[]) => void,
): ContainerMethod =>
  changing((call, module, ...positional) => {
    setMember(call, module, "training", bool(true));
    fill(call, module, ...positional);
  });

const extend = changing((call, module, source) => append(call, module, call.items(source)));

function listMethods(type: string): MethodTable<ModuleValue> {
  return {
    __len__: (call, module) => int(itemNames(call, module).length),
    __iter__: (call, module) => iteratorValue(iteratorOver(itemsHeld(call, module))),
    __reversed__: (call, module) => iteratorValue(iteratorOver(itemsHeld(call, module).reverse())),
    __getitem__: (call, module, index = NONE) => {
      const picked = subscript(call.interpreter, list(itemNames(call, module).map(str)), index);
      if (index.kind !== "slice") return itemNamed(module, stringOf(picked));
      const part = instanceValue([type, TORCH_MODULE]);
      setMember(call, part, "training", bool(true));
      for (const [place, name] of call.items(picked).map(stringOf).entries())
        addItem(call, part, type === "torch.nn.Sequential" ? name : String(place), itemNamed(module, name));
      return part;
    },
    __setitem__: changing((call, module, index = NONE, item = NONE) => {
      const names = itemNames(call, module);
      addItem(call, module, names[positionIn(names.length, index)] ?? "", item);
    }),
    __delitem__: editing((items, index = NONE) => items.splice(positionIn(items.length, index), 1)),
    __iadd__: extend,
    extend,
    append: changing((call, module, item = unsupported()) => append(call, module, [item])),
    insert: editing((items, index, item = unsupported()) => items.splice(integerOf(index), 0, item)),
    pop: changing(unsupported),
  };
}

const SEQUENTIAL: MethodTable<ModuleValue> = {
  ...listMethods("torch.nn.Sequential"),
  __init__: initialize((call, module, ...items) =>
    items.length === 1 && items[0]?.kind === "dict"
      ? update(call, module, items[0])
      : append(call, module, items),
  ),
  add_module: changing((call, module, name, item = NONE) => addItem(call, module, stringOf(name), item)),
  forward: (call, module, input = call.keyword("input") ?? unsupported(), another) =>
    another ? unsupported() : itemsHeld(call, module).reduce((value, item) => call.apply(item, value), input),
};

const LIST: MethodTable<ModuleValue> = {
  ...listMethods("torch.nn.ModuleList"),
  __init__: initialize((call, module, source = call.keyword("modules") ?? NONE) =>
    append(call, module, source.kind === "none" ? [] : call.items(source)),
  ),
};

const asDict = (call: NativeCall, module: ModuleValue): PythonDict =>
  newDict(itemNames(call, module).map((name) => [str(name), itemNamed(module, name)]));

const showing =
  (shows: "keys" | "values" | "items"): ContainerMethod =>
  (call, module) => ({ kind: "view", dict: asDict(call, module), shows });

const DICT: MethodTable<ModuleValue> = {
  __init__: initialize((call, module, source = call.keyword("modules") ?? NONE) =>
    update(call, module, unlessNone(source)),
  ),
  __len__: (call, module) => int(itemNames(call, module).length),
  __iter__: showing("keys"),
  __contains__: (call, module, name) => bool(itemNames(call, module).includes(stringOf(name))),
  __getitem__: (call, module, name = NONE) =>
    itemNames(call, module).includes(stringOf(name)) ? itemNamed(module, stringOf(name)) : missingKey(name),
  __setitem__: changing((call, module, name, item = NONE) => addItem(call, module, stringOf(name), item)),
  __delitem__: changing(({ interpreter }, module, name) =>
    interpreter.scopes.remove(module.instance.fields, stringOf(name)),
  ),
  update: changing(update),
  keys: showing("keys"),
  values: showing("values"),
  items: showing("items"),
  pop: changing(unsupported),
  clear: changing(unsupported),
};

/** Copies of one layer, applied in turn, and then a norm if there is one. */
const ENCODER: MethodTable<ModuleValue> = {
  __init__: initialize((call, module, ...positional) => {
    const [
      layer = call.keyword("encoder_layer") ?? unsupported(),
      count = call.keyword("num_layers") ?? unsupported(),
      norm = call.keyword("norm") ?? NONE,
    ] = positional;
    call.keyword("enable_nested_tensor");
    const copies: Value[] = [];
    while (copies.length < integerOf(count)) copies.push(call.apply(pathValue("copy.deepcopy"), layer));
    setMember(call, module, "layers", call.apply(pathValue("torch.nn.ModuleList"), list(copies)));
    setMember(call, module, "num_layers", count);
    setMember(call, module, "norm", norm);
  }),
  forward: (call, module, input = call.keyword("src") ?? unsupported(), ...others) => {
    const { interpreter, expression } = call;
    const [mask = call.keyword("mask"), padding = call.keyword("src_key_padding_mask")] = others;
    const keywords = new Map([
      ["src_mask", mask ?? NONE],
      ["src_key_padding_mask", padding ?? NONE],
      ["is_causal", call.keyword("is_causal") ?? bool(false)],
    ]);
    const encoded = call
      .items(itemNamed(module, "layers"))
      .reduce(
        (value, layer) => interpreter.call(layer, { positional: [value], keywords }, expression),
        input,
      );
    const norm = unlessNone(itemNamed(module, "norm"));
    return norm ? call.apply(norm, encoded) : encoded;
  },
};

export const CONTAINER_METHODS: Record<string, MethodTable<ModuleValue>> = {
  "torch.nn.Sequential": SEQUENTIAL,
  "torch.nn.TransformerEncoder": ENCODER,
  "torch.nn.ModuleList": LIST,
  [PARAMETER_LIST]: LIST,
  "torch.nn.ModuleDict": DICT,
  [PARAMETER_DICT]: DICT,
};
