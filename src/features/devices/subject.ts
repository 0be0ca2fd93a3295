import { describeStretch, itemFactors } from "../../core/axes/describe";
import { widthOf } from "../../core/partitions/cuts";
import { balanceOf, transferAt } from "../../core/sharding/balance";
import { boxAt, cutAxesOf, elementsIn, firstPlaceOf, sharesAt } from "../../core/sharding/sharding";
import { elementCount } from "../../core/tensor/shape";
import { formatCount } from "../../core/words";
import { holderName, type Padding, type ShardSubject } from "../../figure/shards/shard-subject";
import { makeupOf } from "../../operations/makeups";
import type { ShardingSite } from "../../snippet/sharding-site";
import { shorten } from "../naming";
import { bytesOf, holderOf, positions, shortfallAt } from "./wording";

type CardLine = ReturnType<ShardSubject["linesAt"]>[number];

const LISTED_EXAMPLES = 8;

/** What FSDP adds past the end, or what the step before the sharding added at the end of a cut axis. */
function paddingOf({ input, sharding, isPadded }: ShardingSite, fullest: number[]): Padding | undefined {
  const [source] = input.operation === "pad" ? input.inputs : [];
  const keepsCorner = source?.map.forward(sharding.shape.map(() => 0))?.every((position) => position === 0);
  const paddings = cutAxesOf(sharding).map((axis) => {
    const length = sharding.shape[axis] ?? 0;
    if (isPadded)
      return { axis, start: length, stop: (fullest[axis] ?? 0) * (sharding.cuts[axis]?.count ?? 0) };
    return {
      axis,
      start: (keepsCorner ? source?.node.tensor.shape[axis] : undefined) ?? length,
      stop: length,
    };
  });
  return paddings.find(({ start, stop }) => start < stop);
}

/** "heads 8 to 15", in the colour of a warning if a head is cut. */
function meaningLines({ input, sharding }: ShardingSite, place: number): CardLine[] {
  const box = boxAt(sharding, place);
  return cutAxesOf(sharding).flatMap((axis) => {
    const makeup = makeupOf(input).axes[axis];
    const { start = 0, stop = 0, step = 1 } = box[axis] ?? {};
    if (!makeup || step > 1 || stop === start) return [];
    const text = describeStretch(makeup, start, stop);
    const [{ width = 1 } = {}] = itemFactors(makeup);
    return text ? { text, tone: start % width || stop % width ? "warning" : "ink" } : [];
  });
}

/** The examples that a sampler deals to one rank. */
function dealtLines({ sharding }: ShardingSite, place: number): CardLine[] {
  const [bounds] = boxAt(sharding, place);
  const [length = 0] = sharding.shape;
  const count = bounds ? widthOf(bounds) : 0;
  const positionAt = (turn: number): number => place + turn * (bounds?.step ?? 1);
  const last = positionAt(count - 1);
  const listed =
    count > LISTED_EXAMPLES ? [] : Array.from({ length: count }, (_, turn) => positionAt(turn) % length);
  return [
    ...(listed.length > 0 ? [{ text: listed.join(", "), tone: "ink" } as const] : []),
    ...(count > 0 && last >= length
      ? [{ text: `repeats ${formatCount(last % length)}`, tone: "warning" } as const]
      : []),
  ];
}

export function shardSubjectOf(site: ShardingSite): ShardSubject {
  const { sharding, kind, before, isPadded, failure } = site;
  const { fullest } = balanceOf(sharding);
  const holder = holderOf(site);
  const padding = paddingOf(site, fullest);

  function linesAt(place: number): CardLine[] {
    if (kind === "sampler") return dealtLines(site, place);
    const box = boxAt(sharding, place);
    const elements = elementsIn(box);
    const lines: CardLine[] = [];
    const add = (text: string, tone: CardLine["tone"]): number => lines.push({ text, tone });
    if (kind !== "batches") add(bytesOf(site, isPadded ? elementCount(fullest) : elements), "muted");
    const shortfall = shortfallAt(site, place, fullest);
    if (shortfall) add(elements === 0 ? "empty" : `${shortfall} short`, "warning");
    if (shortfall && isPadded) add(`${shortfall} of padding`, "muted");
    const padded = padding && box[padding.axis];
    if (padded && padded.stop > padding.start)
      add(
        `${positions(site, padding.axis, padded.stop - Math.max(padded.start, padding.start))} of padding`,
        "muted",
      );
    const original = firstPlaceOf(sharding, sharesAt(sharding, place));
    if (original !== place && elements > 0)
      add(`copy of ${holderName({ holder, sharding }, original)}`, "muted");
    if (failure?.rank === place) add(`raises ${failure.raises ?? "an error"}`, "danger");
    if (before) {
      const { kept, received } = transferAt(before, sharding, place);
      add(`keeps ${bytesOf(site, kept)}`, "ink");
      add(`receives ${bytesOf(site, received)}`, "ink");
    }
    return [...lines, ...meaningLines(site, place)];
  }

  return {
    name: shorten(site.name),
    axes: site.input.axes,
    dtype: kind === "sampler" || kind === "batches" ? undefined : site.input.tensor.dtype,
    sharding,
    holder,
    isDealt: kind === "sampler",
    isRefused: site.refusal !== undefined,
    padding,
    linesAt,
  };
}
