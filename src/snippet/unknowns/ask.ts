import { keyOf } from "../snippet";
import type { Interpreter } from "../state/interpreter";
import { StopSignal } from "../state/signals";
import { asksForList, type NeedHint } from "../state/unknowns";
import type { Expression } from "../syntax/tree";
import { type Dependency, type Unknown, unknownOf } from "../values/unknown";
import type { Value } from "../values/value";
import type { Need } from "./types";

const READS_PER_UNKNOWN = 10;

interface UnknownToAsk {
  unknown: Unknown;
  expression: Expression;
  kind: Need["kind"];
}

/** The things that would have to be given for a value to be known. With `toTensors`, a tensor's own dependencies are left out. */
function questionsBehind(
  interpreter: Interpreter,
  value: Value,
  kind: Need["kind"],
  toTensors = false,
): UnknownToAsk[] {
  const questions: UnknownToAsk[] = [];
  const seen = new Set<Unknown>();
  const pending = [{ value, kind }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const unknown = unknownOf(next.value);
    if (!unknown || seen.has(unknown)) continue;
    seen.add(unknown);
    interpreter.budget.read(READS_PER_UNKNOWN);
    const { dependencies, mixed, problem, role, asked } = unknown;
    if (problem) throw new StopSignal(problem);
    const wanted = role === "tensor" && dependencies && !asked ? "tensor" : next.kind;
    if (!dependencies || asked || (wanted === "tensor" && (mixed || toTensors))) {
      questions.push({ unknown, expression: asked ?? unknown.expression, kind: wanted });
    } else
      for (const part of dependencies.toReversed())
        pending.push({ value: part.value, kind: part.as ?? wanted });
  }
  return questions;
}

/** The questions behind a tensor. For `f(x).view(B, T, -1)` there would be three, so the result is asked for instead. */
function questionsForTensor(interpreter: Interpreter, tensor: Unknown): UnknownToAsk[] {
  const value: Value = { kind: "unknown", unknown: tensor };
  const questions = questionsBehind(interpreter, value, "tensor");
  // With no split, the steps are the picture, so none of them is skipped.
  if (interpreter.trace.asksForSources) return questions;
  const keys = questions.map(({ expression }) => keyOf(interpreter.snippet.textOf(expression)));
  if (new Set(keys.filter((key) => !interpreter.unknowns.needs.has(key))).size < 2) return questions;
  let meeting = tensor;
  for (let step: Unknown | undefined = tensor; step && step.role !== "pieces"; ) {
    const { dependencies = [], role, variable }: Unknown = step;
    if (role !== "value" && (variable || !meeting.variable)) meeting = step;
    step = dependencies.length === 1 && role !== "value" ? unknownOf(dependencies[0]?.value) : undefined;
  }
  if (meeting.role === "pieces") return questions;
  meeting.asked = meeting.variable ?? meeting.expression;
  return [{ unknown: meeting, expression: meeting.asked, kind: "tensor" }];
}

function isInput({ inputOf, accepted }: Unknown): boolean {
  return inputOf !== undefined || accepted !== undefined;
}

/** The inputs and numbers from which a tensor can be followed all the way. Undefined if it also rests on another tensor. */
function inputsBehind(interpreter: Interpreter, tensor: Unknown): UnknownToAsk[] | undefined {
  const { budget, snippet, unknowns } = interpreter;
  const roots: UnknownToAsk[] = [];
  const seen = new Set<Unknown>();
  const pending: { unknown: Unknown | undefined; kind: Need["kind"] }[] = [
    { unknown: tensor, kind: "tensor" },
  ];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { unknown } = next;
    if (!unknown || seen.has(unknown)) continue;
    seen.add(unknown);
    budget.read(READS_PER_UNKNOWN);
    const { dependencies = [], operands = [], role, expression, problem } = unknown;
    if (problem) return undefined;
    const kind = role === "value" ? role : next.kind;
    const parts: Dependency[] = [...dependencies, ...operands.map((value) => ({ value }))];
    if (parts.length === 0) roots.push({ unknown, expression, kind });
    for (const { value, as = kind } of parts.toReversed())
      pending.push({ unknown: unknownOf(value), kind: as });
  }
  const open = roots.filter(
    ({ unknown, expression }) => isInput(unknown) || !unknowns.needs.has(keyOf(snippet.textOf(expression))),
  );
  const tensors = open.filter(({ kind }) => kind === "tensor");
  const startsAtInput = tensors.length > 0 || (open.length > 0 && [...seen].some(({ operands }) => operands));
  const feedsLayer = tensors.length === 1 && [...seen].some(({ accepted }) => accepted);
  return feedsLayer || (startsAtInput && tensors.every(({ unknown }) => isInput(unknown))) ? open : undefined;
}

/** Two functions may each call their input `x`. Unless their layers take the same, the second's is `Mlp.forward.x`. */
function textToAsk({ snippet, unknowns }: Interpreter, { unknown, expression }: UnknownToAsk): string {
  const text = snippet.textOf(expression);
  const { inputOf, accepted } = unknown;
  const earlier = unknowns.needs.get(keyOf(text));
  if (!inputOf || !earlier?.inputOf || earlier.inputOf === inputOf) return text;
  const takesTheSame = JSON.stringify(accepted) === JSON.stringify(earlier.hint.accepted);
  return takesTheSame ? text : `${inputOf}.${text}`;
}

function questionsFor(interpreter: Interpreter, outer: UnknownToAsk): UnknownToAsk[] {
  if (outer.kind !== "tensor") return [outer];
  return inputsBehind(interpreter, outer.unknown) ?? questionsForTensor(interpreter, outer.unknown);
}

/** Notes what has to be given for a split's operand to be known. */
export function ask(interpreter: Interpreter, value: Value, kind: Need["kind"], hint: NeedHint = {}): void {
  const { snippet, unknowns, trace } = interpreter;
  const operand = unknownOf(value);
  // A list that is worked out as a tensor, as `np.where(steps)[0] + 1` is, cannot be given in parts.
  if (operand && operand.role !== "value" && asksForList(hint)) operand.asked ??= operand.expression;
  for (const outer of questionsBehind(interpreter, value, kind, true)) {
    for (const question of questionsFor(interpreter, outer)) {
      const text = textToAsk(interpreter, question);
      if (unknowns.needs.has(keyOf(text))) continue;
      const { rank, accepted, inputOf, lengthOf } = question.unknown;
      const own = question.unknown === operand ? hint : { pieces: hint.pieces };
      unknowns.needs.set(keyOf(text), {
        text,
        kind: question.kind,
        inputOf: question.kind === "tensor" ? inputOf : undefined,
        hint: { ...own, isSource: trace.asksForSources, rank: rank ?? own.rank, accepted },
        lengthOf: lengthOf && keyOf(snippet.textOf(lengthOf.expression)),
      });
    }
  }
  trace.show();
}

/** `len(x)` is not asked for beside `x`, whose answer settles it. */
export function dropImpliedNeeds({ unknowns: { needs } }: Interpreter): void {
  for (const [key, { lengthOf }] of needs) if (lengthOf && needs.has(lengthOf)) needs.delete(key);
}
