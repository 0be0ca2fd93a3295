import { sameShape } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { givenNode } from "../../operations/given-node";
import type { TensorNode } from "../../operations/tensor-node";
import type { Interpreter } from "../state/interpreter";
import { type Jump, StopSignal } from "../state/signals";
import { STEPS_PER_TENSOR } from "../state/step-budget";
import { type JumpWord, spanOf } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import type { Variable } from "../values/scope";
import { unknownValue } from "../values/unknown";
import { identityOf, type Value } from "../values/value";
import { mayShare } from "./hidden-writes";

/** What a line gives for a variable, unless that line is for the function's input and the paths leave other shapes. */
function answerAfter(
  { unknowns, snippet }: Interpreter,
  { target }: Variable,
  values: (Value | undefined)[],
): Value {
  const answer = unknowns.givenOrUnknown(target);
  if (answer.kind !== "tensor" || !unknowns.answersParameter(target)) return answer;
  const shapes = values.flatMap((value) => (value?.kind === "tensor" ? [value.node.tensor.shape] : []));
  // Where no path's shape is known, the line is the only answer that a later split can get.
  const answersSplit =
    shapes.length === 0 && snippet.hasSplitCall && snippet.splitsIn({ from: target.to, to: Infinity });
  if (answersSplit || shapes.some((shape) => sameShape(shape, answer.node.tensor.shape))) return answer;
  const message = `\`${snippet.textOf(target)}\` depends on a condition whose outcome is unknown. A \`# given\` line can settle that condition.`;
  return unknownValue(target, { problem: { span: spanOf(target), message } });
}

/** Sets a variable to what can be said of a value that is one of several. */
function merge(interpreter: Interpreter, variable: Variable, values: (Value | undefined)[]): void {
  const isUnset = values.includes(undefined);
  const merged =
    eitherOf(interpreter, values) ?? mayShare(values, answerAfter(interpreter, variable, values));
  interpreter.changes.set(variable, merged);
  variable.mayBeUnset ||= isUnset;
}

/** Forgets what was changed since a mark, as it is not known how much of that happened. */
export function forgetChanges(interpreter: Interpreter, mark: number): void {
  const { variables, containers } = interpreter.changes.since(mark);
  for (const container of containers) interpreter.changes.spoiled.add(container);
  for (const [variable, earlier] of variables) {
    // A variable that was set for the first time has that value or none, and using it with none would raise.
    const values = [...earlier, variable.value].filter((value) => value !== undefined);
    if (values.length > 1) merge(interpreter, variable, values);
    variable.mayBeUnset ||= earlier[0] === undefined;
  }
}

/** At the end of a loop, a round of it or a function: takes in that some jumps after the first `count` may have led here. */
export function joinExits(interpreter: Interpreter, count: number, words: JumpWord[]): Jump[] {
  const { paths } = interpreter;
  if (paths.exits.length <= count) return [];
  const recent = paths.exits.splice(count);
  interpreter.budget.read(recent.length);
  const arriving = recent.filter(({ jump }) => words.includes(jump.word));
  for (const exit of recent) if (!words.includes(exit.jump.word)) paths.exits.push(exit);
  if (arriving.length > 0)
    forgetChanges(
      interpreter,
      arriving.reduce((first, { mark }) => Math.min(first, mark), Infinity),
    );
  return arriving.map(({ jump }) => jump);
}

/** Whether two values are tensors that differ at most in their values. */
export function hasSameLayout(left: Value, right: Value | undefined): boolean {
  if (left.kind !== "tensor" || right?.kind !== "tensor") return false;
  const layoutOf = ({ framework, tensor }: TensorNode): string =>
    [framework, tensor.dtype, tensor.shape, tensor.strides].join(" ");
  return layoutOf(left.node) === layoutOf(right.node);
}

function isSameValue(left: Value, right: Value): boolean {
  if (left.kind !== right.kind) return false;
  if ("value" in left && "value" in right) return left.value === right.value;
  if (left.kind === "path" && right.kind === "path") return left.path === right.path;
  const identity = identityOf(left);
  return identity ? identity === identityOf(right) : left.kind === "none" || left === right;
}

