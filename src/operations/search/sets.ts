import { sameShape } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { computedNode, neededNumbers, numbersOf } from "../known-values";
import { only, tensor, tensors } from "../parameters";
import { tensorValue } from "../tensor-node";
import { compareRows } from "./counting";
import { countBelow, isRising } from "./search-sorted";

function setOperation(summary: string, keeps: (inFirst: boolean, inSecond: boolean) => boolean) {
  return defineOperation({
    summary,
    parameters: { input: tensor, other: tensor },
    declines: ({ input, other }) => input.dtype !== other.dtype,
    layoutKnown: "always",
    result({ input, other }, context) {
      const [first, second] = [
        new Set(neededNumbers(input, context)),
        new Set(neededNumbers(other, context)),
      ];
      if (first.has(Number.NaN) || second.has(Number.NaN)) context.decline();
      const kept = [...new Set([...first, ...second])].filter((value) =>
        keeps(first.has(value), second.has(value)),
      );
      return computedNode(
        [kept.length],
        input.dtype,
        kept.sort((one, another) => one - another),
        context,
      );
    },
  });
}

export const SET_OPERATIONS = {
  setdiff1d: setOperation(
    "The values that only the first tensor has, in order.",
    (first, second) => first && !second,
  ),
  intersect1d: setOperation(
    "The values that both tensors have, in order.",
    (first, second) => first && second,
  ),
  union1d: setOperation("The values that either tensor has, in order.", () => true),
};

export const lexsort = defineOperation({
  summary: "The positions that order some vectors of keys, by the last one first.",
  parameters: {
    keys: only(tensors, (keys) => keys.every(({ shape }) => sameShape(shape, [keys[0]?.size ?? 0]))),
  },
  layoutKnown: "always",
  result({ keys }, context) {
    const columns = keys.toReversed().map((key) => numbersOf(key, context));
    const count = keys[0]?.size ?? 0;
    if (columns.some((column) => !column || column.some(Number.isNaN)))
      return computedNode([count], context.dialect.int, undefined, context);
    context.invocation.spend(count);
    const rows = Array.from({ length: count }, (_, row) => columns.map((column) => column?.[row] ?? 0));
    const order = [...rows.keys()].sort((one, other) => compareRows(rows[one] ?? [], rows[other] ?? []));
    return computedNode([count], context.dialect.int, order, context);
  },
});

export const histogram = defineOperation({
  summary: "How many values lie between each pair of some edges, and the edges.",
  parameters: { input: tensor, edges: only(tensor, ({ shape, size }) => shape.length === 1 && size > 1) },
  layoutKnown: "always",
  result({ input, edges }, context) {
    const bounds = neededNumbers(edges, context);
    if (!isRising(bounds)) context.decline();
    const sorted = numbersOf(input, context)
      ?.filter((value) => !Number.isNaN(value))
      .sort((one, other) => one - other);
    // The last bin holds its right edge too.
    const below =
      sorted && bounds.map((edge, place) => countBelow(sorted, edge, place === bounds.length - 1));
    const counts = below?.slice(1).map((count, bin) => count - (below[bin] ?? 0));
    const nodes = [
      computedNode([edges.size - 1], context.dialect.int, counts, context),
      context.sources[1] ?? context.decline(),
    ];
    return { kind: "tuple", items: nodes.map(tensorValue) };
  },
});
