import { Refusal } from "../../../core/refusal";
import { formatCount, formatSeries, plural } from "../../../core/words";
import type { Clues } from "../../../frameworks/known-error";
import { shorten } from "../../naming";
import { divisionIn, type FailingCall, roundsUp, takesSize } from "../failing-call";
import {
  ASSUMED_CODE,
  type ErrorFinding,
  type Evidence,
  type Fault,
  isRefusedFor,
  likelyCauses,
  quoted,
  theAxis,
} from "./fault";

/** What the number of pieces proves about a call, and values with which it gives that number. */
interface Proof extends Omit<ErrorFinding, "headline"> {
  example?: Clues;
  /** The length, where only one is possible. */
  length?: number;
}

/** With no `got`, there were too many. */
interface Counts {
  expected: number;
  got?: number;
}

const EXAMPLE_WIDTH = 4;
const LISTED_LENGTHS = 12;
/** The lengths are tried one by one, up to about the square of this. */
const LARGEST_SEARCHED_COUNT = 300;

function countsOf({ clues, failing }: Evidence): Counts {
  return {
    expected: clues.expected ?? (failing?.written.targets.length || 2),
    got: clues.got ?? clues.length,
  };
}

/** The lengths on which `chunk(count)` gives `got` pieces. From `count` squared on, it gives all that are asked for. */
function lengthsGiving(count: number, got: number): number[] {
  const lengths = Array.from(
    { length: Math.min(count, LARGEST_SEARCHED_COUNT) ** 2 },
    (_, place) => place + 1,
  );
  return lengths.filter((length) => Math.ceil(length / Math.ceil(length / count)) === got);
}

function fewerChunks(evidence: Evidence, count: number, got: number): Proof {
  const lengths = lengthsGiving(count, got);
  const listed = lengths.slice(0, LISTED_LENGTHS).map(formatCount);
  const choices = formatSeries(lengths.length > listed.length ? [...listed, "a few more"] : listed, "or");
  const isGuess = evidence.clues.count === undefined;
  const detail = `${isGuess ? `If the count is ${count}: ` : ""}\`chunk(${count})\` rounds the width up, so it can run out early. It gives ${plural(got, "piece")} only when ${theAxis(evidence)} has length ${choices}.`;
  const single =
    got === 1 &&
    evidence.clues.axis === 0 &&
    "Axis 0 is likely a batch of one: either the batch was not doubled, as for guidance, or another axis was meant.";
  return {
    code: "fewer-pieces",
    detail,
    notes: likelyCauses(single),
    example: {
      length: lengths.find((length) => length > count) ?? lengths.at(-1),
      ...(isGuess && { count }),
    },
    length: lengths.length === 1 && !isGuess && !evidence.isStandIn ? lengths[0] : undefined,
  };
}

function byCount(evidence: Evidence, failing: FailingCall, { expected, got }: Counts): Proof {
  const { count } = evidence.clues;
  if (roundsUp(failing) && got && got < (count ?? expected))
    return fewerChunks(evidence, count ?? expected, got);
  const pieces = count ?? got ?? expected + 1;
  const detail = `\`${failing.written.name}\` reads ${count ?? quoted(evidence, "argument") ?? "its argument"} as the number of pieces, and that must be the number of names, ${expected}.`;
  const example = { length: pieces * EXAMPLE_WIDTH, ...(count === undefined && { count: pieces }) };
  return { code: "size-or-count", detail, example };
}

/** `split(x, n // 2)` leaves a third piece when `n` is odd. */
function byShare(evidence: Evidence, dividend: string, divisor: number): Proof {
  const odd = divisor === 2 ? "odd" : `not a multiple of ${divisor}`;
  const detail = `\`${shorten(dividend)} // ${divisor}\` rounds down, and what is left over makes one more piece. So if \`${shorten(dividend)}\` is the length of ${theAxis(evidence)}, that length is ${odd}.`;
  return { code: "uneven", detail, example: { length: divisor * EXAMPLE_WIDTH + 1 } };
}

