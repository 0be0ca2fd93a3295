import { sum } from "../../../core/lists";
import { balanced } from "../../../core/rules/by-number";
import { formatCount, formatList, formatSeries, plural } from "../../../core/words";
import { LONGEST_LIST } from "../../../edit/find-argument";
import { argumentSpan, type CallSite, isCallSite, lengthOf } from "../../../edit/site";
import type { Trace } from "../../../snippet/trace";
import { type FixProposal, proposeCall, proposeCuts } from "../../fixes/propose";
import { pieceName } from "../../naming";
import type { Finding, NoteKind } from "../note-kind";

/** In a longer list, only the last size is suspected. */
const MOST_SUSPECTS = 8;

/** Sizes that do not add up. Any of them may be the wrong one, so each is tried, and later lines say which. */
export const wrongSize: NoteKind = {
  onFailure(trace, { site, stop, refusal }) {
    if (stop.site !== site || refusal.reason !== "sum-mismatch" || !isCallSite(site)) return [];
    const { mode, value: sizes } = site.request.argument;
    if (mode !== "sizes" || sizes.some((size) => size < 0)) return [];
    // A list this long could not be written into a snippet.
    if (sizes.length > LONGEST_LIST) return [];
    if (sizes.length > 1 && sizes.every((size) => size === sizes[0])) {
      return [equalPieces(trace, site, sizes), ...oneSizeWrong(trace, site, sizes)];
    }
    return [...allScaled(trace, site, sizes), ...oneSizeWrong(trace, site, sizes)];
  },
};

function guess(site: CallSite, message: string, fixes: () => FixProposal[]): Finding {
  return { code: "wrong-size", message, span: argumentSpan(site), fixes, isGuess: true };
}

export function proposeSizes(trace: Trace, site: CallSite, label: string, value: number[]): FixProposal[] {
  return proposeCall(trace, site, label, { call: site.call, argument: { mode: "sizes", value } });
}

/** `(6, 6)` means halves, of whatever length. */
function equalPieces(trace: Trace, site: CallSite, sizes: number[]): Finding {
  const length = lengthOf(site);
  const pieces = plural(sizes.length, length % sizes.length === 0 ? "equal piece" : "piece");
  return guess(
    site,
    `The sizes are all ${formatCount(sizes[0] ?? 0)}, as if written for a length of ${formatCount(sum(sizes))}. The length here is ${formatCount(length)}. Asking for ${plural(sizes.length, "piece")}, in place of listing their sizes, works at any length.`,
    () =>
      proposeCuts(trace, site, `Make ${pieces}`, balanced.cut(length, sizes.length, []), { mode: "count" }),
  );
}

/** Sizes for a whole weight that are used on one shard of it, or the reverse. */
function allScaled(trace: Trace, site: CallSite, sizes: number[]): Finding[] {
  const [length, total] = [lengthOf(site), sum(sizes)];
  const factor = Math.max(length, total) / Math.min(length, total);
  const scaled = sizes.map((size) => (size * length) / total);
  if (![factor, ...scaled].every(Number.isInteger)) return [];
  const message =
    total > length
      ? `The sizes add up to exactly ${factor} times the length. Divided by ${factor}, they fit.`
      : `The length is exactly ${factor} times what the sizes add up to. Multiplied by ${factor}, they fit.`;
  return [guess(site, message, () => proposeSizes(trace, site, `Use \`${formatList(scaled)}\``, scaled))];
}

/** Each size alone, and each group of equal sizes together, since those usually come from one name. */
function suspectsAmong(sizes: number[]): number[][] {
  const places = [...sizes.keys()].reverse();
  if (sizes.length > MOST_SUSPECTS) return [places.slice(0, 1)];
  const groups = [...new Set(sizes)].map((size) =>
    [...sizes.keys()].filter((place) => sizes[place] === size),
  );
  return [
    ...groups.filter(({ length }) => length > 1 && length < sizes.length),
    ...places.map((place) => [place]),
  ];
}

function oneSizeWrong(trace: Trace, site: CallSite, sizes: number[]): Finding[] {
  const length = lengthOf(site);
  return suspectsAmong(sizes).flatMap((places) => {
    const left = length - sum(sizes.filter((_, place) => !places.includes(place)));
    const width = left / places.length;
    if (width <= 0 || !Number.isInteger(width)) return [];
    const names = formatSeries(places.map((place) => `\`${pieceName(site, place)}\``));
    const mended = sizes.map((size, place) => (places.includes(place) ? width : size));
    return guess(
      site,
      `The other sizes leave ${formatCount(width)} for ${places.length > 1 ? "each of " : ""}${names}, not ${formatCount(sizes[places[0] ?? 0] ?? 0)}.`,
      () => proposeSizes(trace, site, `Use \`${formatList(mended)}\``, mended),
    );
  });
}
