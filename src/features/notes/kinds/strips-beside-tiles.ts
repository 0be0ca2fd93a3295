import { applyEdits, textAt } from "../../../edit/text";
import type { TensorNode } from "../../../operations/tensor-node";
import type { Trace } from "../../../snippet/trace";
import { asReceiver } from "../../as-receiver";
import type { FixProposal } from "../../fixes/propose";
import { hasAssumedValues } from "../../meaning/assumed-values";
import { reshapedFrom } from "../../meaning/earlier-tensors";
import { scramblesIn } from "../../meaning/scrambles";
import { TensorCode } from "../../meaning/tensor-code";
import { shorten } from "../../naming";
import { chooseSteps } from "../../steps/choose-steps";
import { compareTensors } from "../../steps/compare-tensors";
import { findCutting } from "../../steps/cutting";
import { SQUARES_NEED_TRANSPOSE } from "../../steps/describe-cutting";
import { stepsBetween } from "../../steps/lineage";
import { tensorName } from "../../steps/list-steps";
import { findRegularMove } from "../../steps/regular-move";
import type { NoteKind } from "../note-kind";

/** The two tensors that a snippet ends with, if neither is made from the other. */
function recipesIn(trace: Trace): [TensorNode, TensorNode] | undefined {
  const pair = chooseSteps(trace, {});
  const [rival] = pair?.from ?? [];
  return pair && rival && pair.steps.length === 0 ? [rival, pair.to] : undefined;
}

function areEqual(recipes: [TensorNode, TensorNode] | undefined): boolean {
  const comparison = recipes && compareTensors(...recipes);
  return comparison !== undefined && !comparison.difference;
}

/** The tensor that one recipe only reshapes, if the other cuts that into tiles. */
function imageOf(plain: TensorNode, tiles: TensorNode): TensorNode | undefined {
  const image = reshapedFrom(plain);
  if (!image) return undefined;
  const cutting = findCutting({ from: [image], to: tiles, steps: stepsBetween([image], tiles) });
  const side = cutting?.cut[0]?.size;
  const areSquares = cutting?.kind === "tiles" && cutting.cut.every(({ size }) => size === side);
  return areSquares && !areEqual([plain, tiles]) ? image : undefined;
}

/** Rewrites the plain reshape as the reshape, permute and reshape that give the tiles. */
function proposePermute(
  trace: Trace,
  image: TensorNode,
  plain: TensorNode,
  tiles: TensorNode,
): FixProposal[] {
  const { span, receiverSpan } = plain;
  const code = TensorCode.for(trace, plain);
  const strides = findRegularMove(image, tiles)?.strides;
  if (!span || !receiverSpan || !code || !strides) return [];
  const inImage = strides.toSorted(
    (one, other) => one.sourceAxis - other.sourceAxis || other.step - one.step,
  );
  const inTiles = strides.toReversed().toSorted((one, other) => one.axis - other.axis);
  const lengths = inImage.map(({ count }) => count);
  const order = inTiles.map((stride) => inImage.indexOf(stride));
  const divided = code.reshape(asReceiver(textAt(trace.source, receiverSpan)), lengths);
  const text = code.reshape(code.permute(divided, order), plain.tensor.shape);
  return [
    {
      label: "Add the missing transpose",
      sources: [applyEdits(trace.source, [{ span, text }])],
      holds: (mended) => areEqual(recipesIn(mended)),
    },
  ];
}

/** A reshape with no names to go by, whose neighbour of the same shape shows that squares were meant. */
export const stripsBesideTiles: NoteKind = {
  onSnippet(trace) {
    if (trace.stop || trace.sites.length > 0 || hasAssumedValues(trace)) return [];
    const [one, other] = (scramblesIn(trace).length === 0 && recipesIn(trace)) || [];
    if (!one || !other) return [];
    const [plain, tiles] = imageOf(one, other) ? [one, other] : [other, one];
    const image = imageOf(plain, tiles);
    if (!image) return [];
    const nameOf = (node: TensorNode): string => `\`${shorten(tensorName(trace, node))}\``;
    return [
      {
        code: "scrambled",
        message: `${nameOf(tiles)} holds squares of ${nameOf(image)}, and ${nameOf(plain)} only has their shape. ${SQUARES_NEED_TRANSPOSE}`,
        span: plain.written?.span ?? plain.span,
        fixes: () => proposePermute(trace, image, plain, tiles),
      },
    ];
  },
};
