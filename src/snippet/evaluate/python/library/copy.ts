import { memoryOf } from "../../../../operations/tensor-node";
import { STEPS_PER_CALL } from "../../../state/step-budget";
import { dictValue, type PythonDict, setValue } from "../../../values/dict";
import { unsupported } from "../../../values/errors";
import { type Instance, isSnippetClass } from "../../../values/objects";
import { isParameter, markParameter } from "../../../values/parameters";
import { Scope } from "../../../values/scope";
import { unknownValue } from "../../../values/unknown";
import { identityOf, type Value } from "../../../values/value";
import { callMethod } from "../../tensors";
import { entriesIn, setEntry } from "../dict-entries";
import type { NativeCall, NativeFunction, NativeTable } from "../native-call";

/** Copies one value. `inner` gives what stands in the copy for each thing that it holds. */
function copyValue(
  call: NativeCall,
  value: Value,
  inner: (item: Value) => Value,
  remember: (copy: Value) => void,
): Value {
  const { interpreter, expression } = call;
  interpreter.budget.spend(STEPS_PER_CALL);
  switch (value.kind) {
    case "list":
    case "tuple": {
      const items: Value[] = [];
      remember({ ...value, items, origin: undefined });
      for (const item of call.items(value)) items.push(inner(item));
      return { ...value, items, origin: undefined };
    }
    case "dict": {
      const copy = dictValue([], value.dict.type);
      copy.dict.factory = value.dict.factory;
      remember(copy);
      for (const [key, entry] of entriesIn(interpreter, value.dict))
        setEntry(interpreter, copy.dict, key, inner(entry), expression);
      return copy;
    }
    case "set":
      return setValue(call.itemsInAnyOrder(value), value.frozen);
    case "instance":
      return copyInstance(value.instance, inner, remember) ?? value;
    case "method":
      return { ...value, self: inner(value.self) };
    case "tensor":
    case "lazy":
    case "iterator":
    case "view":
      return unsupported();
    default:
      return value;
  }
}

/** Undefined for a member of an enum, which is its own copy. */
function copyInstance(
  original: Instance,
  inner: (item: Value) => Value,
  remember: (copy: Value) => void,
): Value | undefined {
  const classes = original.ancestry.filter(isSnippetClass);
  if (classes.some(({ members }) => members)) return undefined;
  if ([original, ...classes].some(({ fields }) => COPY_METHODS.some((name) => fields.find(name))))
    unsupported();
  const { module, layer } = original;
  const copyHooks = (hooks: PythonDict): PythonDict => ({ ...hooks, entries: new Map(hooks.entries) });
  const instance: Instance = {
    ...original,
    fields: new Scope(),
    missing: undefined,
    layer: layer && { ...layer },
    module: module && {
      buffers: new Map(module.buffers),
      added: new Set(module.added),
      hooks: { before: copyHooks(module.hooks.before), after: copyHooks(module.hooks.after) },
    },
  };
  const copy: Value = { kind: "instance", instance };
  remember(copy);
  for (const [name, variable] of original.fields.variables)
    instance.fields.variables.set(name, { ...variable, value: variable.value && inner(variable.value) });
  return copy;
}

const COPY_METHODS = ["__copy__", "__deepcopy__", "__getstate__", "__reduce__"];

/** A tensor with memory of its own. The copies of a view and its base would still share theirs, which is not followed. */
function copyTensor({ interpreter, expression }: NativeCall, value: Value & { kind: "tensor" }): Value {
  const { tensor, gradient } = value.node;
  const isWhole = tensor.size === tensor.storage.length && gradient?.base.leaf !== false;
  const copy = isWhole
    ? (callMethod(interpreter, "clone", [value], expression) ??
      callMethod(interpreter, "copy", [value], expression))
    : undefined;
  if (copy?.kind !== "tensor" || String(copy.node.tensor.strides) !== String(tensor.strides)) unsupported();
  copy.node.gradient = gradient && { base: { ...gradient.base } };
  if (isParameter(value)) markParameter(copy);
  return copy;
}

const deepcopy: NativeFunction = (call, original = unsupported()) => {
  const copies = new Map<object, Value>();
  const memories = new Set<object>();
  const deep = (value: Value): Value => {
    const identity = identityOf(value);
    if (!identity) return value;
    const remember = (copy: Value): void => void copies.set(identity, copy);
    const earlier = copies.get(identity);
    if (earlier) return earlier;
    call.interpreter.changes.checkKnown(identity);
    if (value.kind === "unknown")
      return unknownValue(value.unknown.expression, {
        ...value.unknown,
        fields: undefined,
        reaches: undefined,
      });
    if (value.kind === "tensor" && memories.has(memoryOf(value.node))) unsupported();
    if (value.kind === "tensor") memories.add(memoryOf(value.node));
    const copy =
      value.kind === "tensor"
        ? copyTensor(call, value)
        : call.interpreter.budget.nested(() => copyValue(call, value, deep, remember));
    remember(copy);
    return copy;
  };
  return deep(original);
};

export const COPY_FUNCTIONS: NativeTable = {
  "copy.copy": (call, value = unsupported()) =>
    value.kind === "unknown"
      ? unsupported()
      : copyValue(
          call,
          value,
          (item) => item,
          () => {},
        ),
  "copy.deepcopy": deepcopy,
};
