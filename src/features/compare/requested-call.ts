import { type Argument, hasEmptyPiece } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { normalizeAxis } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { formatCount } from "../../core/words";
import { LONGEST_LIST, sameCuts } from "../../edit/find-argument";
import { formOf, runCall } from "../../frameworks/split-calls/run-call";
import type { Call, Request } from "../../frameworks/types";
import type { SplitSite } from "../../snippet/trace";

export type CallResult = Pieces | Refusal;

/** A split call together with its tensor, axis and argument. */
export interface RequestedCall {
  call: Call;
  request: Request;
}

/** The call as the user wrote it. Options left at their default are filled in, so that printing keeps them. */
export function writtenCall({ call, request }: SplitSite): RequestedCall | undefined {
  if (!call || !request) return undefined;
  const options = { ...request.options };
  const printed = formOf(call, request.argument.mode)?.options ?? {};
  for (const { name, default: value } of call.parameters) {
    if (name in printed) options[name] ??= value ?? 0;
  }
  return { call, request: { ...request, options } };
}

/** Why an argument cannot be handed to another call as it stands. */
export function whyNotShared({ value }: Argument): string | false {
  if (!Array.isArray(value)) return !Number.isInteger(value ?? 0) && `${value} is not a whole number`;
  return value.length > LONGEST_LIST && `The list has more than ${formatCount(LONGEST_LIST)} entries`;
}

export function plainCall(call: Call, input: Tensor, axis: number, argument: Argument): RequestedCall {
  return { call, request: { input, axis, argument, options: formOf(call, argument.mode)?.options ?? {} } };
}

/** False for a call with a fixed axis that is another one. */
export function canCut(call: Call, rank: number, axis: number): boolean {
  return !call.fixedAxis || call.fixedAxis(rank) === (normalizeAxis(axis, rank) ?? axis);
}

/** What the call would do if the cut axis had another length. */
export function runAtLength({ call, request }: RequestedCall, length: number): CallResult {
  const { shape, dtype } = request.input;
  const axis = normalizeAxis(request.axis, shape.length);
  const lengths = shape.map((old, at) => (at === axis ? length : old));
  return runCall(call, { ...request, input: new Tensor({ kind: "unknown", length: 0 }, dtype, lengths) });
}

/** Whether both cut in the same places, or both refuse. */
export function agree(one: CallResult, other: CallResult): boolean {
  return one instanceof Refusal || other instanceof Refusal
    ? one instanceof Refusal && other instanceof Refusal
    : sameCuts(one.cuts, other.cuts);
}

/** Whether two results with the same cuts also have the same shapes. Some calls drop the axes of an empty piece. */
export function sameShapes(one: Pieces, other: Pieces): boolean {
  const hasEmpty = hasEmptyPiece(one.cuts);
  const shapeless = ({ style, input }: Pieces): boolean =>
    Boolean(hasEmpty && style.emptyIsShapeless && input.shape.length > 1);
  return String(one.at(0)?.shape) === String(other.at(0)?.shape) && shapeless(one) === shapeless(other);
}
