import { sum } from "../../core/lists";
import { viewOf } from "../../core/moves/views";
import { boundsOverlap } from "../../core/partitions/bounds-overlap";
import { listedBoxes } from "../../core/partitions/boxes";
import { widthOf } from "../../core/partitions/cuts";
import { elementCount } from "../../core/tensor/shape";
import { formatSeries, formatShape, plural } from "../../core/words";
import { layoutPair } from "../../figure/pair/layout-pair";
import type { PairTensor } from "../../figure/pair/pair-subject";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { FigureKind } from "../screen/figure-kind";
import type { Figure, View } from "../screen/types";
import type { Verdict } from "../verdict/types";
import { withAssumedValues } from "../verdict/verdict";
import { tensorName } from "./list-steps";
import { type NamedBox, type NestedBoxes, slicesOnTwoAxes, splitsOfSplits } from "./nested-boxes";

/** With more, the pieces are marked on the input alone. */
const MOST_APART = 12;
const MOST_NAMED = 6;

function cutAxesOf({ root, boxes }: NestedBoxes): number[] {
  const { shape } = root.tensor;
  return [...shape.keys()].filter((axis) =>
    boxes.some(({ bounds }) => bounds[axis] && widthOf(bounds[axis]) !== shape[axis]),
  );
}

function overlap(one: NamedBox, other: NamedBox): boolean {
  return one.bounds.every((bounds, axis) => boundsOverlap(bounds, other.bounds[axis] ?? bounds));
}

function describeBoxes(nested: NestedBoxes, name: string): Verdict {
  const { root, boxes } = nested;
  const axes = cutAxesOf(nested);
  const shapes = [...new Set(boxes.map(({ bounds }) => formatShape(bounds.map(widthOf))))];
  const overlaps = boxes.some((box, place) => boxes.slice(place + 1).some((other) => overlap(box, other)));
  const missed = root.tensor.size - sum(boxes.map(({ bounds }) => elementCount(bounds.map(widthOf))));
  const isHalved = (axis: number): boolean =>
    new Set(boxes.map(({ bounds }) => bounds[axis]?.start)).size === 2;
  const areQuadrants = boxes.length === 4 && axes.length === 2 && axes.every(isHalved);
  const names = boxes.length > MOST_NAMED ? "They" : formatSeries(boxes.map((box) => `\`${box.name}\``));
  const gapOrCover = missed > 0 ? `leave ${plural(missed, "element")} out` : "together cover it once";
  return {
    tone: overlaps || missed > 0 ? "warning" : "ok",
    headline: `You get ${plural(boxes.length, areQuadrants ? "quadrant" : "piece")} of \`${name}\`${shapes.length === 1 ? `, each ${shapes[0]}` : ""}.`,
    detail: `${names} cut ${axes.length > 1 ? "axes" : "axis"} ${formatSeries(axes.map(String))}, and ${overlaps ? "some overlap" : gapOrCover}.`,
  };
}

function boxAsTensor(root: TensorNode, { name, bounds }: NamedBox): PairTensor {
  const lengths = bounds.map(widthOf);
  const { tensor, maps } = viewOf(
    root.tensor,
    lengths.map((length, from) => ({ length, from })),
    bounds.map(({ start }) => start),
  );
  const axes = lengths.map((length, axis) =>
    length === root.axes[axis]?.length ? root.axes[axis] : { length },
  );
  return { name, node: { tensor, axes, inputs: maps.map((map) => ({ node: root, map })) } };
}

function drawBoxes(trace: Trace, nested: NestedBoxes, view: View, width: number): Figure {
  const { root, boxes } = nested;
  const name = tensorName(trace, root);
  const to = boxes.length > MOST_APART ? [] : boxes.map((box) => boxAsTensor(root, box));
  const scene = layoutPair(
    {
      from: [{ name, node: root }],
      to,
      colouring:
        to.length > 0
          ? { by: "tensor", nodes: to.map(({ node }) => node) }
          : { by: "partition", node: root, partition: listedBoxes(boxes.map(({ bounds }) => bounds)) },
      keepsValues: true,
      pieceName: (piece) => boxes[piece]?.name ?? "",
    },
    width,
    view.draw,
  );
  const assumed = trace.needs.length > 0;
  const verdict = describeBoxes(nested, name);
  const provenance = "Put together from each cut in turn.";
  return {
    verdict: assumed ? withAssumedValues(verdict) : verdict,
    scene,
    provenance,
    assumed,
    pieceCount: boxes.length,
  };
}

/** Splits of splits, or slices on two axes, as one picture. It leads where they cut a plane and no split comes later. */
export const nestedFigure: FigureKind = (trace, view) => {
  const nested = splitsOfSplits(trace) ?? slicesOnTwoAxes(trace);
  if (!nested) return [];
  const { span } = nested.last;
  const leads = cutAxesOf(nested).length > 1 && (trace.sites.at(-1)?.span.from ?? 0) <= span.from;
  return [
    {
      id: "nested",
      label: `Every piece of ${tensorName(trace, nested.root)}`,
      span,
      precedence: leads ? "leading" : undefined,
      source: nested.root,
      draw: (width) => drawBoxes(trace, nested, view, width),
    },
  ];
};
