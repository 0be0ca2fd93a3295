import { formatCount, formatSeries } from "../../../core/words";
import type { Clues, PartialShape } from "../../../frameworks/known-error";
import { differingAxes } from "../../../snippet/clues/error-clues";
import { spellShape, unknownLengths } from "../bindings";
import { type FailingCall, roundsUp, takesSize } from "../failing-call";
import { explainClash } from "./clash";
import { conflictsOtherwise, type Evidence, type Fault, quoted, theAxis } from "./fault";

const EXAMPLE = { first: 4, other: 3, count: 3 };

/** A length, and an argument if the call's is not known, for which a split gives pieces of the two widths. */
function splitBehind(failing: FailingCall, clues: Clues): Clues {
  const first = clues.first ?? clues.size ?? EXAMPLE.first;
  const { other = first - 1, entry } = clues;
  const count = clues.count ?? (entry === undefined ? EXAMPLE.count : entry + 1);
  const isLastShorter = takesSize(failing) || roundsUp(failing);
  const wide = isLastShorter ? (entry ?? count - 1) : (entry ?? 1);
  const length = first * wide + other * (isLastShorter ? 1 : count - wide);
  const [piece] = clues.shapes ?? [];
  const shape =
    piece && clues.axis !== undefined && piece.at(clues.axis) !== undefined
      ? { shape: piece.with(clues.axis, length) }
      : {};
  if (takesSize(failing)) return { length, ...shape, ...(clues.size === undefined && { size: first }) };
  return { length, ...shape, ...(clues.count === undefined && { count }) };
}

/** Where tensors differ, if the error does not say: in the height when channels are joined, and else after the batch. */
function likelyAxis(along: number | undefined): number {
  return along === 1 ? 2 : 1;
}

/** Two shapes that differ on one axis and are not known on any other, and another axis to join them along. */
function shapesBehind({ shapes, first = EXAMPLE.first, other = EXAMPLE.other, axis, along }: Clues): Clues {
  if (shapes) {
    const [one = [], ...rest] = shapes;
    const differing = rest.flatMap((shape) => differingAxes(one, shape));
    return { along: along ?? Number(differing[0] === 0) };
  }
  const cut = axis ?? likelyAxis(along);
  const joined = along ?? Number(cut === 0);
  const shapeWith = (length: number): PartialShape =>
    unknownLengths(Math.max(cut, joined) + 1).map((unknown, place) => (place === cut ? length : unknown));
  return { shapes: [shapeWith(first), shapeWith(other)], along: joined };
}

function describeDifference({ shapes, first, other, axis }: Clues): string | undefined {
  if (shapes) return `shapes ${formatSeries([...new Set(shapes.map(spellShape))])}`;
  if (first === undefined || other === undefined) return undefined;
  return `lengths ${formatCount(first)} and ${formatCount(other)}${axis === undefined ? "" : ` on axis ${axis}`}`;
}

function describeSplit(evidence: Evidence): string {
  const argument = evidence.clues.count ?? quoted(evidence, "argument");
  return `The length of ${theAxis(evidence)} is not a multiple of ${argument}, so \`${evidence.failing?.written.name}\` gives uneven pieces. Pad or crop that axis first, or keep the pieces as a list.`;
}

/** Tensors that are joined, combined or written into each other, and differ in shape. */
export const unequalFault: Fault = {
  calls: ["split", "join"],
  restate: ({ clues, failing }) => (failing?.kind === "split" ? {} : shapesBehind(clues)),
  examples({ clues, failing }) {
    if (failing?.kind === "split") return failing.entries ? [] : [splitBehind(failing, clues)];
    return [clues.shapes || clues.first !== undefined ? {} : { first: EXAMPLE.first }];
  },
  assumes({ clues, failing }) {
    if (failing?.kind === "split" || clues.shapes || clues.axis !== undefined) return undefined;
    return `that axis ${likelyAxis(clues.along)} differs: the error does not say which`;
  },
  isAlike: (stop, clues) =>
    !stop.site && stop.refusal?.reason !== "view-fails" && !conflictsOtherwise(stop, clues),
  explain(evidence) {
    if (evidence.failing?.kind !== "split" || evidence.failing.entries) return explainClash(evidence);
    const difference = describeDifference(evidence.clues);
    return {
      headline: "The pieces are uneven, and the next step needs them equal.",
      code: "uneven",
      detail: `${difference ? `They have ${difference}. ` : ""}${describeSplit(evidence)}`,
    };
  },
};
