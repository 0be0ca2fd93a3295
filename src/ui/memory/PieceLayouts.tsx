import { type ReactElement, useId } from "react";
import { formatBytes, formatCount, formatShape } from "../../core/words";
import type { MemoryReport } from "../../features/memory/types";
import { pieceInk } from "../../figure/palette";
import { ColumnHeads } from "../parts/ColumnHeads";
import { Stepper } from "../parts/Stepper";

interface PieceLayoutsProps {
  memory: MemoryReport;
  /** It shows as chosen at once, while `memory` may still be about the piece before. */
  wanted: number;
  onChoose(piece: number): void;
}

export function PieceLayouts({ memory, wanted, onChoose }: PieceLayoutsProps): ReactElement {
  const { pieces, pieceCount } = memory;
  const chosen = Math.min(wanted, pieceCount - 1);
  const group = useId();
  return (
    <div className="stack">
      <table className="table" aria-label="Layout of each piece">
        <ColumnHeads titles={["Piece", "Offset", "Strides", "Contiguous", "Size"]} />
        <tbody>
          {pieces.map(({ index, name, bytes, layout }) => (
            <tr key={index} aria-current={index === chosen}>
              <th scope="row">
                <label className="mono" style={{ color: pieceInk(index) }}>
                  <input
                    type="radio"
                    name={group}
                    checked={index === chosen}
                    onChange={() => onChoose(index)}
                  />
                  {name}
                </label>
              </th>
              {layout ? (
                <>
                  <td className="mono">{formatCount(layout.offset)}</td>
                  <td className="mono">{formatShape(layout.strides)}</td>
                  <td>{layout.contiguous ? "yes" : "no"}</td>
                </>
              ) : (
                <td colSpan={3} className="muted">
                  not exposed
                </td>
              )}
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pieces.length < pieceCount && (
        <div className="row muted">
          Piece
          <Stepper label="Piece to look at" value={chosen} min={0} max={pieceCount - 1} onChange={onChoose} />
          of {formatCount(pieceCount)}
        </div>
      )}
    </div>
  );
}
