import { LIMITS } from "../../core/limits";
import { Refusal } from "../../core/refusal";
import { normalizeAxis } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { formOf } from "../../frameworks/split-calls/run-call";
import { agree, type RequestedCall, runAtLength } from "./requested-call";
import type { Comparison } from "./types";

const NEARBY = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((distance) => [distance, -distance]);

/** Lengths at which calls might differ, nearest first. */
function lengthsNear(length: number, number: number): number[] {
  // A size of 4 and a count of 4 agree on every length from 13 to 16, so the lengths just outside are tried too.
  const lengths = [...NEARBY.map((distance) => length + distance), number ** 2 + 1, number ** 2 - number];
  return lengths
    .filter((other) => other > 0 && other <= LIMITS.integer)
    .sort((one, other) => Math.abs(one - length) - Math.abs(other - length));
}

function modeOf({ request }: RequestedCall): string {
  return request.argument.mode;
}

function ruleOf({ call, request }: RequestedCall): string | undefined {
  return formOf(call, request.argument.mode)?.rule.name;
}

/** Whether the number gives pieces both as a size and as a count, and never the same ones. */
function sizeAndCountDiffer(calls: RequestedCall[], length: number): boolean {
  const made = (mode: string) =>
    calls
      .filter((requested) => modeOf(requested) === mode)
      .map((requested) => runAtLength(requested, length))
      .filter((result) => !(result instanceof Refusal));
  const [bySize, byCount] = [made("size"), made("count")];
  return (
    bySize.length > 0 &&
    byCount.length > 0 &&
    !bySize.some((one) => byCount.some((other) => agree(one, other)))
  );
}

/** `agreeing` all give the same pieces as the current call. */
export function findHiddenDifference(
  current: RequestedCall,
  agreeing: RequestedCall[],
): Comparison["hidden"] {
  const { input, argument } = current.request;
  const axis = normalizeAxis(current.request.axis, input.shape.length);
  const number = argument.value;
  if (axis === undefined || typeof number !== "number") return undefined;
  const length = input.shape[axis] ?? 0;
  const lengths = lengthsNear(length, number);
  const offer = (message: string, shown: number): Comparison["hidden"] => ({
    message: `This example hides a difference: ${message}.`,
    change: { kind: "length", axis, length: shown },
  });

  const apart = lengths.find((other) => sizeAndCountDiffer(agreeing, other));
  if (apart) {
    return offer(
      `on a length of ${formatCount(length)}, ${number} is the same as a size and as a count`,
      apart,
    );
  }
  const others = agreeing.filter((requested) => ruleOf(requested) !== ruleOf(current));
  for (const shown of lengths) {
    const own = runAtLength(current, shown);
    const rival = others.find((requested) => !agree(own, runAtLength(requested, shown)));
    if (rival) {
      return offer(`\`${current.call.title}\` and \`${rival.call.title}\` follow different rules`, shown);
    }
  }
  return undefined;
}
