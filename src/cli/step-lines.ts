import { printable } from "../core/printable";
import { formatShape } from "../core/words";
import type { Step } from "../engine/follow";
import { inColumns } from "./columns";
import type { Painter } from "./terminal";

/** What `follow` prints first: each step's number, line, variable, operation and shape. */
export function stepLines(steps: Step[], paint: Painter): string {
  if (steps.length === 0) return "";
  const table = [
    ["step", "line", "name", "operation", "shape"],
    ...steps.map(({ line, name = "", operation, tensor }, number) =>
      [String(number), String(line), name, operation, formatShape(tensor.shape)].map(printable),
    ),
  ];
  const [head = "", ...rows] = inColumns(table).map((cells) => cells.join("  ").trimEnd());
  return `${[paint("dim", head), ...rows].join("\n")}\n\n`;
}
