import { elementCount, ravel, unravel } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { shorten, textWidth, type UnplacedLabel } from "../labels";
import { inkOf } from "../looks";
import type { Rectangle } from "../scene";
import { type Slot, slotsOf } from "../slots";
import { axesBeside, axisTitle, type DrawnTensor, lengthOf, subscript } from "./drawn-tensor";
import { fitsIn, type Panel, type Room } from "./panel";
import {
  cellBox,
  cellGap,
  cellWidth,
  drawColumnRuler,
  drawRowRuler,
  drawSheet,
  FOLD_SIZE,
  measureSheet,
  RULER_HEIGHT,
  rowRulerWidth,
  type Sheet,
} from "./sheet";

/** A tensor as cells: one sheet for each of its planes, in rows. */
export interface CellsView extends Panel {
  /** Where an element is drawn when the view's corner is at `x` and `y`. */
  locate(index: readonly number[], x: number, y: number): Rectangle | undefined;
}

interface SheetArrangement {
  /** How many sheets are drawn, from the first, and how many of them side by side. */
  count: number;
  columns: number;
  /** What is written around them. */
  writing: "nothing" | "names" | "names and rulers";
}

const NAME_HEIGHT = 19;
const MOST_NAME_WIDTH = 130;
const SHEET_GAP = { across: 14, down: 8 };
const UNNAMED_GAP_SHARE = 0.6;
const FOLDED_CELL = 26;
const TWO_SHEETS_FROM = 300;

/** The lengths of the axes that number a tensor's sheets. An empty tensor has one sheet. */
function sheetLengths(drawn: DrawnTensor): number[] {
  return axesBeside(drawn, drawn.plane).map((axis) => (drawn.shape.includes(0) ? 1 : lengthOf(drawn, axis)));
}

function sheetOrigin(drawn: DrawnTensor, sheet: number): number[] {
  const axes = axesBeside(drawn, drawn.plane);
  const positions = unravel(sheet, sheetLengths(drawn));
  return drawn.shape.map((_, axis) => positions[axes.indexOf(axis)] ?? 0);
}

/** The indexing that picks a sheet, such as `[0, :, :, 2]`. */
function sheetName({ plane }: DrawnTensor, origin: number[], piece?: number): UnplacedLabel {
  const entries = origin.map((position, axis) =>
    axis === plane.rows || axis === plane.columns ? ":" : position,
  );
  const text = subscript(entries).replaceAll(" ", "");
  const look = piece === undefined ? { tone: "muted" as const } : { tone: inkOf(piece), bold: true };
  return shorten({ text, size: 12, ...look }, MOST_NAME_WIDTH);
}

function arrange(drawn: DrawnTensor, sheet: Sheet, { count, columns, writing }: SheetArrangement): CellsView {
  const lengths = sheetLengths(drawn);
  const total = elementCount(lengths);
  const isNamed = writing !== "nothing" && total > 1;
  const isRuled = writing === "names and rulers";
  const left = isRuled ? rowRulerWidth(drawn, sheet.rows.at(-1)?.last ?? 0) : 0;
  const above = (isNamed ? NAME_HEIGHT : 0) + (isRuled ? RULER_HEIGHT + 2 : 0);
  const nameWidth = isNamed ? Math.ceil(textWidth(sheetName(drawn, sheetOrigin(drawn, count - 1)))) : 0;
  const breadth = Math.max(sheet.width, nameWidth);
  const bareGap = Math.round(sheet.cell * UNNAMED_GAP_SHARE);
  const gap = isNamed ? SHEET_GAP : { across: bareGap, down: bareGap };
  const cornerOf = (place: number, x: number, y: number): [number, number] => [
    x + left + (place % columns) * (breadth + gap.across) + Math.floor((breadth - sheet.width) / 2),
    y + above + Math.floor(place / columns) * (above + sheet.height + gap.down),
  ];
  const { rows: rowAxis, columns: columnAxis } = drawn.plane;
  const besideAxes = axesBeside(drawn, drawn.plane);

  return {
    width: left + Math.min(columns, count) * (breadth + gap.across) - gap.across,
    height: Math.ceil(count / columns) * (above + sheet.height + gap.down) - gap.down,
    locate(index, x, y) {
      const place = ravel(
        besideAxes.map((axis) => index[axis] ?? 0),
        lengths,
      );
      const row = sheet.rows.find(({ first, count }) => count === 1 && first === (index[rowAxis] ?? 0));
      const column = sheet.columns.find(
        ({ first, count }) => count === 1 && first === (index[columnAxis] ?? 0),
      );
      return row && column && place < count ? cellBox(row, column, ...cornerOf(place, x, y)) : undefined;
    },
    draw(canvas, x, y) {
      for (let place = 0; place < count; place++) {
        const origin = sheetOrigin(drawn, place);
        const corner = cornerOf(place, x, y);
        const piece = drawSheet(canvas, drawn, sheet, origin, ...corner);
        if (isRuled) drawColumnRuler(canvas, drawn, sheet, ...corner);
        if (isRuled && place % columns === 0) drawRowRuler(canvas, drawn, sheet, ...corner);
        if (!isNamed) continue;
        const [centre, middle] = [corner[0] + sheet.width / 2, corner[1] - above + NAME_HEIGHT / 2 - 1];
        canvas.top.labels.push({
          ...sheetName(drawn, origin, piece),
          x: centre,
          y: middle,
          anchor: "middle",
        });
      }
      if (count < total) canvas.noteOn(drawn.name, `the first ${count} of ${formatCount(total)} planes`);
      if (rowAxis >= 0 && (rowAxis !== drawn.shape.length - 2 || columnAxis !== rowAxis + 1)) {
        canvas.noteOn(
          drawn.name,
          `${axisTitle(drawn, rowAxis)} down, ${axisTitle(drawn, columnAxis)} across`,
        );
      }
    },
  };
}

