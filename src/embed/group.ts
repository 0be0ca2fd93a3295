import type { Session } from "../engine/session";

export interface Joined {
  /** The text of the earlier blocks, to stand before this one's. */
  prelude: string;
  /** How many splits that text holds. */
  earlierSplits: number;
  /** The block has no split and no fault of its own. */
  isSetUp: boolean;
}

/** Runs a group's blocks as a notebook would: one that raises keeps what it did before, and the next goes on. */
export function joinGroup(session: Session, earlier: string[], code: string): Joined {
  let prelude = "";
  for (const block of earlier) {
    const joined = `${prelude}${block}\n`;
    const { stop } = session.focus(joined, {}).trace;
    prelude = stop ? prelude + statementsBefore(block, stop.span.from - prelude.length) : joined;
  }
  const earlierSplits = session.focus(prelude, {}).trace.sites.length;
  const { sites, stop } = session.focus(prelude + code, {}).trace;
  return { prelude, earlierSplits, isSetUp: !stop && sites.length === earlierSplits };
}

/** A block up to the top-level statement that holds a position. */
function statementsBefore(block: string, position: number): string {
  const starts = [...block.matchAll(/^(?![\s)\]}]|\.\.\.|el(se|if)\b)/gm)];
  return block.slice(0, starts.findLast(({ index }) => index <= position)?.index ?? 0);
}
