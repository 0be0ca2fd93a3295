import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { historyAction } from "../parts/keys";
import { useScope, useScopeStore } from "../store/context";
import { typingGestures } from "./typing";
import "./editor.css";

type Mount = typeof import("./code-mirror").mountEditor;

/** The snippet of the nearest store. It is a plain text box until the first answer is on screen and CodeMirror has loaded. */
export function Editor(): ReactElement {
  const store = useScopeStore();
  const answered = useScope((scope) => scope.reply !== undefined);
  const [mount, setMount] = useState<Mount>();
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const [mounted, setMounted] = useState(false);

  useEffect(() => {
    if (!answered) return;
    import("./code-mirror").then(
      ({ mountEditor }) => setMount(() => mountEditor),
      // The plain box does all but the marks, so it simply stays.
      () => undefined,
    );
  }, [answered]);

  useLayoutEffect(() => {
    if (!mount || !host.current) return;
    const unmount = mount(host.current, store, plain.current);
    setMounted(true);
    return unmount;
  }, [mount, store]);

  return (
    <div className="editor">
      <div ref={host} className="editor-host" />
      {!mounted && <PlainBox box={plain} />}
    </div>
  );
}

function PlainBox({ box }: { box: { current: HTMLTextAreaElement | null } }): ReactElement {
  const store = useScopeStore();
  const source = useScope((scope) => scope.source);
  const gestureOf = useMemo(typingGestures, []);
  return (
    <textarea
      ref={box}
      aria-label="Code"
      rows={source.split("\n").length}
      spellCheck={false}
      autoCapitalize="off"
      value={source}
      onChange={({ currentTarget, nativeEvent }) => {
        const isKeystroke = /^(insertText|insertLineBreak|deleteContent)/.test(
          (nativeEvent as InputEvent).inputType,
        );
        store.getState().setSource(currentTarget.value, gestureOf(isKeystroke));
      }}
      onKeyDown={(event) => {
        const action = historyAction(event);
        if (!action) return;
        event.preventDefault();
        store.getState()[action]();
      }}
    />
  );
}
