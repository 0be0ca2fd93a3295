export type Theme = "light" | "dark";

/** A fill lies under ordinary text; an ink is for a piece's own name and outline. */
export const PIECE_COLOURS: readonly Record<Theme, { fill: string; ink: string }>[] = [
  { light: { fill: "#b4dbf8", ink: "#1565a8" }, dark: { fill: "#1f5382", ink: "#84c3f5" } },
  { light: { fill: "#ffd48f", ink: "#925700" }, dark: { fill: "#7a5210", ink: "#f3bd62" } },
  { light: { fill: "#b2ecd2", ink: "#0b7350" }, dark: { fill: "#17594a", ink: "#6fd8ae" } },
  { light: { fill: "#f3b5d6", ink: "#a8326f" }, dark: { fill: "#813561", ink: "#f39fcb" } },
  { light: { fill: "#cfc4fb", ink: "#5843c0" }, dark: { fill: "#4a3f9a", ink: "#bcaefc" } },
  { light: { fill: "#f8bba0", ink: "#ac4018" }, dark: { fill: "#803620", ink: "#fba583" } },
];

/** Which of the colours a piece has: the N of `--piece-N-fill` and `--piece-N-ink`. */
export function pieceColour(index: number): number {
  return index % PIECE_COLOURS.length;
}

export function pieceFill(index: number): string {
  return `var(--piece-${pieceColour(index)}-fill)`;
}

export function pieceInk(index: number): string {
  return `var(--piece-${pieceColour(index)}-ink)`;
}
