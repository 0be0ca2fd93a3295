import type { Mode } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import type { Pieces } from "../../core/tensor/pieces";
import { formatCount, formatShape } from "../../core/words";
import { writtenAxis } from "../../edit/print";
import { frameworkOf } from "../../frameworks/registry";
import type { Framework } from "../../frameworks/types";
import { type CallResult, type RequestedCall, sameShapes } from "../compare/requested-call";
import { listWidths, showCall } from "../compare/show-call";
import type { PortCandidate } from "./candidates";
import { firstFailure, type LengthMismatch } from "./other-lengths";

const READINGS: Partial<Record<Mode, string>> = {
  count: "The number is a count here",
  size: "The number is a size here",
  sizes: "The list holds sizes here",
  positions: "The list holds cut positions here",
};

function describeResult(result: CallResult): string {
  return result instanceof Refusal ? "is refused" : `gives ${listWidths(result.cuts)}`;
}

/** How a port that follows the original's argument departs from it at other lengths. */
export function lengthCaveat(mismatches: LengthMismatch[], computed: boolean): string | undefined {
  const failure = firstFailure(mismatches);
  if (failure) {
    const { length, number, result, ported } = failure;
    const where = length
      ? `It does not hold for every length: at ${formatCount(length)}${number === undefined ? "" : `, given ${number},`}`
      : "An empty axis is an exception:";
    return `${where} it ${describeResult(ported)}, while the original ${describeResult(result)}.`;
  }
  // An argument that is worked out may well follow the length, and then the original refuses nothing.
  const [laxer] = computed ? [] : mismatches;
  return laxer && `It accepts lengths that the original refuses, such as ${formatCount(laxer.length)}.`;
}

function shapeCaveat(pieces: Pieces, ported: Pieces): string | false {
  if (sameShapes(pieces, ported)) return false;
  if (pieces.style.removesAxis === ported.style.removesAxis) {
    return `An empty piece ${ported.style.emptyIsShapeless ? "loses" : "keeps"} its axes here.`;
  }
  const [before, after] = [pieces, ported].map((made) => formatShape(made.at(0)?.shape ?? []));
  return `The axis is ${ported.style.removesAxis ? "removed" : "kept"}: each piece is ${after}, not ${before}.`;
}

function memoryCaveat(before: boolean | undefined, after: boolean | undefined): string | false {
  if (before === after) return false;
  if (after) return "The pieces are views, so a write reaches the input.";
  if (after === false) return "The pieces are copies.";
  return before === true && "The pieces may not be views.";
}

/** What changes in a port, beside the lengths for which it holds. */
export function changesOf(
  port: PortCandidate,
  ported: Pieces,
  original: RequestedCall | undefined,
  pieces: Pieces,
): string[] {
  const { call, request } = port;
  const { mode } = request.argument;
  const firstAxis = frameworkOf(call).firstAxis ?? 0;
  const renumbered = firstAxis !== ((original && frameworkOf(original.call).firstAxis) ?? 0);
  return [
    shapeCaveat(pieces, ported),
    original && mode !== original.request.argument.mode && READINGS[mode] && `${READINGS[mode]}.`,
    renumbered && `Axes are numbered from ${firstAxis}, so this one is ${writtenAxis(call, request)}.`,
    memoryCaveat(pieces.style.view, ported.style.view),
  ].filter((caveat): caveat is string => Boolean(caveat));
}

export function notationCaveat(
  best: RequestedCall,
  { tensorsFrom, nativeLanguage }: Framework,
): string | false {
  const native = nativeLanguage ? `: in ${nativeLanguage} it is \`${showCall(best, "x").code}\`` : "";
  return tensorsFrom !== undefined && `\`${best.call.path}\` is splitscope's notation${native}.`;
}

/** For code that is copied, and so is read where no caveat stands beside it. */
export function notationComment({ title }: Framework): string {
  return `# splitscope's notation for ${title}, which has no such Python function`;
}
