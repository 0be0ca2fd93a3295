import type { Refusal } from "../../core/refusal";
import type { Span } from "../../core/span";
import type { Pieces } from "../../core/tensor/pieces";
import type { SplitSite, Stop, Trace } from "../../snippet/trace";
import type { FixProposal } from "../fixes/propose";
import type { Verdict } from "../verdict/types";

/** A note as its kind writes it, before any fix has been tried. */
export interface Finding {
  code: string;
  message: string;
  /** The message without what the verdict and the picture say. Empty if they say it all. */
  brief?: string;
  /** What to mark in the editor. */
  span?: Span;
  /** A word or two to put on pieces in the picture, by piece index. */
  marks?: [number, string][];
  /** Makes this note the verdict, with its brief or its message as the detail. Only an error takes the place of an error. */
  leads?: Pick<Verdict, "tone" | "headline">;
  /** For `onSnippet`: the split whose cuts contradict the names. The note leads whichever split is shown. */
  contradicts?: SplitSite;
  /** The ways to mend it. This is called only when someone asks for the fix, so do the costly work here. */
  fixes?(): FixProposal[];
  /** For `onFailure` alone: the note is a guess at what was meant, and is given only if one of its fixes works. */
  isGuess?: boolean;
}

/** An error that the snippet raises, and the split that is to blame for it. */
export interface SplitFailure {
  stop: Stop;
  refusal: Refusal;
  site: SplitSite;
}

/** One kind of note. To add one, write a file in `kinds/` and list it in `note-kinds.ts`. */
export interface NoteKind {
  /** Called once, even without a split. It must itself leave out, or mark, what rests on assumed values. */
  onSnippet?(trace: Trace): Finding[];
  /** Called once if the snippet raises at or after a split. */
  onFailure?(trace: Trace, failure: SplitFailure): Finding[];
  /** Called for each split that gives pieces from known values. A snippet can have thousands, so keep it cheap. */
  onPieces?(trace: Trace, site: SplitSite, pieces: Pieces): Finding[];
}
