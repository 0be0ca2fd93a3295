import type { CSSProperties, ReactElement } from "react";
import { pieceFill, pieceInk } from "../../figure/palette";
import { LESSONS } from "../../lessons/course";
import type { Lesson } from "../../lessons/lesson";
import { PUZZLES } from "../../lessons/puzzles";
import { TRACKS, type Track } from "../../lessons/tracks";
import { ConfirmButton } from "../parts/ConfirmButton";
import { Prose } from "../parts/Prose";
import { PageTitle } from "./PageTitle";
import { puzzleMark, stepMark, useProgress } from "./progress";
import "../picture/palette.css";

function stepsDone(lesson: Lesson, done: ReadonlySet<string>): number {
  return lesson.steps.filter((step) => done.has(stepMark(lesson, step))).length;
}

function colourOf(place: number): CSSProperties {
  return { "--fill": pieceFill(place), "--outline": pieceInk(place) } as CSSProperties;
}

/** Every lesson and puzzle, with what the reader has done. `missing` is one that a link asked for in vain. */
export function CourseContents({ missing }: { missing: string | null }): ReactElement {
  const done = useProgress((progress) => progress.done);
  const next = LESSONS.find((lesson) => stepsDone(lesson, done) < lesson.steps.length);
  const solved = PUZZLES.filter((puzzle) => done.has(puzzleMark(puzzle))).length;
  return (
    <main className="learn wide stack">
      {missing !== null && (
        <p className="problem" role="alert">
          There is no lesson or puzzle called “{missing.slice(0, 40)}”. These are all of them.
        </p>
      )}
      <PageTitle>Learn splits by predicting them</PageTitle>
      <p className="lede muted">
        You say what a call will give, see what it gives, and then change it yourself.
      </p>
      <div className="row">
        {next && (
          <a className="button primary large" href={`#lesson=${next.id}`}>
            {done.size > 0 ? "Continue" : "Start"}: {next.title}
          </a>
        )}
        <a className="button large" href="#teach">
          Collect snippets for a class
        </a>
      </div>
      <div className="tracks">
        {TRACKS.map((track) => (
          <TrackContents key={track.title} track={track} />
        ))}
      </div>
      <div className="heading">
        <h3>Puzzles</h3>
        <span className="muted">
          {solved} of {PUZZLES.length} solved
        </span>
      </div>
      <p className="muted">You get a picture of the pieces and a framework, and you write the call.</p>
      <ol className="puzzle-list">
        {PUZZLES.map((puzzle, place) => (
          <li key={puzzle.id}>
            <a className="card puzzle-card" href={`#puzzle=${puzzle.id}`}>
              <span className="muted mono">{place + 1}</span>
              <span>{puzzle.title}</span>
              {done.has(puzzleMark(puzzle)) ? (
                <span className="solved">✓ Solved</span>
              ) : (
                <span className="muted">{puzzle.framework.title}</span>
              )}
            </a>
          </li>
        ))}
      </ol>
      <ProgressFooter />
    </main>
  );
}

function TrackContents({ track }: { track: Track }): ReactElement {
  const done = useProgress((progress) => progress.done);
  const { title, summary, lessons } = track;
  return (
    <section className="track" aria-label={title} style={{ "--lessons": lessons.length } as CSSProperties}>
      <h3>{title}</h3>
      <p className="muted">{summary}</p>
      <ol className="lesson-list">
        {lessons.map((lesson, place) => (
          <li key={lesson.id}>
            <a
              className="card lesson-card"
              href={`#lesson=${lesson.id}`}
              style={colourOf(TRACKS.indexOf(track))}
            >
              <span className="lesson-number">{place + 1}</span>
              <strong>{lesson.title}</strong>
              <span className="muted">
                <Prose text={lesson.summary} />
              </span>
              <span className="lesson-progress muted">
                {lesson.steps.map((step) => (
                  <span key={step.id} data-done={done.has(stepMark(lesson, step))} />
                ))}
                {stepsDone(lesson, done)} of {lesson.steps.length} steps
              </span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function ProgressFooter(): ReactElement {
  const { unsaved, reset } = useProgress();
  return (
    <div className="row keeping">
      <span className="muted" aria-live="polite">
        {unsaved
          ? "This browser blocks storage, so your progress lasts until you close the page."
          : "Your progress is kept in this browser only."}
      </span>
      <ConfirmButton label="Reset progress" confirmation="Yes, reset my progress" onConfirm={reset} />
    </div>
  );
}
