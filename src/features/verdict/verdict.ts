import { sum } from "../../core/lists";
import { formatSlice } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { lineAt } from "../../core/span";
import type { Pieces } from "../../core/tensor/pieces";
import { formatCount, formatList, formatSeries, formatShape, plural } from "../../core/words";
import { axisOf, isCallSite, lengthOf } from "../../edit/site";
import { frameworkOf } from "../../frameworks/registry";
import { formOf } from "../../frameworks/split-calls/run-call";
import type { SplitSite, Stop, Trace } from "../../snippet/trace";
import { countAsked, describeCuts, inputName, namesWanted, pieceName } from "../naming";
import type { Finding } from "../notes/note-kind";
import { areShiftedOnPurpose } from "../notes/shifted-slices";
import { NO_SPLIT } from "../screen/status";
import type { Verdict } from "./types";

/** What a split does, in a headline with the user's numbers and a sentence that says why. */
export function verdictOf(trace: Trace, site: SplitSite): Verdict {
  const verdict = judgeSplit(trace, site);
  return site.assumed ? withAssumedValues(verdict) : verdict;
}

export function withAssumedValues(verdict: Verdict): Verdict {
  const headline = `With assumed values, ${verdict.headline.replace(/^[A-Z]/, (initial) => initial.toLowerCase())}`;
  return { ...verdict, tone: "question", headline };
}

/** The first note that leads takes the verdict's place. Only an error can take the place of an error. */
export function ledByNotes(verdict: Verdict, notes: Finding[]): Verdict {
  const note = notes.find(({ leads }) => leads && (leads.tone === "error" || verdict.tone !== "error"));
  return withAssumedPath(note?.leads ? { ...note.leads, detail: note.message } : verdict, notes);
}

/** The verdict is on every surface, so it is where an assumed path is said. */
function withAssumedPath(verdict: Verdict, notes: Finding[]): Verdict {
  const assumption = notes.find(({ code }) => code === "assumed-path");
  if (!assumption) return verdict;
  return {
    tone: verdict.tone === "ok" ? "question" : verdict.tone,
    headline: `${verdict.headline} This is on an assumed path.`,
    detail: `${verdict.detail} ${assumption.message}`,
  };
}

/** A split that works is no good news in a snippet that raises, wherever it does so. */
export function withFailure(verdict: Verdict, { source, stop }: Trace): Verdict {
  if (!stop?.refusal || stop.assumed || verdict.tone === "error") return verdict;
  const raises = `line ${lineAt(source, stop.span.from)} raises ${stop.refusal.raises ?? "an error"}`;
  const headline =
    verdict.tone === "question" ? `Whatever is assumed here, ${raises}.` : `This split works, but ${raises}.`;
  return { tone: "error", headline, detail: stop.message };
}

function judgeSplit(trace: Trace, site: SplitSite): Verdict {
  const { outcome } = site;
  const { source, stop } = trace;
  if (outcome instanceof Refusal) {
    const line = lineAt(source, site.span.from);
    return {
      tone: "error",
      headline: refusalHeadline(source, site, outcome),
      detail: `${outcome.message} ${whatIsRaised(site, outcome, line)}`,
    };
  }
  const why = explainCut(trace, site, outcome);
  if (stop?.refusal && !stop.assumed && stop.site === site) {
    const wanted = `${site.unpacking?.star === undefined ? "" : "at least "}${plural(namesWanted(site) ?? 0, "piece")}`;
    const raised = `Python raises ${stop.refusal.raises} on line ${lineAt(source, stop.span.from)}.`;
    return {
      tone: "error",
      headline: `You unpack ${wanted} and get ${formatCount(outcome.length)}.`,
      detail: `${why} ${raised}`,
    };
  }
  if (stop?.refusal && !stop.assumed && !stop.site && site === trace.sites.at(-1)) {
    const headline = `The split works, but line ${lineAt(source, stop.span.from)} raises ${stop.refusal.raises ?? "an error"}.`;
    return { tone: "error", headline, detail: stop.message };
  }
  const asked = countAsked(site) ?? 0;
  if (outcome.length < asked) {
    return {
      tone: "warning",
      headline: `You asked for ${plural(asked, "piece")} and get ${formatCount(outcome.length)}.`,
      detail: why,
    };
  }
  const { cuts } = outcome;
  const isShifted = areShiftedOnPurpose(trace, site);
  const isOdd =
    cuts.count === 0 ||
    cuts.tally.some(({ width }) => width === 0) ||
    (!cuts.tiles && !site.call?.single && !isShifted);
  return { tone: isOdd ? "warning" : "ok", headline: describePieces(site, outcome), detail: why };
}

