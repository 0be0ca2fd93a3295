// What may be wrong with one sharding. A finding that `leads` becomes the verdict of its picture.

import { describeItems, itemFactors, itemNoun } from "../../core/axes/describe";
import { balanceOf } from "../../core/sharding/balance";
import { deviceCount } from "../../core/sharding/mesh";
import { copiesOf, cutAxesOf, type Sharding } from "../../core/sharding/sharding";
import { elementCount } from "../../core/tensor/shape";
import { capitalised, formatCount, formatSeries, formatShape, plural } from "../../core/words";
import { makeupOf } from "../../operations/makeups";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Trace } from "../../snippet/trace";

import { shorten } from "../naming";
import type { Finding } from "../notes/note-kind";
import { coverageOf } from "./coverage";
import { describeDivisors, proposePadding } from "./fixes";
import { bytesOf, positions, unevenDevices } from "./wording";

const LISTED_REPEATS = 3;

function unevenAxisOf({ cuts }: Sharding): number {
  return cuts.findIndex(({ tiles, tally }) => !tiles || tally.length > 1);
}

function notDivisible(trace: Trace, site: ShardingSite): Finding[] {
  const { refusal, asked, sharding } = site;
  if (!refusal && !asked) return [];
  const wanted = asked ?? sharding;
  const axis = unevenAxisOf(wanted);
  const [count, length] = [wanted.cuts[axis]?.count ?? 1, wanted.shape[axis] ?? 0].map(formatCount);
  const name = `\`${shorten(site.name)}\``;
  const copies = copiesOf(sharding);
  const result =
    copies === deviceCount(sharding.mesh) ? "whole on every device" : `copied ${formatCount(copies)} times`;
  const each = bytesOf(site, elementCount(balanceOf(sharding).fullest));
  const cause =
    refusal?.message ??
    `${count} does not divide the ${length} of axis ${axis}. Under \`jit\` that raises nothing, and the result is ${result}, at ${each} each.`;
  const leads = refusal
    ? ({
        tone: "error",
        headline: `${length} does not split into ${count} equal shards, so JAX raises ${refusal.raises}.`,
      } as const)
    : ({
        tone: "warning",
        headline: `${count} does not divide ${length}, so ${name} ends up ${result}.`,
      } as const);
  const message = `${cause} ${describeDivisors(wanted, axis)}`;
  return [{ code: "not-divisible", message, leads, fixes: () => proposePadding(trace, site) }];
}

function shortBatch(site: ShardingSite): Finding[] {
  const [cuts] = site.sharding.cuts;
  const last = cuts?.tally[1];
  if (!last) return [];
  const message = `The last batch has only ${plural(last.width, "example")}. \`drop_last=True\` leaves it out.`;
  return [{ code: "uneven", message }];
}

function unevenShards(trace: Trace, site: ShardingSite): Finding[] {
  const { sharding, kind } = site;
  if (site.failure) return [];
  const { short, empty } = unevenDevices(site);
  const name = `\`${shorten(site.name)}\``;
  const fullest = formatShape(balanceOf(sharding).fullest);
  const faults = [
    { code: "empty-piece", devices: empty, held: `nothing of ${name}` },
    { code: "uneven", devices: short, held: `less of ${name} than the ${fullest} of the fullest` },
  ].filter(({ devices }) => devices.count > 0);
  const isOnMesh = kind === "mesh";
  return faults.map(({ code, devices, held }, place) => {
    const fault = `${capitalised(devices.name)} ${devices.count === 1 ? "holds" : "hold"} ${held}.`;
    const advice = isOnMesh && place === 0 ? describeDivisors(sharding, unevenAxisOf(sharding)) : "";
    const fixes = isOnMesh ? () => proposePadding(trace, site) : undefined;
    return { code, message: `${fault} ${advice}`.trim(), fixes };
  });
}

