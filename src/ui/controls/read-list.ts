import { sum } from "../../core/lists";
import type { Mode } from "../../core/partitions/cuts";
import { integerListReadings } from "../parts/integers";

/**
 * The list typed for an argument. A comma parts two numbers, as in Python, unless the list suits the axis
 * only when it stands between thousands: `1,536, 512` is two sizes on an axis of length 2,048.
 */
export function readList(text: string, mode: Mode, axisLength: number): number[] | undefined {
  const readings = integerListReadings(text);
  const [plain] = readings;
  if (mode === "sizes") return readings.find((sizes) => sum(sizes) === axisLength) ?? plain;
  const rises = (positions: number[]): boolean =>
    positions.every((position, place) => position <= (positions[place + 1] ?? axisLength));
  // Many a mixed reading rises by chance, so the commas of positions are all of one kind.
  return [plain, readings.at(-1)].find((positions) => positions && rises(positions)) ?? plain;
}
