import { type ReactElement, useState } from "react";
import { formatBytes, formatCount, formatShape, plural } from "../../core/words";
import type { PieceRow } from "../../features/pieces/types";
import { pieceFill, pieceInk } from "../../figure/palette";
import { Button } from "../parts/Button";
import { ColumnHeads } from "../parts/ColumnHeads";
import { Stepper } from "../parts/Stepper";
import { useScope } from "../store/context";
import { useQuery } from "../store/use-query";
import "../picture/palette.css";
import "./pieces.css";

const PAGE_ROWS = 10;

/** A table of the pieces. It asks for one page at a time, so their count does not matter. */
export function PiecesPanel(): ReactElement {
  const count = useScope((scope) => scope.drawn?.screen.figures.at(-1)?.pieceCount ?? 0);
  const [wanted, setWanted] = useState(0);
  const current = Math.max(Math.min(wanted, count - 1), 0);
  const from = current - (current % PAGE_ROWS);
  const { data: rows = [], error } = useQuery("pieces", from, PAGE_ROWS);
  if (error) return <p className="problem">{error}</p>;
  if (count === 0) return <p className="muted">This call gives no pieces.</p>;

  const paged = count > PAGE_ROWS;
  const turn = (label: string, to: number, enabled: boolean): ReactElement => (
    <Button aria-disabled={!enabled} onClick={() => enabled && setWanted(to)}>
      {label}
    </Button>
  );
  return (
    <div className="stack pieces">
      {paged && (
        <div className="row">
          <span className="muted pieces-range" aria-live="polite">
            {formatCount(from)} to {formatCount(Math.min(from + PAGE_ROWS, count) - 1)} of{" "}
            {plural(count, "piece")}
          </span>
          <span className="row">
            Go to
            <Stepper label="Piece to go to" value={current} min={0} max={count - 1} onChange={setWanted} />
          </span>
          <span className="row">
            {turn("First", 0, from > 0)}
            {turn("Previous", from - PAGE_ROWS, from > 0)}
            {turn("Next", from + PAGE_ROWS, from + PAGE_ROWS < count)}
            {turn("Last", count - 1, from + PAGE_ROWS < count)}
          </span>
        </div>
      )}
      <table className="table" aria-label="Pieces">
        <ColumnHeads titles={["Name", "Shape", "Slice", "Elements", "Bytes", "Memory"]} />
        <tbody>
          {rows.map((row) => (
            <Row key={row.index} row={row} current={paged && row.index === current} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ row, current }: { row: PieceRow; current: boolean }): ReactElement {
  const { index, name, shape, slice, elements, bytes, view } = row;
  const sharing = view ? "view" : "copy";
  return (
    <tr aria-current={current || undefined}>
      <th scope="row" className="mono">
        <span
          className="piece-swatch"
          style={{ background: pieceFill(index), borderColor: pieceInk(index) }}
        />
        {name}
      </th>
      <td className="mono">{formatShape(shape)}</td>
      <td className="mono">{slice}</td>
      <td data-unit={elements === 1 ? "element" : "elements"}>{formatCount(elements)}</td>
      <td title={plural(bytes, "byte")}>{formatBytes(bytes)}</td>
      <td>{view === undefined ? "not exposed" : sharing}</td>
    </tr>
  );
}
