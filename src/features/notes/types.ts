import type { Span } from "../../core/span";

/** The whole snippet, mended and tried, and the words for its button. */
export interface Fix {
  label: string;
  source: string;
  /** What to know before taking it: that a write now goes to a copy, or that later lines could not be checked. */
  caveat?: string;
  /** The figure that shows that it worked, where the usual one would not. */
  figure?: string;
  /** Another fix has just as much evidence, so neither is put forward as the answer. */
  hasEquals?: boolean;
}

export interface Note {
  code: string;
  message: string;
  /** The message without what the verdict and the picture say, for a screen that has both. Empty if they say it all. */
  brief?: string;
  /** What to mark in the editor. */
  span?: Span;
  fix?: Fix;
  /** In a long snippet with all its splits shown, the split to pick in order to get this note's fix. */
  fixAtSplit?: number;
}
