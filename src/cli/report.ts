import { printable } from "../core/printable";
import { unsaid } from "../core/unsaid";
import { formatCount, formatShape, plural } from "../core/words";
import type { Note } from "../features/notes/types";
import { pieceQueries } from "../features/pieces/queries";
import type { PieceQueries, PieceRow } from "../features/pieces/types";
import { screenQueries } from "../features/screen/queries";
import type { Screen, View } from "../features/screen/types";
import type { Session } from "../features/session";
import type { Verdict } from "../features/verdict/types";
import type { Need } from "../snippet/unknowns/types";
import { inColumns } from "./columns";
import type { Painter, TextStyle } from "./terminal";

const TONES: Record<Verdict["tone"], TextStyle> = {
  ok: "green",
  warning: "yellow",
  error: "red",
  question: "cyan",
};
const PIECE_STYLES: TextStyle[] = ["blue", "yellow", "green", "magenta", "cyan", "red"];
const MOST_ROWS = 12;
const LAST_ROWS = 2;
const LONGEST_QUOTED_LINE = 200;
const LINE_BREAK = /\r\n?|\n/;

/** What is printed for a person: each split's verdict and pieces, or that of two steps, then the notes and their fixes. */
export function report(session: Session, source: string, paint: Painter, steps: View = {}): string {
  const queries = { ...screenQueries(session), ...pieceQueries(session) };
  const { screen } = queries.update(source, [], { ...steps, split: "all" });
  if (screen.pastedError) return joinParagraphs(pastedErrorParagraphs(screen, source, paint));
  // What rests on suggested values would pass for the user's own result.
  if (screen.status === "needs") return `${needLines(screen.needs, paint).join("\n")}\n`;
  if (screen.unmet) throw new RangeError(screen.unmet);
  const figures = screen.otherFigures?.some(({ isShown }) => isShown) ? [] : screen.figures;
  const unshown = figures.length > 0 ? screen.splits.length - figures.length : 0;
  const splits = figures.map(({ verdict, pieceCount, provenance }, place) => {
    const split = unshown + place;
    const { line, label } = screen.splits[split] ?? {};
    return [
      paint("dim", printable(`line ${line}: ${label}`)),
      ...verdictLines(verdict, paint),
      ...pieceLines(rowsOf(queries, source, split, pieceCount), paint),
      paint("dim", printable(provenance)),
    ];
  });
  const verdicts = figures.length > 0 ? figures.map(({ verdict }) => verdict) : [screen.verdict];
  const listing = (screen.figures[0]?.listing ?? []).map((line) => `  ${printable(line)}`);
  const paragraphs = [
    unshown > 0 ? [paint("dim", `${plural(unshown, "earlier split")} left out; --json lists them.`)] : [],
    ...(splits.length > 0 ? splits : [[...verdictLines(screen.verdict, paint), ...listing]]),
    errorLines(screen, source, paint),
    ...beyond(verdicts, [...screen.notes, ...screen.remarks]).map((note) => noteLines(note, source, paint)),
  ];
  return joinParagraphs(paragraphs);
}

/** The diagnosis, the snippet that repeats the error, and the fixes as changes to that snippet. */
function pastedErrorParagraphs(
  { verdict, pastedError, notes, needs }: Screen,
  source: string,
  paint: Painter,
): string[][] {
  const snippet = pastedError?.snippet;
  const lines = printable(snippet ?? "")
    .trimEnd()
    .split("\n");
  return [
    verdictLines(verdict, paint),
    snippet
      ? [paint("dim", "This fails in the same way:"), ...lines.map((line) => `  ${line}`.trimEnd())]
      : [],
    ...beyond([verdict], notes).map((note) => noteLines(note, snippet ?? source, paint)),
    needs.length > 0 ? needLines(needs, paint) : [],
  ];
}

