import { type NamedLength, totalLength } from "../../core/axes/makeup";
import { sameShape } from "../../core/tensor/shape";
import { makeupOf } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import { reshapesOf } from "./axis-makeup";
import { movesBehind } from "./earlier-tensors";
import { identityOf, type Nameable, type PlacedFactor, rangeOfAxis, sharedLength } from "./placed-factors";
import type { WrittenTerm } from "./written-terms";

/** The factors that count the tiles of `x.unfold(2, …).unfold(3, …)`. */
function tileCounts(input: TensorNode, factors: PlacedFactor[]): PlacedFactor[] {
  const counts = new Set<NamedLength>();
  for (let node = movesBehind(input).at(-1); node?.operation === "unfold"; node = node.inputs[0]?.node) {
    const count = makeupOf(node).axes[node.inputs[0]?.map.axes.indexOf(undefined) ?? -1];
    if (count) counts.add(identityOf(count));
  }
  return factors.filter(({ makeup }) => makeup.length > 1 && counts.has(identityOf(makeup)));
}

/** A length that is the number of tiles, alone or over the whole batch, means the tiles even where it has no name. */
export function withTileTerm(
  terms: WrittenTerm[],
  { tensor: { shape } }: TensorNode,
  input: TensorNode,
  factors: PlacedFactor[],
): WrittenTerm[] {
  const counts = tileCounts(input, factors);
  const [batch] = factors;
  if (counts.length < 2 || !batch) return terms;
  const readings = shape.flatMap((length, axis) => {
    const range = rangeOfAxis(shape, axis);
    const options = axis === 0 && !counts.includes(batch) ? [counts, [batch, ...counts]] : [counts];
    const tiles = options.find((each) => totalLength(each.map(({ makeup }) => makeup)) === length);
    const isOtherFactor = factors.some(
      (factor) => factor.makeup.length === length && sharedLength(range, factor) === length,
    );
    return tiles && !isOtherFactor
      ? [
          {
            ...range,
            length,
            axis,
            named: [{ label: { length }, factors: tiles }],
            noun: "tile",
            isAnonymous: false,
          },
        ]
      : [];
  });
  const [term, another] = readings;
  if (!term || another) return terms;
  return [
    ...terms.filter(({ axis }) => axis < term.axis),
    term,
    ...terms.filter(({ axis }) => axis > term.axis),
  ];
}

/**
 * The terms that bare numbers stand for in `images.view(2, 9, 48)`, if that is the shape of square patches and the
 * snippet speaks of such: by the result's name, or by dividing the same images into them elsewhere.
 */
export function patchTerms(
  trace: Trace,
  node: TensorNode,
  input: TensorNode,
  factors: PlacedFactor[],
): WrittenTerm[] | undefined {
  const { shape } = node.tensor;
  const [batch, channels, rows, columns] = factors;
  if (input.tensor.shape.length !== 4 || factors.length !== 4 || shape.length !== 3) return undefined;
  if (!batch || !channels || !rows || !columns || shape[0] !== batch.makeup.length) return undefined;
  const side = Math.sqrt((shape[2] ?? 0) / channels.makeup.length);
  const [down, across] = [rows.makeup.length / side, columns.makeup.length / side];
  if (![side, down, across].every((length) => Number.isInteger(length) && length > 1)) return undefined;
  const divided = [batch.makeup.length, channels.makeup.length, down, side, across, side];
  const isDividedElsewhere = reshapesOf(trace, input).some(({ tensor }) => sameShape(tensor.shape, divided));
  if (!isDividedElsewhere && !/patch|tile/i.test(node.name ?? "")) return undefined;
  const whole = (factor: PlacedFactor): Nameable => ({ label: factor.makeup, factors: [factor] });
  const term = (axis: number, length: number, claims: Partial<WrittenTerm> = {}): WrittenTerm => ({
    ...rangeOfAxis(shape, axis),
    axis,
    length,
    named: [],
    isAnonymous: true,
    ...claims,
  });
  return [
    term(0, batch.makeup.length),
    term(1, down, { shareOf: { whole: whole(rows), divisor: side }, isAnonymous: false }),
    term(1, across, { shareOf: { whole: whole(columns), divisor: side }, isAnonymous: false }),
    term(2, channels.makeup.length, {
      named: [whole(channels)],
      isAnonymous: false,
      noun: "channel",
    }),
    term(2, side),
    term(2, side),
  ].filter(({ length }) => length > 1);
}
