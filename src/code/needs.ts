import type { Value } from "../frameworks/value";
import type { Need } from "../model/screen";
import { Halt, type Hint, type Run } from "./run";
import { keyOf } from "./snippet";
import type { Expression } from "./syntax/tree";
import { heldBy, Mystery } from "./values";

interface Question {
  expression: Expression;
  kind: Need["kind"];
}

/** Past this many questions about what an operand was made from, it is kinder to ask for the operand. */
const MOST_QUESTIONS = 4;

/** The things that would have to be given for a value to be known. */
function questionsBehind(run: Run, value: Value, kind: Need["kind"]): Question[] {
  const questions: Question[] = [];
  const seen = new Set<Mystery>();
  const pending = [{ value, kind }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const unknown = heldBy(next.value, Mystery);
    if (!unknown || seen.has(unknown)) continue;
    seen.add(unknown);
    run.read(10);
    const { parts, mixed, problem, role } = unknown.details;
    if (problem) throw new Halt(problem);
    const wanted = role === "tensor" && parts ? "tensor" : next.kind;
    if (!parts || (mixed && wanted === "tensor"))
      questions.push({ expression: unknown.expression, kind: wanted });
    else for (const part of parts.toReversed()) pending.push({ value: part.value, kind: part.as ?? wanted });
  }
  return questions;
}

/** Notes what has to be given for a split's operand to be known. */
export function ask(run: Run, value: Value, kind: Need["kind"], hint: Hint = {}): void {
  const own = heldBy(value, Mystery)?.expression;
  const textOf = ({ expression }: Question): string => run.snippet.textOf(expression);
  let questions = questionsBehind(run, value, kind);
  const fresh = new Set(questions.map(textOf).filter((text) => !run.needs.has(keyOf(text))));
  const tooMany = fresh.size > MOST_QUESTIONS || (run.setting.direct && fresh.size > 0);
  if (own && tooMany) questions = [{ expression: own, kind }];
  for (const question of questions) {
    const text = textOf(question);
    const key = keyOf(text);
    const direct = question.expression === own;
    if (!run.needs.has(key))
      run.needs.set(key, { text, kind: question.kind, hint: direct ? hint : { pieces: hint.pieces } });
  }
  run.show();
}
