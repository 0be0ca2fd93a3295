// The methods of `torch.nn.Module`.

import { isFloat } from "../../../core/tensor/dtype";
import { dtypeAt } from "../../modules";
import { forgetTensors } from "../../unknowns/hidden-writes";
import { dictOfNames } from "../../values/dict";
import { unsupported } from "../../values/errors";
import { namespaceValue } from "../../values/objects";
import { isParameter, markParameter } from "../../values/parameters";
import { bool, NONE, native, numberOf, pathValue, str, tuple, type Value } from "../../values/value";
import { entriesIn, removeEntry, setEntry } from "../python/dict-entries";
import { iteratorOver, iteratorValue } from "../python/iteration";
import {
  type MethodTable,
  type NativeCall,
  type NativeTable,
  stringOf,
  unlessNone,
} from "../python/native-call";
import { callSpecial } from "../python/special-methods";
import { callFunction, callMethod } from "../tensors";
import {
  asModule,
  childrenOf,
  descendantsOf,
  type ModuleValue,
  mayHideTensors,
  moduleState,
  type NamedValue,
  ownTensors,
  savedTensors,
  tensorsOf,
} from "./module-tree";

type ModuleMethod = MethodTable<ModuleValue>[string];

/** The methods that a module has and we do not follow, so that `hasattr` does not deny them. */
export const OTHER_MODULE_METHODS = [
  "forward",
  "compile",
  "extra_repr",
  "get_buffer",
  "get_parameter",
  "register_full_backward_hook",
  "share_memory",
  "to_empty",
];

export function setMember(
  { interpreter, expression }: NativeCall,
  module: ModuleValue,
  name: string,
  value: Value,
): Value {
  interpreter.scopes.setField(module, name, expression, value);
  return NONE;
}

function hooksOf({ interpreter }: NativeCall, module: ModuleValue, when: "before" | "after"): Value[] {
  const hooks = module.instance.module?.hooks[when];
  return hooks ? entriesIn(interpreter, hooks).map(([, hook]) => hook) : [];
}

const callModule: ModuleMethod = (call, module) => {
  const { interpreter, expression } = call;
  const given = call.forwarded(1);
  for (const hook of hooksOf(call, module, "before")) {
    const replaced = call.apply(hook, module, tuple(given.positional));
    if (replaced.kind !== "none") given.positional = replaced.kind === "tuple" ? replaced.items : [replaced];
  }
  const forward = interpreter.findAttribute(module, "forward", expression) ?? unsupported();
  let result = interpreter.call(forward, given, expression);
  for (const hook of hooksOf(call, module, "after"))
    result = unlessNone(call.apply(hook, module, tuple(given.positional), result)) ?? result;
  return result;
};

const registeringHook =
  (when: "before" | "after"): ModuleMethod =>
  (call, module, hook = unsupported()) => {
    const { interpreter, expression } = call;
    const hooks = moduleState(module).hooks[when];
    if (call.hasUnreadKeywords) interpreter.changes.spoiled.add(hooks);
    const remove = native(() => {
      removeEntry(interpreter, hooks, handle);
      return NONE;
    });
    const handle = namespaceValue("torch.utils.hooks.RemovableHandle", [["remove", remove]], expression);
    setEntry(interpreter, hooks, handle, hook, expression);
    return handle;
  };

const knownModules = ({ interpreter }: NativeCall, root: ModuleValue): ModuleValue[] =>
  descendantsOf(interpreter, root, { all: false }).map(([, module]) => module);

const train: ModuleMethod = (call, module, mode = call.keyword("mode") ?? bool(true)) => {
  setMember(call, module, "training", mode);
  // A child may have a `train` of its own.
  for (const [, child] of childrenOf(call.interpreter, module, false))
    callSpecial(call.interpreter, child, "train", call.expression, mode);
  return module;
};

/** Gives each floating-point parameter and buffer another dtype. */
function castModule(call: NativeCall, root: ModuleValue, dtype: Value): Value {
  const { interpreter, expression } = call;
  for (const module of knownModules(call, root)) {
    const { layer } = module.instance;
    if (layer && mayHideTensors(module) && (dtype.kind !== "path" || dtypeAt(dtype.path) !== "float32"))
      layer.isStale = true;
    for (const [name, value] of [...ownTensors(module, "parameter"), ...ownTensors(module, "buffer")]) {
      if (value.kind !== "tensor" || !isFloat(value.node.tensor.dtype)) continue;
      if (dtype.kind === "path" && dtypeAt(dtype.path) === value.node.tensor.dtype) continue;
      const cast = callMethod(interpreter, "to", [value, dtype], expression) ?? unsupported();
      if (cast.kind === "tensor")
        cast.node.gradient = value.node.gradient && { base: { ...value.node.gradient.base } };
      setMember(call, module, name, isParameter(value) ? markParameter(cast) : cast);
    }
  }
  return root;
}

const casting =
  (dtype: string): ModuleMethod =>
  (call, module) =>
    castModule(call, module, pathValue(`torch.${dtype}`));

