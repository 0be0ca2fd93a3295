import { NotUnderstood, Refusal } from "../../core/refusal";
import type { Span } from "../../core/span";
import { elementCount } from "../../core/tensor/shape";
import { pandas } from "../../frameworks/pandas/index";
import { LIBRARIES } from "../../frameworks/registry";
import type { Framework } from "../../frameworks/types";
import type { OperationFacts } from "../../operations/facts";
import { type LibraryEntry, UncertainOutcome } from "../../operations/invocation";
import type { AcceptedInput } from "../../operations/layers/accepted-input";
import { forgetValues, type TensorNode } from "../../operations/tensor-node";
import { type OperationValue, Unknowable } from "../../operations/value";
import { isTensorMember, libraryFunctionAt } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { StopSignal } from "../state/signals";
import { STEPS_PER_AXIS, STEPS_PER_TENSOR, STEPS_PER_THROW } from "../state/step-budget";
import { type Expression, spanOf } from "../syntax/tree";
import { forgetTensors, isTable } from "../unknowns/hidden-writes";
import { fromOperationValue, toOperationValue } from "../values/operation-values";
import { unknownValue } from "../values/unknown";
import { numberOf, type PassedArguments, passing, type Value } from "../values/value";
import { spelledOut } from "./python/sequences";
import { unknownSettings, unknownStep } from "./unknown-steps";

const LISTED_NODES = 2000;

/** The methods and properties that read none of a tensor's values. */
const DESCRIBING_MEMBERS = ["shape", "size", "ndim", "dim", "numel", "dtype", "device", "__len__"];

export function frameworkOfNode(interpreter: Interpreter, node: TensorNode): Framework {
  return LIBRARIES.find(({ id }) => id === node.framework) ?? interpreter.setup.defaultFramework.framework;
}

/** Whether a value is a tensor that can be changed in place, as those of JAX and TensorFlow cannot. */
export function isWritable(interpreter: Interpreter, value: Value): boolean {
  if (value.kind !== "tensor") return false;
  return isTable(value) || frameworkOfNode(interpreter, value.node).library?.methods.__iadd__ !== undefined;
}

/** Pays for making one tensor, which costs more with more axes. */
export function chargeFor(interpreter: Interpreter, node?: TensorNode): void {
  interpreter.budget.spend(STEPS_PER_TENSOR + STEPS_PER_AXIS * (node?.tensor.shape.length ?? 0));
}

/** Lists a tensor that an expression made. */
export function record(interpreter: Interpreter, node: TensorNode, span: Span): void {
  if (node.span) return;
  node.span = spanOf(span);
  // Past the bound, the latest takes the last place.
  const { nodes } = interpreter.trace;
  nodes[Math.min(nodes.length, LISTED_NODES - 1)] = node;
  if (interpreter.trace.hasOnlyDefinitions) interpreter.trace.show();
  const site = node.inputs.map((input) => interpreter.trace.siteOf.get(input.node)).find(Boolean);
  if (!site || node.piece) return;
  interpreter.trace.siteOf.set(node, site);
  interpreter.trace.show();
}

function recordAll(interpreter: Interpreter, result: OperationValue, span: Span): void {
  if (result.kind === "tensor") record(interpreter, result.node, span);
  else if (result.kind === "tuple") for (const item of result.items) recordAll(interpreter, item, span);
}

/** Where Python reports a failed call: at the method's name, when a chain runs over several lines. */
export function failureSpan(interpreter: Interpreter, expression: Expression): Span {
  const callee = expression.type === "call" ? expression.base : expression;
  if (callee.type !== "attribute" || !/[\n\r]/.test(interpreter.snippet.source.slice(callee.from, callee.to)))
    return spanOf(expression);
  return { from: callee.to - callee.name.length, to: expression.to };
}

function numbersIn(values: Value[]): number[] {
  return values
    .flatMap((value) => ("items" in value ? value.items : [value]))
    .map((value) => numberOf(value) ?? 1);
}

/** By what factor a tensor's size misses the lengths that a step was given. */
function missedFactor(node: TensorNode, lengths: number[]): number {
  const wanted = elementCount(lengths.filter((length) => length > 0));
  return lengths.includes(-1) ? wanted : wanted / node.tensor.size;
}

/** A library's function or method, or a layer with the input that it `accepts`. */
type StepEntry = Pick<LibraryEntry, "call" | "facts"> & { accepts?: AcceptedInput | undefined };

/** What stops the snippet when a step is refused. It also notes what the step wanted, for the search for answers. */
function refusedStep(
  interpreter: Interpreter,
  refusal: Refusal,
  { facts, accepts }: StepEntry,
  [first, ...others]: Value[],
  expression: Expression,
): StopSignal {
  const node = first?.kind === "tensor" ? first.node : undefined;
  const numbers = numbersIn(others);
  interpreter.trace.missedBy = node && missedFactor(node, numbers);
  interpreter.trace.wantedLengths = [
    ...(accepts?.lengths ?? []).map(({ length }) => length),
    ...others.flatMap((value) => (value.kind === "tensor" ? value.node.tensor.shape : [])),
  ];
  const span = failureSpan(interpreter, expression);
  const callee = expression.type === "call" ? expression.base : expression;
  const stepSpan =
    callee.type === "attribute" ? { from: callee.to - callee.name.length, to: callee.to } : spanOf(callee);
  const lengths = facts.reshapes && numbers.length > 0 ? numbers : undefined;
  const receiver = node && { node, span: first?.origin?.span ?? span, stepSpan, lengths };
  return new StopSignal({ span, message: refusal.message, refusal, receiver });
}

