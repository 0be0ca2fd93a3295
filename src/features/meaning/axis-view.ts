import { itemFactors, itemNoun } from "../../core/axes/describe";
import { partLabel } from "../../core/axes/holdings";
import { factorName, factorsOf, hasParts, hasStructure, type Makeup } from "../../core/axes/makeup";
import { widthOf } from "../../core/partitions/cuts";
import { formatCount } from "../../core/words";
import { listBounds } from "../../edit/find-argument";
import { cutsOf } from "../../edit/site";
import { makeupOf } from "../../operations/makeups";
import type { SplitSite } from "../../snippet/trace";
import { pieceName } from "../naming";
import type { AxisInView } from "./axis-in-view";
import { headSizeIn, headWidthOf } from "./axis-makeup";
import { bareName } from "./name-words";
import { partLayoutOf } from "./part-layout";
import type { AxisMakeupView } from "./types";

/** A given or opened tensor is offered the control from this length on, since only its owner knows its layout. */
const OFFERED_FROM_LENGTH = 64;
const MOST_CHIPS = 8;
const USUAL_PARTS = new Map([
  [2, ["k", "v"]],
  [3, ["q", "k", "v"]],
]);

export function axisView({ site, node, axis, makeup }: AxisInView): AxisMakeupView | undefined {
  const choices = site ? orderChoices(site, makeup) : [];
  const isOffered = node.fill === "given" && !site?.assumed && makeup.length >= OFFERED_FROM_LENGTH;
  // Without a split, every reshape would bring the control.
  const isWorthShowing =
    hasStructure(makeup) && (site !== undefined || hasParts(makeup) || node.fill === "given");
  if (!isWorthShowing && choices.length === 0 && !isOffered) return undefined;
  const written = makeupOf(node).axes.map(writeMakeup);
  const dtype = node.fill === "given" && node.tensor.dtype !== "float32" ? ` ${node.tensor.dtype}` : "";
  const isStatable = node.name && !node.axes.some(({ unknown }) => unknown);
  return {
    axis,
    length: makeup.length,
    chips: hasStructure(makeup) ? chipsOf(makeup).slice(0, MOST_CHIPS) : [],
    variable: isStatable ? node.name : undefined,
    given: {
      before: `(${[...written.slice(0, axis), ""].join(", ")}`,
      axis: writeMakeup(makeup),
      after: `${["", ...written.slice(axis + 1)].join(", ")})${dtype}`,
    },
    choices: isStatable ? choices : [],
    counts: countsOf(makeup),
    hasParts: hasParts(makeup),
  };
}

function withName(name: string | undefined, text: string | number): string {
  return name ? `${bareName(name).replace(/\W+/g, "_")}=${text}` : String(text);
}

/** As a `# given` line spells it. */
function writeMakeup(makeup: Makeup): string {
  const bracketed = (inner: Makeup): string =>
    inner.kind === "parts" || inner.kind === "factors" ? `(${writeMakeup(inner)})` : writeMakeup(inner);
  if (makeup.kind === "factors") return factorsOf(makeup).map(bracketed).join(" * ");
  if (makeup.kind !== "parts") return withName(makeup.name, makeup.length);
  const present = makeup.parts.filter((part) => part.makeup.length > 0);
  return present
    .map(({ name, makeup: inside }) =>
      withName(name, inside.kind === "factors" ? bracketed(inside) : inside.length),
    )
    .join(" + ");
}

function chipsOf(makeup: Makeup): string[] {
  if (makeup.kind === "parts") {
    return makeup.parts.map(
      ({ name, makeup: inside }, place) =>
        `${place ? "+ " : ""}${partLabel(name, place)} ${formatCount(inside.length)}`,
    );
  }
  return factorsOf(makeup).map((factor, place) => {
    const words =
      factor.kind === "parts"
        ? factor.parts.map(({ name }, at) => partLabel(name, at)).join(", ")
        : `${factorName(factor) ?? ""} ${formatCount(factor.length)}`.trim();
    return place ? `× ${words}` : words;
  });
}

function countsOf(makeup: Makeup): AxisMakeupView["counts"] {
  const layout = partLayoutOf(makeup);
  const width = headWidthOf(makeup);
  const heads = itemFactors(makeup).find(({ name }) => itemNoun(name) === "head")?.count;
  if (!width) return { heads };
  const perPart = layout?.parts.map((part) => (part.width * layout.rounds) / width) ?? [
    makeup.length / width,
  ];
  return { heads: Math.max(...perPart), groups: Math.min(...perPart) };
}

/** The layouts that a width such as `3 * heads * d` usually has, given the pieces that the code cuts it into. */
function orderChoices(site: SplitSite, makeup: Makeup): AxisMakeupView["choices"] {
  const size = headSizeIn(makeup);
  const cuts = cutsOf(site);
  const usual = USUAL_PARTS.get(cuts?.count ?? 0);
  if (!size || !cuts || !usual || !site.unpacking) return [];
  const heads = listBounds(cuts).map((bounds) => widthOf(bounds) / size.length);
  const groups = Math.min(...heads);
  if (!heads.every((count) => Number.isInteger(count / groups) && Number.isInteger(count))) return [];
  const names = usual.map((name, index) =>
    /^[\w.]+$/.test(pieceName(site, index)) ? pieceName(site, index) : name,
  );
  const head = withName(size.name, size.length);
  const round = names.map((name, index) => withName(name, (heads[index] ?? 0) / groups)).join(" + ");
  const isEven = heads.every((count) => count === groups);
  return [
    {
      label: "Blocks",
      axis: names.map((name, index) => withName(name, `(heads=${heads[index]} * ${head})`)).join(" + "),
    },
    {
      label: isEven ? "Per head" : "Per group",
      axis: `${isEven ? "heads" : "groups"}=${groups} * (${round}) * ${head}`,
    },
  ];
}
