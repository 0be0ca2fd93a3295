import { LIMITS } from "../../core/limits";
import { sum } from "../../core/lists";
import { Refusal } from "../../core/refusal";
import { agree, type CallResult, type RequestedCall, runAtLength } from "../compare/requested-call";

/** What the original call does at another length. */
export interface LengthTrial {
  length: number;
  /** Set when the count or size is another one too. */
  number?: number;
  result: CallResult;
}

/** A trial at which a port does something else. */
export interface LengthMismatch extends LengthTrial {
  ported: CallResult;
}

/**
 * Tries a call at other lengths, nearest first. Two rules can differ only near a few of them:
 * the multiples of a number, and the points where a list's entries meet the ends of the axis or each other.
 */
function trialsAround(requested: RequestedCall, length: number): LengthTrial[] {
  const { value = 1 } = requested.request.argument;
  const entries = [value].flat();
  const highest = entries.reduce((most, entry) => Math.max(most, entry), 0);
  const lowest = entries.reduce((least, entry) => Math.min(least, entry), 0);
  const landmarks = Array.isArray(value)
    ? [highest, -lowest, highest - lowest, sum(entries)]
    : [value, 2 * value, length - value, length + value, value ** 2];
  const lengths = [1, length, ...landmarks].flatMap((landmark) => [-1, 0, 1, 2].map((by) => landmark + by));
  return [...new Set(lengths)]
    .filter((other) => other >= 0 && other !== length && other <= LIMITS.integer)
    .sort((one, other) => Math.abs(one - length) - Math.abs(other - length) || other - one)
    .map((other) => ({ length: other, result: runAtLength(requested, other) }));
}

function withNumber(requested: RequestedCall, number: number | undefined): RequestedCall {
  const { argument } = requested.request;
  if (number === undefined || typeof argument.value !== "number") return requested;
  return {
    ...requested,
    request: { ...requested.request, argument: { mode: argument.mode, value: number } },
  };
}

/** A count or size that is `computed` may be another number next time, so the next two are tried as well. */
export function trialsOf(requested: RequestedCall, length: number, computed: boolean): LengthTrial[] {
  const { value } = requested.request.argument;
  const numbers = computed && typeof value === "number" ? [value + 1, value + 2] : [];
  return [
    ...trialsAround(requested, length),
    ...numbers.flatMap((number) =>
      trialsAround(withNumber(requested, number), length).map((trial) => ({ ...trial, number })),
    ),
  ];
}

export function mismatchesOf(port: RequestedCall, trials: LengthTrial[]): LengthMismatch[] {
  return trials
    .map((trial) => ({ ...trial, ported: runAtLength(withNumber(port, trial.number), trial.length) }))
    .filter(({ result, ported }) => !agree(result, ported));
}

/** The nearest length at which the original gives pieces and the port does not give them. */
export function firstFailure(mismatches: LengthMismatch[]): LengthMismatch | undefined {
  const failures = mismatches.filter(({ result }) => !(result instanceof Refusal));
  // An empty axis is a special case almost everywhere, so it is named only when it is the only one.
  return failures.find(({ length }) => length > 0) ?? failures[0];
}
