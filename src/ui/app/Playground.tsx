import { type ReactElement, type ReactNode, useEffect } from "react";
import type { Screen } from "../../features/screen/types";
import { Controls } from "../controls/Controls";
import { hasModes } from "../controls/ModeControl";
import { DataBar } from "../data/DataBar";
import { OpenButton } from "../data/OpenButton";
import { CodeCard } from "../editor/CodeCard";
import { useWideEditor } from "../editor/use-wide-editor";
import { MakeupControl } from "../meaning/MakeupControl";
import { Button } from "../parts/Button";
import { historyAction } from "../parts/keys";
import { Figures } from "../result/Figures";
import { Needs } from "../result/Needs";
import { Notes, Provenance } from "../result/Notes";
import { RebuiltSnippet } from "../result/RebuiltSnippet";
import { ResultTop } from "../result/ResultTop";
import { SplitPicker } from "../result/SplitPicker";
import { Steps } from "../steps/Steps";
import { useScope, useScopeStore } from "../store/context";
import { listsOf } from "../view-options";
import { ErrorPageLink } from "./ErrorPageLink";
import { holdHeight } from "./hold-height";
import { Panels } from "./Panels";
import { useSite } from "./site-store";
import { useDockedResult } from "./use-docked-result";
import { usePasteAnywhere } from "./use-paste-anywhere";
import "./playground.css";

/** Fields whose text is not part of the snippet keep the browser's own undo. */
const OWN_UNDO = "dialog *, :is(textarea, input:not([type=radio], [type=range])):not(.controls *)";

export function Playground(): ReactElement {
  const store = useScopeStore();
  const options = useSite((site) => site.options);
  const dropOptions = useSite((site) => site.dropOptions);
  const drawn = useScope((scope) => scope.reply?.screen.figures.length !== 0);
  // The panels tell of a snippet's own split, which a pasted error does not have.
  const isError = useScope((scope) => Boolean(scope.reply?.screen.pastedError));
  usePasteAnywhere(store);
  const { show, controls } = listsOf({
    show: options.get("show") ?? "all",
    controls: options.get("controls") ?? "all",
  });
  const showsVerdict = show.includes("verdict") || !drawn;
  const [wide, setWide] = useWideEditor();
  useEffect(() => {
    const travel = (event: KeyboardEvent): void => {
      const action = historyAction(event);
      if (!action || event.defaultPrevented || (event.target as Element).matches(OWN_UNDO)) return;
      event.preventDefault();
      store.getState()[action]();
    };
    document.addEventListener("keydown", travel);
    return () => document.removeEventListener("keydown", travel);
  }, [store]);

  return (
    <Frame wide={wide}>
      <section className="card stack result" aria-label="Result">
        <ResultTop main isHidden={!showsVerdict} offersFix={show.includes("notes")} />
        <DataBar />
        <Needs />
        <SplitPicker />
        <Figures />
        {show.includes("notes") && <Notes besideVerdict={showsVerdict} />}
        <RebuiltSnippet>
          <ErrorPageLink />
        </RebuiltSnippet>
        {!isError && <Steps />}
        <Provenance />
      </section>
      <div className="inputs">
        <section className="card stack controls-card" aria-label="Controls">
          <Controls only={controls} shapeAction={<OpenButton>open a file</OpenButton>} />
          {controls.includes("axis") && !isError && <MakeupControl />}
          {(options.has("show") || options.has("controls")) && (
            <p className="heading muted">
              This link hides some parts.
              <Button onClick={() => dropOptions("show", "controls")}>Show all</Button>
            </p>
          )}
        </section>
        {(show.includes("code") || !drawn) && <CodeCard wide={wide} onWiden={setWide} />}
      </div>
      {!isError && <Panels />}
    </Frame>
  );
}

/** The columns keep their widths from mode to mode, so that the modes stay under the pointer. */
function isEditedByCode({ splits, pastedError, controls }: Screen): boolean {
  return splits.length === 0 && !pastedError && !(controls && hasModes(controls));
}

/** A component of its own, so that a change of `busy` does not draw its children again. */
function Frame({ wide, children }: { wide: boolean; children: ReactNode }): ReactElement {
  const page = useDockedResult();
  const settled = useScope((scope) => !scope.busy);
  const codeLeads = useScope(({ drawn }) => drawn !== undefined && isEditedByCode(drawn.screen));
  return (
    <main
      ref={page}
      className="playground"
      data-settled={settled}
      data-code-leads={codeLeads || undefined}
      data-wide={wide || undefined}
      onPointerDown={holdHeight}
    >
      {children}
    </main>
  );
}
