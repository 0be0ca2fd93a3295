import { type ReactElement, useState } from "react";
import { Choice } from "../parts/Choice";
import { useScope } from "../store/context";
import "./result.css";

const MOST_BUTTONS = 5;

interface SplitPickerProps {
  /** Takes the choice, where something other than the store keeps it. */
  onChoose?(split: number | "all"): void;
}

/** Chooses among the splits and other figures of a snippet that has several. Those of a model file are listed by class and method. */
export function SplitPicker({ onChoose }: SplitPickerProps): ReactElement | null {
  const screen = useScope((scope) => scope.drawn?.screen);
  const split = useScope((scope) => scope.view.split);
  const setView = useScope((scope) => scope.setView);
  const isAnswered = useScope(({ view, reply }) => view === reply?.view);
  const [lastChoice, setLastChoice] = useState<string>();
  if (isAnswered && lastChoice !== undefined) setLastChoice(undefined);
  const others = screen?.otherFigures ?? [];
  if (!screen || screen.splits.length + others.length < 2) return null;

  const options = [
    ...screen.splits.map(({ label, line, within }, index) => ({
      value: String(index),
      label: `Line ${line}: ${label}`,
      group: within ? [within.owner, within.method].filter(Boolean).join(".") : "",
    })),
    ...others.map(({ id, label }) => ({ value: id, label, group: "" })),
    ...(screen.splits.length > 1 ? [{ value: "all", label: "All", group: "" }] : []),
  ];
  const shown = others.find(({ isShown }) => isShown)?.id ?? String(split === "all" ? split : screen.focused);
  // A choice shows at once, before the engine has answered it.
  const value = lastChoice ?? shown;
  const chosenGroup = options.find((option) => option.value === value)?.group;
  const choose = (chosen: string): void => {
    setLastChoice(chosen);
    const figure = others.find(({ id }) => id === chosen)?.id;
    setView({ figure, from: undefined, to: undefined, colour: undefined });
    if (figure) return;
    const split = chosen === "all" ? chosen : Number(chosen);
    if (onChoose) onChoose(split);
    else setView({ split });
  };
  const groups = [...new Set(options.map(({ group }) => group))];
  const hasOutline = screen.splits.some(({ within }) => within?.owner);
  if (options.length <= MOST_BUTTONS && !hasOutline)
    return <Choice label="Split to show" options={options} value={value} onChange={choose} />;
  return (
    <label className="row">
      Split to show
      <select className="field" value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {groups.map((group) => {
          const listed = options
            .filter((option) => option.group === group)
            .map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ));
          return group ? (
            <optgroup key={group} label={group}>
              {listed}
            </optgroup>
          ) : (
            listed
          );
        })}
      </select>
      {chosenGroup && (
        <span className="muted">
          in <code>{chosenGroup}</code>
        </span>
      )}
    </label>
  );
}