/** What each note adds to the verdicts above it. */
function beyond(verdicts: Verdict[], notes: Note[]): Note[] {
  const said = verdicts.map(({ headline, detail }) => `${headline} ${detail}`).join(" ");
  return notes
    .map((note) => {
      const { brief, message } = note;
      // A brief that leads the verdict leaves the rest to the picture, and a terminal has none.
      const isLeading = brief && said.includes(brief);
      return { ...note, message: unsaid(isLeading ? message : (brief ?? message), said) };
    })
    .filter(({ message, fix }, place, all) => fix || (message && message !== all[place - 1]?.message));
}

function joinParagraphs(paragraphs: string[][]): string {
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function prose(sentence: string, paint: Painter): string {
  return printable(sentence).replace(/`[^`]+`/g, (code) => paint("cyan", code));
}

function verdictLines({ tone, headline, detail }: Verdict, paint: Painter): string[] {
  return [paint("bold", paint(TONES[tone], printable(headline))), prose(detail, paint)].filter(Boolean);
}

function rowsOf(queries: PieceQueries, source: string, split: number, count: number): PieceRow[] {
  const rows = (from: number, many: number): PieceRow[] => queries.pieces(source, { split }, from, many);
  return count > MOST_ROWS
    ? [...rows(0, MOST_ROWS - LAST_ROWS - 1), ...rows(count - LAST_ROWS, LAST_ROWS)]
    : rows(0, count);
}

function memoryWord(isView: boolean | undefined): string {
  if (isView === undefined) return "";
  return isView ? "view" : "copy";
}

function pieceLines(rows: PieceRow[], paint: Painter): string[] {
  const table = inColumns(
    rows.map(({ name, shape, slice, view }) =>
      [name, formatShape(shape), slice, memoryWord(view)].map(printable),
    ),
  );
  return rows.flatMap(({ index }, place) => {
    const [name = "", ...rest] = table[place] ?? [];
    const line = `  ${paint(PIECE_STYLES[index % PIECE_STYLES.length] ?? "blue", name)}  ${rest.join("  ")}`;
    const skipped = index - (rows[place - 1]?.index ?? -1) - 1;
    return [...(skipped > 0 ? [paint("dim", `  … ${formatCount(skipped)} more`)] : []), line.trimEnd()];
  });
}

function errorLines({ error, figures, verdict }: Screen, source: string, paint: Painter): string[] {
  if (!error || error.span.to === 0) return [];
  const text = source.split(LINE_BREAK)[error.line - 1]?.trim() ?? "";
  const isTold = [verdict, ...figures.map((figure) => figure.verdict)].some(
    ({ tone, headline, detail }) => tone === "error" || `${headline} ${detail}`.includes(error.message),
  );
  return [
    `${paint("red", `stops at line ${error.line}:`)} ${printable(text.slice(0, LONGEST_QUOTED_LINE))}`,
    ...(isTold ? [] : [prose(error.message, paint)]),
  ];
}

function noteLines({ code, message, fix }: Note, source: string, paint: Painter): string[] {
  const heading = (text: string): string => `${paint("yellow", `${code}:`)} ${text}`;
  if (!fix) return [heading(prose(message, paint))];
  const label = prose(fix.label, paint) + (fix.hasEquals ? " (one of several equally likely fixes)" : "");
  const [before = [], after = []] = [source, fix.source].map((text) => text.split(LINE_BREAK).map(printable));
  const only = (these: string[], others: string[]): string[] => {
    const kept = new Set(others);
    return these.filter((line) => !kept.has(line));
  };
  return [
    ...(message ? [heading(prose(message, paint)), `  ${label}`] : [heading(label)]),
    ...(fix.caveat ? [`  ${prose(fix.caveat, paint)}`] : []),
    ...only(before, after).map((line) => paint("red", `  - ${line}`)),
    ...only(after, before).map((line) => paint("green", `  + ${line}`)),
  ];
}

function needLines(needs: Need[], paint: Painter): string[] {
  return [
    paint("bold", "The split depends on what the snippet leaves unknown."),
    "Add these lines, with your own values in place of the suggested ones:",
    ...needs.map(({ text, kind, suggestion }) => {
      const answer = kind === "tensor" ? `: ${suggestion ?? "SHAPE"}` : ` = ${suggestion ?? "VALUE"}`;
      return paint("green", printable(`  # given ${text}${answer}`));
    }),
  ];
}
