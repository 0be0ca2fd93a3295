import type { ActiveElement, SceneCell } from "../../figure/scene";

/** A step aside counts as this many straight ahead, so that a key keeps to its row or column. */
const SIDEWAYS_COST = 30;

const DIRECTIONS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The cell under a point. The gap between two cells counts, so that the light does not flicker. Later cells lie on top. */
export function cellAt(cells: SceneCell[], pointX: number, pointY: number): SceneCell | undefined {
  return cells.findLast(
    ({ x, y, width, height }) =>
      pointX >= x - 1 && pointX <= x + width + 1 && pointY >= y - 1 && pointY <= y + height + 1,
  );
}

/** Whether a cell shows the active element or, where blocks of elements are pointed at, one of the active pieces. */
export function isLitBy({ address, element, pieces }: SceneCell, active: ActiveElement): boolean {
  if (active.pieces?.length) return active.pieces.some((piece) => pieces?.includes(piece));
  return address === active.address && element === (active.element ?? element);
}

/** Where a key leads from a cell: to the nearest one that way, straight ahead if there is one. */
export function cellAfterKey(cells: SceneCell[], from: SceneCell, key: string): SceneCell | undefined {
  if (key === "Home" || key === "End") return cells.at(key === "Home" ? 0 : -1);
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const [right, down] = direction;
  let [nearest, least] = [from, Number.POSITIVE_INFINITY];
  for (const cell of cells) {
    const ahead = (cell.x - from.x) * right + (cell.y - from.y) * down;
    const aside = Math.abs((cell.x - from.x) * down + (cell.y - from.y) * right);
    const distance = ahead + aside * SIDEWAYS_COST;
    if (ahead > 0 && distance < least) [nearest, least] = [cell, distance];
  }
  return nearest;
}
