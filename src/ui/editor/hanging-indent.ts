import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** How many characters past its own indentation the rest of a wrapped line begins. */
const HANG = 2;
const DEEPEST = 16;

const hanging = (depth: number): Decoration => Decoration.line({ class: `cm-hang-${depth}` });

/** Wraps a line under its own indentation, so that Python's blocks keep their form. The CSP allows classes alone. */
export const hangingIndent = [
  EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
    const lines = Array.from({ length: doc.lines }, (_, place) => doc.line(place + 1));
    return Decoration.set(
      lines.map(({ from, text }) => {
        const depth = countColumn(text, tabSize, text.length - text.trimStart().length);
        return hanging(Math.min(depth, DEEPEST)).range(from);
      }),
    );
  }),
  EditorView.theme(
    Object.fromEntries(
      Array.from({ length: DEEPEST + 1 }, (_, depth) => [
        `.cm-line.cm-hang-${depth}`,
        { paddingLeft: `calc(4px + ${depth + HANG}ch)`, textIndent: `-${depth + HANG}ch` },
      ]),
    ),
  ),
];
