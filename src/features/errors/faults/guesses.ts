import { formatCount, plural } from "../../../core/words";
import type { PartialShape } from "../../../frameworks/known-error";

/** Weights are seldom sharded over more devices than this, and a larger ratio says little. */
const MOST_SHARDS = 16;

function times(ratio: number): string {
  return ratio === 2 ? "twice" : `${ratio} times`;
}

function isShardCount(ratio: number): boolean {
  return Number.isInteger(ratio) && ratio > 1 && ratio <= MOST_SHARDS;
}

/** For a tensor that holds a whole multiple or fraction of what `asker`, such as "The sizes", calls for. */
export function wholeRatio(asker: string, wanted: number, actual: number): string | undefined {
  if (isShardCount(wanted / actual)) {
    const ratio = wanted / actual;
    return `${asker} for exactly ${times(ratio)} what the tensor holds, so its weight may already be sharded over ${ratio} devices, while the numbers are those of the whole model.`;
  }
  if (!isShardCount(actual / wanted)) return undefined;
  const ratio = actual / wanted;
  return `The tensor holds exactly ${times(ratio)} as much, so the numbers may be those of one shard of ${ratio}, or the tensor may hold ${ratio} parts or copies together.`;
}

export function extraToken(length: number): string {
  return `${formatCount(length)} is one more than ${formatCount(length - 1)}, which would fit. That is likely an extra position, such as a class token: set it aside first.`;
}

/** For another axis whose length would do. */
export function fittingAxis(
  shape: PartialShape | undefined,
  fits: (length: number) => boolean,
): string | undefined {
  const axis = shape?.findLastIndex((length) => length !== null && length > 1 && fits(length)) ?? -1;
  const length = shape?.[axis];
  return length
    ? `Axis ${axis}, of length ${formatCount(length)}, would fit, so that may be the axis that was meant.`
    : undefined;
}

/** For a fused projection that is `width` wide, where `heads` query heads of `headWidth` leave room for fewer others. */
export function fewerKeyHeads(width: number, heads: number, headWidth: number): string | undefined {
  const keyHeads = (width / headWidth - heads) / 2;
  if (!Number.isInteger(keyHeads) || keyHeads < 1 || keyHeads >= heads || heads % keyHeads !== 0)
    return undefined;
  return `A width of ${formatCount(width)} is (${heads} + 2 × ${keyHeads}) × ${formatCount(headWidth)}, so the model likely has fewer key and value heads than query heads: ${plural(keyHeads, "head")} each, not ${heads}.`;
}

/** "512 or 544", the multiples of a number on either side of a length. */
export function nearestMultiples(length: number, divisor: number): string {
  const below = length - (length % divisor);
  return below > 0 ? `${formatCount(below)} or ${formatCount(below + divisor)}` : formatCount(divisor);
}

/** What a division leaves, and the nearest numbers that would leave nothing. */
export function describeRemainder(length: number, divisor: number): string {
  return `${formatCount(length)} ÷ ${formatCount(divisor)} leaves ${formatCount(length % divisor)} over, while ${nearestMultiples(length, divisor)} would divide evenly.`;
}
