import { upgradeBlocks } from "./blocks";
import { connectToEngine } from "./connection";
import { defineElement, TAG } from "./element";
import { answerQueries } from "./engine";

/** The build wraps the bundle in a function of this name, and hands it the style sheet. */
declare const WHOLE_SCRIPT: () => void;
declare const STYLE_SHEET: string;

if ("importScripts" in globalThis) {
  answerQueries();
} else if (globalThis.customElements && !customElements.get(TAG)) {
  const connection = connectToEngine(() => `(${WHOLE_SCRIPT})()`);
  defineElement(connection, STYLE_SHEET, document.currentScript?.getAttribute("playground") ?? undefined);
  upgradeBlocks();
}
