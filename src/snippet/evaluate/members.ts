// Reading `owner.name`, for every kind of value.

import { isFloat } from "../../core/tensor/dtype";
import { factsByName } from "../../frameworks/facts";
import { methodCalls } from "../../frameworks/registry";
import type { Framework } from "../../frameworks/types";
import {
  dtypeAt,
  isNamedThing,
  isTensorMember,
  libraryFunctionAt,
  memberPath,
  splitCallsAt,
  TORCH_TENSOR,
} from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Expression, lastName } from "../syntax/tree";
import { raise, unsupported } from "../values/errors";
import { fieldsOf } from "../values/objects";
import { derivedValue, unknownValue } from "../values/unknown";
import {
  bool,
  float,
  int,
  lazySequenceOf,
  passing,
  pathValue,
  str,
  tuple,
  type Value,
} from "../values/value";
import { isKnownToLack, objectHasAttribute } from "./objects/attributes";
import { findEntry } from "./python/dict-entries";
import { pythonMethod } from "./python/methods";
import { lookUp } from "./python/native-call";
import { sequenceOf } from "./python/sequences";
import { checkSequenceMember } from "./sequence-members";
import { checkIsNoArray, readColumn } from "./tables";
import { callMember, frameworkOfNode } from "./tensors";
import { unknownStep } from "./unknown-steps";

const CONSTANTS: Record<string, Value> = { pi: float(Math.PI), inf: float(Infinity), nan: float(Number.NaN) };
const PATH_CONSTANTS: Record<string, Value> = {
  "math.e": float(Math.E),
  "typing.TYPE_CHECKING": bool(false),
};

/** NumPy once had these as other names for Python's own types. */
const REMOVED_ALIASES = ["numpy.int", "numpy.float"];
/** The properties that something unknown is taken to be a tensor for. `args.size` and `batch.data` are more often fields. */
const TENSOR_PROPERTIES = ["shape", "ndim", "T", "mT"];

/** Raises where an attribute is known to be missing and the snippet cares. Elsewhere it is asked for, as pastes leave lines out. */
export function checkMayExist({ stack, paths }: Interpreter, owner: Value, name: string): void {
  const isMissing =
    stack.catching > 0 && (owner.kind === "none" || (owner.kind !== "unknown" && isKnownToLack(owner, name)));
  if (isMissing && paths.speculating === 0)
    raise("AttributeError", `There is no attribute \`${name}\` here.`);
}

function unknownAttribute(
  interpreter: Interpreter,
  owner: Value & { kind: "unknown" },
  name: string,
  expression: Expression,
): Value {
  const { role, problem } = owner.unknown;
  if (role === "value") return derivedValue(expression, [owner]);
  // It stands for the table itself, which is what to ask for.
  if (name === "iloc") return owner;
  const isProperty =
    role === "tensor" ? isTensorMember("properties", name) : TENSOR_PROPERTIES.includes(name);
  const isOfSelf = expression.type === "attribute" && lastName(expression.base) === "self";
  if (isProperty && role !== "object" && !isOfSelf)
    return unknownStep(interpreter, factsByName(name), passing(owner), expression);
  const value = interpreter.unknowns.given(expression) ?? unknownValue(expression, { problem });
  fieldsOf(owner)?.variables.set(name, { value, target: expression, mayBeUnset: value.kind === "unknown" });
  return value;
}

function missingAttribute(
  interpreter: Interpreter,
  owner: Value & { kind: "instance" },
  name: string,
  expression: Expression,
): Value {
  const { instance } = owner;
  instance.missing ??= new Map();
  const value = instance.missing.get(name) ?? interpreter.unknowns.givenOrUnknown(expression);
  instance.missing.set(name, value);
  return value;
}

