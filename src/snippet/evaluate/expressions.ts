import type { Interpreter } from "../state/interpreter";
import { type Expression, isTextKeyed, spanOf } from "../syntax/tree";
import { mayShare } from "../unknowns/hidden-writes";
import { setValue } from "../values/dict";
import { roleOf, unknownValue } from "../values/unknown";
import { identityOf, list, NONE, type Value, withOrigin } from "../values/value";
import { assign } from "./assign";
import { attempt } from "./attempt";
import { callValue, evaluateArguments } from "./calls";
import { evaluateComprehension } from "./comprehensions";
import { evaluateConditional, evaluateLogic } from "./conditions";
import { evaluateComparisons, evaluateDict, evaluateItems, evaluateText } from "./displays";
import { makeClosure } from "./functions";
import { readAttribute } from "./members";
import { callAttribute } from "./method-calls";
import { readName } from "./names";
import { applyBinary, applyUnary } from "./operators";
import { checkedInt } from "./python/arithmetic";
import { readItem } from "./read-item";

const LONGEST_NAME = 80;

type Chained = Expression<"attribute" | "call" | "index" | "binary">;

function isChained(expression: Expression): expression is Chained {
  const { type } = expression;
  return type === "attribute" || type === "call" || type === "index" || type === "binary";
}

export function evaluate(interpreter: Interpreter, expression: Expression): Value {
  // A chain such as `a + b + c` or `x.f().g()` is walked in a loop, since its length has no limit.
  const chain: Chained[] = [];
  let first = expression;
  for (; isChained(first); first = first.base) chain.push(first);
  const head = first;
  try {
    interpreter.budget.enter();
    let value = settle(interpreter, head, () => evaluateHead(interpreter, head));
    for (let link = chain.pop(); link; link = chain.pop()) {
      const [base, step, next] = [value, link, chain.at(-1)];
      if (step.type === "attribute" && next?.type === "call") {
        chain.pop();
        value = settle(interpreter, next, () => callAttribute(interpreter, base, step, next));
      } else value = settle(interpreter, step, () => follow(interpreter, base, step));
      if (value.kind === "unknown") mayShare([base], value);
    }
    return value;
  } finally {
    interpreter.budget.leave();
  }
}

/** What a `# given` line says in place of a value that is unknown. One line answers for one set of arguments. */
function givenInPlaceOf(
  { unknowns, snippet, paths }: Interpreter,
  value: Value,
  expression: Expression,
): Value {
  const isCall = expression.type === "call" || expression.type === "index";
  if (isCall && unknowns.wasGivenForOtherInputs(expression)) {
    const message = `\`${snippet.textOf(expression)}\` is given once, and runs again here with other arguments. Give what the second run goes into, such as the call around it.`;
    return unknownValue(expression, { role: roleOf(value), problem: { span: spanOf(expression), message } });
  }
  const result = unknowns.given(expression) ?? value;
  if (result.kind === "unknown") paths.unknownSteps++;
  return result;
}

/** An expression's value, with what is given for it and with its origin. */
export function settle(interpreter: Interpreter, expression: Expression, action: () => Value): Value {
  let value = attempt(interpreter, expression, action);
  const identity = identityOf(value);
  if (value.kind === "lazy" && value.sequence.changedItems) value = list(value.sequence.changedItems);
  if (interpreter.changes.isSpoiled(value))
    value = mayShare([value], interpreter.unknowns.givenOrUnknown(expression));
  else if (expression.type !== "name" && (value.kind === "unknown" || value.kind === "path"))
    value = givenInPlaceOf(interpreter, value, expression);
  value = interpreter.devices.see(expression, value);
  const span = spanOf(expression);
  interpreter.paths.handedOver.noteRead(value, span);
  const isAltered = identity !== undefined && interpreter.changes.altered.has(identity);
  const inherited = isAltered ? undefined : value.origin?.literal;
  const origin = {
    span,
    literal: isLiteral(expression) ? span : inherited,
    name: nameOf(interpreter, expression) ?? value.origin?.name,
    arithmetic: value.origin?.arithmetic,
  };
  if (value.kind === "tensor" && (expression.type === "attribute" || isTextKeyed(expression)))
    value.node.readAs ??= interpreter.snippet.textOf(expression);
  return withOrigin(value, origin);
}

function isLiteral(expression: Expression): boolean {
  const { type } = expression;
  return (
    type === "constant" ||
    type === "list" ||
    type === "tuple" ||
    (type === "unary" && expression.operand.type === "constant")
  );
}

/** The name that an expression gives to its value, such as `B` or `self.n_head`. */
function nameOf({ snippet }: Interpreter, expression: Expression): string | undefined {
  if (expression.type === "name") return expression.name;
  const isNamed =
    expression.type === "attribute" &&
    expression.base.type !== "call" &&
    expression.to - expression.from < LONGEST_NAME;
  return isNamed ? snippet.textOf(expression) : undefined;
}

function follow(interpreter: Interpreter, base: Value, expression: Chained): Value {
  if (expression.type === "attribute") return readAttribute(interpreter, base, expression.name, expression);
  if (expression.type === "call")
    return callValue(interpreter, base, evaluateArguments(interpreter, expression), expression);
  if (expression.type === "index")
    return readItem(interpreter, base, interpreter.evaluate(expression.index), expression);
  const { operator, right } = expression;
  if (operator === "and" || operator === "or") return evaluateLogic(interpreter, base, expression);
  const operand = interpreter.evaluate(right);
  const result = applyBinary(interpreter, operator, base, operand, expression);
  const scales = operator === "*" || operator === "//";
  if (!scales || result.kind !== "int" || base.kind !== "int" || operand.kind !== "int") return result;
  const arithmetic = { operator, left: base, right: operand } as const;
  return { kind: "int", value: result.value, origin: { span: expression, arithmetic } };
}

function evaluateHead(interpreter: Interpreter, expression: Exclude<Expression, Chained>): Value {
  switch (expression.type) {
    case "name":
      return readName(interpreter, expression);
    case "constant":
      return expression.value.kind === "int" ? checkedInt(expression.value.value) : expression.value;
    case "opaque":
      for (const part of expression.parts) interpreter.evaluate(part);
      return unknownValue(expression);
    case "text":
      return evaluateText(interpreter, expression);
    case "comparisons":
      return evaluateComparisons(interpreter, expression);
    case "group":
      return interpreter.evaluate(expression.operand);
    case "list":
    case "tuple":
      return evaluateItems(interpreter, expression);
    case "set": {
      const value = evaluateItems(interpreter, { ...expression, type: "list" });
      return value.kind === "list" ? setValue(value.items) : value;
    }
    case "dict":
      return evaluateDict(interpreter, expression);
    case "slice": {
      const [start = NONE, stop = NONE, step = NONE] = expression.items.map(
        (item) => item && interpreter.evaluate(item),
      );
      return { kind: "slice", start, stop, step };
    }
    case "unary":
      return applyUnary(
        interpreter,
        expression.operator,
        interpreter.evaluate(expression.operand),
        expression,
      );
    case "conditional":
      return evaluateConditional(interpreter, expression);
    case "lambda":
      return { kind: "function", closure: makeClosure(interpreter, expression) };
    case "walrus": {
      const value = interpreter.evaluate(expression.operand);
      // Inside a comprehension it sets the variable outside.
      let scope = interpreter.scopes.current;
      while (scope.isComprehension && scope.parent) scope = scope.parent;
      interpreter.scopes.within(scope, () => assign(interpreter, expression.target, value));
      return value;
    }
    case "comprehension":
      return evaluateComprehension(interpreter, expression);
  }
}
