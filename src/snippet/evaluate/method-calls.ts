import { isFloat } from "../../core/tensor/dtype";
import { factsByName } from "../../frameworks/facts";
import { CALLS, DEFAULT_FRAMEWORK, methodCalls, shortName } from "../../frameworks/registry";
import type { Call } from "../../frameworks/types";
import { isTensorMember, SPLIT_NAMES } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Expression, lastName } from "../syntax/tree";
import { forgetAttributes, forgetContents, forgetTensors } from "../unknowns/hidden-writes";
import { namesNoTensor, namesSeparator } from "../unknowns/name-hints";
import { raise } from "../values/errors";
import { isModule } from "../values/objects";
import { derivedValue, roleOf } from "../values/unknown";
import { NONE, native, type PassedArguments, type Value } from "../values/value";
import { assumeNoOptions, callValue, evaluateArguments, type WrittenArguments } from "./calls";
import { noteChange } from "./change-items";
import { DTENSOR_METHODS } from "./devices/dtensor";
import { checkMayExist, readAttribute } from "./members";
import { changesContainer, forgetContainer, pythonMethod } from "./python/methods";
import { lookUp } from "./python/native-call";
import { checkSequenceMember } from "./sequence-members";
import { runSplit } from "./splits";
import { callUnknownOnTable, checkIsNoArray } from "./tables";
import { callMember, frameworkOfNode, standsAlone } from "./tensors";
import { callUnknown } from "./unknown-calls";
import { unknownStep } from "./unknown-steps";

/** A model returns itself from these. */
const MOVES = ["to", "cuda", "cpu", "eval", "train", "half", "float", "double", "bfloat16"];
/** From a number or a list, these give another. */
const VALUE_METHODS = ["as_list", "numel", "tolist", "item", "copy"];

/** Whether `receiver.split(...)`, on something unknown, can be a tensor's. */
function seemsTensorSplit(
  receiver: Value,
  callee: Expression<"attribute">,
  { written }: WrittenArguments,
): boolean {
  if (namesNoTensor(lastName(callee.base))) return false;
  const [first] = written;
  const isData = first?.value.kind === "tensor" && isFloat(first.value.node.tensor.dtype);
  if (isData || (roleOf(first?.value) === "tensor" && written.length > 2)) return false;
  if (first?.value.kind === "str") return false;
  if (roleOf(receiver) === "tensor") return true;
  if (callee.name === "unbind") return written.length < 2;
  if (callee.name !== "split") return true;
  const isText = first?.value.kind === "none" || roleOf(first?.value) === "text";
  const positional = written.filter(({ keyword }) => !keyword).length;
  const tooMany = positional > 2 || (positional === 2 && written.length > 2);
  return (
    first !== undefined &&
    !isText &&
    !tooMany &&
    !namesSeparator(first.keyword?.name ?? first.value.origin?.name ?? "")
  );
}

/** The variants of a split as a method, or of the nearest call when this framework's tensors have no such method. */
function splitMethod(
  interpreter: Interpreter,
  receiver: Value,
  name: string,
): { variants: Call[]; missing: boolean } | undefined {
  const framework =
    receiver.kind === "tensor"
      ? frameworkOfNode(interpreter, receiver.node)
      : interpreter.setup.defaultFramework.framework;
  const variants = methodCalls(framework.id, name);
  if (variants.length > 0) return { variants, missing: false };
  const nearest = [...framework.calls, ...DEFAULT_FRAMEWORK.calls, ...CALLS].find(
    (other) => shortName(other) === name,
  );
  // Only a framework that was run is known to have no more methods than we list.
  return nearest && framework.evidence.kind === "recorded"
    ? { variants: [nearest], missing: true }
    : undefined;
}

