import { repeatingMap } from "../index-map";
import { axesOf, checkShape } from "../tensor/shape";
import { Tensor } from "../tensor/tensor";
import { formatCount } from "../words";
import type { MappedTensor } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import { outermostFirst } from "./strides";

export interface WindowSizes {
  size: number;
  step: number;
  /** How far apart the positions of one window are. */
  dilation?: number;
}

/** The view in which an axis counts windows, and a new last axis runs through each. */
export function slideWindows(
  input: Tensor,
  axis: number,
  { size, step, dilation = 1 }: WindowSizes,
): MappedTensor {
  const length = input.shape[axis] ?? 0;
  const reach = (size - 1) * dilation + 1;
  if (reach > length)
    throw new ArgumentMismatch(
      "range",
      `A window of ${formatCount(reach)} does not fit in a length of ${formatCount(length)}.`,
    );
  const count = Math.floor((length - reach) / step) + 1;
  const shape = [...input.shape.with(axis, count), size];
  checkShape(shape);
  const stride = input.strides[axis] ?? 0;
  const strides = [...input.strides.with(axis, stride * step), stride * dilation];

  function* forwardAll(index: readonly number[]): Generator<number[]> {
    const position = index[axis] ?? 0;
    const last = Math.min(Math.floor(position / step), count - 1);
    for (let window = Math.max(Math.ceil((position - reach + 1) / step), 0); window <= last; window++) {
      const within = (position - window * step) / dilation;
      if (Number.isInteger(within)) yield [...index.with(axis, window), within];
    }
  }
  const map = repeatingMap(
    (index) => index.slice(0, -1).with(axis, (index[axis] ?? 0) * step + (index.at(-1) ?? 0) * dilation),
    forwardAll,
    [...axesOf(input.shape).map((other) => (other === axis ? undefined : other)), undefined],
  );
  return { tensor: new Tensor(input.storage, input.dtype, shape, strides, input.offset), maps: [map] };
}

/** Odd strides can make the search for an address endless, so it gives up after this many tries. */
const MOST_TRIES = 10_000;

/** Each index of a tensor that has this address. No stride may be negative. */
function* indicesAt({ shape, strides, offset }: Tensor, address: number): Generator<number[]> {
  const order = outermostFirst(strides);
  let tries = 0;
  function* search(index: number[], [axis, ...later]: number[], rest: number): Generator<number[]> {
    if (axis === undefined) {
      if (rest === 0) yield index;
      return;
    }
    const [stride = 0, length = 0] = [strides[axis], shape[axis]];
    const laterReach = later.reduce(
      (sum, other) => sum + ((shape[other] ?? 1) - 1) * (strides[other] ?? 0),
      0,
    );
    const first = stride ? Math.max(Math.ceil((rest - laterReach) / stride), 0) : 0;
    for (let at = first; at < length && at * stride <= rest && tries++ < MOST_TRIES; at++)
      yield* search(index.with(axis, at), later, rest - at * stride);
  }
  yield* search(
    shape.map(() => 0),
    order,
    address - offset,
  );
}

/** The view with these strides over the input's memory. It may reach elements that the input does not hold. */
export function restride(input: Tensor, shape: number[], strides: number[], offset: number): MappedTensor {
  checkShape(shape);
  const tensor = new Tensor(input.storage, input.dtype, shape, strides, offset);
  const map = repeatingMap(
    (index) => indicesAt(input, tensor.address(index)).next().value,
    (index) => indicesAt(tensor, input.address(index)),
    shape.map(() => undefined),
  );
  return { tensor, maps: [map] };
}
