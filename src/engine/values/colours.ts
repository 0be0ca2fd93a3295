import { isFloat } from "../../tensor/dtype";
import { unravel } from "../../tensor/shape";
import type { Tensor } from "../../tensor/tensor";

/** The values at the two ends of a scale, and the colours from one to the other as red, green and blue. */
export interface Scale {
  low: number;
  high: number;
  stops: number[][];
  /** The ends come from a sample, so some values may lie beyond them. */
  sampled: boolean;
}

/** Lightness rises all the way, so that the order holds for colour-blind readers. */
const RISING = [
  [24, 22, 70],
  [44, 82, 140],
  [32, 146, 140],
  [130, 205, 90],
  [252, 236, 120],
];
const AROUND_ZERO = [
  [22, 70, 140],
  [110, 168, 216],
  [246, 245, 242],
  [238, 150, 92],
  [150, 40, 20],
];
const GREYS = [
  [0, 0, 0],
  [255, 255, 255],
];
const NAN_COLOUR = [230, 0, 200];

const SAMPLES = 2 ** 16;
/** Steps of this share of the tensor never fall in step with its rows. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const ranges = new WeakMap<Tensor, [number, number]>();

/** The least and greatest finite values: of all of a small tensor, and of a spread of a large one. */
function rangeOf(tensor: Tensor): [number, number] {
  const known = ranges.get(tensor);
  if (known) return known;
  const { size, shape } = tensor;
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let sample = -1; sample < Math.min(size, SAMPLES); sample++) {
    const place =
      sample < 0 ? size - 1 : size > SAMPLES ? Math.floor(((sample * GOLDEN) % 1) * size) : sample;
    const value = Number(tensor.at(unravel(place, shape)));
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const range: [number, number] = low <= high ? [low, high] : [0, 0];
  ranges.set(tensor, range);
  return range;
}

export function scaleOf(tensor: Tensor, image: boolean): Scale {
  const [low, high] = rangeOf(tensor);
  const sampled = tensor.size > SAMPLES;
  if (image) {
    const { dtype } = tensor;
    const whites =
      dtype === "uint8"
        ? [255]
        : dtype === "uint16"
          ? [65535]
          : isFloat(dtype) || dtype === "bool"
            ? [1]
            : [];
    // Pixels cast to a wider dtype keep their meaning.
    const white = [...whites, ...(high > 64 ? [255] : [])].find((most) => low >= 0 && high <= most);
    return white
      ? { low: 0, high: white, stops: GREYS, sampled: false }
      : { low, high, stops: GREYS, sampled };
  }
  const reach = Math.max(-low, high);
  return low < 0 && high > 0
    ? { low: -reach, high: reach, stops: AROUND_ZERO, sampled }
    : { low, high, stops: RISING, sampled };
}

/** Where a value lies on a scale, from 0 to 1. Halving first keeps the largest floats from overflowing. */
export function shareOf({ low, high }: Scale, value: number): number {
  if (low === high) return (1 + Math.sign(value - low)) / 2;
  return Math.min(Math.max((value / 2 - low / 2) / (high / 2 - low / 2), 0), 1);
}

/** Writes the colour of a value at `at`. */
export function paint(rgba: Uint8ClampedArray, at: number, scale: Scale, value: number): void {
  const place = shareOf(scale, value) * (scale.stops.length - 1);
  const below = scale.stops[Math.floor(place)] ?? NAN_COLOUR;
  const above = scale.stops[Math.ceil(place)] ?? NAN_COLOUR;
  const part = place % 1 || 0;
  for (let channel = 0; channel < 3; channel++) {
    rgba[at + channel] = (below[channel] ?? 0) * (1 - part) + (above[channel] ?? 0) * part;
  }
}
