// What may be wrong with one sharding. A finding that `leads` becomes the verdict of its picture, and its message
// goes on from that headline.

import { describeItems, itemFactors, itemNoun } from "../../core/axes/describe";
import { balanceOf } from "../../core/sharding/balance";
import { deviceCount } from "../../core/sharding/mesh";
import { copiesOf, cutAxesOf, type Sharding } from "../../core/sharding/sharding";
import { elementCount } from "../../core/tensor/shape";
import { formatCount, formatSeries, plural } from "../../core/words";
import { makeupOf } from "../../operations/makeups";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Trace } from "../../snippet/trace";

import { shorten } from "../naming";
import type { Finding } from "../notes/note-kind";
import { coverageOf } from "./coverage";
import { describeDivisors, proposePadding } from "./fixes";
import { verdictOnSharding } from "./verdict";
import { bytesOf, positions } from "./wording";

const LISTED_REPEATS = 3;

function unevenAxisOf({ cuts }: Sharding): number {
  return cuts.findIndex(({ tiles, tally }) => !tiles || tally.length > 1);
}

function howToEven(site: ShardingSite, sharding: Sharding): string {
  const axis = unevenAxisOf(sharding);
  const multiple = formatCount(sharding.cuts[axis]?.count ?? 1);
  return `For equal shards, axis ${axis} of \`${shorten(site.name)}\` needs a length that is a multiple of ${multiple}.${describeDivisors(sharding, axis)}`;
}

function notDivisible(trace: Trace, site: ShardingSite): Finding[] {
  const { refusal, asked, sharding } = site;
  if (!refusal && !asked) return [];
  const wanted = asked ?? sharding;
  const axis = unevenAxisOf(wanted);
  const [count, length] = [wanted.cuts[axis]?.count ?? 1, wanted.shape[axis] ?? 0].map(formatCount);
  const advice = howToEven(site, wanted);
  const finding = { code: "not-divisible", fixes: () => proposePadding(trace, site) };
  if (refusal) {
    const headline = `${length} does not split into ${count} equal shards, so JAX raises ${refusal.raises}.`;
    return [{ ...finding, message: advice, leads: { tone: "error", headline } }];
  }
  const copies = copiesOf(sharding);
  const result =
    copies === deviceCount(sharding.mesh) ? "whole on every device" : `copied ${formatCount(copies)} times`;
  const headline = `${count} does not divide ${length}, so \`${shorten(site.name)}\` ends up ${result}.`;
  const each = bytesOf(site, elementCount(balanceOf(sharding).fullest));
  const message = `Under \`jit\` that raises nothing, and each device holds ${each}. ${advice}`;
  return [{ ...finding, message, leads: { tone: "warning", headline } }];
}

function shortBatch(site: ShardingSite): Finding[] {
  const [cuts] = site.sharding.cuts;
  const last = cuts?.tally[1];
  if (!last) return [];
  const message = `The last batch has only ${plural(last.width, "example")}. \`drop_last=True\` leaves it out.`;
  return [{ code: "uneven", message, brief: "`drop_last=True` leaves the short batch out." }];
}

/** The message starts with the headline of the sharding's picture, so that beside it only the advice is left to say. */
function unevenShards(trace: Trace, site: ShardingSite): Finding[] {
  const { short, empty } = balanceOf(site.sharding);
  if (site.failure || short + empty === 0) return [];
  const { headline } = verdictOnSharding(site);
  const isOnMesh = site.kind === "mesh";
  const message = isOnMesh ? `${headline} ${howToEven(site, site.sharding)}` : headline;
  const fixes = isOnMesh ? () => proposePadding(trace, site) : undefined;
  const codes = [...(empty > 0 ? ["empty-piece"] : []), ...(short > 0 ? ["uneven"] : [])];
  return codes.map((code) => ({ code, message, fixes }));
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
    const message = `Each ${noun} is ${formatCount(factor.width)} wide, and axis ${axis} is cut at ${formatCount(cut)}. The number of shards has to divide the number of ${noun}s.`;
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
        message: failure.message,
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
      const message = `The first is at ${formatCount(first)}, of the ${formatCount(sharding.shape[axis] ?? 0)} positions on axis ${axis}.`;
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
