// What is said of the mistakes for which several frameworks each have an error.

export const COUNT_BELOW_ONE =
  "The number of pieces must be at least 1. A 0 often comes from `//` on a length that is too short.";

export const TWO_WILDCARDS =
  "Only one length in a shape can be `-1`, which stands for whatever the others leave.";

export const RANKS_DIFFER =
  "Tensors can be joined only if they have the same number of axes. An index such as `x[0]` removes an axis, and so does unstacking. `x[None]` adds one in front.";
