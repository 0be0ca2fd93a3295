import type { ReactElement } from "react";
import { formatCount } from "../../core/words";
import type { WidthBar } from "../../features/compare/types";
import { pieceFill } from "../../figure/palette";
import "./piece-bar.css";

interface PieceBarProps {
  bar: WidthBar;
  /** How many elements its full width stands for. */
  scale: number;
  /** Pieces that were asked for and never made. */
  missing?: number;
}

function classOf({ index, width }: { index?: number; width: number }): string | undefined {
  if (width === 0) return "empty";
  return index === undefined ? "many" : undefined;
}

export function PieceBar({ bar, scale, missing = 0 }: PieceBarProps): ReactElement {
  const { segments, description } = bar;
  const never = missing > 0 ? `${formatCount(missing)} never made` : "";
  return (
    <span className="piece-bar mono" role="img" aria-label={never ? `${description}; ${never}` : description}>
      {segments.map(({ index, label, width }) => (
        <span
          key={index ?? label}
          className={classOf({ index, width })}
          style={{
            flexBasis: `${(100 * width) / (scale || 1)}%`,
            backgroundColor: width === 0 ? undefined : pieceFill(index ?? 0),
          }}
        >
          {label}
        </span>
      ))}
      {segments.length === 0 && <span className="none">{description}</span>}
      {never && <span className="missing" title={never} />}
    </span>
  );
}
