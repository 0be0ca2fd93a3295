import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

function underline(colour: string): Record<string, string> {
  return {
    backgroundImage: "none",
    textDecoration: `underline wavy ${colour} 1px`,
    textUnderlineOffset: "3px",
    textDecorationSkipInk: "none",
  };
}

/** The editor's colours, all taken from the page's, so that they follow its theme. */
export const look: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
      { tag: tags.string, color: "var(--success)" },
      { tag: tags.keyword, color: "var(--warning)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { padding: "6px 0", caretColor: "var(--ink)" },
    ".cm-line": { padding: "0 2px 0 4px" },
    ".cm-gutters": { border: "none", background: "none", color: "var(--muted)", fontSize: "11px" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "20px", padding: "0 4px" },
    ".cm-placeholder": { color: "var(--muted)" },
    ".cm-focused-split": { borderRadius: "4px", background: "var(--raised)" },
    ".cm-skipped, .cm-skipped *": { color: "var(--muted)", fontWeight: "250" },
    ".cm-pasted-error, .cm-pasted-error *": { color: "var(--danger)" },
    ".cm-line[data-shape]": { display: "flow-root" },
    ".cm-line[data-shape]::after": {
      content: "attr(data-shape)",
      float: "right",
      textIndent: "0",
      maxWidth: "100%",
      padding: "2px 4px 0 12px",
      color: "var(--muted)",
      fontSize: "11px",
      cursor: "pointer",
    },
    ".cm-lintRange-warning": underline("var(--warning)"),
    ".cm-lintRange-error": underline("var(--danger)"),
    ".cm-tooltip": {
      maxWidth: "320px",
      border: "1px solid var(--edge)",
      borderRadius: "6px",
      background: "var(--surface)",
      font: "13px / 1.4 var(--font-sans)",
    },
  }),
];
