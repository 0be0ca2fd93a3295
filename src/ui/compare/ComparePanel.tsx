import { type ReactElement, useState } from "react";
import { formatCount } from "../../model/words";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import { useQuery } from "../store/use-query";
import { Footnotes } from "./Evidence";
import { OutcomeRows } from "./OutcomeRows";
import { PinnedPictures } from "./PinnedPictures";
import "./compare.css";

export function ComparePanel(): ReactElement {
  const { data, error } = useQuery("compare");
  const change = useScope((scope) => scope.change);
  const [pins, setPins] = useState<string[]>([]);
  if (!data) return <p className="muted">{error}</p>;

  const { headline, outcomes, scale, hidden } = data;
  const calls = outcomes.flatMap((outcome) => outcome.calls);
  const pinned = pins.filter((id) => calls.some((call) => call.id === id));
  const pin = (id: string): void =>
    setPins(pinned.includes(id) ? pinned.filter((other) => other !== id) : [...pinned.slice(-1), id]);
  return (
    <div className="stack">
      <p className="muted">{headline}</p>
      {hidden && (
        <p className="row compare-hidden">
          <span>
            <Prose text={hidden.message} />
          </span>
          <Button onClick={() => change(hidden.change)}>
            Try length {formatCount(hidden.change.length)}
          </Button>
        </p>
      )}
      <ul className="calls" aria-label="Results">
        {outcomes.map((outcome) => (
          <OutcomeRows
            key={outcome.calls[0]?.id}
            outcome={outcome}
            scale={scale}
            pinned={pinned}
            onPin={pin}
          />
        ))}
      </ul>
      {pinned.length > 0 && <PinnedPictures calls={pinned} />}
      <Footnotes calls={calls} />
    </div>
  );
}
