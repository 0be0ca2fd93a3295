import { capitalised, plural } from "../../../core/words";
import type { Clues } from "../../../frameworks/known-error";
import { takesSize } from "../failing-call";
import { type Fault, isRefusedFor, likelyCauses, quoted } from "./fault";

const EXAMPLE_RANK = 2;

function axes(count: number): string {
  return plural(count, "axis", "axes");
}

/** The fewest axes with which the call would have worked. */
function neededRank({ expected, axis }: Clues): number | undefined {
  if (axis === undefined) return expected;
  return expected ?? (axis < 0 ? -axis : axis + 1);
}

function describeAxes(clues: Clues): string {
  const { rank, expected } = clues;
  const needed = neededRank(clues);
  if (rank === 0) return "It is a scalar.";
  if (rank === undefined || expected)
    return needed
      ? `The call needs at least ${axes(needed)}${rank ? `, and it has ${rank}` : ""}.`
      : "The error does not say how many it has.";
  return rank === 1
    ? "Its only axis is 0, or -1."
    : `Its axes are 0 to ${rank - 1}, or -${rank} to -1 counting from the end.`;
}

/** An axis that the tensor does not have. */
export const axisFault: Fault = {
  calls: ["split"],
  ignoresArgument: true,
  restate: ({ failing, clues }) => {
    if (failing?.entries) return { sizes: clues.sizes ?? failing.entries.map(() => 1) };
    return failing && takesSize(failing) ? { size: clues.size ?? 1 } : { count: clues.count ?? 2 };
  },
  examples({ clues }) {
    const example =
      clues.rank === undefined ? { rank: Math.min((neededRank(clues) ?? Infinity) - 1, EXAMPLE_RANK) } : {};
    return [
      clues.axis === undefined && !clues.expected
        ? { ...example, axis: clues.rank ?? EXAMPLE_RANK }
        : example,
    ];
  },
  isAlike: (stop, { rank }) =>
    isRefusedFor(stop, "bad-axis") && (rank === undefined || stop.site?.input.tensor.shape.length === rank),
  explain(evidence) {
    const { rank, axis, expected } = evidence.clues;
    const tensor = quoted(evidence, "input") ?? "the tensor";
    const missing = axis === undefined || expected ? "too few axes for this call" : `no axis ${axis}`;
    const lacks = rank === 0 ? "none to cut" : missing;
    const counted = rank === 0 || (rank && axis !== undefined && !expected) ? `${axes(rank)}, so ` : "";
    const isOneShort = Boolean(rank) && neededRank(evidence.clues) === (rank ?? 0) + 1;
    return {
      headline: `${capitalised(tensor)} has ${counted}${lacks}.`,
      code: "bad-axis",
      detail: describeAxes(evidence.clues),
      notes: likelyCauses(
        isOneShort &&
          "One more axis would do, so the batch axis is likely missing, or was squeezed away. The last axis is always -1.",
      ),
    };
  },
};
