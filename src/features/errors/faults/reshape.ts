import { capitalised, formatCount, formatSeries, formatShape } from "../../../core/words";
import type { Clues, PartialShape } from "../../../frameworks/known-error";
import { integerIn } from "../../../snippet/clues/written-calls";
import { shorten } from "../../naming";
import type { Note } from "../../notes/types";
import {
  conflictsOtherwise,
  type ErrorFinding,
  type Evidence,
  type Fault,
  likelyCauses,
  type Misfit,
  misfitOf,
  quoted,
  theAxis,
} from "./fault";
import { describeRemainder, extraToken, fewerKeyHeads, wholeRatio } from "./guesses";

const WILDCARD = -1;
const EXAMPLE = { elements: 22, target: [4, 6] };
/** The number of parts in a fused q, k and v. */
const FUSED_PARTS = 3;
/** A shorter axis is more likely channels or parts than tokens. */
const FEWEST_TOKENS = 5;
const RGB = 3;

/** The product of the lengths that are written out: a -1 counts as 1. */
function product(lengths: number[]): number {
  return lengths.reduce((total, length) => total * Math.abs(length), 1);
}

/** "12 × 64 = 768", or a lone length. */
function spellProduct(lengths: number[]): string {
  const factors = lengths.length > 1 ? `${lengths.map(formatCount).join(" × ")} = ` : "";
  return factors + formatCount(product(lengths));
}

/** The new shape. NumPy leaves a leading -1 out of its message, and MLX prints what it made of one. */
function targetOf({ clues: { target }, failing, isStandIn }: Evidence): number[] | undefined {
  const written = isStandIn ? undefined : failing?.entries?.map(integerIn);
  if (!target || !written) return target;
  const whole =
    written[0] === WILDCARD && written.length === target.length + 1 ? [WILDCARD, ...target] : target;
  return whole.map((length, axis) => (written[axis] === WILDCARD ? WILDCARD : length));
}

/** Each entry that could be the only wrong one, with the length that it would then have. */
function singleRepairs(target: number[], held: number): { axis: number; length: number }[] {
  return target
    .map((length, axis) => ({ axis, length: (held * length) / product(target) }))
    .filter(({ axis, length }) => Number.isInteger(length) && length > 0 && target[axis] !== 1);
}

function headsCause(target: number[], held: number): string | undefined {
  const [parts, heads = 0, headWidth = 0] = target.slice(-3);
  if (parts === FUSED_PARTS && target.length >= 3)
    return fewerKeyHeads(held / product(target.slice(0, -3)), heads, headWidth);
  const fitting = singleRepairs(target, held).find(({ axis }) => axis === target.length - 2)?.length;
  const isFewer = target.length === 4 && fitting && fitting < heads && heads % fitting === 0;
  return isFewer
    ? `The tensor fits ${fitting} heads of ${headWidth}, not ${heads}. If these are keys or values, the model likely has fewer heads for them than for the queries.`
    : undefined;
}

/** Where only the number of elements is known, the longest start of the new shape that divides it may be right. */
function lastLengths(target: number[], held: number): string | undefined {
  const kept = target.findIndex((_, axis) => held % product(target.slice(0, axis + 1)) !== 0);
  if (kept < 1 || product(target.slice(0, kept)) === 1) return undefined;
  const left = formatCount(held / product(target.slice(0, kept)));
  return `If the shape is right up to the ${formatCount(target[kept - 1] ?? 0)}, the tensor has ${left} for the rest, where the shape asks for ${spellProduct(target.slice(kept))}.`;
}

function colourChannels(target: number[], held: number): string | undefined {
  const [height = 0, width] = target.filter((length) => length > 1);
  const isPlane = height === width && height * width === product(target);
  return isPlane && held === RGB * product(target)
    ? `The tensor holds exactly 3 times as much. If it is an image, it likely has 3 colour channels, and the shape has room for one.`
    : undefined;
}

function causesOf(evidence: Evidence, target: number[], held: number): Note[] {
  const repairs = singleRepairs(target, held);
  const entries = evidence.failing?.entries?.length === target.length ? evidence.failing.entries : [];
  const choices = repairs.map(({ axis, length }) => {
    const name =
      entries[axis] && integerIn(entries[axis]) === undefined
        ? `\`${shorten(entries[axis].text)}\``
        : undefined;
    return `${formatCount(length)} for ${name ?? `the ${formatCount(target[axis] ?? 0)}`}`;
  });
  const longer = repairs.find(
    ({ axis, length }) => length === (target[axis] ?? 0) + 1 && length >= FEWEST_TOKENS,
  );
  const channels = colourChannels(target, held);
  if (channels) return likelyCauses(channels);
  const isGridAndOne = target.length === 2 && target[0] === target[1] && held === product(target) + 1;
  return likelyCauses(
    isGridAndOne && held >= FEWEST_TOKENS && extraToken(held),
    headsCause(target, held),
    wholeRatio("The shape calls", product(target), held),
    longer && extraToken(longer.length),
    choices.length > 0
      ? `If just one length is wrong, it would fit with ${formatSeries([...new Set(choices)], "or")}.`
      : lastLengths(target, held),
  );
}

/** `view(-1, 400)` before a linear layer, where an item of the batch has another size. */
function flattenedItem(shape: PartialShape | undefined, [rows, width, third]: number[]): string | undefined {
  if (rows !== WILDCARD || !width || third !== undefined) return undefined;
  const item = shape?.slice(1) ?? [];
  const isKnown = item.length > 1 && item.every((length) => length !== null);
  if (shape && shape.length > 1 && !isKnown) return undefined;
  const own = isKnown ? ` Here each item has ${spellProduct(item)}.` : "";
  return `If this flattens each item of a batch for a linear layer, ${formatCount(width)} was likely worked out for another input size.${own}`;
}

