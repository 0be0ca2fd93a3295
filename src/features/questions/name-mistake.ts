import { sum } from "../../core/lists";
import { isListMode, type Mode } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { formatCount, formatList, plural } from "../../core/words";
import { sameValue } from "../../edit/call-edits";
import { axisOf, type CallSite, isCallSite, lengthOf } from "../../edit/site";
import { frameworkOf, OFFERED_CALLS } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import { interpret } from "../../snippet/interpret";
import type { SplitSite } from "../../snippet/trace";
import { answerForSnippet, answerForSplit, LONGEST_ANSWER, saysTheSame } from "./right-answer";
import type { ReaderAnswer, SplitQuestion } from "./types";

/** A reply cites calls of these frameworks and of the snippet's own. A newcomer has met no others. */
const FAMILIAR_FRAMEWORKS = ["torch", "numpy", "tensorflow"];

const ARGUMENT_MEANINGS: Partial<Record<Mode, string>> = {
  count: "a count",
  size: "a size",
  sizes: "a list of sizes",
  positions: "a list of places to cut",
};

/** Whether the reader's answer would be right for this outcome. */
type Explains = (outcome: Pieces | Refusal) => boolean;

/** The reply that a lesson has ready for this answer. */
export function foreseenMistake(question: SplitQuestion, answer: ReaderAnswer): string | undefined {
  return question.mistakes?.find(({ source }) => {
    const misread = interpret(source, {});
    return saysTheSame(answer, answerForSnippet(misread, misread.sites.at(-1), question), question);
  })?.reply;
}

/** A sentence on what led to a wrong answer. The most specific cause that gives the answer is taken. */
export function nameMistake(
  site: SplitSite,
  question: SplitQuestion,
  answer: ReaderAnswer,
  truth: ReaderAnswer,
): string | undefined {
  const explains: Explains = (outcome) => saysTheSame(answer, answerForSplit(outcome, question), question);
  const foreseen = foreseenMistake(question, answer);
  if (foreseen) return foreseen;
  if (explains(site.outcome)) return "The split itself runs, but the code after it does not.";
  const ofOtherCall = isCallSite(site) ? otherCall(site, answer, explains) : undefined;
  if (ofOtherCall || !Array.isArray(answer) || !Array.isArray(truth)) return ofOtherCall;
  return (
    (isCallSite(site) ? otherAxis(site, explains) : undefined) ??
    otherPiece(site, question, answer) ??
    wrongNumbers(site, question, answer, truth)
  );
}

/** The call that gives this answer from the same argument. */
function otherCall(
  { call, request }: CallSite,
  answer: ReaderAnswer,
  explains: Explains,
): string | undefined {
  const { mode, value } = request.argument;
  if (value === undefined) return undefined;
  const frameworks = [...FAMILIAR_FRAMEWORKS, frameworkOf(call).id];
  const rivals = OFFERED_CALLS.filter(
    (other) => !other.fixedAxis && frameworks.includes(frameworkOf(other).id),
  )
    .flatMap((other) => other.forms.map((form) => ({ other, mode: form.mode })))
    .filter((rival) => rival.mode in ARGUMENT_MEANINGS && isListMode(rival.mode) === isListMode(mode))
    .filter((rival) => {
      const argument = { mode: rival.mode, value } as typeof request.argument;
      return explains(runCall(rival.other, { ...request, options: {}, argument }));
    });
  // Taking a count for a size is a commoner mistake than expecting another rule.
  const rival = rivals.find((each) => each.mode !== mode && answer !== "raises") ?? rivals[0];
  if (!rival) return undefined;
  const difference =
    rival.mode === mode
      ? `\`${call.path}\` follows another rule`
      : `here the ${Array.isArray(value) ? formatList(value) : value} is ${ARGUMENT_MEANINGS[mode]}`;
  return `That is what \`${rival.other.title}\` would ${Array.isArray(answer) ? "give" : "do"}: ${difference}.`;
}

