// What can be said of a tensor step whose arguments are not all known.

import type { OperationFacts } from "../../operations/facts";
import { INCIDENTAL_KEYWORDS } from "../../operations/facts";
import { RESHAPE_NAMES } from "../snippet";
import type { Interpreter } from "../state/interpreter";
import { type Expression, lastName } from "../syntax/tree";
import type { Dependency } from "../values/unknown";
import { derivedValue, roleOf, unknownValue } from "../values/unknown";
import type { PassedArguments, Value } from "../values/value";
import { unknownsIn } from "./python/sequences";

/** Whether a form can ask for an unknown argument by itself. It cannot for a list of tensors, or for what may be a tensor or a number. */
function canBeAsked(facts: OperationFacts, place: number, argument: Value, unknown: Value): boolean {
  if (facts.takes === "data") return false;
  if (place === 0) return facts.takes !== "tensors" || unknown !== argument || roleOf(argument) === "pieces";
  return facts.alsoTakes === "index" ? roleOf(unknown) !== "tensor" : facts.alsoTakes !== "operands";
}

function bearingOnShape({ positional, keywords }: PassedArguments): Value[] {
  const relevant = [...keywords].filter(([keyword]) => !INCIDENTAL_KEYWORDS.has(keyword));
  return [...positional, ...relevant.map(([, value]) => value)];
}

/** The unknown arguments of a layer's constructor, each as a plain value to ask for. */
export function unknownSettings(
  interpreter: Interpreter,
  given: PassedArguments,
  expression: Expression,
): Value[] {
  const unknowns = bearingOnShape(given).flatMap((value) => unknownsIn(interpreter, value));
  return unknowns.map((unknown) => derivedValue(expression, [unknown]));
}

/** The unknown result, with what would have to be given for it to be known. */
export function unknownStep(
  interpreter: Interpreter,
  facts: OperationFacts,
  given: PassedArguments,
  expression: Expression,
): Value {
  const result = unknownResult(interpreter, facts, given, expression);
  if (expression.type === "call" && RESHAPE_NAMES.has(lastName(expression.base)))
    interpreter.trace.unfollowedReshapes.set(expression, {
      result,
      statement: interpreter.stack.statement,
      lacksLengths: given.positional[0]?.kind === "tensor",
    });
  return result;
}

function unknownResult(
  interpreter: Interpreter,
  facts: OperationFacts,
  given: PassedArguments,
  expression: Expression,
): Value {
  if (facts.makesLayer)
    return unknownValue(expression, {
      role: "object",
      operands: unknownSettings(interpreter, given, expression),
    });
  const dependencies: Dependency[] = [];
  const values = bearingOnShape(given);
  for (const [place, value] of (facts.keepsShape ? values.slice(0, 1) : values).entries()) {
    const isTensor = place === 0 && facts.takes !== "value";
    for (const unknown of unknownsIn(interpreter, value)) {
      if (!canBeAsked(facts, place, value, unknown)) {
        const operands = values.flatMap((each) => unknownsIn(interpreter, each));
        return unknownValue(expression, {
          role: "tensor",
          operands: facts.takes === "data" ? undefined : operands,
        });
      }
      dependencies.push({ value: unknown, as: isTensor && roleOf(unknown) !== "value" ? "tensor" : "value" });
    }
  }
  const lengths = given.positional.slice(1).flatMap((value) => ("items" in value ? value.items : [value]));
  return unknownValue(expression, {
    role: facts.givesValue ? "value" : "tensor",
    rank: facts.listsAxes && lengths.length > 1 ? lengths.length : undefined,
    dependencies: dependencies.length > 0 ? dependencies : undefined,
  });
}