function cutsThrough(site: ShardingSite): Finding[] {
  const { sharding, input } = site;
  return cutAxesOf(sharding).flatMap((axis): Finding[] => {
    const makeup = makeupOf(input).axes[axis];
    const cuts = sharding.cuts[axis];
    const [factor] = makeup ? itemFactors(makeup) : [];
    if (!factor || !cuts || (cuts.at(0).step ?? 1) > 1) return [];
    // Where the first shards end on an edge, the last can still begin off one.
    const cut = [cuts.at(0).stop, cuts.at(cuts.count - 1).start].find(
      (position) => position % factor.width > 0,
    );
    const noun = itemNoun(factor.name);
    if (cut === undefined || !noun) return [];
    const item = describeItems(factor.name, factor.first + (Math.floor(cut / factor.width) % factor.count));
    const message = `The cut at ${formatCount(cut)} on axis ${axis} falls inside ${item}, which is ${formatCount(factor.width)} wide. The number of shards has to divide the ${plural(factor.count, noun)}.`;
    const headline = `${plural(factor.count, noun)} do not go into ${formatCount(cuts.count)} shards, so ${item} is cut in two.`;
    return [{ code: "cuts-through", message, leads: { tone: "warning", headline } }];
  });
}

/** Examples that a sampler repeats, or that it or a loader leaves out. */
function repeatsOrDrops(site: ShardingSite): Finding[] {
  const { sharding, isShuffled, kind } = site;
  const [length = 0] = sharding.shape;
  const { width = 0, count = 0 } = sharding.cuts[0]?.tally[0] ?? {};
  if (sharding.cuts[0]?.tiles || width * count === length) return [];
  const extra = Math.abs(width * count - length);
  const examples = plural(extra, "example");
  if (width * count < length) {
    const which = isShuffled ? "of the shuffled order" : `from ${formatCount(width * count)} on`;
    return [
      {
        code: "gap",
        message: `\`drop_last=True\` leaves out the last ${examples}, ${which}, so that every ${kind === "sampler" ? "rank" : "batch"} has as many.`,
      },
    ];
  }
  const listed = Array.from({ length: Math.min(extra, length, LISTED_REPEATS) }, (_, example) =>
    String(example),
  );
  const first =
    extra > LISTED_REPEATS ? `0 to ${formatCount(Math.min(extra, length) - 1)}` : formatSeries(listed);
  const which = isShuffled
    ? `the first ${examples} of its shuffled order`
    : `example${extra > 1 ? "s" : ""} ${first}`;
  const instead = `\`drop_last=True\` leaves out the last ${formatCount(length % count)} instead, and gives each rank ${formatCount(width - 1)}.`;
  return [
    {
      code: "overlap",
      message: `To give every rank ${formatCount(width)}, the sampler repeats ${which}, so a metric counts ${extra > 1 ? "them" : "it"} more than once. ${instead}`,
    },
  ];
}

function missedOrShared(site: ShardingSite): Finding[] {
  const { sharding, failure } = site;
  const [axis = 0] = cutAxesOf(sharding);
  const name = `\`${shorten(site.name)}\``;
  if (failure) {
    const headline = `Rank ${failure.rank} raises ${failure.raises ?? "an error"}.`;
    return [
      {
        code: "fails-on-rank",
        message: `On rank ${failure.rank}: ${failure.message}`,
        leads: { tone: "error", headline },
      },
    ];
  }
  const cuts = sharding.cuts[axis];
  const coverage = cuts && !cuts.tiles ? coverageOf(cuts, sharding.shape[axis] ?? 0) : undefined;
  if (!coverage) return [];
  const kinds = [
    { code: "gap", who: "No rank loads", ...coverage.missed },
    { code: "overlap", who: "More than one rank loads", ...coverage.shared },
  ];
  return kinds
    .filter(({ count }) => count > 0)
    .map(({ code, who, count, first }) => {
      const headline = `${who} ${positions(site, axis, count)} of ${name}.`;
      const message = `${who} ${formatCount(count)} of the ${formatCount(sharding.shape[axis] ?? 0)} positions on axis ${axis}, the first at ${formatCount(first)}.`;
      return { code, message, leads: { tone: "warning", headline } };
    });
}

export function findingsOnSharding(trace: Trace, site: ShardingSite): Finding[] {
  const byKind = {
    mesh: () =>
      site.refusal
        ? notDivisible(trace, site)
        : [...notDivisible(trace, site), ...cutsThrough(site), ...unevenShards(trace, site)],
    sampler: () => repeatsOrDrops(site),
    batches: () => [...repeatsOrDrops(site), ...shortBatch(site)],
    ranks: () => [...missedOrShared(site), ...cutsThrough(site), ...unevenShards(trace, site)],
  };
  return byKind[site.kind]().map((finding) => ({ ...finding, span: site.span }));
}
