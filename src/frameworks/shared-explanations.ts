// What is said of the mistakes for which several frameworks each have an error.

export const COUNT_BELOW_ONE =
  "The number of pieces must be at least 1. A 0 often comes from `//` on a length that is too short.";

export const TWO_WILDCARDS = "Only one entry of a shape can be -1 and take what is left.";

export const RANKS_DIFFER =
  "Tensors can be joined only if they have the same number of axes. Indexing with a number, and unstacking, each remove one.";
