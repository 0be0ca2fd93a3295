import { groupsOf } from "../../core/lists";
import { costOf } from "../../core/moves/dense";
import { identityMap, mixingMap } from "../../core/moves/mapped-tensor";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { elementCount } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { isInteger } from "../dtypes";
import { computedNode, neededNumbers, numbersOf } from "../known-values";
import { flag, integer, only, optional, optionalDtype, setting, tensor } from "../parameters";
import { tensorValue } from "../tensor-node";

const greatest = (numbers: number[]): number => numbers.reduce((most, value) => Math.max(most, value), -1);

/** Orders rows by their first entry that differs. */
export function compareRows(one: number[], other: number[]): number {
  const place = one.findIndex((value, column) => value !== other[column]);
  return place < 0 ? 0 : (one[place] ?? 0) - (other[place] ?? 0);
}

export const unique = defineOperation({
  summary:
    "Each value once, and on request where it first is, which one each element is, and how often it occurs.",
  parameters: {
    input: tensor,
    withFirsts: flag,
    withInverse: flag,
    withCounts: flag,
    axis: optional(integer),
    /** Only neighbours merge, and nothing is sorted. */
    consecutive: setting(false),
  },
  declines: ({ input, axis = 0 }) =>
    !input.shape.length || axis !== 0 || (!input.size && input.shape.length > 1),
  layoutKnown: "if-inputs-row-major",
  result({ input, withFirsts, withInverse, withCounts, axis, consecutive }, context) {
    const numbers = neededNumbers(input, context);
    if (numbers.some(Number.isNaN)) context.decline();
    context.invocation.spend(numbers.length);
    // Along axis 0, whole rows are compared.
    const rowShape = axis === undefined ? [] : input.shape.slice(1);
    const rows = groupsOf(numbers, elementCount(rowShape));
    const compare = (one: number, other: number): number => compareRows(rows[one] ?? [], rows[other] ?? []);
    const places = consecutive ? [...rows.keys()] : [...rows.keys()].sort(compare);
    const [firsts, counts]: [number[], number[]] = [[], []];
    const inverse = [...places];
    for (const place of places) {
      const isNew = !firsts.length || compare(place, firsts.at(-1) ?? 0) !== 0;
      if (isNew) firsts.push(place);
      counts.push(isNew ? 1 : (counts.pop() ?? 0) + 1);
      inverse[place] = firsts.length - 1;
    }
    const { int } = context.dialect;
    const values = firsts.flatMap((place) => rows[place] ?? []);
    const nodes = [computedNode([firsts.length, ...rowShape], input.dtype, values, context)];
    if (withFirsts) nodes.push(computedNode([firsts.length], int, firsts, context));
    if (withInverse)
      nodes.push(computedNode(axis === undefined ? input.shape : [rows.length], int, inverse, context));
    if (withCounts) nodes.push(computedNode([firsts.length], int, counts, context));
    const [alone, another] = nodes;
    return alone && !another ? alone : { kind: "tuple", items: nodes.map(tensorValue) };
  },
});

export const bincount = defineOperation({
  summary: "How often each integer from 0 occurs.",
  parameters: {
    input: only(tensor, ({ shape, dtype }) => shape.length === 1 && isInteger(dtype)),
    leastLength: optional(integer, 0),
    length: optional(integer),
  },
  declines: ({ leastLength, length = 0 }) => leastLength < 0 || length < 0,
  shape({ input, leastLength, length }, context) {
    if (numbersOf(input, context)?.some((value) => value < 0)) context.declineAsUncertain();
    return [length ?? Math.max(leastLength, greatest(neededNumbers(input, context)) + 1)];
  },
  dtype: (_, { dialect }) => dialect.int,
  values({ input }, context) {
    const numbers = numbersOf(input, context);
    const counts = new Map<number, number>();
    for (const value of numbers ?? []) counts.set(value, (counts.get(value) ?? 0) + 1);
    return numbers && { cost: 0, at: ([bin = 0]) => counts.get(bin) ?? 0 };
  },
  layoutKnown: "always",
});

export const oneHot = defineOperation({
  summary: "Replaces each integer by a vector that is 1 at that position.",
  parameters: {
    input: only(tensor, ({ dtype }) => isInteger(dtype)),
    classes: optional(integer, -1),
    dtype: optionalDtype,
    /** An integer that is no class gives zeros, and no error. */
    takesAnyInteger: setting(false),
  },
  declines: ({ input, classes, takesAnyInteger }) =>
    takesAnyInteger ? classes < 0 : input.dtype !== "int64" || !input.size,
  shape({ input, classes, takesAnyInteger }, context) {
    const count = classes === -1 ? greatest(neededNumbers(input, context)) + 1 : classes;
    const stray = numbersOf(input, context)?.find((value) => value < 0 || value >= count);
    if (stray !== undefined && !takesAnyInteger)
      throw new ArgumentMismatch("range", `${stray} is not one of ${count} classes.`);
    return [...input.shape, count];
  },
  dtype: ({ input, dtype }) => dtype ?? input.dtype,
  indexMap: ({ input }) => mixingMap([...input.shape.keys(), undefined]),
  values: ({ input }) => ({
    cost: costOf(input),
    at: (index) => Number(Number(input.at(index.slice(0, -1))) === index.at(-1)),
  }),
});

export const isIn = defineOperation({
  summary: "Whether each element is among some values.",
  parameters: { input: tensor, among: tensor, inverts: flag },
  declines: ({ input, among }) =>
    input.dtype !== among.dtype && !(isInteger(input.dtype) && isInteger(among.dtype)),
  shape: ({ input }) => input.shape,
  dtype: () => "bool",
  indexMap: ({ input }) => identityMap(input.shape),
  values({ input, among, inverts }, context) {
    const listed = numbersOf(among, context);
    const members = new Set(listed?.filter((value) => !Number.isNaN(value)));
    return (
      listed && {
        cost: costOf(input),
        at: (index) => Number(members.has(Number(input.at(index))) !== inverts),
      }
    );
  },
});
