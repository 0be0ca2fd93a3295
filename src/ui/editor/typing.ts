import type { Gesture } from "../store/requests";

const PAUSE_MILLISECONDS = 1000;

/** Gives keystrokes one gesture until a pause. A paste, a cut or a drop is a gesture of its own. */
export function typingGestures(): (isKeystroke: boolean) => Gesture {
  let gesture: Gesture = {};
  let lastKeystroke = -Infinity;
  return (isKeystroke) => {
    if (!isKeystroke) return {};
    if (performance.now() - lastKeystroke > PAUSE_MILLISECONDS) gesture = {};
    lastKeystroke = performance.now();
    return gesture;
  };
}
