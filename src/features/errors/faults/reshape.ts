import { formatCount, formatSeries, formatShape } from "../../../core/words";
import { integerIn } from "../../../snippet/clues/written-calls";
import { shorten } from "../../naming";
import type { Note } from "../../notes/types";
import { type Evidence, type Fault, likelyCauses, misfitOf, quoted, theAxis } from "./fault";
import { describeRemainder, extraToken, fewerKeyHeads, wholeRatio } from "./guesses";

const WILDCARD = -1;
const EXAMPLE = { elements: 22, target: [4, 6] };
/** The number of parts in a fused q, k and v. */
const FUSED_PARTS = 3;
/** A shorter axis is more likely channels or parts than tokens. */
const FEWEST_TOKENS = 5;

/** The product of the lengths that are written out: a -1 counts as 1. */
function product(lengths: number[]): number {
  return lengths.reduce((total, length) => total * Math.abs(length), 1);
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
  return likelyCauses(
    headsCause(target, held),
    wholeRatio("The shape calls", product(target), held),
    longer && extraToken(longer.length),
    choices.length > 0 &&
      `If just one length is wrong, it would fit with ${formatSeries([...new Set(choices)], "or")}.`,
  );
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
  isAlike: ({ refusal, site, receiver }, { elements }) =>
    !site &&
    refusal?.reason !== "view-fails" &&
    (!receiver || (elements ?? receiver.node.tensor.size) === receiver.node.tensor.size),
  explain(evidence) {
    const { length, elements, total, size } = evidence.clues;
    const isOneAxis = elements === undefined;
    const held = isOneAxis ? length : elements;
    const target = targetOf(evidence);
    const wanted = target ? product(target) : (size ?? total);
    if (held === undefined || wanted === undefined) {
      const detail = "A reshape keeps every element, so the lengths must multiply up to the same number.";
      return { headline: "The new shape does not fit the tensor.", code: "reshape-size", detail };
    }
    const owner = isOneAxis ? theAxis(evidence) : quoted(evidence, "input");
    const amount = `${formatCount(held)} ${isOneAxis ? "positions" : "elements"}`;
    const shape = target ? `the shape ${formatShape(target)}` : "the new shape";
    const headline = `${owner ? `The ${amount} of ${owner}` : amount} do not fit ${shape}.`;
    if (target ? target.includes(WILDCARD) : size) {
      const share = Math.floor(held / wanted);
      const [width, count] = target?.at(-1) === WILDCARD ? [share, wanted] : [wanted, share];
      return {
        headline,
        code: "not-divisible",
        detail: `No whole number can stand for the open length: ${describeRemainder(held, wanted)}`,
        misfit: misfitOf(evidence, [held], 0, width, count),
      };
    }
    const rows = target?.find((length) => length > 1) ?? 1;
    return {
      headline,
      code: "reshape-size",
      detail: `That shape holds ${formatCount(wanted)}, which is ${formatCount(Math.abs(wanted - held))} too ${wanted > held ? "many" : "few"}.`,
      notes: target
        ? causesOf(evidence, target, held)
        : likelyCauses(wholeRatio("The shape calls", wanted, held)),
      misfit: misfitOf(evidence, [held], 0, wanted / rows, rows),
    };
  },
};
