import { itemNoun } from "../../core/axes/describe";
import {
  areAlike,
  factorsOf,
  hasParts,
  hasStructure,
  type Makeup,
  type NamedLength,
  partsMakeup,
  plainMakeup,
  productOf,
  wholePart,
} from "../../core/axes/makeup";
import { oncePer } from "../../core/once";
import { axisOf } from "../../edit/site";
import { makeupOf } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";
import { reshapedFrom } from "./earlier-tensors";
import { namesHeadSize, namesRole } from "./name-words";
import { placeFactors, rangeOfAxis } from "./placed-factors";

/** The plain reshapes of each tensor. A snippet can have thousands of splits, so they are looked for once. */
const reshapesIn = oncePer((trace: Trace): Map<TensorNode, TensorNode[]> => {
  const reshapes = new Map<TensorNode, TensorNode[]>();
  for (const later of trace.nodes) {
    const input = reshapedFrom(later);
    if (!input) continue;
    const siblings = reshapes.get(input) ?? [];
    siblings.push(later);
    reshapes.set(input, siblings);
  }
  return reshapes;
});

export function reshapesOf(trace: Trace, node: TensorNode): TensorNode[] {
  return reshapesIn(trace).get(node) ?? [];
}

/** What one axis is made of: by the steps before it or, failing those, by a reshape that divides it under names. */
export function makeupAlong(trace: Trace, node: TensorNode, axis: number): Makeup | undefined {
  const own = makeupOf(node).axes[axis];
  if (!own || hasStructure(own)) return own;
  const { low, high } = rangeOfAxis(node.tensor.shape, axis);
  const [first, ...others] = reshapesOf(trace, node).flatMap((later) => {
    const inside = placeFactors(makeupOf(later).axes)
      .filter((factor) => factor.low >= low && factor.high <= high && factor.makeup.length > 1)
      .map(({ makeup }) => makeup);
    const divided = productOf(inside);
    return divided.length === own.length && inside[1] && inside.some(({ name }) => name) ? [divided] : [];
  });
  return first && others.every((other) => areAlike(other, first)) ? first : own;
}

/** Names for a factor that counts the parts. */
const PART_COUNTS = [undefined, "qkv", "kv", "three", "two"];

/** The makeup of the axis that a split cuts. For `q, k, v = …`, the 3 of `heads × 3 × d` is those three parts. */
export function makeupCutBy(trace: Trace, site: SplitSite): Makeup | undefined {
  const makeup = makeupAlong(trace, site.input, axisOf(site) ?? -1);
  const names = site.unpacking?.names ?? [];
  if (makeup?.kind !== "factors" || hasParts(makeup) || !names.every(namesRole)) return makeup;
  const factors = factorsOf(makeup);
  const [counter, another] = factors.filter(
    ({ name, length }) => length === names.length && PART_COUNTS.includes(name),
  );
  if (!counter || another || !factors[0]?.name || names.length < 2) return makeup;
  const parts = partsMakeup(names.map((name) => wholePart(name, plainMakeup(1))));
  return productOf(factors.with(factors.indexOf(counter), parts));
}

/** The size of a head, where a length is a product that has one. A cut elsewhere splits a head in any order of the terms. */
export function headSizeIn(makeup: Makeup): NamedLength | undefined {
  const terms = (makeup.kind === "plain" && makeup.terms) || [];
  const countsHeads = terms.some(({ name = "" }) => itemNoun(name) === "head" && !namesHeadSize(name));
  return terms.find(({ name = "" }) => namesHeadSize(name) || (countsHeads && name.toLowerCase() === "d"));
}

/** The width of one head: the last factor of the axis or of its first part, if that has a name. */
export function headWidthOf(makeup: Makeup): number | undefined {
  const [outer, ...inner] = factorsOf(makeup);
  const last = inner.at(-1) ?? outer;
  if (last?.kind === "parts") return last.parts[0] && headWidthOf(last.parts[0].makeup);
  return inner.length > 0 ? last?.length : headSizeIn(makeup)?.length;
}
