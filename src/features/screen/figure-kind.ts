import type { Span } from "../../core/span";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { Figure, View } from "./types";

/** A figure that a snippet has beside those of its splits. The picker lists it, and `view.figure` names it. */
export interface OfferedFigure {
  /** Links hold it, so it must not change. */
  id: string;
  label: string;
  /** The code that it is about. */
  span: Span;
  /**
   * When it is shown without being picked: `"chosen"` always, since the view asks for it in another way; `"leading"` in
   * place of the last split; `"fallback"` only where there is no split. Without this, never.
   */
  precedence?: "chosen" | "leading" | "fallback";
  /** It has too little to show for the picker to offer it, though a view may still name it. */
  isUnlisted?: boolean;
  /** The tensor whose shape the controls edit while it is shown. */
  source?: TensorNode;
  /** Called only for the figure that is shown, so do the costly work here. */
  draw(width: number): Figure;
}

/** One kind of figure. To add one, write a file and list it in `figure-kinds.ts`. It runs on every edit. */
export type FigureKind = (trace: Trace, view: View) => OfferedFigure[];
