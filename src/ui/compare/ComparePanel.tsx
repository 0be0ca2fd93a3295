import { type ReactElement, useState } from "react";
import { formatCount } from "../../core/words";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import { useQuery } from "../store/use-query";
import { Footnotes, RecordedVersions } from "./Evidence";
import { OutcomeRows } from "./OutcomeRows";
import { PinnedPictures } from "./PinnedPictures";
import "./compare.css";

export function ComparePanel(): ReactElement {
  const { data, error } = useQuery("compare");
  const change = useScope((scope) => scope.change);
  const setView = useScope((scope) => scope.setView);
  const pins = useScope((scope) => scope.view.pins) ?? [];
  const [opened, setOpened] = useState<string[]>([]);
  if (!data) return <p className="muted">{error}</p>;

  const { headline, outcomes, scale, hidden } = data;
  const calls = outcomes.flatMap((outcome) => outcome.calls);
  const pinned = pins.filter((id) => calls.some((call) => call.id === id));
  const pin = (id: string): void =>
    setView({
      pins: pinned.includes(id) ? pinned.filter((other) => other !== id) : [...pinned.slice(-1), id],
    });
  const groups = outcomes.map((outcome) => {
    const id = outcome.calls[0]?.id ?? "";
    const open = opened.includes(id);
    const face = outcome.calls.find(({ current }) => current) ?? outcome.calls[0];
    const shown = outcome.calls.filter((call) => open || call === face || pinned.includes(call.id));
    const onToggle = (): void => setOpened(open ? opened.filter((other) => other !== id) : [...opened, id]);
    return { id, outcome, open, shown, onToggle };
  });
  const listed = groups.flatMap(({ shown }) => shown);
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
        {groups.map(({ id, ...group }) => (
          <OutcomeRows key={id} {...group} scale={scale} pinned={pinned} onPin={pin} />
        ))}
      </ul>
      {pinned.length > 0 && <PinnedPictures calls={pinned} />}
      <div>
        <RecordedVersions calls={listed} />
        <Footnotes calls={listed} />
      </div>
    </div>
  );
}
