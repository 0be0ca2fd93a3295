import { sum } from "../../core/lists";
import { type Cuts, formatSlice } from "../../core/partitions/cuts";
import type { Pieces } from "../../core/tensor/pieces";
import { formatCount, formatList, formatSeries, plural } from "../../core/words";
import { axisOf, isCallSite, lengthOf } from "../../edit/site";
import { formOf } from "../../frameworks/split-calls/run-call";
import type { SplitSite, Trace } from "../../snippet/trace";
import { pieceName } from "../naming";
import { areShiftedOnPurpose } from "../notes/shifted-slices";

const NAMED_SLICES = 4;

/** What becomes of the last pieces when each is rounded up. */
function describeEnding({ count, tally }: Cuts, asked: number): string {
  if (count < asked) return `, so the axis runs out after ${formatCount(count)}`;
  return tally.length > 1 ? ", and the last takes what is left" : "";
}

/** How a split arrives at its pieces, in one sentence. */
export function explainCut(trace: Trace, site: SplitSite, { cuts, style }: Pieces): string {
  const length = lengthOf(site);
  const total = formatCount(length);
  const axisName = site.input.axes[axisOf(site) ?? 0]?.name;
  const along = `axis ${axisOf(site)}${axisName ? ` (\`${axisName}\`)` : ""}`;
  if (!isCallSite(site)) {
    const names = Array.from(
      { length: Math.min(cuts.count, NAMED_SLICES) },
      (_, index) => `\`${pieceName(site, index)}\``,
    );
    const untiled = areShiftedOnPurpose(trace, site)
      ? "each shifted against the other"
      : "by hand, so nothing checks how they fit";
    const fit = cuts.tiles ? "and together they cover it once" : untiled;
    return `${formatSeries(cuts.count > NAMED_SLICES ? [...names, "others"] : names)} slice ${along} of length ${total}, ${fit}.`;
  }
  const { call, request } = site;
  const { mode, value = 0 } = request.argument;
  const callee = `\`${call.path}\``;
  const form = formOf(call, mode);
  const list = Array.isArray(value) ? value : [];
  const number = Array.isArray(value) ? 0 : value;
  if (form?.except?.cuts({ ...request, length, number, list, firstAxis: 0 }))
    return `This is a special case of ${callee}. ${form.except.when}`;
  const rest = length % Math.trunc(number);
  const division = `${total} ÷ ${number} = ${formatCount(Math.floor(length / Math.trunc(number)))}`;
  switch (form?.rule.name) {
    case "fixed":
      if (number > length)
        return `${callee} reads ${number} as a size, which is more than the ${total} of ${along}.`;
      return `${callee} reads ${number} as a size, not a count: ${division}${rest ? `, and a last piece takes the ${formatCount(rest)} left over` : ""}.`;
    case "ceiling":
      return `${callee} makes each piece ⌈${total} ÷ ${number}⌉ = ${formatCount(cuts.at(0).stop)} wide${describeEnding(cuts, number)}.`;
    case "equal":
    case "balanced":
    case "spread": {
      const sharing =
        form.rule.name === "spread"
          ? "spread along the axis"
          : `given to the first ${rest === 1 ? "piece" : formatCount(rest)}`;
      return `${callee} reads ${number} as a count, not a size: ${division}${rest ? `, with the ${formatCount(rest)} left over ${sharing}` : ""}.`;
    }
    case "sizes or fractions":
      return `${callee} shuffles the ${total} rows, and reads ${formatList(list)} as ${sum(list) === length ? "sizes" : "fractions of them"}.`;
    case "sizes":
      return `${callee} reads ${formatList(list)} as sizes, which add up to the ${total} of ${along}${list.includes(-1) ? " once the -1 takes what is left" : ""}.`;
    case "each":
      return `${callee} makes one piece for each of the ${total} positions of ${along}${style.removesAxis ? ", and removes that axis" : ""}.`;
    case "window":
      return `${callee} takes ${formatSlice(cuts.at(0))} of ${along}, whose length is ${total}, and leaves the rest.`;
    default:
      return `${callee} reads ${formatList(list)} as places to cut, not sizes: ${plural(list.length, "cut")} on ${along}, so ${plural(cuts.count, "piece")}.`;
  }
}
