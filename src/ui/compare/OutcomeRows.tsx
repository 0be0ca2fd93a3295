import { type ReactElement, useState } from "react";
import type { Outcome } from "../../model/compare";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import { Evidence } from "./Evidence";
import { PieceBar } from "./PieceBar";

interface OutcomeRowsProps {
  outcome: Outcome;
  scale: number;
  pinned: string[];
  onPin(id: string): void;
}

/** The first of the calls that give one result, and on request the others. */
export function OutcomeRows({ outcome, scale, pinned, onPin }: OutcomeRowsProps): ReactElement {
  const change = useScope((scope) => scope.change);
  const [open, setOpen] = useState(false);
  const others = outcome.calls.length - 1;
  const shown = outcome.calls.filter(({ id }, place) => open || place === 0 || pinned.includes(id));
  return (
    <li>
      {shown.map((call, place) => (
        <div key={call.id} className={`call-row compare-row${call.current ? " current" : ""}`}>
          <span className="muted">
            {call.framework}{" "}
            {place === 0 && others > 0 && (
              <button
                type="button"
                className="compare-more"
                aria-expanded={open}
                aria-label={`+${others} with the same result as ${call.code}`}
                onClick={() => setOpen(!open)}
              >
                +{others}
              </button>
            )}
          </span>
          <button
            type="button"
            className="compare-call"
            aria-current={call.current}
            onClick={() => call.current || change({ kind: "call", call: call.id, argument: call.argument })}
          >
            <code>{call.code}</code> <Evidence call={call} />
          </button>
          {"bar" in outcome ? (
            <PieceBar bar={outcome.bar} missing={call.missing} scale={scale} />
          ) : (
            <span className="problem">
              <Prose text={place === 0 ? `Refuses: ${outcome.refusal}` : "Refuses likewise."} />
            </span>
          )}
          <span>
            {call.reads} <small className="evidence">{call.result}</small>
          </span>
          <Button
            look="quiet"
            aria-pressed={pinned.includes(call.id)}
            aria-label={`Pin ${call.code}`}
            onClick={() => onPin(call.id)}
          >
            Pin
          </Button>
        </div>
      ))}
    </li>
  );
}
