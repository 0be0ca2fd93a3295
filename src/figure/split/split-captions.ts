import type { Axis } from "../../core/axes/axis";
import { formatSlice } from "../../core/partitions/cuts";
import { formatCount, formatSeries, plural } from "../../core/words";
import { namedShape, type Phrase, SWATCH_ROOM } from "../caption";
import { mutedLabel, shorten, textWidth, type UnplacedLabel } from "../labels";
import { LOOKS } from "../looks";
import { pieceShape } from "./piece-shape";
import { choosePieces, isLeftOver, type LevelOfDetail, type PreparedSplit } from "./prepared-split";

const DESCRIBED_PIECES = 8;
const MOST_NAME_WIDTH = 130;

function shortNameOf({ axes }: PreparedSplit, axis: number): string | undefined {
  const name = axes[axis]?.name;
  return name && shorten(mutedLabel(name), MOST_NAME_WIDTH).text;
}

function axisName(split: PreparedSplit, axis: number): string {
  const name = shortNameOf(split, axis);
  return name ? `axis ${axis} (${name})` : `axis ${axis}`;
}

/** "2 (or -1)". An axis cannot be counted from a side on which the number of axes is not known. */
function numberOf(axis: number, axes: Axis[]): string {
  const open = axes.findIndex(({ unknown }) => unknown === "...");
  const fromEnd = axis - axes.length;
  if (open < 0) return `${axis} (or ${fromEnd})`;
  return String(open < axis ? fromEnd : axis);
}

/** The cut axis, what each special look means, and what the picture leaves out. */
export function legendOf(split: PreparedSplit, detail: LevelOfDetail, pinned: number[]): Phrase[] {
  const { input, axis, cuts, pieces, length, extent, axes } = split;
  const rank = input.shape.length;
  const phrases: Phrase[] = [];
  function say(text: string, tone: UnplacedLabel["tone"] = "muted", swatch?: Phrase["swatch"]): void {
    const words = { text, tone, size: 12, prose: true };
    const last = phrases.at(-1)?.words;
    const joined = { ...words, text: `${last?.text} · ${text}` };
    if (
      last?.tone === tone &&
      !swatch &&
      !phrases.at(-1)?.swatch &&
      textWidth(joined) <= split.width - SWATCH_ROOM
    )
      last.text = joined.text;
    else phrases.push({ words, swatch });
  }

  if (axis !== undefined) {
    const facts = [`axis ${numberOf(axis, axes)}`, shortNameOf(split, axis), `length ${formatCount(length)}`];
    say(facts.filter(Boolean).join(", "));
  } else if (!split.uncut) {
    const few = ["a scalar has no axis to cut", "its only axis is 0, or -1"][rank];
    say(few ?? `its axes are 0 to ${rank - 1}, or -${rank} to -1`, "danger");
  }
  if (pieces?.length === 0) say("no pieces come back", "warning");
  if (pieces?.style.removesAxis) say("the pieces lose this axis");

  if (cuts && !cuts.tiles) {
    // The owners change at the ends of a piece or, for a slice with a step, right after its start.
    const ends = detail.shown.flatMap((index) => [cuts.at(index).start, cuts.at(index).stop]);
    const samples = [0, length - 1, ...ends, ...ends.map((end) => end + 1)].filter(
      (at) => at >= 0 && at < length,
    );
    const free = samples.filter((position) => split.ownersAt(position).length === 0);
    if (samples.some((position) => split.ownersAt(position).length > 1))
      say("in more than one piece", "muted", "corner");
    if (free.some((position) => !isLeftOver(split, position))) say("in no piece", "muted", LOOKS.gap);
    if (free.some((position) => isLeftOver(split, position))) say("left over", "danger", LOOKS.leftOver);
  }
  if (extent > length) say(`${formatCount(extent - length)} past the end`, "danger", LOOKS.missing);
  if (cuts && !pieces && !split.isNoSplit) say("no piece is made");

  const isTurned = split.order.some((at, place) => at !== place) && !axes.at(-1)?.unknown;
  for (const [noun, at = -1] of [
    ["rows", split.order.at(-2)],
    ["columns", split.order.at(-1)],
  ] as const) {
    const name = shortNameOf(split, at);
    if (isTurned) say(`${noun}: ${axisName(split, at)}`);
    else if (name && at !== axis) say(`${noun}: ${name}`);
  }
  if (input.size > 0 && pinned.length > 0) {
    const which =
      pinned.length > 3
        ? `${pinned.length} outer axes`
        : formatSeries(pinned.map((at) => axisName(split, at)));
    say(`showing position 0 of ${which}`);
  }
  if (!input.known) say(detail.characters ? "values unknown: cells show element numbers" : "values unknown");
  return phrases;
}

/** The picture in words. */
export function describe(split: PreparedSplit): string {
  const { name, axis, pieces, cuts, expected = 0 } = split;
  const input = `${name}, of shape ${namedShape(split.input.shape, split.axes)}`;
  if (axis === undefined || !cuts) return `${input}.`;
  const along = `along ${axisName(split, axis)}`;
  if (!pieces)
    return `${input}, with the cuts that were asked for ${along}.${split.isNoSplit ? "" : " No piece is made."}`;
  const listed = choosePieces(split, DESCRIBED_PIECES).map(
    (index) =>
      `${split.pieceName(index)} has shape ${pieceShape(pieces, index, split.axes)} and slice ${formatSlice(cuts.at(index))}`,
  );
  const list = listed.length
    ? `${listed.length < pieces.length ? ", among them" : ""}: ${listed.join("; ")}`
    : "";
  const never = expected > pieces.length ? ` Never made: ${plural(expected - pieces.length, "piece")}.` : "";
  return `${input}, is cut ${along} into ${plural(pieces.length, "piece")}${list}.${never}`;
}
