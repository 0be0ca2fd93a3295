import { LIMITS } from "../../core/limits";
import { cutPartition } from "../../core/partitions/partition";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { elementCount } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { type Clash, layoutClash } from "../../figure/layout-clash";
import type { Scene } from "../../figure/scene";
import { layoutSplit } from "../../figure/split/layout-split";
import type { SplitSubject } from "../../figure/split/split-subject";
import type { Misfit } from "./faults/fault";

/** An error can hold any numbers, and not all make a picture. */
export function isDrawable(misfit: Misfit | Clash): boolean {
  if ("differences" in misfit)
    return (
      misfit.differences.length <= LIMITS.rank &&
      misfit.differences.every(
        ({ lengths }) => Math.max(...lengths) > 0 && Math.max(...lengths) <= LIMITS.integer,
      )
    );
  const { axes, axis, width, count } = misfit;
  const amounts = [elementCount(axes.map(({ length }) => length)), width * count];
  return (
    axis >= 0 &&
    axes.length <= LIMITS.rank &&
    amounts.every((amount) => amount > 0 && amount <= LIMITS.integer)
  );
}

/** The picture of a failing step that is no split. */
export function misfitScene(misfit: Misfit | Clash, room: number): Scene {
  if ("differences" in misfit) return layoutClash(misfit, room);
  const { name, axes, axis, width, count } = misfit;
  const shape = axes.map(({ length }) => length);
  const subject: SplitSubject = {
    name,
    input: new Tensor({ kind: "unknown", length: elementCount(shape) }, "float32", shape),
    axes,
    axis,
    isNoSplit: true,
    partition: cutPartition(axis, cutsFromRuns(shape[axis] ?? 0, [width, count])),
    pieceName: (index) => `[${index}]`,
    marks: new Map(),
    draggable: false,
  };
  return layoutSplit(subject, room);
}
