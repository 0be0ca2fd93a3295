import { findingsOnSharding } from "../../devices/findings";
import type { NoteKind } from "../note-kind";

/** Of a whole model's parameters, only the last few with something to say are noted. */
const MOST_NOTED = 4;

/** Shards that are uneven, refused or cut through a head, and rows that no rank or several ranks load. */
export const shards: NoteKind = {
  onSnippet: (trace) =>
    trace.shardings
      .filter(({ assumed }) => !assumed)
      .map((site) => findingsOnSharding(trace, site))
      .filter((findings) => findings.length > 0)
      .slice(-MOST_NOTED)
      .reverse()
      .flat()
      // Each leads the verdict of its own picture only, so elsewhere it brings its headline along.
      .map(({ leads, ...finding }) =>
        leads ? { ...finding, message: `${leads.headline} ${finding.message}` } : finding,
      ),
};
