import type { Argument, Mode } from "./cuts";
import type { Scene } from "./scene";
import type { Span } from "./span";

export type Status = "ok" | "raises" | "needs" | "unread";

/** What the engine needs to know of the view, beside the snippet. */
export interface View {
  /** Which split to look at, counting from 0. The last by default. */
  split?: number | "all";
  /** The room for the picture, in pixels. */
  width?: number;
}

/** In every sentence below, `backticks` mark code. */
export interface Verdict {
  tone: "ok" | "warning" | "error" | "question";
  headline: string;
  detail: string;
}

export interface Note {
  code: string;
  message: string;
  /** What to mark in the editor. */
  span?: Span;
  /** The whole snippet, mended and checked, and the words for its button. */
  fix?: { label: string; source: string };
}

export interface Need {
  text: string;
  kind: "tensor" | "value";
  /** An answer that works, as a `# given` line would spell it. */
  suggestion?: string;
}

export interface LengthControl {
  length: number;
  name?: string;
  /** When the length cannot be edited, the line that decides it. */
  lockedAt?: number;
}

export interface Controls {
  lengths: LengthControl[];
  /** When axes cannot be added or removed, the line that decides them. */
  rankLockedAt?: number;
  /** Counts from 0, or from the end when negative, as the snippet has it. It may be out of range. */
  axis: number;
  /** Absent for hand-made slices, and for a call whose arguments could not be read. */
  call?: {
    framework: string;
    id: string;
    argument: Argument;
    /** The framework's own name for the argument. */
    keyword: string;
    frameworks: { id: string; title: string }[];
    /** The calls of this framework. */
    calls: { id: string; title: string; modes: Mode[] }[];
  };
}

/** One split, as it is shown. */
export interface Figure {
  verdict: Verdict;
  scene: Scene;
  /** Recorded from which version or read from which source, and what else the result depends on. */
  provenance: string;
  /** It is drawn with suggested values in place of what the snippet leaves unknown. */
  assumed: boolean;
  pieceCount: number;
}

/** Everything that one snippet puts on the screen, as plain and bounded data. */
export interface Screen {
  status: Status;
  /** That of the last figure, or why there is none. */
  verdict: Verdict;
  /** The focused split, or each split when the view asks for all. Empty when there is nothing to draw. */
  figures: Figure[];
  /** Every split, refused ones included, for the user to pick from. */
  splits: { label: string; line: number; span: Span }[];
  focused: number;
  controls?: Controls;
  error?: { line: number; message: string; span: Span };
  notes: Note[];
  needs: Need[];
  /** How the snippet was read: the branch taken, a loop run once, the framework assumed. */
  remarks: Note[];
  /** Text that was not read, or that no split depends on. */
  skipped: Span[];
}

export interface Update {
  source: string;
  screen: Screen;
  /** Why a change could not be applied. The text is then as it was before that change. */
  declined?: string;
  /** What a change did beyond what was asked, or left undone. */
  notice?: string;
}

export interface PieceRow {
  index: number;
  name: string;
  shape: number[];
  /** The indexing that gives this piece, such as `x[:, :, 0:2]`. */
  slice: string;
  elements: number;
  bytes: number;
  view: boolean | undefined;
}
