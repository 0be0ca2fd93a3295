import { formatCount, formatSeries } from "../../../core/words";
import type { Clash } from "../../../figure/layout-clash";
import type { Clues, PartialShape } from "../../../frameworks/known-error";
import { shorten } from "../../naming";
import type { Note } from "../../notes/types";
import { spellShape } from "../bindings";
import { axesOf, type ErrorFinding, type Evidence, likelyCauses } from "./fault";

/** Two lengths that should be equal. With no `axis`, the error does not say where they are. */
interface Difference {
  axis?: number;
  lengths: [number, number];
}

const RULES = {
  stack: { verb: "stacked", rule: "A stack needs equal shapes." },
  concatenate: { verb: "joined", rule: "Only the axis that they are joined along may differ." },
  broadcast: {
    verb: "combined",
    rule: "Counting axes from the last, the lengths must be equal, or one of them 1.",
  },
};
const CHANNELS = { grey: 1, rgb: 3, rgba: 4 };
/** A shorter axis is more likely channels or coordinates than pixels or tokens. */
const SHORTEST_SIDE = 5;

/** Shapes of different ranks are matched from the end, and their axes are then counted from there. */
function differencesOf(one: PartialShape, other: PartialShape, { joining, along }: Clues): Difference[] {
  const rank = Math.min(one.length, other.length);
  const differing = Array.from({ length: rank }, (_, place) => place - rank).flatMap(
    (fromEnd): Difference[] => {
      const [first, second] = [one.at(fromEnd) ?? null, other.at(fromEnd) ?? null];
      const axis = one.length === other.length ? rank + fromEnd : fromEnd;
      const isJoinedAlong = joining === "concatenate" && (along === axis || along === fromEnd);
      return first === null || second === null || first === second || isJoinedAlong
        ? []
        : [{ axis, lengths: [first, second] }];
    },
  );
  // A length of 1 stretches, unless it is the one that is written to.
  const rigid = differing.filter(({ lengths }) => !lengths.includes(1));
  return joining === "broadcast" && rigid.length > 0 ? rigid : differing;
}

function causesOf(differences: Difference[], rank: number | undefined, { joining, along }: Clues): Note[] {
  const [{ axis, lengths } = { lengths: [0, 0] }] = differences;
  const [first, other] = lengths;
  const isOnly = differences.length === 1;
  const mayBeImage = rank === undefined || rank >= 3;
  const isBatch = joining === "stack" || (joining === "concatenate" && !along);
  const isChannelAxis = rank === undefined || [rank - 1, rank - 3].includes(axis ?? -1);
  if (isOnly && isBatch && mayBeImage && isChannelAxis && lengths.includes(CHANNELS.rgb)) {
    const odd =
      (lengths.includes(CHANNELS.grey) && "a greyscale") || (lengths.includes(CHANNELS.rgba) && "an RGBA");
    if (odd)
      return likelyCauses(
        `If these are images, ${odd} one is among RGB ones. Convert each as it is loaded, as with PIL's \`.convert("RGB")\`.`,
      );
  }
  const areSides = Math.min(first, other) >= SHORTEST_SIDE;
  const isOneOff = differences.every(({ lengths: [one, two] }) => Math.abs(one - two) === 1);
  const [odd, even] = (first % 2 ? [first, other] : [other, first]).map(formatCount);
  return likelyCauses(
    areSides &&
      isOneOff &&
      mayBeImage &&
      joining !== "stack" &&
      axis !== 0 &&
      `${odd} is odd, so halved and doubled again it comes back as ${even}. That is the usual cause in a U-Net's skip connection. Pad the input so that every halving is exact, or resize one tensor to the other's size.`,
    isBatch &&
      isOnly &&
      (rank ?? 0) < 3 &&
      "If these are sequences of different lengths, pad them to one length before they make a batch.",
    isBatch &&
      areSides &&
      (rank ?? 0) >= 3 &&
      "If these are images or sequences of different sizes, resize or pad them to one size before they make a batch.",
    isOnly &&
      other < first &&
      "If they are pieces of one split, the count likely does not divide the length, so the last came out shorter.",
  );
}

/** The first tensor and the first that does not go with it, under the user's names where the call lists them. */
function pairOf({ clues, failing, isStandIn, tensors }: Evidence): {
  shapes: PartialShape[];
  tensors: Clash["tensors"];
} {
  const { shapes: [first, ...rest] = [], entry = 1 } = clues;
  const place = rest.findIndex(
    (shape) => shape.length !== first?.length || differencesOf(first, shape, clues).length > 0,
  );
  const other = rest[place];
  const shapes = first && other ? [first, other] : [];
  const listed = isStandIn ? undefined : failing?.entries;
  // An error that prints two shapes of a longer list may not say which two.
  const isPlaced = clues.entry !== undefined || listed?.length === (clues.shapes?.length ?? 2);
  const names = isPlaced ? [listed?.[0], listed?.[rest.length > 1 ? place + 1 : entry]] : [];
  return {
    shapes,
    tensors:
      tensors ??
      ["a", "b"].map((name, side) => ({
        name: shorten(names[side]?.text ?? name),
        axes: shapes[side] && axesOf(shapes[side]),
      })),
  };
}

/** What keeps two tensors from being joined or combined, and the usual reasons for it. */
export function explainClash(evidence: Evidence): ErrorFinding {
  const { clues } = evidence;
  const { first, other, axis, along, joining = "broadcast" } = clues;
  const { shapes, tensors } = pairOf(evidence);
  const [one, two] = shapes;
  const { verb, rule } = RULES[joining];
  const joinedAlong = joining === "concatenate" && along !== undefined ? ` along axis ${along}` : "";
  const headline = (how: string): string => `The tensors ${how}, so they cannot be ${verb}${joinedAlong}.`;
  const listed = one ? `Their shapes are ${formatSeries(shapes.map(spellShape))}. ` : "";
  const code = "uneven";
  if (one && two && one.length !== two.length && joining !== "broadcast") {
    const lengths = [one.length, two.length];
    return {
      headline: headline(`have ${formatSeries(lengths.map(String))} axes`),
      code,
      detail: `${listed}Both need the same number of axes.`,
      misfit: { tensors, differences: [{ title: "the number of axes", lengths }] },
    };
  }
  const stated: Difference[] =
    first === undefined || other === undefined ? [] : [{ axis, lengths: [first, other] }];
  const differences = one && two ? differencesOf(one, two, clues) : stated;
  const [only, another] = differences;
  if (!only)
    return {
      headline: headline("differ in shape"),
      code,
      detail: `${rule} The error does not say how they differ.`,
    };
  const isPlaced = only.axis !== undefined;
  const how = another
    ? `differ on axes ${formatSeries(differences.map((each) => String(each.axis)))}`
    : `have lengths ${formatSeries(only.lengths.map(formatCount))} on ${isPlaced ? `axis ${only.axis}` : "one axis"}`;
  return {
    headline: headline(how),
    code,
    detail: `${listed}${rule}${isPlaced ? "" : " The error does not say which other axis it is."}`,
    notes: causesOf(differences, one?.length, clues),
    misfit: {
      tensors,
      differences: differences.map(({ axis, lengths }) => ({
        title: isPlaced ? `axis ${axis}` : "an axis that the error does not name",
        lengths,
      })),
    },
  };
}
