import { itemNoun } from "../../core/axes/describe";
import { sum } from "../../core/lists";
import { sizes } from "../../core/rules/by-list";
import type { Span } from "../../core/span";
import { sameCuts } from "../../edit/find-argument";
import { axisOf, cutsOf, isCallSite } from "../../edit/site";
import { applyEdits, statementBefore, type TextEdit, textAt } from "../../edit/text";
import { makeupOf } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";
import { asReceiver } from "../as-receiver";
import { type FixProposal, proposeCuts } from "../fixes/propose";
import { isFollowedAsFar } from "../fixes/try-fix";
import { makeupCutBy } from "./axis-makeup";
import { movesBehind } from "./earlier-tensors";
import { type Mixture, mixturesIn, partNamedBy } from "./mixed-parts";
import {
  canHaveRounds,
  type FusedAxis,
  type PartLayout,
  partLayoutOf,
  partsCode,
  relayoutCode,
} from "./part-layout";
import { TensorCode } from "./tensor-code";

/** No more layouts than this are tried for one tensor. */
const MOST_LAYOUTS = 6;

/** The fixes that leave each piece with its own part alone, the least intrusive first. */
export function proposeUnmixing(trace: Trace, mixture: Mixture): FixProposal[] {
  const { site } = mixture;
  const before = mixturesIn(trace).length;
  const proposals = [...(site ? proposeCutsAtParts(trace, site) : []), ...proposeRelayouts(trace, mixture)];
  return proposals.map(({ label, sources }) => ({
    label,
    sources,
    holds: (mended) => isFollowedAsFar(trace, mended) && mixturesIn(mended).length < before,
  }));
}

function fusedAxis(
  trace: Trace,
  node: TensorNode,
  axis: number,
  span: Span,
  makeup = makeupOf(node).axes[axis],
): FusedAxis | undefined {
  const layout = makeup && partLayoutOf(makeup);
  const text = asReceiver(textAt(trace.source, span));
  return layout && { node, axis, layout, text, lengths: node.tensor.shape };
}

/** The same tensor with the names that its lengths have in the code, which may be out of scope, and then without. */
function spellingsOf(fused: FusedAxis): FusedAxis[] {
  const lengths = fused.node.axes.map(({ name, length }) => (name && /^[\w.]+$/.test(name) ? name : length));
  return [{ ...fused, lengths }, fused];
}

/** Makes a split cut where the parts meet, with the names on the left in the order of the parts. */
export function proposeCutsAtParts(trace: Trace, site: SplitSite): FixProposal[] {
  const fused = fusedAxis(trace, site.input, axisOf(site) ?? -1, site.inputSpan, makeupCutBy(trace, site));
  const code = TensorCode.for(
    trace,
    ...trace.nodes.filter(({ span }) => span?.to === site.span.to),
    site.input,
  );
  const present = cutsOf(site);
  if (!fused || !code || !isCallSite(site) || present?.count !== fused.layout.parts.length) return [];
  const { layout } = fused;
  const renaming = namesInOrder(trace, site, layout);
  if (layout.rounds > 1) {
    const sources = spellingsOf(fused).map((each, place) => {
      const text = partsCode(code, each, [-1], place === 0 ? layout.roundName : undefined);
      return applyEdits(trace.source, [...renaming, { span: site.span, text }]);
    });
    return [{ label: `Cut inside each ${itemNoun(layout.roundName ?? "") ?? "group"}`, sources }];
  }
  const widths = layout.parts.map(({ width }) => width);
  const cuts = sizes.cut(sum(widths), 0, widths);
  const label = "Name the pieces in the order of the parts";
  if (sameCuts(cuts, present)) return [{ label, sources: [applyEdits(trace.source, renaming)] }];
  const proposals = proposeCuts(trace, site, "Cut where the parts meet", cuts, site.request.argument);
  if (renaming.length === 0) return proposals;
  const textBefore = trace.source.slice(0, site.span.from);
  const sources = proposals.flatMap((proposal) =>
    proposal.sources.filter((text) => text.startsWith(textBefore)),
  );
  return [{ label: `${label}, and cut there`, sources: sources.map((text) => applyEdits(text, renaming)) }];
}

function namesInOrder({ source }: Trace, { unpacking }: SplitSite, { parts }: PartLayout): TextEdit[] {
  const names = parts.map(({ name }) => name);
  const others = unpacking?.names.filter((name) => !partNamedBy(name, names)) ?? [];
  const ordered = names.map(
    (part) => unpacking?.names.find((name) => partNamedBy(name, names) === part) ?? others.shift(),
  );
  if (!unpacking || ordered.includes(undefined) || ordered.join() === unpacking.names.join()) return [];
  const hasBrackets = /^[([]/.test(textAt(source, unpacking.span));
  return [{ span: unpacking.span, text: hasBrackets ? `(${ordered.join(", ")})` : ordered.join(", ") }];
}

/** Puts the fused tensor in the layout that the later code reads, and leaves that code as it is. */
function proposeRelayouts(trace: Trace, { siblings, site }: Mixture): FixProposal[] {
  const pieces =
    siblings.length > 0
      ? siblings
      : trace.nodes.filter(({ piece }) => piece && trace.sites[piece.site] === site);
  const paths = pieces.map(movesBehind);
  const [path = []] = paths;
  const code = TensorCode.for(trace, ...path);
  const siteOf = (node: TensorNode | undefined): SplitSite | undefined =>
    trace.sites[node?.piece?.site ?? -1];
  const useIn = (reader: TensorNode | undefined): Span | undefined =>
    siteOf(reader)?.call ? siteOf(reader)?.inputSpan : reader?.receiverSpan;
  if (!code) return [];
  return path.slice(1).flatMap((node, place) => {
    const uses = paths.flatMap((each) => useIn(each[each.indexOf(node) - 1]) ?? []);
    const [use] = uses;
    const [fused] = node.axes.flatMap((_, axis) => (use && fusedAxis(trace, node, axis, use)) || []);
    if (!fused) return [];
    const shards = node.tensor.size / (path[place]?.tensor.size ?? 1);
    return roundsToTry(fused.layout, path.slice(0, place + 1), shards).map((rounds) => {
      const sources = spellingsOf(fused).map((each) =>
        withUsesReplaced(trace, uses, relayoutCode(code, each, rounds)),
      );
      return { label: labelFor(rounds, shards), sources };
    });
  });
}

/** Several uses share one new variable. */
function withUsesReplaced({ source }: Trace, uses: Span[], expression: string): string {
  const starts = new Set(uses.map(({ from }) => from));
  const text = starts.size > 1 ? "regrouped" : expression;
  const definition =
    starts.size > 1 ? [statementBefore(source, Math.min(...starts), `${text} = ${expression}`)] : [];
  return applyEdits(source, [...definition, ...uses.map((span) => ({ span, text }))]);
}

/** Blocks, a round for each shard, or one for each item of a length that the later code writes. */
function roundsToTry(layout: PartLayout, later: TensorNode[], shards: number): number[] {
  const lengths = later.flatMap(({ tensor }) => tensor.shape);
  const counts = new Set([1, shards, ...lengths, ...lengths.map((length) => length * shards)]);
  return [...counts]
    .filter((rounds) => Number.isInteger(rounds) && canHaveRounds(layout, rounds))
    .slice(0, MOST_LAYOUTS);
}

function labelFor(rounds: number, shards: number): string {
  if (rounds === 1) return "Gather each part into one block first";
  return rounds === shards
    ? "Shard each part, then join the shards"
    : `Deal the parts into ${rounds} groups first`;
}