/** How many sheets may lie side by side, with how much each way hides of the tensor's own axes. */
export function columnChoices(drawn: DrawnTensor): { columns: number; cost: number }[] {
  const lengths = sheetLengths(drawn);
  const total = elementCount(lengths);
  const wholeAxes = lengths.map((_, axis) => elementCount(lengths.slice(axis)));
  const all = Array.from({ length: total }, (_, place) => place + 1);
  // Of the ways that give the same number of rows, only the most even is worth trying.
  const even = all.filter((columns) => Math.ceil(total / Math.ceil(total / columns)) === columns);
  return even.map((columns) => {
    if (columns === lengths.at(-1)) return { columns, cost: 0 };
    if (columns === 1 || wholeAxes.includes(columns)) return { columns, cost: 0.5 };
    return { columns, cost: (total % columns === 0 ? 2 : 9) * lengths.length };
  });
}

/** Every element of a tensor, in cells of one height. The result arranges the sheets in any number of columns. */
export function wholeCellsView(
  drawn: DrawnTensor,
  cell: number,
  isBare = false,
): (columns: number) => CellsView {
  const all = (axis: number): Slot[] =>
    slotsOf({ start: 0, stop: lengthOf(drawn, axis) }, lengthOf(drawn, axis));
  const sheet = measureSheet(drawn, cell, all(drawn.plane.rows), all(drawn.plane.columns));
  const count = elementCount(sheetLengths(drawn));
  const written = count === 1 ? "names and rulers" : "names";
  return (columns) => arrange(drawn, sheet, { count, columns, writing: isBare ? "nothing" : written });
}

/** A whole tensor in the first of these cell sizes that fits a room, with its sheets as far across as they go. */
export function wholeViewWithin(
  drawn: DrawnTensor,
  room: Room,
  cells: number[],
  isBare = false,
): CellsView | undefined {
  const choices = columnChoices(drawn).sort(
    (first, second) => first.cost - second.cost || second.columns - first.columns,
  );
  for (const cell of cells) {
    const viewIn = wholeCellsView(drawn, cell, isBare);
    const fitting = choices.find(({ columns }) => fitsIn(viewIn(columns), room));
    if (fitting) return viewIn(fitting.columns);
  }
  return undefined;
}

/** As many positions of an axis as fit in `room`: the first ones, a fold, and the last. */
function slotsWithin(length: number, room: number, pitch: number): Slot[] {
  const head = length * pitch <= room ? length : Math.max(Math.floor((room - FOLD_SIZE) / pitch) - 1, 1);
  return slotsOf({ start: 0, stop: length }, head, 1);
}

/** As much of a tensor as fits in a room, from its first corner. This can draw any tensor. */
export function foldedCellsView(
  drawn: DrawnTensor,
  room: Room,
  cell = FOLDED_CELL,
  isBare = false,
): CellsView {
  const total = elementCount(sheetLengths(drawn));
  const [rowCount, columnCount] = [lengthOf(drawn, drawn.plane.rows), lengthOf(drawn, drawn.plane.columns)];
  const writing = isBare ? "nothing" : "names and rulers";
  const width = room.width - (isBare ? 0 : rowRulerWidth(drawn, rowCount));
  // Once a sheet has a few rows, a second sheet says more than further rows of the first.
  const sheets = total > 1 && room.height >= TWO_SHEETS_FROM ? 2 : 1;
  const height = isBare ? room.height : room.height / sheets - NAME_HEIGHT - RULER_HEIGHT - SHEET_GAP.down;
  const sheet = measureSheet(
    drawn,
    cell,
    slotsWithin(rowCount, height, cell + cellGap(cell)),
    slotsWithin(columnCount, width, cellWidth(drawn, cell) + cellGap(cell)),
  );
  const fitting = (count: number, columns: number): CellsView =>
    arrange(drawn, sheet, { count, columns, writing });
  let [columns, rows] = [1, 1];
  while (columns < total && fitting(columns + 1, columns + 1).width <= room.width) columns++;
  const countIn = (lines: number): number => Math.min(lines * columns, total);
  while (countIn(rows) < total && fitting(countIn(rows + 1), columns).height <= room.height) rows++;
  // Later sheets have longer names, which can take a column's room.
  while (columns > 1 && fitting(countIn(rows), columns).width > room.width) columns--;
  return fitting(countIn(rows), columns);
}
