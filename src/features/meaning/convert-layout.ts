import {
  hasParts,
  type Makeup,
  partsMakeup,
  plainMakeup,
  productOf,
  wholePart,
} from "../../core/axes/makeup";
import { sameShape } from "../../core/tensor/shape";
import { formatCount, plural } from "../../core/words";
import { Declined, lineBreakOf } from "../../edit/text";
import { layoutTiers } from "../../figure/ruler/layout-tiers";
import { interpret } from "../../snippet/interpret";
import type { InterpretOptions } from "../../snippet/trace";
import type { AxisInView } from "./axis-in-view";
import { headWidthOf } from "./axis-makeup";
import { canHaveRounds, partLayoutOf, relayoutCode } from "./part-layout";
import { TensorCode } from "./tensor-code";
import type { Conversion, WantedLayout } from "./types";

const ROUND_NOUNS = { blocks: "block", "per-head": "head", "per-group": "group", "per-rank": "rank" };

interface Recipe {
  expression: string;
  before: Makeup;
  after: Makeup;
  /** What the rulers span, if not the whole axis. */
  scope?: string;
}

/** The line that puts a fused weight in another layout, the snippet with that line, and both layouts as rulers. */
export function convertLayout(
  found: AxisInView | undefined,
  wanted: WantedLayout,
  options: InterpretOptions,
  width: number,
): Conversion {
  try {
    const code = found && TensorCode.for(found.trace, ...found.trace.nodes.toReversed());
    const variable = found?.node.name;
    if (!found || !code || !variable) throw new Declined("Put the weight in a variable first, in Python.");
    if (!Number.isSafeInteger(wanted.count) || wanted.count < 1)
      throw new Declined("The count must be a whole number from 1.");
    const { expression, before, after, scope = "" } = recipeFor(found, code, variable, wanted);
    const line = `converted = ${expression}`;
    const source = found.trace.source.trimEnd() + lineBreakOf(found.trace.source) + line;
    const result = interpret(source, options).assignments.at(-1);
    if (result?.name !== "converted" || !sameShape(result.node.tensor.shape, found.node.tensor.shape))
      throw new Declined(
        `\`${variable}\` is not this tensor at the end of the snippet, so the line cannot go there.`,
      );
    const rulers = [
      { title: `Before${scope}`, makeup: before },
      { title: `After${scope}`, makeup: after },
    ];
    return { code: line, source, scene: layoutTiers(rulers, width) };
  } catch (error) {
    if (error instanceof Declined) return { refused: error.message };
    throw error;
  }
}

function recipeFor(found: AxisInView, code: TensorCode, text: string, { name, count }: WantedLayout): Recipe {
  if (name === "rotary-halves" || name === "rotary-pairs")
    return rotaryRecipe(found, code, text, count, name === "rotary-halves");
  return partsRecipe(found, code, text, name === "blocks" ? 1 : count, ROUND_NOUNS[name]);
}

function partsRecipe(
  { node, axis, makeup }: AxisInView,
  code: TensorCode,
  text: string,
  rounds: number,
  noun: string,
): Recipe {
  const layout = partLayoutOf(makeup);
  if (!layout)
    throw new Declined("Say first which parts the axis is made of, as in `q=4096 + k=1024 + v=1024`.");
  if (rounds === layout.rounds) throw new Declined(`\`${text}\` has that layout already.`);
  const head = headWidthOf(makeup) ?? 1;
  const totals = layout.parts.map(({ name, width }) => ({ name, width: width * layout.rounds }));
  const misfit = totals.find(({ width }) => width % (rounds * head) !== 0);
  if (misfit || !canHaveRounds(layout, rounds)) {
    const amount =
      head > 1 ? plural((misfit?.width ?? 0) / head, "head") : plural(misfit?.width ?? 0, "position");
    throw new Declined(
      `\`${misfit?.name}\` has ${amount}, which ${plural(rounds, noun)} cannot share evenly.`,
    );
  }
  const round = partsMakeup(totals.map(({ name, width }) => wholePart(name, plainMakeup(width / rounds))));
  return {
    expression: relayoutCode(code, { node, axis, layout, text, lengths: node.tensor.shape }, rounds),
    before: makeup,
    after: rounds === 1 ? round : productOf([plainMakeup(rounds, `${noun}s`), round]),
  };
}

/** Rotary embedding turns pairs of features. Some models keep each pair side by side, and others half a head apart. */
function rotaryRecipe(
  { node, axis, makeup }: AxisInView,
  code: TensorCode,
  text: string,
  heads: number,
  toHalves: boolean,
): Recipe {
  if (hasParts(makeup))
    throw new Declined("Only queries and keys are rotated, so split the fused weight first.");
  const pairs = makeup.length / heads / 2;
  if (!Number.isInteger(pairs))
    throw new Declined(
      `A length of ${formatCount(makeup.length)} is not ${plural(heads, "head")} of an even width.`,
    );
  const { shape } = node.tensor;
  const divided = shape.toSpliced(axis, 1, heads, ...(toHalves ? [pairs, 2] : [2, pairs]));
  const order = [...divided.keys()].toSpliced(axis + 1, 2, axis + 2, axis + 1);
  const sides = partsMakeup(["x", "y"].map((name) => wholePart(name, plainMakeup(1))));
  const inPairs = productOf([plainMakeup(pairs, "pair"), sides]);
  const inHalves = productOf([sides, plainMakeup(pairs, "pair")]);
  return {
    expression: code.reshape(code.permute(code.reshape(text, divided), order), shape),
    before: toHalves ? inPairs : inHalves,
    after: toHalves ? inHalves : inPairs,
    scope: ", in each head",
  };
}
