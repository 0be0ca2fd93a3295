// The answer that is tried first for a need.

import { LIMITS } from "../../core/limits";
import type { DType } from "../../core/tensor/dtype";
import { formatShape } from "../../core/words";
import type { AcceptedInput } from "../../operations/layers/accepted-input";
import type { NeedHint, OpenNeed } from "../state/unknowns";
import { asksForList } from "../state/unknowns";
import { likelyMeaning } from "./name-hints";
import { USUAL_RANK } from "./split-hints";

export interface SuggestedShape {
  shape: number[];
  names?: (string | undefined)[];
  dtype?: DType | undefined;
}

/** A suggested answer: a shape, a number or a list. */
export type Suggestion = SuggestedShape | number | number[];

export function isSuggestedShape(suggestion: Suggestion): suggestion is SuggestedShape {
  return typeof suggestion === "object" && !Array.isArray(suggestion);
}

const USUAL_COUNT = 2;
export const USUAL_PIECES = 3;
export const USUAL_WIDTH = 4;
/** The height and width of an image, which a few strides of 2 leave whole. */
const IMAGE_SIDE = 32;

/** Where steps are the picture: a sequence, an image with its channels last, and one with them first. */
export const SOURCE_SHAPES = [
  [2, 4, 4],
  [1, 8, 8, 4],
  [1, 3, IMAGE_SIDE, IMAGE_SIDE],
];

/** The axes before the last are short, and the first two differ so that they can be told apart. */
function leadingLength(axis: number): number {
  return axis === 1 ? 3 : 2;
}

export function shapeOfRank(rank: number, last: number): SuggestedShape {
  const leading = Array.from({ length: Math.min(rank, LIMITS.rank) - 1 }, (_, axis) => leadingLength(axis));
  return { shape: [...leading, last] };
}

/** The shape with the lengths that a layer insists on. */
export function fitted(
  suggestion: SuggestedShape,
  { lengths = [], holdsIntegers }: AcceptedInput = {},
): SuggestedShape {
  const shape = [...suggestion.shape];
  for (const { axis, length } of lengths) if (shape.at(axis) !== undefined) shape.splice(axis, 1, length);
  return { ...suggestion, shape, dtype: holdsIntegers ? "int64" : undefined };
}

function firstShape({
  pieces = USUAL_PIECES,
  isSource,
  rank,
  described,
  accepted,
}: NeedHint): SuggestedShape {
  const last = USUAL_WIDTH * pieces;
  if (described) return asDescribed(described, last);
  const source = isSource && !accepted && SOURCE_SHAPES.find(({ length }) => length === (rank ?? length));
  if (source) return { shape: source };
  const usual = accepted?.holdsIntegers ? USUAL_RANK - 1 : USUAL_RANK;
  const { shape } = shapeOfRank(accepted?.ranks?.[0] ?? rank ?? usual, last);
  // A layer that fixes an inner axis takes images, or their like.
  const channels = accepted?.lengths?.find(({ axis }) => axis < -1)?.axis;
  if (channels) shape.fill(IMAGE_SIDE, channels + 1);
  return { shape };
}

function firstList({ role, pieces = USUAL_PIECES, entries }: NeedHint): number[] {
  if (role !== "positions") return Array(entries ?? pieces).fill(USUAL_WIDTH);
  return Array.from({ length: entries ?? pieces - 1 }, (_, place) => USUAL_WIDTH * (place + 1));
}

/** A described shape with its numbers kept, and its names beside lengths of ours. */
function asDescribed(described: string[], last: number): SuggestedShape {
  const own = (axis: number): number => (axis === described.length - 1 ? last : leadingLength(axis));
  return {
    shape: described.map((length, axis) => Number(length) || own(axis)),
    names: described.map((length) => (/^[A-Za-z_]\w*$/.test(length) ? length : undefined)),
  };
}

export function firstSuggestion({ text, kind, hint }: OpenNeed): Suggestion {
  const { role, pieces } = hint;
  if (kind === "tensor") return fitted(firstShape(hint), hint.accepted);
  if (asksForList(hint)) return firstList(hint);
  const meaning = likelyMeaning(text);
  if (role === "axis" || meaning === "axis") return -1;
  if (meaning === "list") return firstList(hint);
  if (role === "count") return pieces ?? USUAL_COUNT;
  return meaning === "count" ? USUAL_COUNT : USUAL_WIDTH;
}

/** As a `# given` line spells it. */
export function formatSuggestion(suggestion: Suggestion): string {
  if (typeof suggestion === "number") return String(suggestion);
  if (Array.isArray(suggestion)) return `[${suggestion.join(", ")}]`;
  const { shape, names = [], dtype } = suggestion;
  const lengths = formatShape(
    shape.map((length, axis) => (names[axis] ? `${names[axis]}=${length}` : length)),
  );
  return dtype ? `${lengths} ${dtype}` : lengths;
}
