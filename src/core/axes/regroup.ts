import {
  type Division,
  factorsOf,
  hasParts,
  type Makeup,
  type PartsMakeup,
  partsMakeup,
  plainMakeup,
  productOf,
  sharedMakeup,
  type TensorMakeup,
  totalLength,
} from "./makeup";

/** `length` positions of a makeup, from `start` on. Factors and parts stay as such where the slice respects them. */
export function excerptOf(makeup: Makeup, start: number, length: number, step = 1): Makeup {
  if (length === 0) return plainMakeup(0);
  if (length === makeup.length && (step === 1 || length === 1)) return makeup;
  if (makeup.kind === "excerpt" && !makeup.name)
    return excerptOf(makeup.of, makeup.start + start * makeup.step, length, step * makeup.step);
  const isUnbroken = step === 1 || length === 1;
  if (makeup.kind === "parts" && isUnbroken) return excerptOfParts(makeup, start, start + length);
  if (makeup.kind === "factors") {
    const [outer = makeup, ...rest] = factorsOf(makeup);
    const inner = totalLength(rest);
    const item = Math.floor(start / inner);
    if (isUnbroken && start % inner === 0 && length % inner === 0)
      return productOf([excerptOf(outer, item, length / inner), ...rest]);
    if (item === Math.floor((start + (length - 1) * step) / inner))
      return productOf([excerptOf(outer, item, 1), excerptOf(productOf(rest), start % inner, length, step)]);
    const last = rest.at(-1);
    if (step === last?.length && length * step === makeup.length)
      return productOf([outer, ...rest.slice(0, -1), excerptOf(last, start, 1)]);
  }
  return { kind: "excerpt", length, of: makeup, start, step };
}

function excerptOfParts({ parts }: PartsMakeup, start: number, stop: number): Makeup {
  let offset = 0;
  return partsMakeup(
    parts.map((part) => {
      const from = Math.max(start - offset, 0);
      const to = Math.min(stop - offset, part.makeup.length);
      offset += part.makeup.length;
      return { ...part, makeup: excerptOf(part.makeup, from, Math.max(to - from, 0)) };
    }),
  );
}

/** The same positions in the same order, under another shape. */
export function regroup({ axes, fixed }: TensorMakeup, shape: readonly number[]): TensorMakeup {
  if (shape.includes(0)) return { axes: shape.map((length) => plainMakeup(length)), fixed: [] };
  const waiting = [...axes];
  const units: Makeup[] = [];
  const regrouped = shape.map((length) => productOf(takeFactors(waiting, length, units)));
  const leftOver = [...units, ...waiting.flatMap(factorsOf)];
  return { axes: regrouped, fixed: [...fixed, ...leftOver.filter(({ kind }) => kind !== "plain")] };
}

/** Takes factors of this total length from the front of `waiting`. Those of length 1 are set aside in `units`. */
function takeFactors(waiting: Makeup[], length: number, units: Makeup[]): Makeup[] {
  const taken: Makeup[] = [];
  for (let wanted = length; wanted > 1; ) {
    const next = waiting.shift() ?? plainMakeup(wanted);
    if (next.length === 1) units.push(...factorsOf(next));
    else if (wanted % next.length === 0) {
      taken.push(next);
      wanted /= next.length;
    } else if (next.kind === "factors") waiting.unshift(...next.factors);
    else {
      // The new axis divides this factor. If it cannot, as 4 cannot divide 6, it divides the product with the next ones.
      const spanned: Makeup[] = [next];
      while (totalLength(spanned) % wanted !== 0 && waiting[0]) {
        const [following, ...others] = factorsOf(waiting[0]);
        waiting.splice(0, 1, ...others);
        if (following) spanned.push(following);
      }
      waiting.unshift(...divide(productOf(spanned), wanted));
    }
  }
  return rejoined(taken);
}

function divide(whole: Makeup, outerLength: number): Makeup[] {
  const innerLength = whole.length / outerLength;
  if (whole.kind === "parts" && whole.parts.every(({ makeup }) => makeup.length % innerLength === 0))
    return divideEachPart(whole, innerLength);
  const division: Division = { whole, innerLength };
  return [
    { kind: "plain", length: outerLength, from: { division, side: "outer" } },
    { kind: "plain", length: innerLength, from: { division, side: "inner" } },
  ];
}

/** `q + k + v` as heads of one width: the outer axis still has the parts. */
function divideEachPart({ parts }: PartsMakeup, innerLength: number): Makeup[] {
  const inners: Makeup[] = [];
  const outers = parts.map(({ name, makeup, fullLength }) => {
    const shape = [makeup.length / innerLength, innerLength];
    const [outer = makeup, inner = makeup] = regroup({ axes: [makeup], fixed: [] }, shape).axes;
    if (makeup.length > 0) inners.push(inner);
    return { name, makeup: outer, fullLength: fullLength / innerLength };
  });
  return [partsMakeup(outers), sharedMakeup(inners)];
}

/** An axis of parts that a reshape divided is whole again once its two halves are merged in the same order. */
function rejoined(factors: Makeup[]): Makeup[] {
  const after: Makeup[] = [];
  for (const factor of factors.toReversed()) {
    const [next] = after;
    const from = factor.kind === "plain" ? factor.from : undefined;
    const isPair = from?.side === "outer" && next?.kind === "plain" && next.from?.division === from.division;
    if (isPair && hasParts(from.division.whole)) after[0] = from.division.whole;
    else after.unshift(factor);
  }
  return after;
}
