import type { Span } from "../../core/span";
import { contains } from "../../core/span";
import { elementCount, ravel, sameShape, unravel } from "../../core/tensor/shape";
import { applyEdits, type TextEdit, textAt } from "../../edit/text";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import { asReceiver } from "../as-receiver";
import type { FixProposal } from "../fixes/propose";
import { isFollowedAsFar } from "../fixes/try-fix";
import { hasAssumedValues } from "./assumed-values";
import { type IntendedOrder, intendedOrder, type Share } from "./intended-order";
import { mendedFigureId } from "./mended-figure";
import { type Scramble, scramblesIn } from "./scrambles";
import { TensorCode } from "./tensor-code";

/** How a fix is written. Names may be out of scope where they are put, and a later `.view` needs a contiguous tensor. */
interface FixStyle {
  usesNames: boolean;
  suffix: string;
}

const STYLES: FixStyle[] = [true, false].flatMap((usesNames) =>
  ["", ".contiguous()"].map((suffix) => ({ usesNames, suffix })),
);

/** The elements that are followed through a fix, as fractions of the way through the tensor. */
const PROBES = [0.13, 0.37, 0.61, 0.89];

/** Mends every scrambled reshape at once, since `q`, `k` and `v` are usually wrong together. */
export function proposeUnscrambling(trace: Trace, first: Scramble): FixProposal[] {
  const order = intendedOrder(first);
  if (!order) return [];
  const all = scramblesIn(trace);
  const sources = [all, [first]].flatMap((scrambles) =>
    STYLES.map((style) =>
      applyEdits(
        trace.source,
        scrambles.flatMap((each) => editFor(trace, each, style) ?? []),
      ),
    ),
  );
  const holds = (mended: Trace): boolean =>
    isFollowedAsFar(trace, mended) &&
    scramblesIn(mended).length < all.length &&
    (first !== all[0] || givesPromisedElements(trace, first, order, mended));
  const label = first.isPattern
    ? "Put the pattern's names in the tensor's order"
    : "Add the missing transpose";
  const figureAfter = (mended: Trace): string | undefined => {
    const result = mendedReshape(trace, first, mended);
    return result && mendedFigureId(mended, result);
  };
  return [{ label, sources, holds, figureAfter, assumes: hasAssumedValues(trace) }];
}

function editFor(trace: Trace, scramble: Scramble, style: FixStyle): TextEdit | undefined {
  const order = intendedOrder(scramble);
  const { span, receiverSpan } = scramble.node;
  if (!order || !span || !receiverSpan) return undefined;
  const text = scramble.isPattern
    ? reorderedPattern(textAt(trace.source, span), order)
    : reshapeAndPermute(trace, scramble, order, receiverSpan, style);
  return text === undefined ? undefined : { span, text };
}

function reorderedPattern(call: string, { given }: IntendedOrder): string {
  const names = [...new Set(given.map(({ term }) => term.text))];
  return call.replace(/["'][^"']*->/, (left) =>
    left.replace(/\(([^)]*)\)/g, (_, group: string) => {
      const words = group.trim().split(/\s+/);
      return `(${words.sort((one, other) => names.indexOf(one) - names.indexOf(other)).join(" ")})`;
    }),
  );
}

/** Shares of an axis that stay side by side move as one. An axis of length 1 has one empty block, and stays where it is. */
function blocksOn(axis: number, { given, promised }: IntendedOrder): Share[][] {
  const blocks: Share[][] = [[]];
  for (const share of given.filter(({ factor }) => factor.axis === axis)) {
    const before = blocks.at(-1)?.at(-1);
    if (before && promised.indexOf(share) !== promised.indexOf(before) + 1) blocks.push([]);
    blocks.at(-1)?.push(share);
  }
  return blocks;
}

