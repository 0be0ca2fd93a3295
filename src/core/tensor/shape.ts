import { LIMITS, LimitError } from "../limits";

export function elementCount(shape: readonly number[]): number {
  return shape.includes(0) ? 0 : shape.reduce((count, length) => count * length, 1);
}

/** Refuses a shape that is past our limits. */
export function checkShape(shape: readonly number[]): void {
  if (shape.length > LIMITS.rank) {
    throw new LimitError(`This tensor has ${shape.length} axes, and the limit is ${LIMITS.rank}.`);
  }
  if (elementCount(shape.filter((length) => length > 0)) > LIMITS.integer) {
    throw new LimitError("This tensor is too large: the limit for lengths and element counts is 2^53.");
  }
}

export function rowMajorStrides(shape: readonly number[]): number[] {
  const strides = shape.slice();
  for (let axis = shape.length - 1, stride = 1; axis >= 0; axis--) {
    strides[axis] = stride;
    stride *= shape[axis] || 1;
  }
  return strides;
}

/** Empty, or row-major on every axis longer than 1. */
export function isRowMajor(shape: readonly number[], strides: readonly number[]): boolean {
  const expected = rowMajorStrides(shape);
  return shape.includes(0) || shape.every((length, axis) => length === 1 || strides[axis] === expected[axis]);
}

/** The place of an element in row-major order. */
export function ravel(index: readonly number[], shape: readonly number[]): number {
  return shape.reduce((place, length, axis) => place * length + (index[axis] ?? 0), 0);
}

/** The index of the element at a place in row-major order. */
export function unravel(place: number, shape: readonly number[]): number[] {
  const index = shape.slice();
  for (let axis = shape.length - 1, rest = place; axis >= 0; axis--) {
    const length = shape[axis] ?? 1;
    const position = rest % length;
    index[axis] = position;
    rest = (rest - position) / length;
  }
  return index;
}

/** An axis that may count from the end, counted from 0; undefined when the tensor has no such axis. */
export function normalizeAxis(axis: number, rank: number): number | undefined {
  return axis >= -rank && axis < rank ? (axis + rank) % rank : undefined;
}

export function axesOf(shape: readonly number[]): number[] {
  return [...shape.keys()];
}

export function sameShape(first: readonly number[], second: readonly number[]): boolean {
  return first.join() === second.join();
}
