import { factorsOf, type Makeup, type NamedLength, totalLength } from "../../core/axes/makeup";
import { elementCount } from "../../core/tensor/shape";

/** The row-major strides that a factor spans: from its own, up to that of the factor outside it. */
export interface StrideRange {
  low: number;
  high: number;
}

export interface PlacedFactor extends StrideRange {
  makeup: Makeup;
  axis: number;
}

/** Something in a tensor that a written length can name: an axis, a factor, or an axis that has since been divided. */
export interface Nameable {
  label: NamedLength & { original?: Makeup };
  factors: PlacedFactor[];
  /** It is somewhere in its one factor, as `heads` is in `3 * heads * d`. */
  isLoose?: boolean;
}

export function identityOf(label: Nameable["label"]): NamedLength {
  return label.original ?? label;
}

export function rangeOfAxis(shape: readonly number[], axis: number): StrideRange {
  const low = elementCount(shape.slice(axis + 1));
  return { low, high: low * (shape[axis] ?? 1) };
}

/** How long a factor can be that lies in both ranges. */
export function sharedLength(one: StrideRange, other: StrideRange): number {
  return Math.min(one.high, other.high) / Math.max(one.low, other.low);
}

export function placeFactors(axes: readonly Makeup[]): PlacedFactor[] {
  let stride = totalLength(axes);
  return axes.flatMap((whole, axis) =>
    factorsOf(whole).map((makeup) => {
      const high = stride;
      stride /= makeup.length;
      return { makeup, axis, low: stride, high };
    }),
  );
}

function dividedFrom(makeup: Makeup): Makeup[] {
  const whole = makeup.kind === "plain" ? makeup.from?.division.whole : undefined;
  return whole ? [whole, ...dividedFrom(whole)] : [];
}

export function nameablesIn(axes: readonly Makeup[], placed: PlacedFactor[]): Nameable[] {
  const factors = placed.filter(({ makeup }) => makeup.length > 1);
  const wholes = new Set(factors.flatMap(({ makeup }) => dividedFrom(makeup)));
  const divided = [...wholes].map((label) => ({
    label,
    factors: factors.filter(({ makeup }) => dividedFrom(makeup).includes(label)),
  }));
  const merged = axes.flatMap((label, axis) =>
    label.kind === "factors" ? [{ label, factors: factors.filter((factor) => factor.axis === axis) }] : [],
  );
  const single = factors.flatMap((factor): Nameable[] => [
    { label: factor.makeup, factors: [factor] },
    ...((factor.makeup.kind === "plain" && factor.makeup.terms) || []).map((label) => ({
      label,
      factors: [factor],
      isLoose: true,
    })),
  ]);
  const isComplete = ({ label, factors }: Nameable): boolean =>
    totalLength(factors.map(({ makeup }) => makeup)) === label.length;
  return [...single, ...merged, ...divided.filter(isComplete)];
}

/** Whether an axis was divided in two, swapped and merged again, as a channel shuffle does on purpose. */
export function isShuffled(axis: Makeup): boolean {
  const [first, second, third] = factorsOf(axis).map((factor) =>
    factor.kind === "plain" ? factor.from : undefined,
  );
  return first?.side === "inner" && first.division === second?.division && !third;
}