function reshapeAndPermute(
  trace: Trace,
  { node, input }: Scramble,
  { given, promised }: IntendedOrder,
  receiverSpan: Span,
  { usesNames, suffix }: FixStyle,
): string | undefined {
  const code = TensorCode.for(trace, node);
  if (!code) return undefined;
  const blocks = input.tensor.shape.flatMap((_, axis) => blocksOn(axis, { given, promised }));
  const isDivided = blocks.length > input.tensor.shape.length;
  const moved = isDivided
    ? blocks.flatMap((block) => (block[0] ? block.map((share) => [share]) : [block]))
    : blocks;
  const targets = promised
    .map((share) => moved.findIndex(([first]) => first === share))
    .filter((at) => at >= 0);
  const order = moved.map((block, place) => (block[0] ? (targets.shift() ?? place) : place));
  const lengths = moved.map((block) => elementCount(block.map(({ length }) => length)));

  const named = moved.map(([share], place) => (usesNames && share && nameOf(share)) || (lengths[place] ?? 1));
  // An assumed length must not get into the code, so one with no name becomes a -1.
  const isAssumed = hasAssumedValues(trace);
  const spelled = named.map((length) => (isAssumed && typeof length === "number" ? -1 : length));
  if (isAssumed && !(usesNames && node.written)) return undefined;
  const receiver = asReceiver(textAt(trace.source, receiverSpan));
  const permuted = code.permute(isDivided ? code.reshape(receiver, spelled) : receiver, order);
  const permutedShape = order.map((place) => lengths[place] ?? 1);
  if (sameShape(permutedShape, node.tensor.shape)) return permuted + suffix;
  const shape = usesNames && node.written ? [textAt(trace.source, node.written.span)] : node.tensor.shape;
  return code.reshape(permuted, shape) + suffix;
}

function nameOf({ term, factor, length }: Share): string | undefined {
  if (length === term.length && term.text) return term.text;
  return length === factor.makeup.length ? factor.makeup.name : undefined;
}

/** The tensor that stands in a mended snippet where the scrambled one stood. */
function mendedReshape(trace: Trace, scramble: Scramble, mended: Trace): TensorNode | undefined {
  const written = STYLES.map((style) => editFor(trace, scramble, style)).findLast(
    (edit) => edit && mended.source.startsWith(edit.text, edit.span.from),
  );
  const from = written?.span.from;
  return mended.nodes.find(
    ({ span }) => written && span?.from === from && span?.to === written.span.from + written.text.length,
  );
}

/** Follows elements of the mended reshape back to its input, and compares with where the names promise them from. */
function givesPromisedElements(
  trace: Trace,
  scramble: Scramble,
  order: IntendedOrder,
  mended: Trace,
): boolean {
  const { node, input, isPattern } = scramble;
  const lengthsOf = (shares: Share[]): number[] => shares.map(({ length }) => length);
  const result = mendedReshape(trace, scramble, mended);
  const span = result?.span;
  if (!span || !result || !sameShape(result.tensor.shape, node.tensor.shape)) return false;
  // A pattern goes on to move the axes itself, and its names have just been checked against the input's.
  if (isPattern) return true;
  const receiverLength = node.receiverSpan ? node.receiverSpan.to - node.receiverSpan.from : 0;
  const isOfFix = ({ span: own }: TensorNode): boolean =>
    !!own && contains(span, own) && own.to - own.from > receiverLength;
  return PROBES.every((fraction) => {
    const element = Math.floor(fraction * node.tensor.size);
    const digits = unravel(element, lengthsOf(order.promised));
    const promised = ravel(
      order.given.map((share) => digits[order.promised.indexOf(share)] ?? 0),
      lengthsOf(order.given),
    );
    let index: number[] | undefined = unravel(element, node.tensor.shape);
    for (
      let step: TensorNode | undefined = result;
      index && step && isOfFix(step);
      step = step.inputs[0]?.node
    )
      index = step.inputs[0]?.map.back(index);
    return index !== undefined && ravel(index, input.tensor.shape) === promised;
  });
}
