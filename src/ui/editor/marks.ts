import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Span } from "../../core/span";
import type { Screen } from "../../features/screen/types";
import { shapeMark } from "./line-shapes";

const setMarks = StateEffect.define<DecorationSet>();
const focusedLine = Decoration.line({ class: "cm-focused-split" });
const errorText = Decoration.mark({ class: "cm-pasted-error" });
const skippedText = Decoration.mark({ class: "cm-skipped" });

/** The line of the focused split or step, the shape of each line, and the text that was skipped. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (current, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? current.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function showMarks(
  view: EditorView,
  { error, notes, skipped, splits, focused, figures, otherFigures, pastedError, lineShapes = [] }: Screen,
): void {
  const { doc } = view.state;
  const within = ({ from, to }: Span): Span => ({
    from: Math.min(from, doc.length),
    to: Math.min(to, doc.length),
  });
  const diagnostic = (span: Span, severity: Diagnostic["severity"], message: string): Diagnostic => ({
    ...within(span),
    severity,
    message: message.replaceAll("`", ""),
  });
  const diagnostics = notes.flatMap(({ span, message }) =>
    span && message !== error?.message ? [diagnostic(span, "warning", message)] : [],
  );
  if (error && error.span.to > 0 && !pastedError)
    diagnostics.push(diagnostic(error.span, "error", error.message));

  // A pasted error is no code, so it gets neither the colours of code nor an underline, but it was read.
  const [mark, marked] = pastedError ? [errorText, error ? [error.span] : []] : [skippedText, skipped];
  const ranges = marked.map(within).flatMap(({ from, to }) => (from < to ? [mark.range(from, to)] : []));
  for (const shape of lineShapes.filter(({ line }) => line <= doc.lines)) {
    const { from, text } = doc.line(shape.line);
    // `reshape(2, 3)` says its shape already.
    if (!text.trimEnd().endsWith(shape.text)) ranges.push(shapeMark(shape).range(from));
  }
  const split =
    otherFigures?.find(({ isShown }) => isShown) ?? (figures.length > 0 ? splits[focused] : undefined);
  if (split) {
    const { from, to } = within(split.span);
    for (let line = doc.lineAt(from).number; line <= doc.lineAt(to).number; line++)
      ranges.push(focusedLine.range(doc.line(line).from));
  }
  view.dispatch(setDiagnostics(view.state, diagnostics), {
    effects: setMarks.of(Decoration.set(ranges, true)),
  });
}