function callTensorMethod(
  interpreter: Interpreter,
  receiver: Value,
  callee: Expression<"attribute">,
  given: WrittenArguments,
  expression: Expression<"call">,
): Value {
  const { name } = callee;
  const asMethod = { ...given, positional: [receiver, ...given.positional] };
  const ofDTensor = lookUp(DTENSOR_METHODS, name);
  if (ofDTensor) return callValue(interpreter, native(ofDTensor), asMethod, expression);
  const isSplit =
    SPLIT_NAMES.has(name) && (receiver.kind === "tensor" || seemsTensorSplit(receiver, callee, given));
  const method = isSplit ? splitMethod(interpreter, receiver, name) : undefined;
  // Something unknown with a method that tensors lack is more likely no tensor.
  const isOther = method?.missing && name !== "split" && receiver.kind === "unknown" && !roleOf(receiver);
  if (method && !isOther) {
    assumeNoOptions(interpreter, given);
    return runSplit(interpreter, { ...asMethod, variants: method.variants, method, expression });
  }
  if (receiver.kind === "tensor") {
    assumeNoOptions(interpreter, given);
    checkIsNoArray(receiver, name);
    return (
      callMember(interpreter, "methods", name, asMethod, expression) ??
      callUnknownOnTable(interpreter, name, asMethod, expression) ??
      callUnknown(interpreter, asMethod, expression)
    );
  }
  const facts = factsByName(name);
  if (changesContainer(name)) forgetContents(interpreter, [receiver]);
  else if (facts.writes) forgetTensors(interpreter, [receiver]);
  if (roleOf(receiver) === "value" && VALUE_METHODS.includes(name))
    return derivedValue(expression, [receiver]);
  if (!namesNoTensor(lastName(callee.base)) && isTensorMember("methods", name))
    return unknownStep(interpreter, facts, asMethod, expression);
  return callUnknown(interpreter, given, expression, receiver);
}

/** A method that an object or a class lacks as far as we know, such as one of a base that is not in the snippet. */
function callMissingMethod(
  interpreter: Interpreter,
  receiver: Value,
  name: string,
  given: PassedArguments,
  expression: Expression,
): Value {
  const self = receiver.kind === "super" ? receiver.self : receiver;
  if (MOVES.includes(name) && self.kind !== "class") return self;
  if (name === "__init__") {
    // The base may set any attribute again, and is given its arguments to keep, not to change.
    if (self.kind === "instance") forgetAttributes(interpreter, self);
    return NONE;
  }
  checkMayExist(interpreter, self, name);
  if (self.kind === "instance") {
    self.instance.open = true;
    if (!isModule(self) && (changesContainer(name) || name.startsWith("__set")))
      forgetAttributes(interpreter, self);
  }
  return callUnknown(interpreter, given, expression, self);
}

/** `receiver.name(…)`. */
export function callAttribute(
  interpreter: Interpreter,
  receiver: Value,
  callee: Expression<"attribute">,
  expression: Expression<"call">,
): Value {
  const { name } = callee;
  const member =
    receiver.kind === "path"
      ? readAttribute(interpreter, receiver, name, callee)
      : interpreter.findAttribute(receiver, name, callee);
  const method = member ?? pythonMethod(interpreter, receiver, name);
  const given = evaluateArguments(interpreter, expression);
  if (standsAlone(interpreter, expression) && receiver.kind !== "unknown" && receiver.kind !== "path")
    noteChange(interpreter, callee.base);
  if (method) return callValue(interpreter, method, given, expression);
  if (["instance", "class", "super"].includes(receiver.kind) || roleOf(receiver) === "object")
    return callMissingMethod(interpreter, receiver, name, given, expression);
  if (receiver.kind === "tensor" || receiver.kind === "unknown")
    return callTensorMethod(interpreter, receiver, callee, given, expression);
  if (SPLIT_NAMES.has(name) && (receiver.kind === "list" || receiver.kind === "lazy"))
    raise(
      "AttributeError",
      `\`${interpreter.snippet.textOf(callee.base)}\` is a sequence and not a tensor, so it has no \`${name}\`.`,
    );
  checkSequenceMember(interpreter, receiver, callee);
  checkMayExist(interpreter, receiver, name);
  if (name.startsWith("__") || receiver.kind === "iterator") forgetContainer(interpreter, receiver);
  return callUnknown(interpreter, given, expression, receiver);
}