const WHAT_TO_PASTE =
  "Paste code that splits, reshapes or shards a tensor, such as `torch.chunk(x, 3)`, or the last line of its error.";

/** Why there is no split to show. */
export function verdictWithoutSplit({ source, needs }: Trace, stop: Stop | undefined): Verdict {
  if (!stop) {
    const asked = formatSeries(needs.map(({ text }) => `\`${text}\``));
    return {
      tone: "question",
      headline: "The split depends on something that the snippet does not say.",
      detail: `Tell us ${asked}.`,
    };
  }
  const line = lineAt(source, stop.span.from);
  if (stop.refusal) {
    return {
      tone: "error",
      headline: `Line ${line} raises ${stop.refusal.raises ?? "an error"} before any split.`,
      detail: stop.message,
    };
  }
  const isWhole = stop.span.from === stop.span.to && stop.span.from === 0;
  const failure = `Line ${line} could not be ${stop.cause === "syntax" ? "read" : "followed"}.`;
  const headline = isWhole || stop.cause === "unreached" ? "There is no split to show yet." : failure;
  return { tone: "question", headline, detail: stop === NO_SPLIT ? WHAT_TO_PASTE : stop.message };
}

function whatIsRaised({ call }: SplitSite, { raises }: Refusal, line: number): string {
  const who = call ? frameworkOf(call).title : "Python";
  return raises ? `${who} raises ${raises} on line ${line}.` : `${who} stops on line ${line}.`;
}

function refusalHeadline(source: string, site: SplitSite, { reason }: Refusal): string {
  const name = `\`${inputName(source, site)}\``;
  const length = formatCount(lengthOf(site));
  const argument = site.request?.argument;
  if (reason === "bad-axis")
    return `${name} has shape ${formatShape(site.input.tensor.shape)}, and no such axis to cut.`;
  if (reason === "no-method") return `${name} has no such method.`;
  if (reason === "not-divisible" && argument?.mode === "count")
    return `${length} does not split into ${argument.value} equal pieces.`;
  if (reason === "sum-mismatch" && argument?.mode === "sizes") {
    return `The sizes add up to ${formatCount(sum(argument.value.filter((size) => size > 0)))}, not ${length}.`;
  }
  const value = argument?.value;
  const given = value === undefined ? "these arguments" : Array.isArray(value) ? formatList(value) : value;
  return `\`${site.call?.path}\` refuses ${given}${value === undefined ? "" : ` on a length of ${length}`}.`;
}

function describePieces(site: SplitSite, pieces: Pieces): string {
  const first = pieces.at(0);
  if (!first) return "You get no pieces at all.";
  const count = plural(pieces.length, "piece");
  if (!pieces.style.removesAxis) return `You get ${describeCuts(pieces.cuts)}.`;
  return `You get ${count} of shape ${formatShape(first.shape)}, without axis ${axisOf(site)}.`;
}

function explainCut(trace: Trace, site: SplitSite, { cuts, style }: Pieces): string {
  const length = lengthOf(site);
  const total = formatCount(length);
  const axisName = site.input.axes[axisOf(site) ?? 0]?.name;
  const along = `axis ${axisOf(site)}${axisName ? ` (\`${axisName}\`)` : ""}`;
  if (!isCallSite(site)) {
    const names = Array.from(
      { length: Math.min(cuts.count, 4) },
      (_, index) => `\`${pieceName(site, index)}\``,
    );
    const untiled = areShiftedOnPurpose(trace, site)
      ? "each shifted against the other"
      : "by hand, so nothing checks how they fit";
    const fit = cuts.tiles ? "and together they cover it once" : untiled;
    return `${formatSeries(cuts.count > 4 ? [...names, "others"] : names)} slice ${along} of length ${total}, ${fit}.`;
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
    case "ceiling": {
      const ending =
        cuts.count < number
          ? `, so the axis runs out after ${formatCount(cuts.count)}`
          : cuts.tally.length > 1
            ? ", and the last takes what is left"
            : "";
      return `${callee} makes each piece ⌈${total} ÷ ${number}⌉ = ${formatCount(cuts.at(0).stop)} wide${ending}.`;
    }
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
