import { LIMITS, LimitError } from "../../core/limits";
import { copyOf } from "../../core/moves/dense";
import { NotUnderstood, Refusal } from "../../core/refusal";
import { isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import { formatCount } from "../../core/words";
import { narrowedDtype } from "../../operations/dtypes";
import { Unknowable } from "../../operations/value";
import { frameworkOf } from "../registry";
import type { Call, Coercion, Coercions } from "../types";
import { type Plain, plainTensorOf, tensorFromList } from "./plain-argument";

function notRecorded(call: Call, what: string, role: string): NotUnderstood {
  return new NotUnderstood(`What \`${call.path}\` does with ${what} as ${role} has not been recorded.`);
}

/** Follows what was recorded for an argument of an unusual type: goes on, refuses, or admits not knowing. */
function allow(call: Call, recorded: Coercion | undefined, what: string, role: string): void {
  if (recorded === undefined) throw notRecorded(call, what, role);
  if (recorded === "accepts" || recorded === "keeps") return;
  throw new Refusal(recorded, "bad-type", `\`${call.path}\` does not take ${what} as ${role}.`);
}

function describeFloat(value: number): string {
  return `the float ${Number.isInteger(value) ? `${value}.0` : Number(value.toPrecision(6))}`;
}

/** A NumPy float64, as `np.ceil(n / 3)` gives, is a Python float too. */
function unwrapped(given: Plain): Plain {
  const { tensor, framework } = plainTensorOf(given) ?? {};
  const isFloatScalar = tensor?.known && tensor.dtype === "float64" && !tensor.shape.length;
  return isFloatScalar && framework === "numpy" ? { kind: "float", value: Number(tensor.at([])) } : given;
}

function isForeign(call: Call, framework: string | undefined): boolean {
  const { id, tensorsFrom = id } = frameworkOf(call);
  return framework !== undefined && framework !== tensorsFrom;
}

function checkInteger(number: number): number {
  if (!(Math.abs(number) <= LIMITS.integer))
    throw new LimitError(`${number} is past the limit for numbers, 2^53.`);
  return number;
}

function integersOf(call: Call, tensor: Tensor, role: string): number[] {
  if (isFloat(tensor.dtype) || tensor.dtype === "bool" || tensor.shape.length > 1) {
    throw notRecorded(call, `a ${tensor.shape.length}-axis ${tensor.dtype} tensor`, role);
  }
  if (!tensor.known) throw new Unknowable("The values of the tensor given as an argument are unknown.");
  if (tensor.size > LIMITS.steps)
    throw new LimitError(
      `The argument has more entries than the limit of ${formatCount(LIMITS.steps)} steps.`,
    );
  return Array.from({ length: tensor.size }, (_, place) => checkInteger(Number(tensor.at([place]))));
}

function narrowed(tensor: Tensor): Tensor {
  const dtype = narrowedDtype(tensor.dtype);
  return dtype === tensor.dtype ? tensor : copyOf(tensor, dtype);
}

export function coerceInput(call: Call, coerces: Coercions, given: Plain | undefined): Tensor {
  const role = "the tensor to split";
  if (Array.isArray(given)) {
    allow(call, coerces.listInput, "a plain list", role);
    const tensor = tensorFromList(given);
    if (tensor) return coerces.narrows === "list" ? narrowed(tensor) : tensor;
  } else if (typeof given === "number") {
    allow(call, coerces.numberInput, `the number ${given}`, role);
  } else if (given?.kind === "tensor") {
    if (!isForeign(call, given.framework)) return given.tensor;
    allow(call, coerces.foreignInput ?? "accepts", "another framework's tensor", role);
    return coerces.narrows === "foreign" ? narrowed(given.tensor) : given.tensor;
  }
  throw new NotUnderstood(
    `The first argument of \`${call.path}\` is not a tensor or a regular list of numbers.`,
  );
}

/** A whole number in a place where only `float` varies between frameworks: an axis, an option or a list's entry. */
export function coerceInteger(call: Call, float: Coercion | undefined, given: Plain, role: string): number {
  if (typeof given === "number") return checkInteger(given);
  if (given === null) throw notRecorded(call, "None", role);
  if (Array.isArray(given)) throw notRecorded(call, "a list", role);
  if (given.kind === "float") {
    allow(call, float, describeFloat(given.value), role);
    return checkInteger(float === "keeps" ? given.value : Math.trunc(given.value));
  }
  if (given.kind !== "tensor") throw notRecorded(call, `a ${given.type}`, role);
  if (given.tensor.shape.length > 0) throw notRecorded(call, "a tensor", role);
  return integersOf(call, given.tensor, role)[0] ?? 0;
}

/** Whether the argument will be read as a list. */
export function readsAsList(coerces: Coercions, given: Plain): boolean {
  if (Array.isArray(given)) return true;
  const tensor = plainTensorOf(given)?.tensor;
  if (!tensor?.shape.length) return false;
  return !(coerces.oneElement === "number" && tensor.size === 1);
}

export function coerceArgument(
  call: Call,
  coerces: Coercions,
  written: Plain,
  role: string,
): number | number[] {
  const given = unwrapped(written);
  if (Array.isArray(given)) {
    const entry = `an entry of ${role}`;
    return given.map((item) => coerceInteger(call, coerces.floatInList, unwrapped(item), entry));
  }
  if (given === null) allow(call, coerces.none, "None", role);
  const { tensor, framework } = plainTensorOf(given) ?? {};
  if (!tensor) return coerceInteger(call, coerces.float, given, role);

  const asList = readsAsList(coerces, given);
  const foreign = isForeign(call, framework);
  const { vector, scalar } = foreign
    ? { vector: coerces.foreignVector, scalar: coerces.foreignScalar }
    : coerces;
  allow(call, asList ? vector : scalar, foreign ? "another framework's tensor" : "a tensor", role);
  const integers = integersOf(call, tensor, role);
  const { dtype } = tensor;
  if (coerces.narrowTensor && !foreign && dtype !== "int64")
    allow(call, coerces.narrowTensor, `a tensor of ${dtype}`, role);
  return asList ? integers : (integers[0] ?? 0);
}
