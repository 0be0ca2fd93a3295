import { LIMITS } from "../../core/limits";
import { lineAt, type Span } from "../../core/span";
import { textAt } from "../../edit/text";
import type { ErrorTable } from "../../frameworks/errors";
import { findFramework } from "../../frameworks/registry";
import { withConsequences } from "../../snippet/clues/error-clues";
import { findPastedError, type PastedError } from "../../snippet/clues/pasted-error";
import { VOCABULARY } from "../../snippet/modules";
import { keyOf } from "../../snippet/snippet";
import type { InterpretOptions, Trace } from "../../snippet/trace";
import type { Need } from "../../snippet/unknowns/types";
import type { Note } from "../notes/types";
import { outcomeOf } from "../screen/status";
import type { Status } from "../screen/types";
import type { Verdict } from "../verdict/types";
import { type ErrorFinding, LIKELY_CAUSE } from "./faults/fault";
import { FAULTS } from "./faults/index";
import { needsOf, readError } from "./read-error";
import type { Workbench } from "./rebuild";
import { withFixes } from "./with-fixes";

/** What a pasted error comes to. It takes the place of what the paste's code alone would give. */
export interface Diagnosis {
  status: Status;
  verdict: Verdict;
  error: { raises: string; line: number; message: string; span: Span };
  /** The id of its entry in the tables. */
  errorId?: string;
  notes: Note[];
  needs: Need[];
  /** The snippet that is drawn and edited in place of the paste. */
  snippet?: string;
  /** That snippet fails as the error says, with the user's numbers or with those of an example. */
  fails?: "as pasted" | "as an example";
  misfit?: ErrorFinding["misfit"];
}

/** What an error adds to code that already fails as it says. */
interface Confirmation {
  raises: string;
  /** The causes that the code's own notes do not give. */
  notesBeyond(own: Pick<Note, "code">[]): Note[];
}

/** All the snippets that are tried for one paste hold no more text than this. */
const CHARACTERS_TRIED = 3 * LIMITS.snippetBytes;

function errorOf(source: string, { raises, span }: PastedError, message: string): Diagnosis["error"] {
  return { raises, line: lineAt(source, span.from), message, span };
}

function workbenchFor(own: Trace, table: ErrorTable, options: InterpretOptions): Workbench {
  // Values with which the code runs are not those that failed.
  const givens = outcomeOf(own).status === "ok" ? [] : own.givens;
  return {
    framework: findFramework(table.framework),
    givens: new Map(givens.map(({ text, span }) => [keyOf(text), textAt(own.source, span)])),
    options,
    characters: CHARACTERS_TRIED,
  };
}

/** The first note. It is also read without a verdict, so it starts with the headline. */
function causeOf({ code, headline, detail }: ErrorFinding): Note {
  return { code, message: `${headline} ${detail}`.trimEnd(), brief: detail || undefined };
}

function ofKnownWording(
  own: Trace,
  pasted: PastedError,
  { error, table }: NonNullable<PastedError["known"]>,
  options: InterpretOptions,
): Diagnosis {
  const { source } = own;
  const bench = workbenchFor(own, table, options);
  const { finding, rebuilt, isExample, isSettled, lumpsSizes } = readError(source, pasted, error, bench);
  const { headline, misfit } = finding;
  const cause = causeOf(finding);
  const notes = [cause, ...(finding.notes ?? [])];
  const detail = `${finding.detail} ${table.title} raised ${pasted.raises}.`.trimStart();
  return {
    status: isSettled ? "raises" : "needs",
    verdict: { tone: "error", headline, detail },
    error: errorOf(source, pasted, cause.message),
    errorId: error.id,
    notes: [
      ...(rebuilt ? withFixes(notes, rebuilt, !isExample && !lumpsSizes, options) : notes),
      ...runsNow(own, pasted),
    ],
    needs: rebuilt && !isSettled ? needsOf(rebuilt) : [],
    snippet: rebuilt?.source,
    misfit,
    fails: rebuilt && (isExample ? "as an example" : "as pasted"),
  };
}

/** The paste's code, followed by the failing line where only that holds the split. */
function withoutError({ code, statement }: PastedError): string {
  const isInCode = !statement || VOCABULARY.split.test(code) || !VOCABULARY.split.test(statement);
  return `${isInCode ? code : `${code}\n${statement.replace(/^return /, "")}`.trimStart()}\n`;
}

/** For code that runs as it stands, beside an error that says otherwise. */
function runsNow(own: Trace, pasted: PastedError): Note[] {
  if (outcomeOf(own).status !== "ok") return [];
  const message =
    "The code runs with the values that are written here, so the error came from other values or another line.";
  return [
    {
      code: "runs-as-written",
      message,
      fix: { label: "Show the code without the error", source: withoutError(pasted) },
    },
  ];
}

function ofUnknownWording(own: Trace, pasted: PastedError): Diagnosis {
  const { status } = outcomeOf(own);
  const asks = status === "needs";
  const advice = asks
    ? "Enter your own values, to see whether the split is to blame."
    : "It may have nothing to do with a split.";
  const message = `Its words are not those of a split, reshape or join that splitscope knows. ${advice}`;
  return {
    status: status === "ok" ? "raises" : status,
    verdict: { tone: "error", headline: `Your code raised ${pasted.raises}.`, detail: message },
    error: errorOf(own.source, pasted, `Your code raised ${pasted.raises}. ${message}`),
    notes: [{ code: "unknown-error", message }, ...runsNow(own, pasted)],
    needs: asks ? own.needs : [],
    snippet: asks ? withoutError(pasted) : undefined,
  };
}

/** Whether the paste's own code already fails as the error says, so that nothing has to be rebuilt. */
function failsByItself(own: Trace, { known, clues, raises, isMention }: PastedError): boolean {
  const { status, stop } = outcomeOf(own);
  if (status !== "raises" || !stop) return false;
  if (!known || isMention) return true;
  const { error } = known;
  if (error.fault === "plain") return stop.refusal?.reason === error.note || stop.refusal?.raises === raises;
  return FAULTS[error.fault].isAlike(stop, withConsequences(clues));
}

function confirm(own: Trace, pasted: PastedError, options: InterpretOptions): Confirmation | undefined {
  const { raises, known, isMention } = pasted;
  if (!known || isMention) return undefined;
  const { finding } = readError(own.source, pasted, known.error, workbenchFor(own, known.table, options));
  // With no unknowns, the code's own notes give the cause better. With some, they only say that it can never run.
  const notes = [
    ...(own.needs.length > 0 ? [causeOf(finding)] : []),
    ...(finding.notes ?? []).filter(({ code }) => code === LIKELY_CAUSE),
  ];
  return {
    raises,
    notesBeyond: (told) => notes.filter(({ code }) => !told.some((note) => note.code === code)),
  };
}

/** What the error in a paste means for it, given the Trace of the paste's own code. Empty when it holds no error. */
export function diagnose(
  own: Trace,
  options: InterpretOptions,
): { diagnosis?: Diagnosis; confirmation?: Confirmation } {
  const pasted = own.source.length > LIMITS.snippetBytes ? undefined : findPastedError(own.source);
  if (!pasted || (pasted.isMention && outcomeOf(own).status === "ok")) return {};
  if (failsByItself(own, pasted)) return { confirmation: confirm(own, pasted, options) };
  return {
    diagnosis: pasted.known
      ? ofKnownWording(own, pasted, pasted.known, options)
      : ofUnknownWording(own, pasted),
  };
}
