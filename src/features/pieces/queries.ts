import { formatSlice } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { bytesPerElement } from "../../core/tensor/dtype";
import { textAt } from "../../edit/text";
import { needsBrackets } from "../as-receiver";
import { inputName, pieceName } from "../naming";
import type { Session } from "../session";
import type { PieceQueries, PieceRow } from "./types";

const MOST_ROWS = 1000;

export function pieceQueries(session: Session): PieceQueries {
  return {
    pieces(source, view, from, count) {
      const { site } = session.focus(source, view);
      if (!site || site.outcome instanceof Refusal) return [];
      const pieces = site.outcome;
      const name = inputName(source, site);
      const indexed = needsBrackets(textAt(source, site.inputSpan)) ? `(${name})` : name;
      const rows: PieceRow[] = [];
      for (let index = Math.max(from, 0); index < from + Math.min(count, MOST_ROWS); index++) {
        const piece = pieces.at(index);
        if (!piece) break;
        const taken = pieces.style.removesAxis ? piece.start : formatSlice(pieces.cuts.at(index));
        rows.push({
          index,
          name: pieceName(site, index),
          shape: piece.shape,
          slice: `${indexed}[${":, ".repeat(pieces.axis)}${taken}]`,
          elements: piece.size,
          bytes: piece.size * bytesPerElement(piece.dtype),
          view: piece.view,
        });
      }
      return rows;
    },
  };
}
