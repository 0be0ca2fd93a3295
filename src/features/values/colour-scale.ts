import { oncePer } from "../../core/once";
import { type DType, isFloat } from "../../core/tensor/dtype";
import { unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";

/** The values at the two ends of a scale, and the colours from one to the other as red, green and blue. */
export interface ColourScale {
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
/** Magenta, as alpha, blue, green and red. */
const NAN_PIXEL = 0xff_c8_00_e6;
const LAST_SHADE = 255;

const MOST_SAMPLES = { held: 2 ** 16, other: 2 ** 11 };
/** Samples lie this share of the tensor apart, so that they do not all fall in the same columns. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function samplesOf({ size, storage }: Tensor): number {
  return Math.min(size, MOST_SAMPLES[storage.kind === "data" ? "held" : "other"]);
}

/** Where to look: everywhere in a small tensor, and at a spread of places and the last one in a large tensor. */
function sampledPlaces(tensor: Tensor): number[] {
  const { size } = tensor;
  const length = samplesOf(tensor);
  if (length === size) return [...Array(size).keys()];
  return [...Array.from({ length }, (_, sample) => Math.floor(((sample * GOLDEN) % 1) * size)), size - 1];
}

/** The least and greatest finite values among those that are looked at. */
const rangeOf = oncePer((tensor: Tensor): [number, number] => {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const place of sampledPlaces(tensor)) {
    const value = Number(tensor.at(unravel(place, tensor.shape)));
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return low <= high ? [low, high] : [0, 0];
});

/** An image whose brightest value is above this, and at most 255, is taken to hold bytes. */
const DIMMEST_BYTE_IMAGE = 64;

/** The value that an image of this dtype has for white. */
function whiteOf(dtype: DType): number | undefined {
  if (dtype === "uint8") return 2 ** 8 - 1;
  if (dtype === "uint16") return 2 ** 16 - 1;
  return isFloat(dtype) || dtype === "bool" ? 1 : undefined;
}

export function scaleOf(tensor: Tensor, image: boolean): ColourScale {
  const [low, high] = rangeOf(tensor);
  const sampled = tensor.size > samplesOf(tensor);
  if (image) {
    // Pixels cast to a wider dtype keep their meaning.
    const whites = [whiteOf(tensor.dtype), high > DIMMEST_BYTE_IMAGE ? LAST_SHADE : undefined];
    const white = whites.find((most) => most !== undefined && low >= 0 && high <= most);
    return white
      ? { low: 0, high: white, stops: GREYS, sampled: false }
      : { low, high, stops: GREYS, sampled };
  }
  const reach = Math.max(-low, high);
  return low < 0 && high > 0
    ? { low: -reach, high: reach, stops: AROUND_ZERO, sampled }
    : { low, high, stops: RISING, sampled };
}

/** Where a value lies on a scale, from 0 to 255. Halving first keeps the largest floats from overflowing. */
export function shadeOf({ low, high }: ColourScale, value: number): number {
  const share =
    low === high ? (1 + Math.sign(value - low)) / 2 : (value / 2 - low / 2) / (high / 2 - low / 2);
  return Math.round(Math.min(Math.max(share, 0), 1) * LAST_SHADE);
}

/** Gives the colour of a value as an opaque pixel. */
export function paletteOf(scale: ColourScale): (value: number) => number {
  const { stops } = scale;
  const bytes = new Uint8ClampedArray(4 * (LAST_SHADE + 1)).map((_, at) => {
    const place = ((at >> 2) / LAST_SHADE) * (stops.length - 1);
    const levelOf = (stop: number): number => stops[stop]?.[at % 4] ?? 255;
    return levelOf(Math.floor(place)) * (1 - (place % 1)) + levelOf(Math.ceil(place)) * (place % 1);
  });
  const words = new Uint32Array(bytes.buffer);
  return (value) => words[shadeOf(scale, value)] ?? NAN_PIXEL;
}
