import { type ReactElement, useEffect } from "react";
import { Editor } from "../editor/Editor";
import { Button } from "../parts/Button";
import { QuestionGate } from "../question/QuestionGate";
import { Figures } from "../result/Figures";
import { OwnScope } from "../result/LiveFigure";
import { Notes, Provenance } from "../result/Notes";
import { Verdict } from "../result/Verdict";
import { collectionHash, readSlides } from "./collection";
import { PageTitle } from "./PageTitle";

const KEY_STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** Steps through a collection, in type large enough for a room. */
export function Presentation({ options }: { options: URLSearchParams }): ReactElement {
  const slides = readSlides(options);
  const number = Math.max(Math.min(Math.trunc(Number(options.get("slide"))) || 1, slides.length), 1);
  const slide = slides[number - 1];

  function step(by: number): void {
    if (slides[number + by - 1])
      location.replace(`${collectionHash("present", slides)}&slide=${number + by}`);
  }

  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const by = KEY_STEPS[event.key];
      // In a field with text in it the arrows move the caret, and on the picture they move a cell or a cut.
      const isTyping =
        event.target instanceof HTMLInputElement
          ? event.target.value !== ""
          : (event.target as Element).closest(".editor");
      if (!by || isTyping || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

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
      <Verdict main />
      <Figures />
      <Notes />
      <Provenance />
    </>
  );
  return (
    <main className="learn presentation stack" key={`${number} ${slide.code}`}>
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
          <a className="button quiet" href={collectionHash("teach", slides)}>
            Edit
          </a>
        </nav>
      </div>
      <div className="card stack">
        <OwnScope source={slide.code}>
          {slide.question === undefined ? (
            result
          ) : (
            <QuestionGate prompt={slide.question}>{result}</QuestionGate>
          )}
        </OwnScope>
      </div>
    </main>
  );
}
