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
import { describeRemainder, extraToken, fittingAxis } from "./guesses";

const EXAMPLE_COUNT = 3;
const EXAMPLE_WIDTH = 3;
/** Counts to try on a known length. One of them is all but sure to leave a remainder. */
const SMALL_PRIMES = [2, 3, 5, 7, 11];

/** `hsplit` and its like name no axis, so people often cut another than they think. */
const DIRECTIONS: Record<string, string | undefined> = { hsplit: "columns", vsplit: "rows", dsplit: "depth" };

function directionOf({ failing, isStandIn }: Evidence): string {
  const name = (!isStandIn && failing?.written.name) || "";
  return DIRECTIONS[name] ? ` \`${name}\` cuts the ${DIRECTIONS[name]}.` : "";
}

/** As the patches of a square image are, with a class token. */
function isSquareAndOne(length: number): boolean {
  return Number.isInteger(Math.sqrt(length - 1));
}

function withoutLength(evidence: Evidence): ErrorFinding {
  const { count, remainder } = evidence.clues;
  const pieces = count ?? quoted(evidence, "argument");
  const known =
    remainder === undefined ? ". The error does not give that length" : `: the division leaves ${remainder}`;
  return {
    headline: `${capitalised(theAxis(evidence))} does not split into ${pieces ?? "that many"} equal pieces.`,
    code: "not-divisible",
    detail: `Its length is not a multiple of ${count ?? "the number of pieces"}${known}.${directionOf(evidence)}`,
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
    const isOneOver = axis !== 0 && length > count && length % count === 1;
    return {
      headline: `${formatCount(length)} does not split into ${plural(count, "equal piece")}.`,
      code: "not-divisible",
      detail: `On ${theAxis(evidence)}, ${describeRemainder(length, count)}${directionOf(evidence)}`,
      notes: likelyCauses(
        axis === 0 &&
          "Axis 0 is usually the batch, so this may be a last batch that came out shorter. Drop it, or pad it.",
        isOneOver && isSquareAndOne(length) && extraToken(length),
        fittingAxis(shape, (other) => other % count === 0),
      ),
    };
  },
};