function otherAxis(site: CallSite, explains: Explains): string | undefined {
  const { call, request } = site;
  const axis = request.input.shape.findIndex((_, other) =>
    explains(runCall(call, { ...request, axis: other })),
  );
  if (axis < 0) return undefined;
  const fromEnd = request.axis < 0 ? `, since ${request.axis} counts from the end` : "";
  return `That is what a cut on axis ${axis} would give: this one is on axis ${axisOf(site)}${fromEnd}.`;
}

function otherPiece(
  { outcome, pieceNames }: SplitSite,
  question: SplitQuestion,
  answer: number[],
): string | undefined {
  if (outcome instanceof Refusal || (question.ask !== "values" && question.ask !== "shape")) return undefined;
  for (let piece = 0; piece < Math.min(outcome.length, LONGEST_ANSWER); piece++) {
    if (!sameValue(answer, answerForSplit(outcome, { ...question, piece }))) continue;
    const name = pieceNames.get(piece);
    return `That is right for another piece, ${name ? `\`${name}\`` : `number ${piece} from 0`}.`;
  }
  return undefined;
}

/** What can be said against numbers that no call would give. */
function wrongNumbers(
  site: SplitSite,
  { ask }: SplitQuestion,
  answer: number[],
  truth: number[],
): string | undefined {
  if (ask === "shape") return wrongShape(site, answer, truth);
  if (ask === "widths" || ask === "pieces") return wrongWidths(site, answer, truth);
  const widths: SplitQuestion = { ask: "widths" };
  if (ask === "count" && saysTheSame(answer, answerForSplit(site.outcome, widths), widths))
    return "That is the width of each piece, and not how many there are.";
  return undefined;
}

function wrongShape(site: SplitSite, answer: number[], truth: number[]): string {
  const { shape } = site.input.tensor;
  const axis = axisOf(site);
  const removesAxis = truth.length < shape.length;
  if (sameValue(answer, shape)) return "That is the shape of the whole input, before the cut.";
  if (removesAxis && answer.length === shape.length) return "This call removes the axis that it cuts.";
  if (axis !== undefined && !removesAxis && truth[axis] === 1 && sameValue(answer, truth.toSpliced(axis, 1)))
    return "The cut axis stays, even where it is 1 long.";
  if (answer.length !== truth.length) return `A piece has ${plural(truth.length, "axis", "axes")}.`;
  if (removesAxis) return `Axis ${axis} goes, and the others keep their lengths and their order.`;
  return answer.every((length, place) => place === axis || length === truth[place])
    ? `You cut the right axis, but its ${formatCount(lengthOf(site))} positions are shared out differently.`
    : `Only axis ${axis} changes, and the others keep their lengths.`;
}

function wrongWidths(site: SplitSite, answer: number[], truth: number[]): string | undefined {
  const count = answerForSplit(site.outcome, { ask: "count" });
  if (sameValue(answer, count)) return "That is how many pieces there are, and not their width.";
  if (answer.length === 1) {
    return new Set(truth).size > 1
      ? "The pieces are not all of one width."
      : `The pieces share an axis of length ${formatCount(lengthOf(site))} equally.`;
  }
  if (!sameValue(count, [truth.length])) return undefined;
  const filled = (widths: number[]): number[] => widths.filter((width) => width > 0);
  if (sameValue(filled(answer), truth))
    return "The widths are right, but no empty piece is made: the call stops when the axis runs out.";
  if (sameValue(answer, filled(truth))) return "An empty piece is still a piece, with a width of 0.";
  if (sum(answer) !== sum(truth))
    return `Your widths add up to ${formatCount(sum(answer))}, on an axis of length ${formatCount(lengthOf(site))}.`;
  return sameValue(answer.toSorted(), truth.toSorted())
    ? "You have the widths, but in another order."
    : "Your widths fill the axis, but the rule cuts elsewhere.";
}
