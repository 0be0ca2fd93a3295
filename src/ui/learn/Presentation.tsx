import type { ReactElement } from "react";
import { Editor } from "../editor/Editor";
import { Button } from "../parts/Button";
import { QuestionGate } from "../question/QuestionGate";
import { Figures } from "../result/Figures";
import { OwnScope } from "../result/LiveFigure";
import { Notes, Provenance } from "../result/Notes";
import { ResultTop } from "../result/ResultTop";
import { PageTitle } from "./PageTitle";
import { readSlides, slidesHash } from "./slides-link";
import { useSlideKeys } from "./use-slide-keys";

/** Steps through a collection, in type large enough for a room. */
export function Presentation({ options }: { options: URLSearchParams }): ReactElement {
  const slides = readSlides(options);
  const number = Math.max(Math.min(Math.trunc(Number(options.get("slide"))) || 1, slides.length), 1);
  const slide = slides[number - 1];

  function step(by: number): void {
    if (slides[number + by - 1]) location.replace(`${slidesHash("present", slides)}&slide=${number + by}`);
  }

  useSlideKeys(step);

  if (!slide) {
    return (
      <main className="learn stack">
        <PageTitle above="For teachers">This link holds no slides</PageTitle>
        <p>
          It may have been cut short. <a href="#teach">Collect some snippets</a> to make a new one.
        </p>
      </main>
    );
  }
  const result = (
    <>
      <Editor />
      <ResultTop main />
      <Figures />
      <Notes besideVerdict />
      <Provenance />
    </>
  );
  return (
    <main className="learn presentation stack" key={`${number} ${slidesHash("present", [slide])}`}>
      <div className="heading lesson-heading">
        <PageTitle>{slide.title || `Slide ${number}`}</PageTitle>
        <nav className="row" aria-label="Slides">
          <Button aria-label="Previous slide" aria-disabled={number === 1} onClick={() => step(-1)}>
            ←
          </Button>
          <span className="muted">
            {number} of {slides.length}
          </span>
          <Button aria-label="Next slide" aria-disabled={number === slides.length} onClick={() => step(1)}>
            →
          </Button>
          <a className="button quiet" href={slidesHash("teach", slides)}>
            Edit
          </a>
        </nav>
      </div>
      <div className="card stack">
        <OwnScope source={slide.code} view={slide.view}>
          {slide.question === undefined ? (
            result
          ) : (
            <QuestionGate prompt={slide.question} ask={slide.ask}>
              {result}
            </QuestionGate>
          )}
        </OwnScope>
      </div>
      <p className="muted slide-keys">Page Up and Page Down always step. After Escape, so do ← and →.</p>
    </main>
  );
}