function bySize(evidence: Evidence, failing: FailingCall, { expected, got }: Counts): Proof {
  const { size } = evidence.clues;
  const division = divisionIn(failing);
  if (division?.divisor === expected && (got ?? Infinity) > expected)
    return byShare(evidence, division.dividend.text, expected);
  const width = size ?? EXAMPLE_WIDTH;
  const written = size ?? quoted(evidence, "argument") ?? "its number";
  const multiple = (count: number): string => (size ? formatCount(count * size) : `${count} × ${written}`);
  const range =
    got === undefined
      ? `longer than ${multiple(expected)}`
      : `longer than ${multiple(got - 1)} and at most ${multiple(got)}`;
  const meant = size === expected ? ` For ${plural(expected, "piece")}, use \`chunk(${expected})\`.` : "";
  const detail = `\`${failing.written.name}\` reads ${written} as the width of each piece, not as a count. So ${theAxis(evidence)} is ${range}.${meant}`;
  return {
    code: "size-or-count",
    detail,
    example: { length: width * (got ?? 2 * expected), ...(size === undefined && { size: width }) },
  };
}

function byList({ clues }: Evidence, { call, written }: FailingCall, entries: number): Proof {
  const isPositions = call?.forms.some(({ mode }) => mode === "positions");
  const sizes = clues.sizes ?? Array.from({ length: entries }, (_, place) => EXAMPLE_WIDTH * (place + 1));
  const example = {
    length: sizes.reduce((total, size) => total + Math.abs(size), 0),
    ...(!clues.sizes && { sizes }),
  };
  const detail = isPositions
    ? `\`${written.name}\` reads a list as places to cut, not as sizes, so ${plural(entries, "entry", "entries")} give ${entries + 1} pieces at any length.`
    : `\`${written.name}\` gives one piece for each of its ${plural(entries, "size")}, at any length.`;
  return { code: "sizes-or-positions", detail, example };
}

function byUnstacking(evidence: Evidence, { expected, got }: Counts): Proof {
  const length = got === undefined ? `more than ${expected}` : formatCount(got);
  const detail = `Unstacking gives one piece for each position, so ${theAxis(evidence)} has length ${length}.`;
  return { code: "unpack-mismatch", detail, example: { length: expected + 1 }, length: got };
}

function withoutSplit({ statement = "" }: Evidence, { expected, got }: Counts): Proof {
  const measured = /= *([\w.]+)\.(?:shape|size\(\))$/.exec(statement)?.[1];
  const detail = measured
    ? `So \`${shorten(measured)}\` has ${got ?? `more than ${expected}`} axes.`
    : "The failing line holds no split. Paste the code that makes the values on its right side too.";
  return { code: "unpack-mismatch", detail };
}

function prove(evidence: Evidence): Proof {
  const { failing } = evidence;
  const counts = countsOf(evidence);
  if (!failing) return withoutSplit(evidence, counts);
  if (!failing.argument) return byUnstacking(evidence, counts);
  if (failing.entries) return byList(evidence, failing, failing.entries.length);
  return takesSize(failing) ? bySize(evidence, failing, counts) : byCount(evidence, failing, counts);
}

/** More or fewer pieces than there are names for them. */
export const unpackingFault: Fault = {
  calls: ["split"],
  restate: (evidence) => ({ length: evidence.clues.length ?? prove(evidence).length }),
  examples(evidence) {
    const { length, example } = prove(evidence);
    if ((evidence.clues.length ?? length) === undefined) return example ? [example] : [];
    const { length: _, ...argument } = example ?? {};
    return [argument];
  },
  assumes: ({ isStandIn }) => (isStandIn ? ASSUMED_CODE : undefined),
  isAlike(stop, { expected = 0, got }) {
    const pieces = stop.site?.outcome;
    if (pieces instanceof Refusal)
      return isRefusedFor(stop, "bad-value") && stop.site?.request?.options.num === expected;
    const count = pieces?.length;
    return (
      isRefusedFor(stop, "unpack-mismatch") &&
      (count === undefined || (got === undefined ? count > expected : count === got))
    );
  },
  explain(evidence) {
    const { expected } = countsOf(evidence);
    const got = evidence.clues.got ?? (evidence.failing?.argument ? undefined : evidence.clues.length);
    const noun = evidence.failing && !evidence.isStandIn ? "piece" : "value";
    const headline = `You unpack ${plural(expected, noun)} and get ${got === undefined ? "more" : formatCount(got)}.`;
    const { code, detail, notes = [] } = prove(evidence);
    const caveat =
      evidence.isStandIn && evidence.failing?.argument
        ? " The last line does not say from what, so this shows the usual split behind it: paste the whole traceback for your own."
        : "";
    const mismatch = { code: "unpack-mismatch", message: headline + caveat };
    return { headline, code, detail, notes: code === mismatch.code ? notes : [mismatch, ...notes] };
  },
};
