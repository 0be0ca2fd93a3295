// The ranges that one rank takes from tensors and lists.

import { Refusal } from "../../../core/refusal";
import type { TakenRange } from "../../state/devices";
import type { Interpreter } from "../../state/interpreter";
import type { SlicedAxis, TakenSlice } from "../../state/trace-writer";
import { type Expression, spanOf } from "../../syntax/tree";
import type { Value } from "../../values/value";
import { boundsOf } from "../hand-made-splits";
import { integerOf, rangeOf, sequenceOf, sliceOf } from "../python/sequences";
import { datasetNode } from "./datasets";
import { askIfUnknown } from "./sites";

/** Notes `pieces[index]` and `items[start:stop]`. The slices of tensors are in the trace already. */
export function notePicked(
  interpreter: Interpreter,
  container: Value,
  index: Value,
  item: Value,
  expression: Expression,
): void {
  const { devices, trace } = interpreter;
  const span = spanOf(expression);
  const piece = item.kind === "tensor" && item.node.piece;
  const site = piece && trace.siteOf.get(item.node);
  if (site && !(site.outcome instanceof Refusal)) {
    const { axis, cuts, style } = site.outcome;
    const { input, inputSpan } = site;
    if (!style.removesAxis)
      devices.picked.push({ span, input, inputSpan, axis, bounds: cuts.at(piece.index) });
  } else if (index.kind === "slice" && container.kind !== "str") {
    const positions = sliceOf(rangeOf(0, sequenceOf(interpreter, container)?.length ?? 0, 1), index);
    const [start = 0, second = 0] = [0, 1].map((place) => integerOf(positions.at(place)));
    const step = second - start;
    const stop = positions.length > 0 ? start + (positions.length - 1) * step + 1 : start;
    const input = datasetNode(interpreter, container, expression);
    const inputSpan = container.origin?.span ?? span;
    if (step > 0) devices.picked.push({ span, input, inputSpan, axis: 0, bounds: { start, stop, step } });
  }
}

function slicesIn({ trace }: Interpreter): { axis: SlicedAxis; slice: TakenSlice }[] {
  return [...trace.slices.values()].flatMap((axes) =>
    [...axes].flatMap(([axis, slices]) => slices.map((slice) => ({ axis, slice }))),
  );
}

/** Every range, keyed by where it is written and by how often that place had run before. */
export function takenRanges(interpreter: Interpreter): Map<string, TakenRange> {
  const sliced = slicesIn(interpreter).flatMap(({ axis, slice }): TakenRange[] => {
    const { parent, expression } = slice;
    const bounds = boundsOf(slice);
    const span = spanOf(expression);
    if (!bounds || parent.kind !== "tensor" || typeof axis !== "number") return [];
    return [{ span, input: parent.node, inputSpan: parent.origin?.span ?? span, axis, bounds }];
  });
  const runs = new Map<number, number>();
  const ranges = [...sliced, ...interpreter.devices.picked].sort((one, other) => one.span.to - other.span.to);
  return new Map(
    ranges.map((range) => {
      const run = runs.get(range.span.to) ?? 0;
      runs.set(range.span.to, run + 1);
      return [`${range.span.to} ${run}`, range];
    }),
  );
}

/** Asks for what a rank's slices depend on: the tensor, and the number of ranks. */
export function askForRanges(interpreter: Interpreter): void {
  const { picked, worldSizes, slicesUnknowably } = interpreter.devices;
  const slices = slicesIn(interpreter).map(({ slice }) => slice);
  if (slices.length + picked.length > 0 || slicesUnknowably)
    askIfUnknown(interpreter, worldSizes[0], "value");
  for (const { parent, value } of slices) {
    askIfUnknown(interpreter, parent, "tensor", { rank: 2 });
    askIfUnknown(interpreter, value, "tensor");
  }
}
