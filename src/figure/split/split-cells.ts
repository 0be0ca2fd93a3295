import { ravel } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { cellText } from "../cell-text";
import { mutedLabel, textWidth } from "../labels";
import { addBox, addCorner, addDots, fillOf, inkOf, LOOKS } from "../looks";
import type { Look, Rectangle, SceneLayer } from "../scene";
import type { Slot } from "../slots";
import { CHARACTER_EMS } from "../svg-marks";
import { readerOf } from "./cell-reading";
import { type Band, bandsOf, fontOf, type Grid, type Lane } from "./grid";
import { isLeftOver, type LevelOfDetail, type PreparedSplit } from "./prepared-split";

/** The pieces that hold all of a slot; undefined when they differ along it. */
function ownersOfSlot(split: PreparedSplit, slot: Slot): number[] | undefined {
  const owners = split.ownersAt(slot.first);
  if (slot.count < 2) return owners;
  return !split.stepped && String(split.ownersAt(slot.last)) === String(owners) ? owners : undefined;
}

function lookOf(split: PreparedSplit, slot: Slot | undefined, owners: number[] | undefined): Look {
  if (slot && slot.count > 0 && slot.first >= split.length) return LOOKS.missing;
  if (!split.cuts || !owners) return LOOKS.plain;
  if (owners[0] === undefined) return isLeftOver(split, slot?.first ?? 0) ? LOOKS.leftOver : LOOKS.gap;
  // A piece that was only asked for is paler than one that was made.
  return { fill: fillOf(owners[0]), opacity: split.pieces ? undefined : 0.55 };
}

/** Says what a fold hides: in words where they fit, and with dots where they do not. */
function drawFold(layer: SceneLayer, grid: Grid, box: Rectangle, across: Band, down: Band): void {
  const [column, row] = [across, down].map(({ lanes }) => lanes.find(({ slot }) => slot.count > 1));
  // Of two folds that cross, that of whole groups is counted, or else that of the cut axis.
  const counted = [
    down.lane.outer && row,
    across.lane.outer && column,
    grid.vertical && row,
    column,
    row,
  ].find(Boolean);
  if (!counted) return;
  const x = box.x + (column ? column.offset - across.offset + column.size / 2 : box.width / 2);
  const y = box.y + (row ? row.offset - down.offset + row.size / 2 : box.height / 2);
  const more = `${formatCount(counted.slot.count)} more`;
  const isCut = counted.cut === counted.slot;
  const columnsNoun = isCut ? "" : " columns";
  const noun = counted === row ? " rows" : columnsNoun;
  const room = (row ? 2 * Math.min(x - box.x, box.x + box.width - x) : counted.size) - 4;
  const words = [counted.outer ? more : more + noun, ...(isCut ? [more] : [])]
    .map((text) => mutedLabel(text, true))
    .find((candidate) => textWidth(candidate) <= room);
  if (words) layer.labels.push({ ...words, tone: counted.outer ? "muted" : "ink", x, y, anchor: "middle" });
  else addDots(layer, x, y, counted === row);
}

/** Draws a grid's cells and folds: those of one piece, or of the input in the colours of all. */
export function drawCells(
  layer: SceneLayer,
  split: PreparedSplit,
  detail: LevelOfDetail,
  grid: Grid,
  [left, top]: [number, number],
  piece?: number,
): void {
  const { input, axis } = split;
  const readingOf = readerOf(split);
  function ownersIn(slot?: Slot): number[] | undefined {
    if (piece !== undefined) return [piece];
    return slot?.count ? ownersOfSlot(split, slot) : undefined;
  }
  const keyOf = ({ cut }: Lane): string => `${ownersIn(cut)} ${cut && cut.first >= split.length}`;
  const boxOf = (column: Lane | Band, row: Lane | Band): Rectangle => ({
    x: left + column.offset,
    y: top + row.offset,
    width: column.size,
    height: row.size,
  });

  function drawCell(column: Lane, row: Lane, look: Look, [first, second]: number[] = []): void {
    const box = boxOf(column, row);
    // Small cells on a wash of their own colour need an edge.
    const edged = detail.characters === 0 && first !== undefined && !look.stroke;
    addBox(
      layer,
      edged ? { ...look, stroke: inkOf(first), strokeWidth: 0.4 } : look,
      box,
      detail.cell < 20 ? 3 : 4,
    );
    if (look === LOOKS.missing) return;
    if (second !== undefined) addCorner(layer, inkOf(second), box);
    const index = input.shape.map((_, at) => (at === axis ? grid.origin : 0));
    for (const [at, position] of [...column.path, ...row.path]) if (at >= 0) index[at] = position;
    const position = index[axis ?? -1] ?? 0;
    const element = ravel(index, input.shape);
    const address = input.address(index);
    const reading = readingOf(index, position, element, address);
    const { x, y, width, height } = box;
    const room = Math.floor((width - 4) / (CHARACTER_EMS * fontOf(detail)));
    const text = detail.characters > 0 ? cellText(input, index, room) : undefined;
    layer.cells.push({ x, y, width, height, position, reading, element, address, text });
    if (text === undefined) return;
    layer.labels.push({
      text,
      x: x + width / 2,
      y: y + height / 2,
      size: fontOf(detail),
      tone: look === LOOKS.gap ? "muted" : "ink",
      value: true,
      anchor: "middle",
    });
  }

  const columnBands = bandsOf(grid.columns, keyOf);
  for (const down of bandsOf(grid.rows, keyOf)) {
    for (const across of columnBands) {
      const box = boxOf(across, down);
      const slot = across.lane.cut ?? down.lane.cut;
      const owners = ownersIn(slot);
      const look = lookOf(split, slot, owners);
      const lanes = [...across.lanes, ...down.lanes];
      if (input.size === 0 || lanes.some((lane) => lane.slot.count === 0)) {
        const owned = owners?.[0] !== undefined && look !== LOOKS.missing;
        const stroke = owned ? inkOf(owners[0] ?? 0) : (look.stroke ?? "muted");
        addBox(layer, { stroke, strokeWidth: 1.25, dashed: true }, box, 6);
        continue;
      }
      if (lanes.some((lane) => lane.slot.count > 1)) {
        // Groups that are folded along the cut axis get their piece's colour. Other folded groups get none.
        const leftOut = [across, down].some(({ lane }) => lane.outer && lane.cut !== lane.slot);
        if (!leftOut) addBox(layer, { ...look, opacity: (look.opacity ?? 1) * 0.38 }, box);
        drawFold(layer, grid, box, across, down);
      }
      for (const row of down.lanes) {
        for (const column of across.lanes) {
          if (row.slot.count === 1 && column.slot.count === 1) drawCell(column, row, look, owners);
        }
      }
    }
  }
}
