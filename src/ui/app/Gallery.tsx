import { type CSSProperties, type KeyboardEvent, type ReactElement, useEffect, useRef } from "react";
import { ERRANDS } from "../../lessons/examples";
import type { Example } from "../../lessons/examples/example";
import { Miniature } from "../picture/Miniature";
import "./gallery.css";

interface GalleryProps {
  onChoose(example: Example): void;
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
}

/** On a wide screen, an errand with many examples gets more columns, so that all of them show at once. */
const MOST_ROWS = 5;

function columnsFor(examples: Example[]): number {
  return Math.max(Math.ceil(examples.length / MOST_ROWS), 2);
}

export function Gallery({ onChoose, onKeyDown }: GalleryProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={list} className="card gallery" role="menu" aria-label="Examples" onKeyDown={onKeyDown}>
      {ERRANDS.map(({ title, summary, examples }) => (
        <fieldset key={title} style={{ "--columns": columnsFor(examples) } as CSSProperties}>
          <legend>
            <strong>{title}</strong> <span className="muted">{summary}</span>
          </legend>
          <div>
            {examples.map((example) => (
              <button key={example.title} type="button" role="menuitem" onClick={() => onChoose(example)}>
                <Miniature source={example.source} view={example.view} />
                {example.title}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
