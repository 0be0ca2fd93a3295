import { isDType, isFloat } from "../../core/tensor/dtype";
import type { Interpreter } from "../state/interpreter";
import type { PythonOperator } from "../syntax/operators";
import { operatorWritten, UNARY_METHODS } from "../syntax/operators";
import type { Expression } from "../syntax/tree";
import { unsupported } from "../values/errors";
import { derivedValue, roleOf, unknownValue } from "../values/unknown";
import { bool, float, numberOf, plainOf, type Value } from "../values/value";
import { checkedInt, operate, repeatSequence } from "./python/arithmetic";
import { callSpecial } from "./python/special-methods";
import { truthOf } from "./python/truth";
import { callMethod } from "./tensors";

/** In `[4] * n`, an integer such as `np.int64(3)` repeats the list. JAX and the others multiply its items, or refuse. */
function isRepeatCount(value: Value): boolean {
  if (value.kind !== "tensor") return false;
  const { tensor, framework, fill, operation } = value.node;
  if (tensor.shape.length > 0 || (framework !== "numpy" && framework !== "torch")) return false;
  // `np.array(3)` is an array and multiplies, where `np.int64(3)` is a scalar and repeats.
  return (framework === "numpy" && fill && !isDType(operation)) || isFloat(tensor.dtype)
    ? unsupported()
    : true;
}

/** An operator that a class of the snippet's defines, such as `__add__`. */
function applyOwnOperator(
  interpreter: Interpreter,
  { method, reflected }: PythonOperator,
  left: Value,
  right: Value,
  expression: Expression,
): Value | undefined {
  if (left.kind !== "instance" && right.kind !== "instance") return undefined;
  return (
    callSpecial(interpreter, left, method, expression, right) ??
    callSpecial(interpreter, right, reflected, expression, left)
  );
}

/** The result when an operand is unknown, with what can be told of its kind. */
function unknownOperation(interpreter: Interpreter, operands: Value[], expression: Expression): Value {
  interpreter.trace.noteUnfollowed(expression, operands);
  const unknowns = operands.filter(({ kind }) => kind === "unknown");
  const isValue = (value: Value): boolean =>
    value.kind === "unknown" ? roleOf(value) === "value" : value.kind !== "tensor";
  if (operands.every(isValue) || operands.some((value) => "items" in value))
    return derivedValue(expression, unknowns);
  const isTensor = operands.some((value) => value.kind === "tensor" || roleOf(value) === "tensor");
  return unknownValue(expression, {
    role: isTensor ? "tensor" : undefined,
    mixed: operands.every((value) => numberOf(value) === undefined),
    dependencies: unknowns.map((value) => ({ value })),
  });
}

function isEmpty(interpreter: Interpreter, container: Value, expression: Expression): boolean {
  if (container.kind === "str" || container.kind === "tensor") return false;
  return truthOf(interpreter, container, expression) === false;
}

export function applyBinary(
  interpreter: Interpreter,
  symbol: string,
  left: Value,
  right: Value,
  expression: Expression,
): Value {
  const operator = operatorWritten(symbol);
  const own = operator && applyOwnOperator(interpreter, operator, left, right, expression);
  if (own) return own;
  // Nothing is in an empty container, whatever it is.
  if ((symbol === "in" || symbol === "not in") && isEmpty(interpreter, right, expression))
    return bool(symbol === "not in");
  const comparesIdentity = symbol === "is" || symbol === "is not";
  if ((left.kind === "unknown" || right.kind === "unknown") && !comparesIdentity)
    return unknownOperation(interpreter, [left, right], expression);
  if (!operator || (left.kind !== "tensor" && right.kind !== "tensor"))
    return operate(interpreter, symbol, left, right, expression);
  const [tensor, other] = left.kind === "tensor" ? [left, right] : [right, left];
  if (symbol === "*" && ("items" in other || other.kind === "str") && isRepeatCount(tensor))
    return repeatSequence(interpreter, other, tensor);
  const method = tensor === left ? operator.method : operator.reflected;
  return callMethod(interpreter, method, [tensor, other], expression) ?? unsupported();
}

export function applyUnary(
  interpreter: Interpreter,
  symbol: string,
  operand: Value,
  expression: Expression,
): Value {
  if (symbol === "not") return bool(!(truthOf(interpreter, operand, expression) ?? unsupported()));
  const method = UNARY_METHODS.get(symbol) ?? unsupported();
  if (operand.kind === "unknown")
    return unknownValue(expression, { role: roleOf(operand), dependencies: [{ value: operand }] });
  if (operand.kind === "tensor") {
    // NumPy's `+x` is a copy, where PyTorch's is the tensor itself.
    if (symbol === "+" && operand.node.framework !== "numpy") return operand;
    return callMethod(interpreter, method, [operand], expression) ?? unsupported();
  }
  const own = callSpecial(interpreter, operand, method, expression);
  if (own) return own;
  const number = numberOf(plainOf(operand)) ?? unsupported();
  if (symbol === "~") return operand.kind === "float" ? unsupported() : checkedInt(-number - 1);
  const signed = symbol === "-" ? -number : number;
  return operand.kind === "float" ? float(signed) : checkedInt(signed);
}
