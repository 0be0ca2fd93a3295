import { clamp } from "../../core/clamp";
import { LINE_HEIGHT, labelBox, mutedLabel, shorten, textWidth, type UnplacedLabel, widest } from "../labels";
import { addPath, LOOKS } from "../looks";
import type { SceneLabel, SceneLayer } from "../scene";
import { type Band, bandsOf, type Grid, type Lane } from "./grid";
import type { PreparedSplit } from "./prepared-split";

const SPELLED_AXES = 5;
const MARGIN = 7;
const BRACKET = 5;

/** A group by the names of its axes, `B=0`, or else by the indexing that picks it, `x[:, 1]`. */
function groupName(
  { name, axes, narrow }: PreparedSplit,
  { pinned }: Grid,
  path: Lane["path"],
): UnplacedLabel {
  const positions = new Map([...pinned.map((axis) => [axis, 0] as const), ...path]);
  const last = path.at(-1)?.[0] ?? 0;
  const subscript = Array.from({ length: last + 1 }, (_, axis) => positions.get(axis) ?? ":");
  const text =
    last >= SPELLED_AXES || path.every(([axis]) => axes[axis]?.name)
      ? path.map(([axis, position]) => `${axes[axis]?.name ?? `axis ${axis}`}=${position}`).join(" ")
      : `${name.length > 4 ? "" : name}[${subscript.join(narrow ? "," : ", ")}]`;
  return shorten(mutedLabel(text), narrow ? 74 : 130);
}

/** What is written along one side of a grid: the positions, and beyond them the groups. */
function marksAlong(
  split: PreparedSplit,
  grid: Grid,
  lanes: Lane[],
): Record<"positions" | "groups", [Band | Lane, UnplacedLabel][]> {
  const drawn = lanes.filter(({ outer }) => !outer);
  const room = split.narrow ? 48 : 110;
  return {
    positions: drawn
      .filter(({ slot, path }) => slot.count === 1 && path.at(-1)?.[0] !== -1)
      .map((lane) => [lane, shorten({ ...mutedLabel(String(lane.slot.first)), size: 10 }, room)]),
    groups: bandsOf(drawn, () => 0)
      .filter(({ lane }) => lane.path.length > 1)
      .map((band) => [band, groupName(split, grid, band.lane.path.slice(0, -1))]),
  };
}

function breadthOf(marks: [unknown, UnplacedLabel][]): number {
  return marks.length ? Math.ceil(widest(marks.map(([, words]) => words))) + MARGIN : 0;
}

export function leftRulerWidth(split: PreparedSplit, grid: Grid): number {
  const { positions, groups } = marksAlong(split, grid, grid.rows);
  return breadthOf(positions) + (groups.length && breadthOf(groups) + BRACKET);
}

export function topRulerHeight(split: PreparedSplit, grid: Grid): number {
  const drawn = grid.columns.find(({ outer }) => !outer);
  return drawn && split.input.shape.length > 0 ? Math.min(drawn.path.length, 2) * LINE_HEIGHT + 2 : 0;
}

export function drawLeftRuler(
  layer: SceneLayer,
  split: PreparedSplit,
  grid: Grid,
  [left, top]: [number, number],
): void {
  const { positions, groups } = marksAlong(split, grid, grid.rows);
  let x = left - MARGIN;
  for (const marks of [positions, groups]) {
    for (const [{ offset, size }, words] of marks) {
      const bracketed = marks === groups;
      layer.labels.push({
        ...words,
        x: bracketed ? x - BRACKET : x,
        y: top + offset + size / 2,
        anchor: "end",
      });
      if (bracketed) addPath(layer, LOOKS.bracket, `M${x + 3} ${top + offset + 2}h-3v${size - 4}h3`);
    }
    x -= breadthOf(marks);
  }
}

export function drawTopRuler(
  layer: SceneLayer,
  split: PreparedSplit,
  grid: Grid,
  [left, top]: [number, number],
): void {
  const { positions, groups } = marksAlong(split, grid, grid.columns);
  [positions, groups].forEach((marks, tier) => {
    const roomy = marks.every(([{ size }, words]) => textWidth(words) <= size - 3);
    // Where numbers are wider than cells, only the last is written, and the first of each piece.
    const bands = bandsOf(grid.columns, ({ cut }) => String(cut && split.ownersAt(cut.first)));
    const edges = new Set(bands.map(({ offset }) => offset));
    const kept = marks.filter(
      ([{ offset, size }]) => roomy || tier || edges.has(offset) || offset + size === grid.width,
    );
    let free = left - 4;
    for (const [{ offset, size }, words] of kept) {
      const half = textWidth(words) / 2;
      const x = clamp(offset + size / 2, half, grid.width - half) + left;
      const label: SceneLabel = { ...words, x, y: top - 2 - (tier + 0.5) * LINE_HEIGHT, anchor: "middle" };
      if (labelBox(label).x < free + 3.9) continue;
      layer.labels.push(label);
      free = x + half;
    }
  });
}
