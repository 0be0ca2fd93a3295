import { type ReactElement, useEffect, useState } from "react";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/CopyButton";
import { Prose } from "../parts/Prose";
import { OwnScope } from "../result/LiveFigure";
import { useScope } from "../store/context";
import { collectionHash, readSlides, type Slide, writeSlides } from "./collection";
import { PageTitle } from "./PageTitle";
import { readStored, writeStored } from "./storage";

/** It holds the slides as a link does, so that they wait while the teacher is in the playground. */
const DRAFT_KEY = "splitscope.collection.v1";

/** Stands in for storage where that is blocked. */
let lastDraft = "";

type Entry = Slide & { key: number };

function openEntries(options: URLSearchParams): Entry[] {
  const source = options.has("code") ? options : new URLSearchParams(readStored(DRAFT_KEY) ?? lastDraft);
  return readSlides(source).map((slide, key) => ({ ...slide, key }));
}

/** Where a teacher gathers snippets into one link. */
export function Collector({ options }: { options: URLSearchParams }): ReactElement {
  const playground = useScope((scope) => scope.source);
  const [entries, setEntries] = useState(() => openEntries(options));
  const [removed, setRemoved] = useState<Entry[]>();
  useEffect(() => setEntries(openEntries(options)), [options]);

  function keep(next: Entry[], before?: Entry[]): void {
    setEntries(next);
    setRemoved(before);
    lastDraft = writeSlides(next);
    writeStored(DRAFT_KEY, lastDraft);
    // The draft is now newer than the link that opened it, and is what a reload should bring back.
    if (location.hash !== "#teach") history.replaceState(null, "", "#teach");
  }

  const add = (code: string): void =>
    keep([...entries, { title: "", code, key: Math.max(-1, ...entries.map(({ key }) => key)) + 1 }]);
  const link = collectionHash("present", entries);
  return (
    <main className="learn stack">
      <PageTitle above="For teachers">Collect snippets for a class</PageTitle>
      <p className="lede muted">
        They all go into one link, which opens as slides in large type. A slide with a question hides its
        result until someone has answered.
      </p>
      {entries.map((entry, place) => (
        <fieldset key={entry.key} className="card stack slide-form">
          <legend className="visually-hidden">Slide {place + 1}</legend>
          <SlideFields
            number={place + 1}
            slide={entry}
            onChange={(slide) => keep(entries.with(place, { ...slide, key: entry.key }))}
          />
          <div className="row">
            {[-1, 1].map((by) => (
              <Button
                key={by}
                look="quiet"
                aria-disabled={!entries[place + by]}
                onClick={() =>
                  entries[place + by] && keep(entries.toSpliced(place, 1).toSpliced(place + by, 0, entry))
                }
              >
                Move {by < 0 ? "up" : "down"}
              </Button>
            ))}
            <Button look="quiet" onClick={() => keep(entries.toSpliced(place, 1), entries)}>
              Remove
            </Button>
          </div>
        </fieldset>
      ))}
      <div className="row">
        <Button className="large" onClick={() => add(playground)}>
          Add the playground's snippet
        </Button>
        <Button className="large" onClick={() => add("")}>
          Add an empty slide
        </Button>
        {removed && (
          <Button className="large" onClick={() => keep(removed)}>
            Bring the removed slide back
          </Button>
        )}
      </div>
      {entries.length > 0 && (
        <div className="row">
          <a className="button primary large" href={link}>
            Present
          </a>
          <CopyButton className="large" text={() => new URL(link, location.href).href}>
            Copy the link for the class
          </CopyButton>
        </div>
      )}
    </main>
  );
}

function SlideFields({
  number,
  slide,
  onChange,
}: {
  number: number;
  slide: Slide;
  onChange(slide: Slide): void;
}): ReactElement {
  const { title, code, question } = slide;
  return (
    <>
      <label>
        Title of slide {number}
        <input
          className="field"
          value={title}
          onChange={({ currentTarget }) => onChange({ ...slide, title: currentTarget.value })}
        />
      </label>
      <label>
        Snippet
        <textarea
          className="field mono"
          rows={Math.min(code.split("\n").length + 1, 14)}
          spellCheck={false}
          autoCapitalize="off"
          value={code}
          onChange={({ currentTarget }) => onChange({ ...slide, code: currentTarget.value })}
        />
      </label>
      <OwnScope source={code}>
        <Headline />
      </OwnScope>
      <label className="check">
        <input
          type="checkbox"
          checked={question !== undefined}
          onChange={({ currentTarget }) =>
            onChange({ ...slide, question: currentTarget.checked ? "" : undefined })
          }
        />
        Ask for a prediction first
      </label>
      {question !== undefined && (
        <label>
          Question (the answer is the number of pieces, or their widths)
          <input
            className="field"
            placeholder="What does this split give?"
            value={question}
            onChange={({ currentTarget }) => onChange({ ...slide, question: currentTarget.value })}
          />
        </label>
      )}
    </>
  );
}

function Headline(): ReactElement {
  const headline = useScope((scope) => scope.reply?.screen.verdict.headline);
  return (
    <p className="muted">
      <Prose text={headline ?? "…"} />
    </p>
  );
}
