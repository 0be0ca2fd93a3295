import { type ReactElement, type ReactNode, useRef } from "react";
import { elementCount } from "../../core/tensor/shape";
import { plural } from "../../core/words";
import type { Controls } from "../../edit/types";
import { Button } from "../parts/Button";
import { Stepper } from "../parts/Stepper";
import { useScopeStore } from "../store/context";
import { Group } from "./Group";

const NEW_LENGTH = 2;

interface ShapeControlProps {
  controls: Controls;
  action?: ReactNode;
}

export function ShapeControl({
  controls: { lengths, rankLockedAt },
  action,
}: ShapeControlProps): ReactElement {
  const { change, pointAt } = useScopeStore().getState();
  const row = useRef<HTMLDivElement>(null);
  const elements = elementCount(lengths.map(({ length }) => length));
  const isCounted = !lengths.some(({ isUnknown }) => isUnknown);
  const isSetByOneLine = lengths.every(({ lockedAt }) => lockedAt === rankLockedAt);

  function remove(axis: number): void {
    // The last axis takes its button with it, so the focus moves on to "Add axis".
    if (axis === lengths.length - 1) row.current?.querySelector<HTMLElement>(":scope > button")?.focus();
    change({ kind: "remove-axis", axis });
  }

  const aside = (
    <>
      {isCounted && plural(elements, "element")}
      {isCounted && action && " · "}
      {action}
    </>
  );
  return (
    <Group title="Shape" aside={aside}>
      <div ref={row} className="lengths">
        {[...lengths.entries()].map(([axis, { length, name, lockedAt }]) => (
          <div key={axis} className="length">
            <span className="length-name">
              <span title={name}>{name ?? `axis ${axis}`}</span>
              {rankLockedAt === undefined && (
                <button
                  type="button"
                  aria-label={`Remove axis ${axis}`}
                  title="Remove"
                  onClick={() => remove(axis)}
                >
                  ×
                </button>
              )}
            </span>
            {lockedAt === undefined ? (
              <Stepper
                label={`Length of axis ${axis}`}
                value={length}
                min={0}
                onChange={(length, gesture) => change({ kind: "length", axis, length }, gesture)}
              />
            ) : (
              <Button
                className="locked"
                title={`Line ${lockedAt} decides this length`}
                onClick={() => pointAt(lockedAt)}
              >
                <span className="mono">{length}</span>
                {lockedAt !== rankLockedAt && <span className="muted">(line {lockedAt})</span>}
              </Button>
            )}
          </div>
        ))}
        {rankLockedAt === undefined ? (
          <Button aria-label="Add axis" onClick={() => change({ kind: "add-axis", length: NEW_LENGTH })}>
            + axis
          </Button>
        ) : (
          <Button look="quiet" onClick={() => pointAt(rankLockedAt)}>
            Line {rankLockedAt} sets the {isSetByOneLine ? "shape" : "axes"}
          </Button>
        )}
      </div>
    </Group>
  );
}
