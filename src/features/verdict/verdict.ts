import { sum } from "../../core/lists";
import { Refusal } from "../../core/refusal";
import { lineAt } from "../../core/span";
import type { Pieces } from "../../core/tensor/pieces";
import { formatCount, formatList, formatSeries, formatShape, plural } from "../../core/words";
import { axisOf, lengthOf } from "../../edit/site";
import { frameworkOf } from "../../frameworks/registry";
import type { SplitSite, Stop, Trace } from "../../snippet/trace";
import { countAsked, describeCuts, describeMiss, inputName, namesWanted } from "../naming";
import type { Finding } from "../notes/note-kind";
import { areShiftedOnPurpose } from "../notes/shifted-slices";
import { NO_SPLIT } from "../screen/status";
import { explainCut } from "./explain-cut";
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
  return withAssumption(note?.leads ? { ...note.leads, detail: note.brief ?? note.message } : verdict, notes);
}

const ASSUMPTIONS: Record<string, string | undefined> = {
  "assumed-path": "This is on an assumed path.",
  "assumed-code": "Part of this code is assumed.",
};

/** The verdict is on every surface, so it is where an assumption is said. */
function withAssumption(verdict: Verdict, notes: Finding[]): Verdict {
  const assumption = notes.find(({ code }) => ASSUMPTIONS[code]);
  if (!assumption) return verdict;
  return {
    tone: verdict.tone === "ok" ? "question" : verdict.tone,
    headline: `${verdict.headline} ${ASSUMPTIONS[assumption.code]}`,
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
    const { headline, detail } = describeRefusal(source, site, outcome);
    return { tone: "error", headline, detail: `${detail} ${whatIsRaised(site, outcome, line)}`.trimStart() };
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

const WHAT_IS_READ =
  "splitscope reads code that splits, reshapes or shards a tensor, such as `torch.chunk(x, 3)`, or the last line of its error.";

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
      headline: `Line ${line} raises ${stop.refusal.raises ?? "an error"}.`,
      detail: stop.message,
    };
  }
  const isWhole = stop.span.from === stop.span.to && stop.span.from === 0;
  const failure = `Line ${line} could not be ${stop.cause === "syntax" ? "read" : "followed"}.`;
  const headline = isWhole || stop.cause === "unreached" ? "There is no split to show yet." : failure;
  return { tone: "question", headline, detail: stop === NO_SPLIT ? WHAT_IS_READ : stop.message };
}

function whatIsRaised({ call }: SplitSite, { raises, reason }: Refusal, line: number): string {
  // A missing method is read as the call of a framework that has it, and that one raises nothing here.
  const who = call && reason !== "no-method" ? frameworkOf(call).title : "Python";
  return raises ? `${who} raises ${raises} on line ${line}.` : `${who} stops on line ${line}.`;
}

function describeRefusal(
  source: string,
  site: SplitSite,
  { reason, message }: Refusal,
): Omit<Verdict, "tone"> {
  const length = formatCount(lengthOf(site));
  const argument = site.request?.argument;
  if (reason === "no-method") return { headline: message, detail: "" };
  if (reason === "bad-axis")
    return { headline: `\`${inputName(source, site)}\` has no such axis to cut.`, detail: message };
  if (reason === "not-divisible" && argument?.mode === "count")
    return { headline: `${length} does not split into ${argument.value} equal pieces.`, detail: message };
  if (reason === "sum-mismatch" && argument?.mode === "sizes") {
    const total = sum(argument.value.filter((size) => size > 0));
    return {
      headline: `The sizes add up to ${formatCount(total)}, not ${length}.`,
      detail: `Pieces of ${formatList(argument.value)} ${describeMiss(total, lengthOf(site))} axis ${axisOf(site)}.`,
    };
  }
  const value = argument?.value;
  const written = Array.isArray(value) ? formatList(value) : value;
  const given = written === undefined ? "these arguments" : `${written} on a length of ${length}`;
  return { headline: `\`${site.call?.path}\` refuses ${given}.`, detail: message };
}

function describePieces(site: SplitSite, pieces: Pieces): string {
  const first = pieces.at(0);
  if (!first) return "You get no pieces at all.";
  const count = plural(pieces.length, "piece");
  if (!pieces.style.removesAxis) return `You get ${describeCuts(pieces.cuts)}.`;
  return `You get ${count} of shape ${formatShape(first.shape)}, without axis ${axisOf(site)}.`;
}