/** What a list, a split's pieces or a JavaScript object has beside its methods. */
function containerProperty(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): Value {
  if (name === "shape" && lazySequenceOf(owner)?.site && expression.type === "attribute")
    raise(
      "AttributeError",
      `\`${interpreter.snippet.textOf(expression.base)}\` is a sequence of pieces and has no \`shape\`. Each piece has one.`,
    );
  if (expression.type === "attribute") checkSequenceMember(interpreter, owner, expression);
  if (owner.kind === "slice" && (name === "start" || name === "stop" || name === "step")) return owner[name];
  if (owner.kind === "tuple" && owner.names && name === "_fields") return tuple(owner.names.map(str));
  if (owner.kind === "function" && owner.closure.definition.type === "def" && name === "__name__")
    return str(owner.closure.definition.target.name);
  const field =
    interpreter.snippet.javascript && owner.kind === "dict"
      ? findEntry(interpreter, owner.dict, str(name))
      : undefined;
  const counts = ["length", "rank", "ndims"].includes(name);
  return field ?? int((counts ? sequenceOf(interpreter, owner)?.length : undefined) ?? unsupported());
}

function hasMethod({ id, library }: Framework, name: string): boolean {
  return Object.hasOwn(library?.methods ?? {}, name) || methodCalls(id, name).length > 0;
}

/** `x.chunk` without its call, which is `torch.Tensor.chunk` with `x` as its first argument. */
function boundTensorMethod(interpreter: Interpreter, self: Value & { kind: "tensor" }, name: string): Value {
  const framework = frameworkOfNode(interpreter, self.node);
  return framework.id === "torch" && hasMethod(framework, name)
    ? { kind: "method", target: pathValue(`${TORCH_TENSOR}.${name}`), self }
    : unsupported();
}

/** The attributes that were read from a tensor, which tells `df.loc` from `normal.loc`. */
export const READ_FROM_TENSORS = new WeakSet<Expression>();

export function readAttribute(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): Value {
  const found = interpreter.findAttribute(owner, name, expression) ?? pythonMethod(interpreter, owner, name);
  if (found) return found;
  checkMayExist(interpreter, owner, name);
  switch (owner.kind) {
    case "path": {
      const path = memberPath(owner.path, name);
      if (name === "__name__" && isNamedThing(owner.path))
        return str(owner.path.slice(owner.path.lastIndexOf(".") + 1));
      if (REMOVED_ALIASES.includes(path))
        raise("AttributeError", `NumPy no longer has \`np.${name}\`. Write \`${name}\` in its place.`);
      const dtype = dtypeAt(owner.path);
      if (dtype && name === "is_floating_point") return bool(isFloat(dtype));
      return lookUp(CONSTANTS, name) ?? lookUp(PATH_CONSTANTS, path) ?? pathValue(path);
    }
    case "tensor":
      checkIsNoArray(owner, name);
      READ_FROM_TENSORS.add(expression);
      return (
        callMember(interpreter, "properties", name, passing(owner), expression) ??
        readColumn(interpreter, owner, name, expression) ??
        boundTensorMethod(interpreter, owner, name)
      );
    case "unknown":
      return unknownAttribute(interpreter, owner, name, expression);
    case "instance":
      return missingAttribute(interpreter, owner, name, expression);
    default:
      return containerProperty(interpreter, owner, name, expression);
  }
}

/** Names that tell a tensor from Python's own values, which have none of them. */
const ONLY_ON_TENSORS = ["shape", "dtype", "ndim", "size", "device", "tolist", "item", "numpy", "to"];

/** Python's `hasattr`. Undefined when it cannot be told. */
export function hasAttribute(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): boolean | undefined {
  if (fieldsOf(owner)) return objectHasAttribute(interpreter, owner, name, expression);
  // Our tables list only a part of a library, so what they lack may still exist.
  if (owner.kind === "path") {
    const path = memberPath(owner.path, name);
    return libraryFunctionAt(path) || splitCallsAt(path).length > 0 ? true : undefined;
  }
  if (owner.kind === "tensor") {
    const framework = frameworkOfNode(interpreter, owner.node);
    return (
      hasMethod(framework, name) || Object.hasOwn(framework.library?.properties ?? {}, name) || undefined
    );
  }
  const isSized = "items" in owner || ["str", "lazy", "dict", "set", "view"].includes(owner.kind);
  if (!isSized && !("value" in owner) && owner.kind !== "none") return undefined;
  if (name === "__len__" || name === "__iter__") return isSized;
  if (interpreter.findAttribute(owner, name, expression)) return true;
  if (owner.kind === "dict" && pythonMethod(interpreter, owner, name)) return true;
  return ONLY_ON_TENSORS.includes(name) || name === "keys" || name === "items" ? false : undefined;
}
