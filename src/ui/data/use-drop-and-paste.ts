import { useEffect, useState } from "react";
import type { ScopeStore } from "../store/store";
import { openFile, openFiles } from "./opening";
import { isData, type Landing } from "./pasted";

/** Undefined in a field of its own, such as a search box, where a paste is left alone. */
function landingOf(target: EventTarget | null, source: string): Landing | undefined {
  if (!(target instanceof Element)) return "page";
  if (target.closest("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])"))
    return undefined;
  if (!target.closest("[contenteditable=true]")) return "page";
  const selection = getSelection();
  const node = selection?.anchorNode;
  const line = (node instanceof Element ? node : node?.parentElement)?.closest(".cm-line")?.textContent ?? "";
  const selected = String(selection);
  const isEmpty = line.trim() === "" || selected.includes(line.trim()) || selected.trim() === source.trim();
  // On an empty line inside a bracket, numbers are still part of the code.
  const isClosed =
    source.split(/[([]/).length === source.split(/[)\]]/).length && !/[([,]\s*\n\s*\n\s*[)\]]/.test(source);
  return isEmpty && isClosed ? "empty line" : "code";
}

/** Opens what is dropped or pasted anywhere on the page. Says whether a file is being dragged over it. */
export function useDropAndPaste(store: ScopeStore): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Capturing gets there before the editor, which would insert a file as text.
    const options = { capture: true, signal: listening.signal };
    const take = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    let depth = 0;
    function drag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      take(event);
      if (event.type === "dragover") return;
      depth = event.type === "drop" ? 0 : Math.max(depth + (event.type === "dragenter" ? 1 : -1), 0);
      setDragging(depth > 0);
      if (event.type === "drop") openFiles(store, event.dataTransfer.files);
    }
    function paste(event: ClipboardEvent): void {
      const landing = landingOf(event.target, store.getState().source);
      if (!landing || !event.clipboardData) return;
      const { files } = event.clipboardData;
      const text = event.clipboardData.getData("text/plain");
      // A spreadsheet copies its cells both as text and as a picture.
      if (isData(text, landing)) {
        take(event);
        void openFile(store, new File([text], "pasted text"));
      } else if (files.length > 0 && (!text || text.includes(files[0]?.name ?? ""))) {
        take(event);
        openFiles(store, files);
      }
    }
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, drag, options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, [store]);
  return dragging;
}
