import { type Cuts, widthOf } from "../core/partitions/cuts";
import { Refusal } from "../core/refusal";
import { formatCount, formatSeries, formatShape, plural } from "../core/words";
import { textAt } from "../edit/text";
import type { AssumedLayout } from "../operations/layout";
import type { SplitSite, WrittenSplit } from "../snippet/trace";
import type { Need } from "../snippet/unknowns/types";

const LONGEST_NAME = 40;

export function shorten(text: string): string {
  const line = text.replace(/\s+/g, " ").replaceAll("`", "'");
  return line.length > LONGEST_NAME ? `${line.slice(0, LONGEST_NAME - 1)}…` : line;
}

/** The input's variable or its expression, on one line. */
export function inputName(source: string, site: SplitSite): string {
  return shorten(textAt(source, site.inputSpan));
}

/** How many pieces the names on the left call for; a starred name takes any number more. */
export function namesWanted({ unpacking }: WrittenSplit): number | undefined {
  return unpacking && unpacking.names.length - (unpacking.star === undefined ? 0 : 1);
}

/** Whether the names on the left, if there are any, can take this many pieces. */
export function fitsNames(site: SplitSite, count: number): boolean {
  const wanted = namesWanted(site) ?? count;
  return site.unpacking?.star === undefined ? count === wanted : count >= wanted;
}

export function pieceName(site: SplitSite, index: number): string {
  const { unpacking } = site;
  const written =
    unpacking && index < (unpacking.star ?? unpacking.names.length) ? unpacking.names[index] : undefined;
  const name = site.pieceNames.get(index) ?? written;
  return name && name !== "_" ? shorten(name) : `[${index}]`;
}

/** The number of pieces that the call was asked for, where its argument is a count. */
export function countAsked({ request, outcome }: SplitSite): number | undefined {
  return request?.argument.mode === "count" && !(outcome instanceof Refusal)
    ? Math.trunc(request.argument.value)
    : undefined;
}

/** What was assumed about a layout, and why, in a sentence. */
export function describeAssumedLayout(source: string, { node }: AssumedLayout): string {
  const name = shorten(node.name ?? (node.span ? textAt(source, node.span) : node.operation));
  const why =
    node.fill === "given"
      ? `Only the shape of \`${name}\` is given`
      : `The strides that \`${node.operation}\` gives \`${name}\` are not known`;
  const order = node.tensor.contiguous
    ? "to be contiguous"
    : `to have strides ${formatShape(node.tensor.strides)}`;
  return `${why}, so it is assumed ${order}.`;
}

/** For output that has no form to answer in. `subject` is such as "The figure depends". */
export function askForGivens(subject: string, needs: Pick<Need, "text">[]): string {
  const unknown = formatSeries(needs.map(({ text }) => `\`${text}\``));
  return `${subject} on ${unknown}. Add a \`# given\` line for each.`;
}

const LISTED_WIDTHS = 6;
const LISTED_RUNS = 3;

/** The widths in words: "each 768 wide", "3, 3 and 1 wide", or "7 of width 6,283 and 1 of width 6,276". */
export function describeWidths(cuts: Cuts): string {
  const { tally, count } = cuts;
  if (tally.length === 1) return `${count > 1 ? "each " : ""}${formatCount(tally[0]?.width ?? 0)} wide`;
  if (count <= LISTED_WIDTHS) {
    return `${formatSeries(Array.from({ length: count }, (_, index) => String(widthOf(cuts.at(index)))))} wide`;
  }
  if (tally.length <= LISTED_RUNS) {
    return formatSeries(tally.map((run) => `${formatCount(run.count)} of width ${formatCount(run.width)}`));
  }
  return `in ${plural(tally.length, "width")}`;
}

/** "3 pieces, each 768 wide", or "3 pieces: 3, 3 and 1 wide", where a comma would make the count look like a width. */
export function describeCuts(cuts: Cuts): string {
  const widths = describeWidths(cuts);
  return `${plural(cuts.count, "piece")}${cuts.count > 1 && /^\d/.test(widths) ? ":" : ","} ${widths}`;
}

/** What pieces with this total width do on an axis: "stop 3 short of the end of". */
export function describeMiss(total: number, length: number): string {
  const miss = formatCount(Math.abs(total - length));
  return `${total > length ? `run ${miss} past` : `stop ${miss} short of`} the end of`;
}
