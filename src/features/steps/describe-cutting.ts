import { formatCount, formatSeries, plural } from "../../core/words";
import type { TensorNode } from "../../operations/tensor-node";
import type { Verdict } from "../verdict/types";
import { type AxisSpread, leftOver } from "./axis-spread";
import { type Cutting, droppedEnds } from "./cutting";

export const SQUARES_NEED_TRANSPOSE =
  "A reshape keeps the order of the elements, so squares also need a transpose.";

const NOUNS = { tiles: "tile", windows: "window", heads: "head", strips: "strip", pieces: "piece" };

/** What a position on an axis is called: a row or a column where the pieces lie in a plane. */
function unitOf({ cut, spreads, kind }: Cutting, { axis }: AxisSpread): string {
  if (spreads.length === 1) return "element";
  const isPlane = spreads.length === 2 || kind === "strips";
  const plane = cut.length === 2 ? cut : spreads.slice(isPlane ? -2 : spreads.length);
  return ["row", "column"][plane.findIndex((spread) => spread.axis === axis)] ?? "position";
}

function axisLabel(node: TensorNode, axis: number): string {
  const name = node.axes[axis]?.name;
  return name ? `\`${name}\`` : `axis ${axis}`;
}

/** "5 rows", or "5 positions of `T`". */
function amountOn(cutting: Cutting, spread: AxisSpread, count: number): string {
  const unit = unitOf(cutting, spread);
  return plural(count, unit) + (unit === "position" ? ` of ${axisLabel(cutting.base, spread.axis)}` : "");
}

function headlineOf(cutting: Cutting, name: string): string {
  const { kind, count, cut, missesSquares } = cutting;
  const [first, second, third] = cut;
  const pieces = `You get ${plural(count, NOUNS[kind])}`;
  if (!first) return `${pieces}.`;
  const each = count === 1 ? "" : "each ";
  if (second) {
    const form = first.size === second.size ? "square" : "rectangle";
    const sizes = cut.map(({ size }) => formatCount(size)).join(" × ");
    return `${pieces}, ${each}${/^(8|1[18] )/.test(sizes) ? "an" : "a"} ${sizes} ${third ? "block" : form} of ${name}.`;
  }
  if (kind === "strips")
    return `${pieces} of ${plural(first.size, `whole ${unitOf(cutting, first)}`)}${missesSquares ? ", not squares" : ` of ${name}`}.`;
  if (kind === "heads") return `${pieces} of ${name}, each ${formatCount(first.size)} wide.`;
  return `${pieces} of ${name}, ${each}${amountOn(cutting, first, first.size)}.`;
}

function byEachAxis(amounts: number[]): string {
  return [...new Set(amounts)].map(formatCount).join(" × ");
}

function describeSpacing({ cut }: Cutting): string | undefined {
  if (cut.some(({ dilation }) => dilation > 1))
    return `each window takes positions ${byEachAxis(cut.map(({ dilation }) => dilation))} apart`;
  const overlaps = cut.filter(({ count }) => count > 1).map(({ size, step }) => size - step);
  if (overlaps.some((overlap) => overlap > 0))
    return `the windows overlap by ${byEachAxis(overlaps.map((overlap) => Math.max(overlap, 0)))}`;
  if (overlaps.every((overlap) => overlap === 0)) return undefined;
  return `the windows skip ${byEachAxis(overlaps.map((overlap) => -overlap))} between them`;
}

/** "the last 5 rows are in none", if any are. */
function describeDroppedEnds(cutting: Cutting, none: string): string | undefined {
  const ends = droppedEnds(cutting);
  const [first, second] = ends;
  if (!first) return undefined;
  const amounts = ends.map(
    (spread) => `the last ${amountOn(cutting, spread, leftOver(spread)).replace(/^1 /, "")}`,
  );
  return `${formatSeries(amounts)} ${second || leftOver(first) > 1 ? "are" : "is"} in ${none}`;
}

/** Which elements are in several pieces or in none. Empty when there are no such elements. */
export function describeCoverage(cutting: Cutting): string {
  const spacing = describeSpacing(cutting);
  const dropped = describeDroppedEnds(cutting, spacing ? "none" : `no ${NOUNS[cutting.kind]}`);
  const clauses = [spacing, dropped].filter(Boolean).join(", and ");
  return clauses && `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`;
}

/** What the pieces are. `name` is that of the tensor that is cut. */
export function describeCutting(cutting: Cutting, name: string): Verdict {
  const usesAll = cutting.result.tensor.size === cutting.base.tensor.size;
  const coverage =
    describeCoverage(cutting) ||
    (usesAll ? "Every element is used once." : `They hold only a part of ${name}.`);
  return {
    tone: droppedEnds(cutting).length > 0 || cutting.missesSquares ? "warning" : "ok",
    headline: headlineOf(cutting, name),
    detail: cutting.missesSquares ? `${coverage} ${SQUARES_NEED_TRANSPOSE}` : coverage,
  };
}
