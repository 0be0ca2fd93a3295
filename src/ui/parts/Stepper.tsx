import { type KeyboardEvent, type ReactElement, useRef } from "react";
import { clamp } from "../../core/clamp";
import { LIMITS } from "../../core/limits";
import type { Gesture } from "../store/requests";
import { readInteger } from "./integers";
import { endsTyping } from "./keys";
import { useDraft } from "./use-draft";

interface StepperProps {
  /** Names the field. The buttons are "Decrease LABEL" and "Increase LABEL". */
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number, gesture?: Gesture): void;
}

const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** A whole number to step or type. */
export function Stepper({
  label,
  value,
  min = -LIMITS.integer,
  max = LIMITS.integer,
  onChange,
}: StepperProps): ReactElement {
  const [draft, setDraft] = useDraft();
  const gesture = useRef<Gesture>({});
  const text = draft ?? String(value);
  const read = (typed: string): number | undefined => {
    const number = readInteger(typed);
    return number !== undefined && number >= min && number <= max ? number : undefined;
  };
  const invalid = draft !== undefined && read(draft) === undefined && !/^-?$/.test(draft);

  function step(by: number, repeats = false): void {
    if (!repeats) gesture.current = {};
    setDraft(undefined);
    const next = clamp(value + by, min, max);
    if (next !== value) onChange(next, gesture.current);
  }

  function type(typed: string): void {
    if (draft === undefined) gesture.current = {};
    const next = read(typed) ?? value;
    setDraft(typed);
    if (next !== value) onChange(next, gesture.current);
  }

  function press(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (endsTyping(event)) setDraft(undefined);
    if (!by) return;
    event.preventDefault();
    step(by, event.repeat);
  }

  return (
    <span className="stepper">
      <button type="button" tabIndex={-1} aria-label={`Decrease ${label}`} onClick={() => step(-1)}>
        −
      </button>
      <input
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value}
        aria-invalid={invalid}
        inputMode={min < 0 ? "text" : "numeric"}
        autoComplete="off"
        value={text}
        style={{ width: `${clamp(text.length, 1, 17) + 1}ch` }}
        onChange={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setDraft(undefined)}
      />
      <button type="button" tabIndex={-1} aria-label={`Increase ${label}`} onClick={() => step(1)}>
        +
      </button>
      {invalid && (
        <span className="problem" role="alert">
          Type a whole number {min > -LIMITS.integer && `from ${min} `}
          {max < LIMITS.integer ? `up to ${max}` : "below 2^53"}.
        </span>
      )}
    </span>
  );
}
