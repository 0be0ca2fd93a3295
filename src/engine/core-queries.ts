import { inputName, pieceName } from "../advice/naming";
import { applyChange, type Reader } from "../edit/apply";
import { noticeOf } from "../edit/notice";
import { Declined } from "../edit/text";
import { formatSlice } from "../model/cuts";
import type { CoreQueries } from "../model/engine";
import { Refusal } from "../model/refusal";
import type { PieceRow } from "../model/screen";
import { bytesPerElement } from "../tensor/dtype";
import { screenOf } from "./screen";
import type { Session } from "./session";

const MOST_ROWS = 1000;

export function coreQueries(session: Session): CoreQueries {
  return {
    update(original, changes, view) {
      let source = original;
      let declined: string | undefined;
      let notice: string | undefined;
      for (const change of changes) {
        try {
          const read = readerFor(session, source, view.split);
          const before = read(source);
          source = applyChange(source, change, read);
          notice = noticeOf(change, before, read(source)) ?? notice;
        } catch (error) {
          if (!(error instanceof Declined)) throw error;
          declined = error.message;
        }
      }
      return { source, screen: screenOf(session, source, view), declined, notice };
    },

    pieces(source, view, from, count) {
      const { site } = session.focus(source, view);
      if (!site || site.outcome instanceof Refusal) return [];
      const pieces = site.outcome;
      const name = inputName(source, site);
      // Indexing binds tighter than any operator in the name.
      const indexed = /[-+*/@ ]/.test(name.replace(/[([].*[)\]]/, "")) ? `(${name})` : name;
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

/** Keeps to the split that is being edited, also when an edit lets later ones run, or stops the snippet before it. */
function readerFor(session: Session, source: string, split: number | "all" | undefined): Reader {
  const { trace, site } = session.focus(source, { split });
  const index = site ? trace.sites.indexOf(site) : 0;
  const isRepeated = trace.sites.some((other) => other !== site && other.span.from === site?.span.from);
  return (edited) => {
    const after = session.focus(edited, {}).trace;
    return { trace: after, site: after.sites[index] ?? (isRepeated ? after.sites.at(-1) : undefined) };
  };
}
