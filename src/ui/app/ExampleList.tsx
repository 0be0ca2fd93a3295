import { type KeyboardEvent, type ReactElement, useEffect, useRef } from "react";
import { EXAMPLES, type Example } from "../../lessons/examples";

interface ExampleListProps {
  onChoose(example: Example): void;
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
}

export function ExampleList({ onChoose, onKeyDown }: ExampleListProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={list} className="card example-list" role="menu" aria-label="Examples" onKeyDown={onKeyDown}>
      <div>
        {EXAMPLES.map(({ title, examples }) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {examples.map((example) => (
              <button key={example.title} type="button" role="menuitem" onClick={() => onChoose(example)}>
                {example.title}
              </button>
            ))}
          </fieldset>
        ))}
      </div>
    </div>
  );
}
