export type Theme = "light" | "dark";

/** A fill lies under ordinary text; an ink is for a piece's own name and outline. */
export const PIECE_COLOURS: readonly Record<Theme, { fill: string; ink: string }>[] = [
  { light: { fill: "#c0ddf7", ink: "#1565a8" }, dark: { fill: "#1a5586", ink: "#84c3f5" } },
  { light: { fill: "#fdd18b", ink: "#925700" }, dark: { fill: "#795211", ink: "#f3bd62" } },
  { light: { fill: "#aceac7", ink: "#0b7350" }, dark: { fill: "#044d3b", ink: "#6fd8ae" } },
  { light: { fill: "#e6adce", ink: "#a8326f" }, dark: { fill: "#893d6c", ink: "#f39fcb" } },
  { light: { fill: "#cfc4fc", ink: "#5843c0" }, dark: { fill: "#4c419b", ink: "#bcaefc" } },
  { light: { fill: "#f0b294", ink: "#ac4018" }, dark: { fill: "#7a321c", ink: "#fba583" } },
  { light: { fill: "#9df1e6", ink: "#0a666b" }, dark: { fill: "#217283", ink: "#8fe6f0" } },
  { light: { fill: "#e3ebad", ink: "#5a6600" }, dark: { fill: "#646a39", ink: "#d9e384" } },
];

/** Pieces repeat the first six, since with eight a row of 8 or 16 tiles would match the row above. Devices use all. */
export const REPEATED_COLOURS = 6;

/** Which of the colours a piece has: the N of `--piece-N-fill` and `--piece-N-ink`. */
export function pieceColour(index: number): number {
  return index % REPEATED_COLOURS;
}

export function pieceFill(index: number): string {
  return `var(--piece-${pieceColour(index)}-fill)`;
}

export function pieceInk(index: number): string {
  return `var(--piece-${pieceColour(index)}-ink)`;
}