const moveTo: ModuleMethod = (call, module, ...targets) => {
  const keywords = call.allKeywords();
  const like = targets.find((target) => target.kind === "tensor");
  const named = like
    ? pathValue(`torch.${like.node.tensor.dtype}`)
    : targets.find((target) => target.kind === "path" && dtypeAt(target.path));
  const dtype = unlessNone(keywords.get("dtype")) ?? named;
  return dtype?.kind === "path" ? castModule(call, module, dtype) : module;
};

const unchanged: ModuleMethod = (call, module) => {
  call.allKeywords();
  return module;
};

const applyToAll: ModuleMethod = (call, module, action = unsupported()) => {
  for (const [, child] of childrenOf(call.interpreter, module, false))
    call.interpreter.budget.nested(() => applyToAll(call, asModule(child), action));
  call.apply(action, module);
  return module;
};

type Listing = (call: NativeCall, module: ModuleValue) => NamedValue[];

const tensors =
  (kind: "parameter" | "buffer"): Listing =>
  (call, module) =>
    tensorsOf(call.interpreter, module, kind, call.isTrue(call.keyword("recurse") ?? bool(true)));

const children: Listing = ({ interpreter }, module) => childrenOf(interpreter, module);
const modules: Listing = ({ interpreter }, module) => descendantsOf(interpreter, module);

const withNames =
  (listing: Listing): ModuleMethod =>
  (call, module, other) =>
    other
      ? unsupported()
      : iteratorValue(iteratorOver(listing(call, module).map(([name, value]) => tuple([str(name), value]))));

const withoutNames =
  (listing: Listing): ModuleMethod =>
  (call, module, other) =>
    other ? unsupported() : iteratorValue(iteratorOver(listing(call, module).map(([, value]) => value)));

const addModule: ModuleMethod = (
  call,
  module,
  name = call.keyword("name"),
  child = call.keyword("module") ?? NONE,
) => setMember(call, module, stringOf(name), child);

function knownTensors(call: NativeCall, root: ModuleValue, kind: "parameter" | "buffer"): Value[] {
  return knownModules(call, root).flatMap((module) => ownTensors(module, kind).map(([, value]) => value));
}

export const MODULE_METHODS: MethodTable<ModuleValue> = {
  __init__: (call, module) => setMember(call, module, "training", bool(true)),
  __call__: callModule,
  add_module: addModule,
  register_module: addModule,
  register_parameter: (call, module, name = call.keyword("name"), value = call.keyword("param") ?? NONE) =>
    setMember(call, module, stringOf(name), value),
  register_buffer: (
    call,
    module,
    name = call.keyword("name"),
    value = call.keyword("tensor") ?? NONE,
    persistent = call.keyword("persistent") ?? bool(true),
  ) => {
    setMember(call, module, stringOf(name), value);
    moduleState(module).buffers.set(stringOf(name), numberOf(persistent) !== 0);
    return NONE;
  },
  register_forward_pre_hook: registeringHook("before"),
  register_forward_hook: registeringHook("after"),
  train,
  eval: ({ interpreter, expression }, module) => {
    callSpecial(interpreter, module, "train", expression, bool(false));
    return module;
  },
  to: moveTo,
  type: moveTo,
  cuda: unchanged,
  cpu: unchanged,
  zero_grad: () => NONE,
  float: casting("float32"),
  double: casting("float64"),
  half: casting("float16"),
  bfloat16: casting("bfloat16"),
  apply: applyToAll,
  requires_grad_: (call, module, required = call.keyword("requires_grad") ?? bool(true)) => {
    for (const value of knownTensors(call, module, "parameter"))
      callMethod(call.interpreter, "requires_grad_", [value, required], call.expression);
    return module;
  },
  children: withoutNames(children),
  named_children: withNames(children),
  modules: withoutNames(modules),
  named_modules: withNames(modules),
  parameters: withoutNames(tensors("parameter")),
  named_parameters: withNames(tensors("parameter")),
  buffers: withoutNames(tensors("buffer")),
  named_buffers: withNames(tensors("buffer")),
  get_submodule: ({ interpreter, expression }, module, path) =>
    stringOf(path)
      .split(".")
      .reduce<Value>(
        (owner, name) => interpreter.findAttribute(owner, name, expression) ?? unsupported(),
        module,
      ),
  state_dict: ({ interpreter, expression }, module, other) => {
    const detached = (value: Value): Value =>
      callMethod(interpreter, "detach", [value], expression) ?? unsupported();
    return other
      ? unsupported()
      : dictOfNames(
          savedTensors(interpreter, module).map(([name, value]) => [name, detached(value)]),
          "OrderedDict",
        );
  },
  load_state_dict: (call, module) => {
    forgetTensors(call.interpreter, [
      ...knownTensors(call, module, "parameter"),
      ...knownTensors(call, module, "buffer"),
    ]);
    return unsupported();
  },
};

export const MODULE_FUNCTIONS: NativeTable = {
  "torch.autograd.Variable": (call, data = NONE, required = call.keyword("requires_grad") ?? bool(false)) => {
    const { interpreter, expression } = call;
    const detached = callMethod(interpreter, "detach", [data], expression) ?? unsupported();
    return callMethod(interpreter, "requires_grad_", [detached, required], expression) ?? unsupported();
  },
  "torch.nn.Parameter": (call) =>
    markParameter(
      callFunction(call.interpreter, "torch.nn.Parameter", call.forwarded(), call.expression) ??
        unsupported(),
    ),
};
