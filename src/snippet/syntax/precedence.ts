// How tightly Python's operators bind. A higher rank binds tighter.

const NOT = ["not x"];
const COMPARISONS = ["<", ">", "<=", ">=", "==", "!=", "in", "not", "is"];
const SIGNS = ["-x", "+x", "~x"];

/** From the loosest to the tightest. No token is spelled as the unary operators are here. */
const LEVELS = [
  ["or"],
  ["and"],
  NOT,
  COMPARISONS,
  ["|"],
  ["^"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%", "@"],
  SIGNS,
  ["**"],
];
export const PRECEDENCE = new Map(
  LEVELS.flatMap((level, rank) => level.map((operator) => [operator, rank] as const)),
);
export const COMPARISON = LEVELS.indexOf(COMPARISONS);
export const SIGN = LEVELS.indexOf(SIGNS);

/** The loosest operator that the operand of each unary one can hold. */
export const UNARY_PRECEDENCE = new Map([
  ["not", LEVELS.indexOf(NOT)],
  ["*", COMPARISON + 1],
  ["**", COMPARISON + 1],
  ["-", SIGN],
  ["+", SIGN],
  ["~", SIGN],
]);
