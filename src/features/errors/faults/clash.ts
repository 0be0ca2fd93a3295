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
const RGB = 3;
const OTHER_CHANNELS: Record<number, string | undefined> = { 1: "a greyscale", 4: "an RGBA" };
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

function oddChannels({ lengths }: Difference): string | undefined {
  const kind = lengths.includes(RGB) && OTHER_CHANNELS[lengths.find((length) => length !== RGB) ?? RGB];
  if (!kind) return undefined;
  return `If these are images, ${kind} one is among RGB ones. Convert each as it is loaded, as with PIL's \`.convert("RGB")\`.`;
}

function halvedAndDoubled(differences: Difference[]): string | undefined {
  const areOneOff = differences.every(
    ({ axis, lengths: [one, other] }) => axis !== 0 && one >= SHORTEST_SIDE && Math.abs(one - other) === 1,
  );
  const [even, odd] =
    differences[0]?.lengths.toSorted((one, other) => (one % 2) - (other % 2)).map(formatCount) ?? [];
  if (!areOneOff) return undefined;
  return `${odd} is odd, so halved and doubled again it comes back as ${even}. That is the usual cause in a U-Net's skip connection. Pad the input so that every halving is exact, or resize one tensor to the other's size.`;
}

/** `rank` is absent where the error gives no shapes. */
function causesOf(differences: Difference[], rank: number | undefined, { joining, along }: Clues): Note[] {
  const only = differences.length === 1 ? differences[0] : undefined;
  const isBatch = joining === "stack" || (joining === "concatenate" && !along);
  const hasImageAxes = rank !== undefined && rank >= 3;
  const isChannelAxis = hasImageAxes && (only?.axis === rank - 1 || only?.axis === rank - 3);
  const channels = isBatch && only && oddChannels(only);
  if (channels && isChannelAxis) return likelyCauses(channels);
  return likelyCauses(
    rank === undefined && channels,
    joining !== "stack" && (hasImageAxes || rank === undefined) && halvedAndDoubled(differences),
    isBatch &&
      (hasImageAxes
        ? "If these are images or sequences of different sizes, resize or pad them to one size before they make a batch."
        : "If these are sequences of different lengths, pad them to one length before they make a batch."),
    only &&
      only.lengths[1] < only.lengths[0] &&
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
    detail: `${listed}${rule}${isPlaced ? "" : " The error does not say which axis differs."}`,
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
