import type { Sharding } from "../../core/sharding/sharding";
import { sameShape } from "../../core/tensor/shape";
import { formatCount, formatSeries } from "../../core/words";
import { lengthSource } from "../../edit/shape-source";
import { applyEdits, setValue, statementBefore, type TextEdit, textAt } from "../../edit/text";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Trace } from "../../snippet/trace";
import type { FixProposal } from "../fixes/propose";

const NEAREST_SIZES = 3;
const MOST_SEARCHED = 4096;

/** The shape in which each axis is rounded up to a multiple of its number of shards. */
function paddedShape({ shape, cuts }: Sharding): number[] {
  return shape.map((length, axis) => {
    const count = cuts[axis]?.count ?? 1;
    return Math.ceil(length / count) * count;
  });
}

function padCall({ imports }: Trace, { framework }: ShardingSite, tensor: string, added: number[]): string {
  if (framework === "jax") {
    const widths = added.map((count) => `(0, ${count})`).join(", ");
    const numpy = imports.get("jnp") ?? (imports.has("jax") ? "jax.numpy" : "jnp");
    return `${numpy}.pad(${tensor}, [${widths}])`;
  }
  // PyTorch lists the last axis first.
  const widths = added
    .slice(added.findIndex(Boolean))
    .toReversed()
    .map((count) => `0, ${count}`);
  return `${imports.get("F") ?? "torch.nn.functional"}.pad(${tensor}, (${widths.join(", ")}))`;
}

/** Ways to pad the input: on a line of its own, which gives it a name, or else where it stands. */
function paddingEdits(trace: Trace, site: ShardingSite, added: number[]): TextEdit[][] {
  const { source } = trace;
  const { inputSpan, statementFrom, before } = site;
  if (!inputSpan || before) return [];
  const call = padCall(trace, site, textAt(source, inputSpan), added);
  const inPlace = [{ span: inputSpan, text: call }];
  if (statementFrom === undefined || /\bpadded\b/.test(source)) return [inPlace];
  const named = [
    statementBefore(source, statementFrom, `padded = ${call}`),
    { span: inputSpan, text: "padded" },
  ];
  return [named, inPlace];
}

/** The same tensor, made larger where its lengths are written. A layer's weight can be padded in no other way. */
function largerLengths({ input }: ShardingSite, shape: number[]): TextEdit[] {
  return shape.flatMap((length, axis) => {
    if (length === input.tensor.shape[axis]) return [];
    const found = lengthSource(input, axis);
    if ("values" in found) return found.values.flatMap((value) => setValue(value, length, "literal"));
    const literal = input.axes[axis]?.origin?.literal;
    return literal ? [{ span: literal, text: String(length) }] : [];
  });
}

export function proposePadding(trace: Trace, site: ShardingSite): FixProposal[] {
  const sharding = site.asked ?? site.sharding;
  const shape = paddedShape(sharding);
  const added = shape.map((length, axis) => length - (sharding.shape[axis] ?? 0));
  const place = trace.shardings.indexOf(site);
  const ways = [...paddingEdits(trace, site, added), largerLengths(site, shape)];
  return [
    {
      label: `Pad to ${shape
        .filter((_, axis) => added[axis])
        .map(formatCount)
        .join(" × ")}`,
      sources: ways.filter((edits) => edits.length > 0).map((edits) => applyEdits(trace.source, edits)),
      holds: (mended) => sameShape(mended.shardings[place]?.sharding.shape ?? [], shape),
    },
  ];
}

/** Names the numbers of shards that divide an axis, from half of the present one to twice it. There may be none. */
export function describeDivisors({ shape, cuts }: Sharding, axis: number): string {
  const length = shape[axis] ?? 0;
  const count = cuts[axis]?.count ?? 1;
  const divisors: number[] = [];
  for (let size = Math.max(Math.ceil(count / 2), 2); size <= Math.min(2 * count, MOST_SEARCHED); size++)
    if (length % size === 0) divisors.push(size);
  const nearest = divisors
    .toSorted((one, other) => Math.abs(one - count) - Math.abs(other - count))
    .slice(0, NEAREST_SIZES);
  const sizes = formatSeries(divisors.filter((size) => nearest.includes(size)).map(formatCount), "or");
  return nearest.length > 0 ? ` As it is, it divides into ${sizes} shards.` : "";
}