/** The clues for one axis, where the new shape repeats all the others: 770 and (12, 64), in (4, 770) and (4, 12, 64). */
function oneAxisAtFault(shape: PartialShape, target: number[]): Clues | undefined {
  const axis = shape.findIndex((length, place) => length !== target[place]);
  const end = target.length - (shape.length - 1 - axis);
  const length = shape[axis];
  const keepsRest = end > axis && shape.slice(axis + 1).every((kept, place) => kept === target[end + place]);
  if (shape.length < 2 || !length || !keepsRest) return undefined;
  return { shape, length, axis: axis === shape.length - 1 ? -1 : axis, target: target.slice(axis, end) };
}

/** The picture of equal pieces on the axis that is reshaped, or on all the elements in a row. */
function pictureOf(evidence: Evidence, held: number, width: number, count: number): Misfit {
  const { shape, axis, elements } = evidence.clues;
  if (shape && axis !== undefined && elements === undefined)
    return misfitOf(evidence, shape, (axis + shape.length) % shape.length, width, count);
  const row = misfitOf(evidence, [held], 0, width, count);
  return elements !== undefined && shape && shape.length > 1
    ? { ...row, name: `${row.name}.flatten()` }
    : row;
}

function explainMisfit(evidence: Evidence, target: number[] | undefined): ErrorFinding {
  const { length, elements, total, size } = evidence.clues;
  const held = elements ?? length;
  const wanted = target ? product(target) : (size ?? total);
  if (held === undefined || wanted === undefined) {
    const detail = "A reshape keeps every element, so the lengths must multiply up to the same number.";
    return { headline: "The new shape does not fit the tensor.", code: "reshape-size", detail };
  }
  const owner = quoted(evidence, "input");
  const amount = `${formatCount(held)} elements`;
  const shape = target ? `the shape ${formatShape(target)}` : "the new shape";
  const ofAll = `${owner ? `The ${amount} of ${owner}` : amount} do not fit ${shape}.`;
  const axisHas = `${theAxis(evidence)} has length ${formatCount(held)}`;
  const isOneAxis = elements === undefined;
  // With a 0 in it, the shape holds nothing, whatever its -1 stands for.
  if (wanted > 0 && (target ? target.includes(WILDCARD) : size)) {
    const share = Math.floor(held / wanted);
    const [width, count] = target?.at(-1) === WILDCARD ? [share, wanted] : [wanted, share];
    return {
      headline: isOneAxis
        ? `${capitalised(axisHas)}, which is not a multiple of ${formatCount(wanted)}.`
        : ofAll,
      code: "not-divisible",
      detail: `${target ? "No whole number can take the place of the `-1`: " : ""}${describeRemainder(held, wanted)}`,
      notes: likelyCauses(target && !isOneAxis && flattenedItem(evidence.clues.shape, target)),
      misfit: pictureOf(evidence, held, width, count),
    };
  }
  const rows = target?.find((each) => each > 1) ?? 1;
  const gap = `${formatCount(Math.abs(wanted - held))} too ${wanted > held ? "many" : "few"}`;
  return {
    headline: isOneAxis
      ? `The new shape asks for ${spellProduct(target ?? [wanted])}, but ${axisHas}.`
      : ofAll,
    code: "reshape-size",
    detail: isOneAxis ? `That is ${gap}.` : `That shape holds ${formatCount(wanted)}, which is ${gap}.`,
    notes: target
      ? causesOf(evidence, target, held)
      : likelyCauses(wholeRatio("The shape calls", wanted, held)),
    misfit: pictureOf(evidence, held, wanted / rows, rows),
  };
}

/** A new shape that does not hold the tensor's elements, or an axis's. */
export const reshapeFault: Fault = {
  calls: ["reshape"],
  restate(evidence) {
    const { total, size } = evidence.clues;
    const target = targetOf(evidence) ?? (size ? [WILDCARD, size] : undefined);
    return { target: target ?? (total === undefined ? undefined : [total]) };
  },
  examples: ({ clues: { elements, length, shape } }) =>
    (elements ?? length ?? shape) === undefined ? [EXAMPLE] : [{}],
  isAlike(stop, clues) {
    const { refusal, site, receiver } = stop;
    const size = receiver?.node.tensor.size;
    const isOtherTensor = size !== undefined && (clues.elements ?? size) !== size;
    return !site && refusal?.reason !== "view-fails" && !isOtherTensor && !conflictsOtherwise(stop, clues);
  },
  explain(evidence) {
    const { shape, elements } = evidence.clues;
    const target = targetOf(evidence);
    const narrowed = shape && target && elements !== undefined && oneAxisAtFault(shape, target);
    if (!narrowed) return explainMisfit(evidence, target);
    const finding = explainMisfit({ ...evidence, clues: narrowed }, narrowed.target);
    const holds = `${target.includes(WILDCARD) ? "a multiple of " : ""}${formatCount(product(target))}`;
    const whole = `In all, the shape ${formatShape(target)} holds ${holds} elements, and the tensor has ${formatCount(elements)}.`;
    const heads = likelyCauses(!target.includes(WILDCARD) && headsCause(target, elements));
    return {
      ...finding,
      detail: `${finding.detail} ${whole}`,
      notes: heads.length > 0 ? heads : finding.notes,
    };
  },
};