/** Runs one step of a framework's library. */
export function runStep(
  interpreter: Interpreter,
  entry: StepEntry,
  framework: Framework,
  given: PassedArguments,
  expression: Expression,
): Value {
  const { call, facts } = entry;
  const [first] = given.positional;
  const receiver = first?.kind === "tensor" ? first.node : undefined;
  chargeFor(interpreter, receiver);
  const unknowns: Value[] = [];
  const positional = given.positional.map((value) => spelledOut(interpreter, value, unknowns));
  const keywords = new Map(
    [...given.keywords].map(([keyword, value]) => [
      keyword,
      toOperationValue(spelledOut(interpreter, value, unknowns)),
    ]),
  );
  try {
    const result = call({
      framework: framework.id,
      positional: positional.map((value) => toOperationValue(value)),
      keywords,
      gradEnabled: interpreter.stack.gradEnabled,
      spend: interpreter.budget.spend,
    });
    if (result.kind === "unknown") return unknownStep(interpreter, facts, given, expression);
    if (result.kind === "tensor" && !result.node.span) result.node.receiverSpan = first?.origin?.span;
    recordAll(interpreter, result, expression);
    const mayNotRun = interpreter.paths.speculating + interpreter.paths.exits.length > 0;
    if (receiver && mayNotRun) mayHaveChanged(interpreter, receiver, facts);
    if (receiver && facts.writes) interpreter.changes.aliasesOf(receiver).forEach(forgetValues);
    interpreter.trace.progress++;
    const value = fromOperationValue(result, framework, expression);
    if (value.kind === "instance") value.instance.madeFrom = unknownSettings(interpreter, given, expression);
    return value;
  } catch (error) {
    interpreter.budget.spend(STEPS_PER_THROW);
    if (error instanceof Refusal) throw refusedStep(interpreter, error, entry, positional, expression);
    // A write that may well raise is not passed over, since every view of its tensor depends on it.
    if (error instanceof UncertainOutcome && (facts.writes || keywords.has("inplace")))
      throw new StopSignal({ span: spanOf(expression), message: error.message });
    if (!(error instanceof Unknowable || error instanceof NotUnderstood)) throw error;
    if (receiver) mayHaveChanged(interpreter, receiver, facts);
    if (seemsToWrite(interpreter, facts, given, expression)) forgetTensors(interpreter, given.positional);
    interpreter.trace.noteUnfollowed(expression, given.positional);
    return unknowns.length > 0
      ? unknownStep(interpreter, facts, given, expression)
      : unknownValue(expression);
  }
}

/** Forgets what a step that we cannot follow may have changed in a tensor. */
export function mayHaveChanged(interpreter: Interpreter, node: TensorNode, { writes }: OperationFacts): void {
  if (writes === "shape") interpreter.changes.spoiled.add(node);
  else if (writes === "values") forgetValues(node);
}

/** Runs a tensor's method or property. Undefined when its framework's library has none of that name. */
export function callMember(
  interpreter: Interpreter,
  table: "methods" | "properties",
  name: string,
  given: PassedArguments,
  expression: Expression,
): Value | undefined {
  const [receiver] = given.positional;
  if (receiver?.kind !== "tensor") return undefined;
  if (DESCRIBING_MEMBERS.includes(name)) interpreter.paths.handedOver.dismissRead(receiver);
  const own = frameworkOfNode(interpreter, receiver.node);
  // A given shape or an opened file may stand for a table.
  for (const framework of receiver.node.framework || isTensorMember(table, name) ? [own] : [own, pandas]) {
    const members = framework.library?.[table] ?? {};
    const entry = Object.hasOwn(members, name) ? members[name] : undefined;
    if (entry) return runStep(interpreter, entry, framework, given, expression);
  }
  return undefined;
}

export function callMethod(
  interpreter: Interpreter,
  name: string,
  positional: Value[],
  expression: Expression,
): Value | undefined {
  return callMember(interpreter, "methods", name, passing(...positional), expression);
}

/** Runs a framework's function. Undefined when no library has it. */
export function callFunction(
  interpreter: Interpreter,
  path: string,
  given: PassedArguments,
  expression: Expression,
): Value | undefined {
  const [first] = given.positional;
  const likeliest =
    first?.kind === "tensor"
      ? frameworkOfNode(interpreter, first.node)
      : interpreter.setup.defaultFramework.framework;
  const found = libraryFunctionAt(path, likeliest);
  return found && runStep(interpreter, found.entry, found.framework, given, expression);
}

/** Whether a call is a statement of its own, and so is there for its effect. */
export function standsAlone({ stack: { statement } }: Interpreter, expression: Expression): boolean {
  return statement?.type === "assign" && statement.value === expression && statement.targets.length === 0;
}

/** Whether a call that we cannot follow is there to write into a tensor, as `np.add(a, b, a)` is. */
export function seemsToWrite(
  interpreter: Interpreter,
  facts: OperationFacts,
  { positional, keywords }: PassedArguments,
  expression: Expression,
): boolean {
  const hasOutput = facts.alsoTakes === "operands" && positional[2]?.kind === "tensor";
  const isInPlace =
    keywords.has("inplace") || keywords.has("overwrite_input") || numberOf(keywords.get("copy")) === 0;
  return hasOutput || isInPlace || (standsAlone(interpreter, expression) && !facts.givesValue);
}
