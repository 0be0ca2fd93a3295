import { filled } from "../../core/moves/create";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatCount, formatSeries } from "../../core/words";
import { comesFromData } from "../../edit/bind-data";
import { printCall, printTensor } from "../../edit/print";
import { FRAMEWORKS, findFramework, frameworkOf, provenanceOf } from "../../frameworks/registry";
import type { Framework } from "../../frameworks/types";
import { interpret } from "../../snippet/interpret";
import type { SplitSite, Trace } from "../../snippet/trace";
import { agree, sameShapes } from "../compare/requested-call";
import { bestCallFinder, type PortedCall } from "./best-call";
import { notationCaveat, notationComment } from "./caveats";
import { type StandaloneExpression, standAlone } from "./stand-alone";
import type { Ported } from "./types";

/** More than a snippet can spell out one by one. Longer tensors are ranges or constants. */
const CHECKED_VALUES = 5000;

/** The original's `parts` or `q, k, v`, where those are plain names that fit the pieces. */
function targetOf({ source, language }: Trace, site: SplitSite, pieces: Pieces): string | undefined {
  const { unpacking, statementFrom, span } = site;
  const single = /^\s*(\w+)\s*=\s*$/.exec(source.slice(statementFrom, span.from))?.[1];
  const names = unpacking?.names ?? [];
  const unpacks = unpacking?.star === undefined && names.length > 1 && names.length === pieces.length;
  const target = unpacks ? names.join(", ") : single;
  return language === "python" && target && /^[\w, ]+$/.test(target) ? target : undefined;
}

/** Imports, a line that makes `x`, and the call. Names are only carried into Python, where they are known to be legal. */
export function wholeSnippet(
  { spelling }: Framework,
  tensor: string,
  call: string,
  target?: string,
  { before = [], after = [] }: { before?: string[]; after?: string[] } = {},
): string {
  const lines =
    spelling.language === "python"
      ? [...before, `x = ${tensor}`, ...after, target ? `${target} = ${call}` : call]
      : [`const x = ${tensor};`, `${call};`];
  return [...spelling.imports, "", ...lines].join("\n");
}

function valueCaveat(original: Tensor, ported: Tensor): string | false {
  if (!original.known) return false;
  if (!ported.known) return "The values of `x` cannot be written out, so random ones stand in for them.";
  const { size, shape } = original;
  // The last value of a range is the likeliest to overflow.
  const places = size > 0 ? [...Array(Math.min(size, CHECKED_VALUES)).keys(), size - 1] : [];
  const changes = places
    .map((place) => unravel(place, shape))
    .some((index) => String(original.at(index)) !== String(ported.at(index)));
  return changes && "The new dtype changes some of the values of `x`.";
}

function dtypeCaveat(original: Tensor, ported: Tensor): string | false {
  return original.dtype !== ported.dtype && `The tensor was ${original.dtype}, and is ${ported.dtype} here.`;
}

function writeSnippet(
  trace: Trace,
  site: SplitSite,
  pieces: Pieces,
  best: PortedCall,
  kept?: StandaloneExpression,
): string {
  const framework = frameworkOf(best.call);
  const { shape, dtype } = pieces.input;
  // A length that the expression names is written by that name, so that the two cannot drift apart.
  const lengths = site.input.axes.map(({ length, name }) =>
    name && kept?.namesBefore.has(name) ? name : String(length),
  );
  return wholeSnippet(
    framework,
    printTensor(comesFromData(site.input) ? filled(shape, dtype) : pieces.input, framework, lengths),
    printCall(best.call, "x", best.request, { argument: kept?.text }),
    targetOf(trace, site, pieces),
    {
      before: kept?.before,
      after: [...(kept?.after ?? []), ...(framework.tensorsFrom ? [notationComment(framework)] : [])],
    },
  );
}

/** The pieces of a ported snippet if they are the original's, or else what stopped it. */
function checkSnippet(source: string, pieces: Pieces): Pieces | string {
  const { sites, stop } = interpret(source);
  const ported = sites.at(-1)?.outcome;
  if (stop || !ported || ported instanceof Refusal) return stop?.message ?? "";
  return agree(pieces, ported) && sameShapes(pieces, ported) ? ported : "";
}

/** A whole snippet for one split of a trace, checked by interpreting it. */
export function portSite(trace: Trace, site: SplitSite | undefined, id: string): Ported {
  const framework = findFramework(id);
  if (!framework) {
    const known = formatSeries(FRAMEWORKS.map((other) => other.id));
    return { refused: `There is no framework "${id}". The frameworks are ${known}.` };
  }
  if (!site) return { refused: trace.stop?.message ?? "The snippet has no split to port." };
  const pieces = site.outcome;
  if (pieces instanceof Refusal) {
    return { refused: `The original is refused, so there are no pieces to port. ${pieces.message}` };
  }
  const best = bestCallFinder(trace, site, pieces)(framework);
  if (typeof best === "string") return { refused: best };
  const call = printCall(best.call, "x", best.request);
  if (!best.sameShapes) {
    const nearest = `\`${call}\` cuts in the same places. ${best.caveats[0]}`;
    return { refused: `No call of ${framework.title} gives pieces of these shapes. ${nearest}` };
  }

  const kept = best.expression === undefined ? undefined : standAlone(trace, site, best.expression);
  const withExpression = kept && writeSnippet(trace, site, pieces, best, kept);
  const keepsExpression =
    withExpression !== undefined && typeof checkSnippet(withExpression, pieces) !== "string";
  const source = keepsExpression ? withExpression : writeSnippet(trace, site, pieces, best);
  const ported = checkSnippet(source, pieces);
  if (typeof ported === "string")
    return { refused: `The ported snippet does not give the same pieces. ${ported}`.trim() };
  const isFrozen = best.reach === "this" || (best.expression !== undefined && !keepsExpression);
  const length = formatCount(pieces.input.shape[pieces.axis] ?? 0);
  const more = [
    isFrozen && `It holds for this length alone, ${length}: work it out again for another.`,
    dtypeCaveat(pieces.input, ported.input),
    valueCaveat(pieces.input, ported.input),
    notationCaveat(best, framework),
  ];
  return {
    source,
    caveats: [
      ...site.assumedPaths.map(({ message }) => `The original is on an assumed path. ${message}`),
      ...best.caveats,
      ...more.filter((caveat) => caveat !== false),
    ],
    provenance: provenanceOf(best.call),
  };
}