/** What can be said of a value that is one of several. Tensors that differ only in their values keep their layout. */
export function eitherOf(
  interpreter: Interpreter,
  [first, ...others]: (Value | undefined)[],
): Value | undefined {
  if (!first) return undefined;
  if (others.every((other) => other && isSameValue(first, other))) return first;
  if (first.kind !== "tensor" || !others.every((other) => hasSameLayout(first, other))) return undefined;
  const { tensor, framework, axes, span } = first.node;
  const { dtype, shape, strides, offset, storage } = tensor;
  const node = givenNode(
    new Tensor({ kind: "unknown", length: storage.length }, dtype, shape, strides, offset),
    framework,
  );
  interpreter.budget.spend(STEPS_PER_TENSOR);
  // A later write to it would go to one of them, and we cannot say which.
  for (const value of [first, ...others])
    if (value?.kind === "tensor") interpreter.changes.addAlias(node, value.node);
  return {
    kind: "tensor",
    node: Object.assign(node, { operation: "either", axes: axes.map((axis) => ({ ...axis })), span }),
  };
}

/** One way that the code may go. */
export interface Alternative {
  run(): Jump | undefined;
  /** What taking it takes for granted. */
  assumptions?: AssumedPath[];
}

function endingOf({ paths, stack }: Interpreter, run: Alternative["run"]): Jump | "raises" | undefined {
  try {
    const jump = run();
    return jump?.word === "raise" ? "raises" : jump;
  } catch (error) {
    if (!(error instanceof StopSignal && error.stop.refusal)) throw error;
    // Unlike a `raise` that guards the code, this may be the very fault that the user is looking for.
    const { span, refusal } = error.stop;
    const message = `This raises ${refusal.raises ?? "an error"} if it runs, so it was taken not to. ${refusal.message}`;
    if (stack.catching === 0) paths.assume({ span, message });
    return "raises";
  }
}

/** Runs an alternative and undoes it. Undefined when it raises. */
function tryAlternative(
  interpreter: Interpreter,
  { run, assumptions = [] }: Alternative,
): { jump: Jump | undefined; values: Map<Variable, Value | undefined> } | undefined {
  const { changes, paths, stack } = interpreter;
  const { mark } = changes;
  const { statement } = stack;
  paths.speculating++;
  paths.tentative.push(assumptions);
  try {
    const ending = endingOf(interpreter, run);
    const { variables, containers } = changes.since(mark);
    const values = new Map([...variables.keys()].map((variable) => [variable, variable.value]));
    for (const [variable, [earliest]] of variables) changes.set(variable, earliest);
    for (const container of containers) changes.spoiled.add(container);
    if (ending !== "raises") return { jump: ending, values };
    // Where the snippet catches errors, this one may have ended the block.
    paths.unknownSteps++;
    return undefined;
  } finally {
    paths.speculating--;
    paths.tentative.pop();
    stack.statement = statement;
  }
}

/**
 * Follows code of which exactly one alternative runs, without knowing which. Each is tried and undone. A variable on
 * which they disagree becomes unknown, and an alternative that raises is taken not to be the one. It gives a jump
 * when none of them goes on to the next statement.
 */
export function speculate(interpreter: Interpreter, alternatives: Alternative[]): Jump | undefined {
  const { mark } = interpreter.changes;
  const outcomes = alternatives.flatMap((alternative) => {
    const outcome = tryAlternative(interpreter, alternative);
    return outcome ? [{ ...outcome, assumptions: alternative.assumptions ?? [] }] : [];
  });
  const staying = outcomes.filter(({ jump }) => !jump);
  const followed = staying.length > 0 ? staying : outcomes.slice(-1);
  for (const outcome of outcomes) {
    const { jump } = outcome;
    if (jump && !followed.includes(outcome))
      interpreter.paths.exits.push({ jump, mark, assumptions: followed[0]?.assumptions ?? [] });
  }
  for (const variable of new Set(followed.flatMap(({ values }) => [...values.keys()]))) {
    interpreter.budget.read(followed.length);
    const values = followed.map(({ values }) =>
      values.has(variable) ? values.get(variable) : variable.value,
    );
    if (values.some(Boolean)) merge(interpreter, variable, values);
  }
  return followed[0]?.jump;
}

/** Follows code that may or may not run, for the sake of what it would change. */
export function mayRun(interpreter: Interpreter, action: () => void, assumptions?: AssumedPath[]): void {
  const run = (): undefined => void action();
  speculate(interpreter, [{ run, assumptions }, { run: () => undefined }]);
}
