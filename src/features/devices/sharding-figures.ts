import { deviceCount } from "../../core/sharding/mesh";
import { lineFinder } from "../../core/span";
import { layoutShards } from "../../figure/shards/layout-shards";
import { jax } from "../../frameworks/jax/index";
import { torch } from "../../frameworks/torch/index";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Trace } from "../../snippet/trace";
import { describeEvidence } from "../compare/show-call";
import { shorten } from "../naming";
import type { FigureKind, OfferedFigure } from "../screen/figure-kind";
import type { Figure, View } from "../screen/types";
import { ledByNotes, withAssumedValues } from "../verdict/verdict";
import { findingsOnSharding } from "./findings";
import { shardSubjectOf } from "./subject";
import { verdictOnSharding } from "./verdict";

export const PROVENANCE = {
  torch: `${describeEvidence(torch.evidence)}, run once for each rank.`,
  jax: `${describeEvidence(jax.evidence)} on CPU devices. On a TPU, a mesh may order its devices to suit the wiring.`,
  ranks: "Worked out by following the code once for each rank.",
};

const idOf = (place: number): string => `shards-${place}`;

function figureOf(trace: Trace, site: ShardingSite, width: number): Figure {
  const verdict = ledByNotes(verdictOnSharding(site), findingsOnSharding(trace, site));
  const scene = layoutShards(shardSubjectOf(site), width);
  const framework = site.framework === "jax" ? "jax" : "torch";
  return {
    verdict: site.assumed ? withAssumedValues(verdict) : verdict,
    scene,
    listing: scene.layers.flatMap(({ piece }) => piece?.description ?? []),
    provenance: PROVENANCE[site.kind === "ranks" ? "ranks" : framework],
    assumed: site.assumed,
    pieceCount: site.refusal ? 0 : deviceCount(site.sharding.mesh),
  };
}

/** The sharding that a view picks, or else the last. */
export function shardingInView(
  { shardings, sites }: Trace,
  { figure, split }: View,
): ShardingSite | undefined {
  const numbered = typeof split === "number" ? shardings[split - sites.length] : undefined;
  return shardings.find((_, place) => idOf(place) === figure) ?? numbered ?? shardings.at(-1);
}

function precedenceOf(
  trace: Trace,
  site: ShardingSite,
  { figure, split }: View,
): OfferedFigure["precedence"] {
  const isNumbered = split === trace.sites.length + trace.shardings.indexOf(site);
  // One that raises is never hidden behind a split that works.
  const raises = (site.refusal ?? site.failure) && !figure && typeof split !== "number";
  if (isNumbered || raises) return "chosen";
  return site.span.to >= (trace.sites.at(-1)?.span.to ?? 0) ? "leading" : undefined;
}

export const shardingFigures: FigureKind = (trace, view) => {
  const lineOf = lineFinder(trace.source);
  const inView = shardingInView(trace, view);
  return trace.shardings.map((site, place) => ({
    id: idOf(place),
    label: `Line ${lineOf(site.span.from)}: ${site.kind === "batches" ? "batches" : "shards"} of ${shorten(site.name)}`,
    span: site.span,
    precedence: site === inView ? precedenceOf(trace, site, view) : undefined,
    source: site.input,
    draw: (width) => figureOf(trace, site, width),
  }));
};
