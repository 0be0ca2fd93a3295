import { lineFinder } from "../../core/span";
import { controlsWithTiling } from "../../edit/tiling-controls";
import { wholeSite } from "../../edit/whole-site";
import { shortName } from "../../frameworks/registry";
import { withDeviceControls } from "../devices/change-devices";
import { diagnose } from "../errors/diagnose";
import { diagnosedScreen } from "../errors/diagnosed-screen";
import { uncheckedReshapes } from "../meaning/unchecked-reshapes";
import { inputName } from "../naming";
import { assumedFramework } from "../notes/assumed-framework";
import { failureOf } from "../notes/blame";
import { notesOn } from "../notes/notes";
import { notesForScreen } from "../notes/notes-for-screen";
import type { Session } from "../session";
import { lineShapesOf } from "../steps/line-shapes";
import { ledByNotes, verdictWithoutSplit, withFailure } from "../verdict/verdict";
import { otherFigures } from "./figure-kinds";
import { DEFAULT_WIDTH, splitFigure } from "./split-figure";
import { outcomeOf } from "./status";
import type { Screen, View } from "./types";
import { unmetChoice } from "./unmet-choice";

/** "All" shows no more than this many, so that a Screen stays bounded. */
const MOST_FIGURES = 12;

export function screenOf(session: Session, source: string, view: View): Screen {
  const { trace } = session.focus(source, view);
  const { diagnosis, confirmation } = diagnose(trace, session.optionsFor(source));
  if (diagnosis) {
    const ofSnippet = (snippet: string): Screen =>
      screenOfCode(session, snippet, { draw: view.draw, width: view.width });
    return { ...diagnosedScreen(diagnosis, ofSnippet, view.width ?? DEFAULT_WIDTH), skipped: trace.skipped };
  }
  const screen = screenOfCode(session, source, view);
  return { ...screen, notes: [...screen.notes, ...(confirmation?.notesBeyond(screen.notes) ?? [])] };
}

function screenOfCode(session: Session, source: string, view: View): Screen {
  const { trace, site } = session.focus(source, view);
  const others = otherFigures(trace, view);
  const { status, stop, notes: general } = outcomeOf(trace, Boolean(site ?? others.shown));
  // What could not be read may change the split, so nothing is drawn from it.
  const other = status === "unread" ? undefined : others.shown;
  const focused = status !== "unread" && site && !other ? [site] : [];
  const shown = view.split === "all" && focused.length > 0 ? trace.sites.slice(-MOST_FIGURES) : focused;
  const blamed = failureOf(trace)?.site;
  const noted = blamed && !shown.includes(blamed) ? [...shown, blamed] : shown;
  const notes = notesOn(trace, noted, session.optionsFor(source));
  const figures = other
    ? [other.draw(view.width ?? DEFAULT_WIDTH)]
    : shown.map((each) =>
        splitFigure(
          trace,
          each,
          notes.filter((note) => note.site === each || note.contradicts?.span.to === each.span.to),
          view,
        ),
      );
  const framework = site && assumedFramework(trace, site);
  const unchecked = uncheckedReshapes(trace, site, session.optionsFor(source));
  const lineOf = lineFinder(source);
  // With no split to blame, the picture is of the last tensor before the error, and the verdict is the error.
  const verdict = stop && !site && trace.shardings.length === 0 ? undefined : figures.at(-1)?.verdict;
  const edited = other ? other.source && wholeSite(trace, other.source) : focused[0];
  return {
    status,
    verdict: ledByNotes(
      withFailure(verdict ?? verdictWithoutSplit(trace, stop), trace),
      notes.filter((note) => !note.site),
    ),
    figures: notes.some(({ code }) => code === "assumed-code")
      ? figures.map((figure) => ({ ...figure, assumed: true }))
      : figures,
    splits: trace.sites.map((each) => ({
      label: `${each.call ? shortName(each.call) : "slices"} of ${inputName(source, each)}`,
      line: lineOf(each.span.from),
      span: each.span,
      within: each.within,
    })),
    focused: site ? trace.sites.indexOf(site) : 0,
    otherFigures: others.offered
      .filter((figure) => figure === other || !figure.isUnlisted)
      .map(({ id, label, span }) => ({ id, label, span, isShown: id === other?.id })),
    unmet: figures.length > 0 ? unmetChoice(trace, view, others.offered) : undefined,
    lineShapes: lineShapesOf(trace),
    controls: edited && withDeviceControls(trace, view, controlsWithTiling(trace, edited)),
    error: stop && { line: lineOf(stop.span.from), message: stop.message, span: stop.span },
    notes: [...general, ...notesForScreen(trace, notes)],
    needs: trace.needs,
    remarks: [
      ...(unchecked ? [unchecked] : []),
      ...trace.remarks.map((remark) => ({ code: "reading", ...remark })),
      ...(framework ? [framework] : []),
    ],
    skipped: trace.skipped,
  };
}
