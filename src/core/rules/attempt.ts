import type { Argument, Cuts } from "../partitions/cuts";
import { fillWildcard, gapsBetween, sizes, window } from "./by-list";
import { ceiling } from "./by-number";
import { cutsFromRuns } from "./make-cuts";
import type { Rule } from "./rule";

/** The cuts that a refused call asked for, where they can be drawn. They can miss the end of the axis. */
export function attemptedCuts(rule: Rule, length: number, argument: Argument): Cuts | undefined {
  switch (argument.mode) {
    case "count": {
      const count = argument.value;
      if (count < 1 || !Number.isInteger(count)) return undefined;
      const width = (rule === ceiling ? Math.ceil : Math.floor)(length / count);
      return cutsFromRuns(length, [Math.max(width, 1), count]);
    }
    case "sizes":
    case "positions": {
      const { mode, value } = argument;
      const asked = mode === "sizes" ? fillWildcard(length, value) : gapsBetween(length, value);
      // A last position past the end leaves a negative last gap, which is the shortfall itself.
      const widths = mode === "positions" && (asked.at(-1) ?? 0) < 0 ? asked.slice(0, -1) : asked;
      const drawable = (mode === "sizes" ? value : widths).every((width) => width >= 0);
      return drawable && widths.length > 0 ? sizes.cut(length, 0, widths) : undefined;
    }
    case "window": {
      const [start = 0, width = 0] = argument.value;
      return start >= -length && width >= 0 ? window.cut(length, 0, argument.value) : undefined;
    }
    default:
      return undefined;
  }
}
