import { defaultKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { historyAction } from "../parts/keys";
import { isNumbered } from "../steps/choose-step";
import type { ScopeStore } from "../store/store";
import { followStore, fromStore } from "./follow-store";
import { hangingIndent } from "./hanging-indent";
import { chooseStepByLine } from "./line-shapes";
import { look } from "./look";
import { marks } from "./marks";
import { typingGestures } from "./typing";

/** Lets the page's paste handler, which cannot see into the shadow root, tell data from a part of the code. */
const tellSelection = EditorView.contentAttributes.compute(["doc", "selection"], ({ doc, selection }) => {
  const { from, to } = selection.main;
  const around = doc.sliceString(doc.lineAt(from).from, from) + doc.sliceString(to, doc.lineAt(to).to);
  return { "data-selects": around.trim() === "" ? "blank" : "code" };
});

/** Left to Chrome, typing over coloured text makes a span with a style attribute, which the CSP forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** Puts CodeMirror in `host`, in step with the store, and takes the focus and selection over from the plain box. */
export function mountEditor(
  host: HTMLElement,
  store: ScopeStore,
  plain: HTMLTextAreaElement | null,
): () => void {
  // In a shadow root CodeMirror adopts its style sheet, where it would otherwise write a <style> that the CSP forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    doc: store.getState().source,
    selection: plain ? { anchor: plain.selectionStart, head: plain.selectionEnd } : undefined,
    extensions: [
      pythonLanguage,
      indentUnit.of("    "),
      bracketMatching(),
      lineNumbers(),
      placeholder("Type or paste code that splits or reshapes a tensor"),
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      tellSelection,
      typeOverSelection,
      look,
      marks,
      chooseStepByLine(store),
      writeToStore(store),
    ],
  });
  if (plain?.matches(":focus")) view.focus();
  const unsubscribe = followStore(view, store);
  return () => {
    unsubscribe();
    view.destroy();
  };
}

/** What the browser's own Edit menu sends. */
const HISTORY_INPUTS: Record<string, "undo" | "redo"> = { historyUndo: "undo", historyRedo: "redo" };

/** The store owns the text and its history, so edits and undo both go there. */
function writeToStore(store: ScopeStore): Extension {
  const gestureOf = typingGestures();
  const travel = (action: "undo" | "redo" | undefined): boolean => {
    if (action) store.getState()[action]();
    return action !== undefined;
  };
  return [
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(fromStore))) return;
      const isKeystroke = !transactions.some((each) =>
        ["input.paste", "input.drop", "delete.cut", "move"].some((event) => each.isUserEvent(event)),
      );
      // Steps are numbered by their order, which typing may change.
      if (isNumbered(store.getState().view)) store.getState().setView({ from: undefined, to: undefined });
      store.getState().setSource(state.doc.toString(), gestureOf(isKeystroke));
    }),
    EditorView.domEventHandlers({
      keydown: (event) => travel(historyAction(event)),
      beforeinput: ({ inputType }) => travel(HISTORY_INPUTS[inputType]),
    }),
  ];
}
