import { capitalised, formatCount, plural } from "../../../core/words";
import {
  cutsLength,
  type ErrorFinding,
  type Evidence,
  type Fault,
  likelyCauses,
  quoted,
  theAxis,
} from "./fault";
import { extraToken, fittingAxis, nearestMultiples } from "./guesses";

const EXAMPLE_COUNT = 3;
const EXAMPLE_WIDTH = 3;
/** Counts to try on a known length. One of them is all but sure to leave a remainder. */
const SMALL_PRIMES = [2, 3, 5, 7, 11];

/** `hsplit` and its like name no axis, so people often cut another than they think. */
const DIRECTIONS: Record<string, string | undefined> = { hsplit: "columns", vsplit: "rows", dsplit: "depth" };

function directionOf({ failing }: Evidence): string {
  const name = failing?.written.name ?? "";
  return DIRECTIONS[name] ? ` \`${name}\` cuts the ${DIRECTIONS[name]}.` : "";
}

/** As the patches of a square image are, with a class token. */
function isSquareAndOne(length: number): boolean {
  return Number.isInteger(Math.sqrt(length - 1));
}

function withoutLength(evidence: Evidence): ErrorFinding {
  const { count, remainder } = evidence.clues;
  const divisor = count ?? quoted(evidence, "argument") ?? "the number of pieces";
  const rest =
    remainder === undefined ? "The error does not give the length." : `The division leaves ${remainder}.`;
  const message = `The pieces must be equal, so the length of ${theAxis(evidence)} is not a multiple of ${divisor}. ${rest}${directionOf(evidence)}`;
  return {
    headline: `The length is not a multiple of ${divisor}.`,
    notes: [{ code: "not-divisible", message }],
  };
}

/** A count of equal pieces that does not divide the length. */
export const divisionFault: Fault = {
  calls: ["split"],
  examples({ clues: { length, count, remainder = 1 } }) {
    if (length === undefined) {
      const pieces = count ?? Math.max(EXAMPLE_COUNT, remainder + 1);
      // With a width of one less than the count, the count would happen to work as a size too.
      const width = pieces === EXAMPLE_WIDTH + 1 ? pieces : EXAMPLE_WIDTH;
      return [{ length: pieces * width + remainder, ...(count === undefined && { count: pieces }) }];
    }
    return count === undefined ? [...SMALL_PRIMES, length + 1].map((pieces) => ({ count: pieces })) : [{}];
  },
  isAlike: (stop, clues) =>
    stop.site?.request?.argument.mode === "count" &&
    stop.site.outcome === stop.refusal &&
    stop.site.request.argument.value === (clues.count ?? stop.site.request.argument.value) &&
    stop.refusal.reason !== "bad-axis" &&
    cutsLength(stop, clues),
  explain(evidence) {
    const { length, count, axis, shape } = evidence.clues;
    if (length === undefined || !count) return withoutLength(evidence);
    const message = `${capitalised(theAxis(evidence))} has length ${formatCount(length)}, and ${formatCount(length)} ÷ ${count} leaves ${formatCount(length % count)}. A length of ${nearestMultiples(length, count)} would divide.${directionOf(evidence)}`;
    return {
      headline: `${formatCount(length)} does not split into ${plural(count, "equal piece")}.`,
      notes: [
        { code: "not-divisible", message },
        ...likelyCauses(
          axis === 0 &&
            "Axis 0 is usually the batch, so this may be a last batch that came out shorter. Drop it, or pad it.",
          axis !== 0 &&
            isSquareAndOne(length) &&
            length > count &&
            length % count === 1 &&
            extraToken(length),
          fittingAxis(shape, (other) => other % count === 0),
        ),
      ],
    };
  },
};
