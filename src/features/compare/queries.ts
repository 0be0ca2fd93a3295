import { layoutSplit } from "../../figure/split/layout-split";
import { runCall } from "../../frameworks/split-calls/run-call";
import { subjectOf } from "../screen/subject";
import type { Session } from "../session";
import { comparableCalls } from "./comparable-calls";
import { compare } from "./compare";
import { describePinned, differingRanges } from "./pinned";
import { writtenCall } from "./requested-call";
import { printedName, showBriefly } from "./show-call";
import type { CompareQueries } from "./types";

export function compareQueries(session: Session): CompareQueries {
  return {
    compare(source, view) {
      const { site } = session.focus(source, view);
      return compare(site, printedName(source, site));
    },

    comparePinned(source, view, calls, width) {
      const { trace, site } = session.focus(source, view);
      const current = site && writtenCall(site);
      if (!site || !current) return { summary: "", pictures: [] };
      const rivals = comparableCalls(current);
      const drawn = calls
        .flatMap((id) => rivals.find(({ call }) => call.id === id) ?? [])
        .map((requested) => {
          const outcome = runCall(requested.call, requested.request);
          const subject = subjectOf(trace, {
            ...site,
            ...requested,
            outcome,
            unpacking: undefined,
            pieceNames: new Map(),
          });
          const scene = layoutSplit({ ...subject, draggable: false }, width);
          return { requested, outcome, scene };
        });
      const outcomes = drawn.map(({ outcome }) => outcome);
      const cells = drawn.flatMap(({ scene }) => scene.layers.flatMap((layer) => layer.cells));
      const differing = differingRanges(
        outcomes,
        cells.map(({ position = 0 }) => position),
      );
      return {
        summary: describePinned(outcomes, differing.length > 0),
        differing,
        pictures: drawn.map(({ requested, scene }) => ({
          call: showBriefly(requested, printedName(source, site)),
          scene,
        })),
      };
    },
  };
}
