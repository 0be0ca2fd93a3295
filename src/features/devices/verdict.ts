import { sum } from "../../core/lists";
import { totalWidth } from "../../core/partitions/cuts";
import { balanceOf, transferAt } from "../../core/sharding/balance";
import { deviceCount, meshAxisName } from "../../core/sharding/mesh";
import { copiesOf, cutAxesOf } from "../../core/sharding/sharding";
import { elementCount } from "../../core/tensor/shape";
import { formatCount, formatSeries, plural } from "../../core/words";
import type { ShardingSite } from "../../snippet/sharding-site";
import { shorten } from "../naming";
import type { Verdict } from "../verdict/types";
import {
  bytesOf,
  type DeviceGroup,
  holderOf,
  meshAxesCutting,
  placesWhere,
  positions,
  shortfallAt,
  unevenDevices,
} from "./wording";

/** "rank 7 is 3 rows short", "ranks 6 and 7 are empty". */
function describeUnevenness(site: ShardingSite): string[] {
  const { fullest } = balanceOf(site.sharding);
  const { short, empty } = unevenDevices(site);
  const [shortfall, another] = new Set(short.places?.map((place) => shortfallAt(site, place, fullest)));
  const are = ({ name, count }: DeviceGroup, state: string): string[] =>
    count > 0 ? [`${name} ${count === 1 ? "is" : "are"} ${state}`] : [];
  return [...are(short, shortfall && !another ? `${shortfall} short` : "short"), ...are(empty, "empty")];
}

function explainAxis(site: ShardingSite, axis: number): string {
  const { sharding } = site;
  const { cuts, shape, cutBy } = sharding;
  const { count = 1, tally = [] } = cuts[axis] ?? {};
  const division = `${formatCount(shape[axis] ?? 0)} ÷ ${formatCount(count)}`;
  const widest = positions(site, axis, tally[0]?.width ?? 0);
  const along =
    sharding.mesh.sizes.length > 1
      ? `Along ${meshAxesCutting(sharding, axis)}, each shard is`
      : "Each shard is";
  if (tally.length === 1) return `${along} ${division} = ${widest}.`;
  if (cutBy[axis]?.length === 1) return `${along} ⌈${division}⌉ = ${widest}, until the axis runs out.`;
  return `${along} at most ${widest}, since each mesh axis rounds up in its turn.`;
}

function explainMesh(site: ShardingSite): string[] {
  const { sharding, isPadded, framework } = site;
  const { mesh, cutBy, cuts } = sharding;
  const copying = [...mesh.sizes.keys()].filter((axis) => !cutBy.flat().includes(axis));
  const names = formatSeries(copying.map((axis) => `\`${meshAxisName(mesh, axis)}\``));
  const uncut = mesh.sizes.length > 1 ? `Along ${names} nothing is cut` : "Nothing is cut";
  const copies = copiesOf(sharding);
  const isUneven = framework === "torch" && cuts.some(({ tally }) => tally.length > 1);
  return [
    ...cutAxesOf(sharding).map((axis) => explainAxis(site, axis)),
    ...(copies > 1 ? [`${uncut}, so there are ${formatCount(copies)} copies.`] : []),
    ...(isUneven
      ? [isPadded ? "FSDP pads every shard to the size of the first." : "JAX refuses this shape."]
      : []),
  ];
}

/** What a resharding moves. In a large mesh, only the first device is looked at. */
function explainTransfer(site: ShardingSite): string[] {
  const { before, sharding } = site;
  if (!before) return [];
  const received = placesWhere(sharding, () => true)?.map(
    (place) => transferAt(before, sharding, place).received,
  );
  if (!received) {
    const { kept, received: sent } = transferAt(before, sharding, 0);
    return [`The first device keeps ${bytesOf(site, kept)} and must receive ${bytesOf(site, sent)}.`];
  }
  if (sum(received) === 0) return ["Every device has its new shard already, so nothing is sent."];
  return [
    `To get there, the devices must receive ${bytesOf(site, sum(received))} in all, and at most ${bytesOf(site, Math.max(...received))} each.`,
  ];
}

function verdictOnDevices(site: ShardingSite): Verdict {
  const { sharding, kind } = site;
  const { fullest, empty } = balanceOf(sharding);
  const count = deviceCount(sharding.mesh);
  const holders = plural(count, kind === "mesh" ? "device" : holderOf(site).noun);
  const memory = bytesOf(site, elementCount(fullest));
  const unevenness = describeUnevenness(site);
  const headline =
    unevenness.length > 0
      ? `The fullest of ${holders} holds ${memory} of \`${shorten(site.name)}\`; ${unevenness.join(", and ")}.`
      : `${holders} ${count === 1 ? "holds" : "each hold"} ${memory}${copiesOf(sharding) === count ? ", which is all" : ""} of \`${shorten(site.name)}\`.`;
  const sentences =
    kind === "mesh"
      ? [...explainTransfer(site), ...explainMesh(site)]
      : [`What this code takes depends on the rank, so it was followed once for each of the ${holders}.`];
  return { tone: empty > 0 ? "warning" : "ok", headline, detail: sentences.join(" ") };
}

function verdictOnExamples(site: ShardingSite): Verdict {
  const { sharding, kind, isShuffled, batches } = site;
  const [length = 0] = sharding.shape;
  const count = deviceCount(sharding.mesh);
  const [cuts] = sharding.cuts;
  const extra = (cuts ? totalWidth(cuts) : 0) - length;
  const [each = 0, last] = cuts?.tally.map(({ width }) => width) ?? [];
  const remarks = [
    ...(last ? [`the last has ${formatCount(last)}`] : []),
    ...(extra
      ? [
          `${formatCount(Math.abs(extra))} ${Math.abs(extra) === 1 ? "is" : "are"} ${extra > 0 ? "repeated" : "left out"}`,
        ]
      : []),
  ];
  const examples = plural(each, "example");
  const shares =
    kind === "sampler"
      ? `Each of ${plural(count, "rank")} gets ${examples}`
      : `You get ${plural(count, "batch", "batches")} of ${examples}`;
  const sentences = [
    kind === "sampler"
      ? `The sampler deals out ${formatCount(length)} in turn, so rank 0 gets positions 0, ${count}, ${2 * count} and so on.`
      : `The loader takes the ${formatCount(length)} in runs of ${formatCount(each)}.`,
    ...(isShuffled ? ["They are shuffled first, so the positions are those of the shuffled order."] : []),
    ...(batches
      ? [
          `Each rank's loader makes ${plural(batches.count, "batch", "batches")} of at most ${formatCount(batches.size)}.`,
        ]
      : []),
  ];
  return {
    tone: extra ? "warning" : "ok",
    headline: `${[shares, ...remarks].join(", and ")}.`,
    detail: sentences.join(" "),
  };
}

/** What each device holds, as a headline with the user's numbers and some sentences that say why. */
export function verdictOnSharding(site: ShardingSite): Verdict {
  return site.kind === "sampler" || site.kind === "batches"
    ? verdictOnExamples(site)
    : verdictOnDevices(site);
}
