import { describePosition, describeStretch } from "../../core/axes/describe";
import { partsIn } from "../../core/axes/holdings";
import { hasStructure, type Makeup, plainMakeup, productOf } from "../../core/axes/makeup";
import { Refusal } from "../../core/refusal";
import { layoutRuler } from "../../figure/ruler/layout-ruler";
import type { Scene } from "../../figure/scene";
import type { SplitSubject } from "../../figure/split/split-subject";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";
import { pieceName, shorten } from "../naming";
import type { FoundNote } from "../notes/notes";
import { headSizeIn, headWidthOf, makeupCutBy } from "./axis-makeup";
import { unitsOf } from "./broken-items";
import { partNamedBy } from "./mixed-parts";

/** A shorter axis is drawn cell by cell, unless its cuts are wrong. */
const RULER_FROM_LENGTH = 65;
const MOST_RULER_PIECES = 64;
const DESCRIBED_PIECES = 3;

/** What the makeup of its axis adds to the figure of a split. */
export interface SplitMeaning {
  /** The ruler, where that is the better picture. */
  ruler?: Scene;
  /** A sentence on what the pieces hold. */
  holdings?: string;
  describeElement?: SplitSubject["describeElement"];
}

/** `alarm` is the note that says that this split contradicts the snippet's names, if one does. */
export function meaningOf(
  trace: Trace,
  site: SplitSite,
  subject: SplitSubject,
  alarm: FoundNote | undefined,
  width: number,
): SplitMeaning {
  const { input, outcome } = site;
  if (outcome instanceof Refusal || input.tensor.size === 0) return {};
  const { axis, cuts } = outcome;
  const own = makeupCutBy(trace, site);
  const makeup = own && alarm ? inHeadSizes(own) : own;
  if (!makeup || !hasStructure(makeup)) return {};

  const describeElement = (index: number[]): string =>
    [describePosition(makeup, index[axis] ?? 0).join(", "), describeSource(input, index)]
      .filter(Boolean)
      .join(" · ");
  const holdings = Array.from({ length: Math.min(cuts.count, DESCRIBED_PIECES) }, (_, index) => {
    const { start, stop, step = 1 } = cuts.at(index);
    const held = step === 1 && describeStretch(makeup, start, stop);
    return held ? [`\`${pieceName(site, index)}\` holds ${held}`] : [];
  }).flat();
  const fitsRuler = cuts.tiles && cuts.count <= MOST_RULER_PIECES && !site.assumed;
  if (!fitsRuler || (!alarm && makeup.length < RULER_FROM_LENGTH))
    return { describeElement, holdings: holdings[0] && `${holdings.join("; ")}.` };

  const parts = [...partsIn(makeup).keys()];
  const promised = Array.from({ length: cuts.count }, (_, index) =>
    partNamedBy(pieceName(site, index), parts),
  );
  const ruler = {
    makeup,
    unit: unitsOf(makeup, input.tensor.shape.length).at(-1),
    headWidth: headWidthOf(makeup),
    isWrong: alarm !== undefined,
    promised: alarm && promised.every((part) => part !== undefined) ? promised : undefined,
    fix: changedLine(trace.source, alarm?.findFix?.()?.source),
  };
  return { ruler: layoutRuler({ ...subject, describeElement }, ruler, cuts, width) };
}

/** Reads a product such as `3 * heads * d` as so many heads of `d`, which holds in any order of its terms. */
function inHeadSizes(makeup: Makeup): Makeup {
  const size = headSizeIn(makeup);
  if (!size) return makeup;
  return productOf([plainMakeup(makeup.length / size.length, "heads"), plainMakeup(size.length, size.name)]);
}

function changedLine(source: string, mended: string | undefined): string | undefined {
  const lines = new Set(source.split(/\r?\n/));
  return mended
    ?.split(/\r?\n/)
    .find((line) => !lines.has(line))
    ?.trim();
}

/** "it came from wk[5, 0]": the element's place in the last named tensor before the join, or else before this one. */
function describeSource(last: TensorNode, lastIndex: number[]): string | undefined {
  let [node, index] = [last, lastIndex];
  let source: string | undefined;
  let isPastJoin = false;
  for (;;) {
    const earlier = node.inputs.find(({ map }) => map.moves && map.back(index));
    if (!earlier || node.followsWrite) return source;
    isPastJoin ||= node.inputs.length > 1;
    [node, index] = [earlier.node, earlier.map.back(index) ?? []];
    if (!node.name || (source && !isPastJoin)) continue;
    source = `it came from ${shorten(node.name)}[${index.join(", ")}]`;
    if (isPastJoin) return source;
  }
}
