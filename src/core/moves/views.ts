import type { IndexMap, ViewAxis } from "../index-map";
import { axesOf, checkShape, elementCount, unravel } from "../tensor/shape";
import { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import type { MappedTensor } from "./mapped-tensor";
import { ArgumentMismatch, axisIn } from "./mismatch";

export function wholeAxes(shape: readonly number[]): ViewAxis[] {
  return shape.map((length, from) => ({ length, from }));
}

/** `corner` is the input index of the view's first element. An axis that the view does not take stays there. */
function viewMap(shape: readonly number[], viewAxes: ViewAxis[], corner: readonly number[] = []): IndexMap {
  const back = (index: readonly number[]): number[] => {
    const source = shape.map((_, axis) => corner[axis] ?? 0);
    viewAxes.forEach(({ from, step = 1 }, axis) => {
      if (from !== undefined) source[from] = (corner[from] ?? 0) + step * (index[axis] ?? 0);
    });
    return source;
  };
  function forward(source: readonly number[]): number[] | undefined {
    const index = viewAxes.map(
      ({ from = -1, step = 1 }) => ((source[from] ?? 0) - (corner[from] ?? 0)) / step || 0,
    );
    const inside = viewAxes.every(({ length }, axis) => {
      const position = index[axis] ?? 0;
      return Number.isInteger(position) && position >= 0 && position < length;
    });
    return inside && back(index).every((position, axis) => position === source[axis]) ? index : undefined;
  }
  const repeats = viewAxes.map(({ length, from }) => (from === undefined ? length : 1));
  function* forwardAll(source: readonly number[]): Generator<number[]> {
    const first = forward(source);
    for (let copy = 0; first && copy < elementCount(repeats); copy++) {
      yield unravel(copy, repeats).map((position, axis) => position + (first[axis] ?? 0));
    }
  }
  return {
    back,
    forward,
    forwardAll: elementCount(repeats) > 1 ? forwardAll : undefined,
    axes: viewAxes.map(({ from, length, step = 1 }) =>
      step === 1 && length === shape[from ?? -1] ? from : undefined,
    ),
    moves: [{ kind: "view", viewAxes, corner }],
  };
}

/** The view made of these axes. Slices, permutations and broadcasts are all of this form. */
export function viewOf(input: Tensor, viewAxes: ViewAxis[], corner: readonly number[] = []): MappedTensor {
  const shape = viewAxes.map(({ length }) => length);
  checkShape(shape);
  const strides = viewAxes.map(({ from = -1, step = 1 }) => (input.strides[from] ?? 0) * step || 0);
  return {
    tensor: new Tensor(input.storage, input.dtype, shape, strides, input.address(corner)),
    maps: [viewMap(input.shape, viewAxes, corner)],
  };
}

/** Axes counted from 0, none of them twice. */
export function distinctAxes(axes: readonly number[], rank: number): number[] {
  const found = axes.map((axis) => axisIn(axis, rank));
  if (new Set(found).size < found.length)
    throw new ArgumentMismatch("order", `${formatShape(axes)} names an axis twice.`);
  return found;
}

export function permute(input: Tensor, order: readonly number[]): MappedTensor {
  const { shape } = input;
  if (order.length !== shape.length) {
    throw new ArgumentMismatch(
      "order",
      `The order ${formatShape(order)} must name each axis of ${formatShape(shape)} once.`,
    );
  }
  return viewOf(
    input,
    distinctAxes(order, shape.length).map((from) => ({ from, length: shape[from] ?? 0 })),
  );
}

export function moveAxes(
  input: Tensor,
  sources: readonly number[],
  targets: readonly number[],
): MappedTensor {
  const rank = input.shape.length;
  if (sources.length !== targets.length)
    throw new ArgumentMismatch("order", "Each axis to move needs one place to go.");
  const moved = distinctAxes(sources, rank);
  const places = distinctAxes(targets, rank);
  const others = axesOf(input.shape).filter((axis) => !moved.includes(axis));
  return permute(
    input,
    input.shape.map((_, place) => moved[places.indexOf(place)] ?? others.shift() ?? 0),
  );
}

/** Adds an axis of length 1, or one that repeats the tensor. */
export function insertAxis(input: Tensor, axis: number, length = 1): MappedTensor {
  const viewAxes = wholeAxes(input.shape);
  viewAxes.splice(axisIn(axis, viewAxes.length + 1), 0, { length });
  return viewOf(input, viewAxes);
}

export function removeAxes(input: Tensor, axes: readonly number[]): MappedTensor {
  const long = axes.find((axis) => input.shape[axis] !== 1);
  if (long !== undefined) {
    throw new ArgumentMismatch(
      "squeeze",
      `Axis ${long} of ${formatShape(input.shape)} cannot go: its length is not 1.`,
    );
  }
  return viewOf(
    input,
    wholeAxes(input.shape).filter((_, axis) => !axes.includes(axis)),
  );
}

export function expand(input: Tensor, shape: readonly number[]): MappedTensor {
  const added = shape.length - input.shape.length;
  const fits = input.shape.every((length, axis) => length === 1 || length === shape[axis + added]);
  if (added < 0 || !fits || shape.some((length) => length < 0)) {
    throw new ArgumentMismatch(
      "expand",
      `${formatShape(input.shape)} cannot stretch to ${formatShape(shape)}: only an axis of length 1 can grow.`,
      { joining: "broadcast", shapes: [[...shape], input.shape] },
    );
  }
  return viewOf(
    input,
    shape.map((length, axis) =>
      length === input.shape[axis - added] ? { length, from: axis - added } : { length },
    ),
  );
}

export function reverse(input: Tensor, axes: readonly number[]): MappedTensor {
  const { shape } = input;
  const reversed = distinctAxes(axes, shape.length);
  return viewOf(
    input,
    shape.map((length, from) => ({ length, from, step: reversed.includes(from) ? -1 : 1 })),
    shape.map((length, axis) => (reversed.includes(axis) ? length - 1 : 0)),
  );
}

/** Gives each added axis of length 1 the stride that it would have in a row-major tensor. */
export function packAddedAxes(view: MappedTensor, isAdded: (axis: number) => boolean): MappedTensor {
  const { shape, strides } = view.tensor;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (shape[axis] === 1 && isAdded(axis)) strides[axis] = (shape[axis + 1] ?? 1) * (strides[axis + 1] ?? 1);
  }
  return view;
}

/** The positions of one axis from `start` up to `stop`. */
export function stretchOf(input: Tensor, axis: number, start: number, stop: number): MappedTensor {
  const corner = input.shape.map((_, other) => (other === axis ? start : 0));
  return viewOf(input, wholeAxes(input.shape).with(axis, { from: axis, length: stop - start }), corner);
}
