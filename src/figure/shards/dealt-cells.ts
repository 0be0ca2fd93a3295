// Shares that take every nth position, drawn as a cell for each position with a column for each turn.

import { type Cuts, ownersOf } from "../../core/partitions/cuts";
import { formatCount, formatSeries } from "../../core/words";
import { mutedLabel, textWidth } from "../labels";
import { addBox, addCorner, LOOKS } from "../looks";
import type { Rectangle } from "../scene";
import type { Canvas } from "../views/canvas";
import type { Panel } from "../views/panel";
import { foldedSlots } from "./bands";
import { addHatch, deviceColour, holderName, type ShardSubject } from "./shard-subject";

const ROW_HEIGHT = 36;
const GAP = 3;
const MOST_ROWS = 10;
const FOLDED_ROWS = { head: 4, tail: 3 };

export function dealtCells(subject: ShardSubject, axis: number, cuts: Cuts, room: number): Panel {
  const { sharding, isDealt, holder } = subject;
  const length = sharding.shape[axis] ?? 0;
  const { stop: dealt, step = 1 } = cuts.at(0);
  const total = isDealt ? Math.max(length, dealt) : length;
  const least = Math.max(textWidth(mutedLabel(String(total))) + 10, 30);
  const columns = Math.max(Math.min(step, Math.floor(room / least)), 1);
  const pitch = Math.min(Math.floor(room / columns), least + 24);
  const rows = foldedSlots(Math.ceil(total / columns), MOST_ROWS, FOLDED_ROWS.head, FOLDED_ROWS.tail);

  function holdersOf(position: number): number[] {
    if (!isDealt) return ownersOf(cuts, position);
    return position < dealt ? [position % cuts.count] : [];
  }

  function drawCell(canvas: Canvas, position: number, frame: Rectangle): void {
    const layer = canvas.layerOf();
    const original = position % length;
    const holders = holdersOf(position);
    const [first] = holders;
    const [again] =
      position < length ? [...holders.slice(1), ...(isDealt ? holdersOf(position + length) : [])] : [];
    addBox(layer, first === undefined ? LOOKS.leftOver : { fill: deviceColour(first).fill }, frame);
    if (first === undefined) canvas.notes.set(`in no ${holder.noun}`, LOOKS.leftOver);
    if (again !== undefined) {
      addCorner(canvas.top, deviceColour(again).ink, frame);
      canvas.notes.set("loaded more than once", "corner");
    }
    if (position >= length) {
      addHatch(canvas.top, { ...frame, y: frame.y + frame.height - 8, height: 8 });
      canvas.note("Hatched: repeated as padding.");
    }
    const centre = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const tone = first === undefined ? "danger" : deviceColour(first).ink;
    canvas.top.labels.push({ ...mutedLabel(String(original)), ...centre, tone, anchor: "middle" });
    const names = formatSeries(holders.map((place) => holderName(subject, place))) || `no ${holder.noun}`;
    const index = `${":, ".repeat(axis)}${original}`;
    const reading = `${subject.name}[${index}] goes ${position >= length ? "again " : ""}to ${names}`;
    layer.cells.push({ ...frame, address: -1, element: position, pieces: holders, reading });
  }

  return {
    width: columns * pitch,
    height: rows.length * ROW_HEIGHT,
    draw(canvas, x, top) {
      for (const [row, { first, count }] of rows.entries()) {
        const y = top + row * ROW_HEIGHT;
        const more = mutedLabel(`${formatCount(count * columns)} more`);
        if (count > 1) canvas.top.labels.push({ ...more, x, y: y + ROW_HEIGHT / 2, anchor: "start" });
        else
          for (let column = 0; column < columns && first * columns + column < total; column++)
            drawCell(canvas, first * columns + column, {
              x: x + column * pitch,
              y,
              width: pitch - GAP,
              height: ROW_HEIGHT - GAP,
            });
      }
    },
  };
}
