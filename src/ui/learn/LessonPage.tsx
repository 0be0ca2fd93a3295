import { type ReactElement, useState } from "react";
import { LESSONS } from "../../lessons/course";
import type { Lesson } from "../../lessons/lesson";
import { PUZZLES } from "../../lessons/puzzles";
import { OwnScope } from "../result/LiveFigure";
import { LessonStep } from "./LessonStep";
import { PageTitle } from "./PageTitle";
import { stepMark, useProgress } from "./progress";

/** One step of a lesson: the one that the address names, or the first that the reader has not done. */
export function LessonPage({
  lesson,
  stepId,
}: {
  lesson: Lesson;
  stepId: string | null;
}): ReactElement | null {
  const { done, finish } = useProgress();
  const [resumed] = useState(() => lesson.steps.find((each) => !done.has(stepMark(lesson, each))));
  const step = lesson.steps.find(({ id }) => id === stepId) ?? resumed ?? lesson.steps[0];
  if (!step) return null;
  const number = LESSONS.indexOf(lesson) + 1;
  const place = lesson.steps.indexOf(step);
  const linkTo = (id: string): string => `#lesson=${lesson.id}&step=${id}`;
  const [nextStep, nextLesson] = [lesson.steps[place + 1], LESSONS[number]];
  const [href, label] = nextStep
    ? [linkTo(nextStep.id), "Next step"]
    : nextLesson
      ? [`#lesson=${nextLesson.id}`, `Next lesson: ${nextLesson.title}`]
      : [`#puzzle=${PUZZLES[0]?.id}`, "On to the puzzles"];
  return (
    <main className="learn stack" key={step.id}>
      <div className="heading lesson-heading">
        <PageTitle
          above={`Lesson ${number} of ${LESSONS.length}, step ${place + 1} of ${lesson.steps.length}`}
        >
          {lesson.title}
        </PageTitle>
        <nav className="row" aria-label="Steps">
          {lesson.steps.map((each, index) => (
            <a
              key={each.id}
              className={each === step ? "button primary" : "button"}
              href={linkTo(each.id)}
              aria-label={`Step ${index + 1}${done.has(stepMark(lesson, each)) ? ", done" : ""}`}
              aria-current={each === step ? "step" : undefined}
            >
              {index + 1}
              {done.has(stepMark(lesson, each)) && " ✓"}
            </a>
          ))}
        </nav>
      </div>
      <OwnScope source={step.source}>
        <LessonStep step={step} onAnswered={() => finish(stepMark(lesson, step))}>
          <a className="button primary large" href={href}>
            {label}
          </a>
        </LessonStep>
      </OwnScope>
    </main>
  );
}
