import { plural } from "../../core/words";
import { quote } from "../file-tensor";
import { FileError, type TableReading } from "../listing";
import { COMPLEX_ADVICE, hasComplex } from "../read-number";
import { HEADER_READING, isMissing, SPREADSHEET_ERROR, type TableText } from "./table-layout";

export interface FaultyCell {
  column: number;
  cell: string;
}

const HINTS: [RegExp, string][] = [
  [/^(?:\([\d.,]+\)|[\d.,]+-)$/, " If it is negative, write it with a minus sign in front."],
  [SPREADSHEET_ERROR, " It is a spreadsheet's error: mend the formula, or write nan."],
];

/** Why a cell gives no number, in a row of `width` cells. */
export function refuseCell(
  table: TableText,
  { column, cell }: FaultyCell,
  line: number,
  width: number,
): FileError {
  const { first, separator, header, textColumns } = table;
  const place = `column ${column + 1}${header?.[column] ? ` (${quote(header[column])})` : ""}`;
  // What was taken for the name of a single column may be a title.
  const mayBeHeader = line === first.line && (!header || (header.length === 1 && !isMissing(cell)));
  const readings: TableReading[] = mayBeHeader ? [HEADER_READING] : [];
  if (cell === "..." || cell === "..") {
    return new FileError(`The table is truncated with “...” on line ${line}, so values are missing.`);
  }
  if (hasComplex(cell))
    return new FileError(`Line ${line} has a complex number in ${place}. ${COMPLEX_ADVICE}`);
  if (isMissing(cell)) {
    if (separator !== " " || cell)
      readings.push({ label: "Read missing values as NaN", table: { missingAsNaN: true } });
    const problem =
      column < width
        ? `has ${cell ? quote(cell) : "an empty cell"} in ${place}`
        : `ends after ${plural(width, "cell")}, and other rows have a value in ${place}`;
    return new FileError(`Line ${line} ${problem}. Write nan where a value is missing.`, readings);
  }
  const hint = HINTS.find(([pattern]) => pattern.test(cell))?.[1] ?? "";
  if (textColumns.has(column))
    readings.unshift({ label: "Leave out the text columns", table: { skipTextColumns: true } });
  return new FileError(
    `Line ${line} has ${quote(cell)} in ${place}, which is not a number.${hint}`,
    readings,
  );
}
