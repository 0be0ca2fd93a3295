import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";
import { ERRANDS } from "../../lessons/examples";
import type { Example } from "../../lessons/examples/example";
import { drawLayer } from "../picture/draw-layer";
import { useEngine } from "../store/use-query";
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
                <Miniature example={example} />
                {example.title}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

function Miniature({ example: { source, view = {} } }: { example: Example }): ReactElement {
  const { data: layer } = useEngine("miniature", source, view);
  const shapes = useRef<SVGGElement>(null);
  // The room that the words had is cropped away.
  useLayoutEffect(() => {
    if (!layer || !shapes.current) return;
    const { x, y, width, height } = shapes.current.getBBox();
    shapes.current.ownerSVGElement?.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }, [layer]);
  return (
    <svg className="miniature" aria-hidden="true">
      <g ref={shapes}>{layer && drawLayer(layer)}</g>
    </svg>
  );
}
