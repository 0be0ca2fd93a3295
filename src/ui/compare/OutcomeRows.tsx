import type { ReactElement } from "react";
import type { CallsWithResult, ComparedCall } from "../../features/compare/types";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import { BriefEvidence } from "./Evidence";
import { PieceBar } from "./PieceBar";

interface OutcomeRowsProps {
  outcome: CallsWithResult;
  /** Those of its calls that get a row. */
  shown: ComparedCall[];
  open: boolean;
  scale: number;
  pinned: string[];
  onToggle(): void;
  onPin(id: string): void;
}

/** The calls that give one result. */
export function OutcomeRows(props: OutcomeRowsProps): ReactElement {
  const { outcome, shown, open, scale, pinned, onToggle, onPin } = props;
  const change = useScope((scope) => scope.change);
  const others = outcome.calls.length - 1;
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
                onClick={onToggle}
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
            <code>{call.code}</code> <BriefEvidence call={call} />
          </button>
          {"bar" in outcome ? (
            <PieceBar bar={outcome.bar} missing={call.missing} scale={scale} />
          ) : (
            <span className="problem">
              <Prose text={place === 0 ? `Refused. ${outcome.refusal}` : "Refused likewise."} />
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
