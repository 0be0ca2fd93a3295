import { describeItems, describeStretch, type ItemFactor, itemNoun } from "../../../core/axes/describe";
import type { Makeup } from "../../../core/axes/makeup";
import { type Cuts, widthOf } from "../../../core/partitions/cuts";
import { sizes } from "../../../core/rules/by-list";
import { balanced } from "../../../core/rules/by-number";
import { formatCount, formatSeries, plural } from "../../../core/words";
import { listBounds } from "../../../edit/find-argument";
import { argumentSpan, cutsOf, isCallSite, lengthOf } from "../../../edit/site";
import type { SplitSite, Trace } from "../../../snippet/trace";
import { type FixProposal, proposeCuts } from "../../fixes/propose";
import { makeupCutBy } from "../../meaning/axis-makeup";
import { brokenUnit, firstCuts, unitsOf } from "../../meaning/broken-items";
import { knownSites, MOST_PARTS, mixturesIn, partNamedBy, statementOf } from "../../meaning/mixed-parts";
import { namesRole, speaksOfSharding } from "../../meaning/name-words";
import { partLayoutOf } from "../../meaning/part-layout";
import { proposeCutsAtParts, proposeUnmixing } from "../../meaning/unmix";
import { countAsked, inputName, pieceName } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";

/** A fix lists no more pieces than this. */
const MOST_PIECES = 1024;

export const cutsThrough: NoteKind = {
  onSnippet: (trace) =>
    knownSites(trace).flatMap((site) => {
      const cuts = cutsOf(site);
      const makeup = makeupCutBy(trace, site);
      if (!makeup || !cuts?.tiles || cuts.count < 2) return [];
      const finding = missedParts(trace, site, makeup, cuts) ?? brokenItem(trace, site, makeup, cuts);
      const mixture = finding && mixturesIn(trace).find((each) => each.site?.span.to === site.span.to);
      // Other counts would keep the heads whole and still mix the parts.
      return mixture ? [{ ...finding, fixes: () => proposeUnmixing(trace, mixture) }] : (finding ?? []);
    }),
};

function missedParts(trace: Trace, site: SplitSite, makeup: Makeup, cuts: Cuts): Finding | undefined {
  const layout = partLayoutOf(makeup);
  if (layout?.rounds !== 1 || layout.parts.length !== cuts.count || cuts.count > MOST_PARTS) return undefined;
  const names = layout.parts.map(({ name }) => name);
  const missed = layout.parts.findIndex(({ width }, index) => width !== widthOf(cuts.at(index)));
  const areNamedAfterParts = names.every(
    (part, index) => pieceName(site, index).startsWith(part) || partNamedBy(pieceName(site, index), names),
  );
  const isMeant =
    areNamedAfterParts || (names.every(namesRole) && !speaksOfSharding(statementOf(trace, site)));
  if (missed < 0 || !isMeant) return undefined;
  const widths = formatSeries(layout.parts.map(({ name, width }) => `${formatCount(width)} of \`${name}\``));
  const { start, stop } = cuts.at(missed + 1);
  const brief = `\`${inputName(trace.source, site)}\` is ${widths}.`;
  return {
    code: "cuts-through",
    brief,
    message: `${brief} The cut at ${formatCount(start)} is not where they meet, so \`${pieceName(site, missed + 1)}\` holds ${describeStretch(makeup, start, stop)}.`,
    span: argumentSpan(site),
    contradicts: site,
    leads: { tone: "warning", headline: "The cuts miss the places where the parts meet." },
    fixes: () => proposeCutsAtParts(trace, site),
  };
}

function brokenItem(trace: Trace, site: SplitSite, makeup: Makeup, cuts: Cuts): Finding | undefined {
  const unit = brokenUnit(unitsOf(makeup, site.input.tensor.shape.length), cuts);
  if (!unit) return undefined;
  const { name, width, count, first } = unit;
  const position = firstCuts(cuts).find((each) => each % width !== 0) ?? 0;
  const noun = itemNoun(name) ?? `item of \`${name}\``;
  const items = plural(lengthOf(site) / width, noun, itemNoun(name) ? undefined : `items of \`${name}\``);
  const item = describeItems(name, first + (Math.floor(position / width) % count));
  return {
    code: "cuts-through",
    message: `The length of ${formatCount(lengthOf(site))} holds ${items}, each ${formatCount(width)} wide. The cut at ${formatCount(position)} leaves ${formatCount(position % width)} of one in a piece, and the other ${formatCount(width - (position % width))} in the next.`,
    span: argumentSpan(site),
    contradicts: site,
    leads: { tone: "warning", headline: `The cut at ${formatCount(position)} falls inside ${item}.` },
    fixes: () => proposeWholeItems(trace, site, unit, cuts),
  };
}

/** The most pieces, up to as many as now, that get equal numbers of items; or as many as now, with unequal numbers. */
function proposeWholeItems(
  trace: Trace,
  site: SplitSite,
  { name, width }: ItemFactor,
  cuts: Cuts,
): FixProposal[] {
  if (!isCallSite(site)) return [];
  const length = lengthOf(site);
  const items = length / width;
  const asked = Math.min(countAsked(site) ?? cuts.count, items, MOST_PIECES);
  let even = asked;
  while (items % even !== 0) even--;
  const whole = `whole ${itemNoun(name) ?? "item"}s`;
  const count = site.unpacking || even < 2 ? asked : even;
  const widths = listBounds(balanced.cut(items, count, [])).map((bounds) => widthOf(bounds) * width);
  const purpose = `Make ${plural(count, "piece")} of ${whole}`;
  return proposeCuts(trace, site, purpose, sizes.cut(length, 0, widths), site.request.argument);
}
