import { type ReactElement, useEffect, useRef, useState } from "react";
import type { OpenedStatus } from "../../features/data/types";
import { useSite } from "../app/site-store";
import { Button } from "../parts/Button";
import { useKeptFocus } from "../parts/use-kept-focus";
import { isOfSplit } from "../result/shown-figure";
import { useScope, useScopeStore } from "../store/context";
import { useEngine } from "../store/use-query";
import { ImageStrip } from "./ImageStrip";
import { JobProgress } from "./JobProgress";
import { useJobs } from "./job";
import { OpenButton } from "./OpenButton";
import { OPENABLE, openFile, origins, restore, useOpening } from "./opening";
import { PatchPictures } from "./PatchPictures";
import { SnippetNotice } from "./SnippetNotice";
import { TensorList } from "./TensorList";
import { useDropAndPaste } from "./use-drop-and-paste";
import "./data.css";

function Refusal(): ReactElement | undefined {
  const store = useScopeStore();
  const refusal = useOpening((opening) => opening.refusal);
  const notice = useRef<HTMLDivElement>(null);
  // A file can be dropped or chosen far from here.
  useEffect(() => {
    if (refusal) notice.current?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  if (!refusal) return undefined;
  const { name, message, chosen, readings } = refusal;
  return (
    <div ref={notice} className="data-notice refused" role="alert">
      <p>
        <strong className="problem">Could not open {name}.</strong> {message}
      </p>
      {chosen &&
        readings?.map(({ label, table }) => (
          <Button key={label} onClick={() => openFile(store, chosen.file, { ...chosen.table, ...table })}>
            {label}
          </Button>
        ))}
      <Button look="quiet" onClick={() => useOpening.setState({ refusal: undefined })}>
        Dismiss
      </Button>
    </div>
  );
}

function showValues(): void {
  useSite.getState().setPanel("values");
  document.querySelector("[role=tabpanel]")?.parentElement?.scrollIntoView();
  document.querySelector<HTMLElement>("[role=tablist] [id$=-values]")?.focus({ preventScroll: true });
}

function Opened({ status, pending }: { status: OpenedStatus; pending: boolean }): ReactElement | undefined {
  const store = useScopeStore();
  const { id, label, text, state, held, remarks } = status;
  const origin = origins.get(id);
  const showsSplit = useScope((scope) => isOfSplit(scope.drawn?.screen));
  const busy = useJobs((jobs) => jobs.opening !== undefined);
  // One try each time the data goes missing: after a failure or a cancel, the user decides.
  const [tried, setTried] = useState(false);
  useEffect(() => {
    if (state !== "absent") setTried(false);
    else if (!tried && !useJobs.getState().opening && !busy) {
      setTried(true);
      void restore(store, id);
    }
  }, [store, id, state, tried, busy]);

  if (state === "absent") {
    if (origin && (busy || pending || !tried)) return undefined;
    return (
      <div className="data-notice">
        <p>
          <strong>The data is not {origin ? "loaded" : "in this link"}.</strong> <code>{text}</code> has only
          the shape of {label}, so its cells show element numbers.
        </p>
        {origin ? (
          <Button onClick={() => setTried(false)}>Read it again</Button>
        ) : (
          <OpenButton look="plain">Open the data</OpenButton>
        )}
      </div>
    );
  }
  return (
    <div className="data-notice">
      {state === "changed" ? (
        <p>
          <strong>The values are hidden.</strong> The data of {label} is <code>{held}</code>, and{" "}
          <code>{text}</code> no longer is. Undo the change to see them again.
        </p>
      ) : (
        <p>
          <code>{text}</code> holds <strong>{label}</strong>.{" "}
          <span className="muted">{[...remarks, "It stays on this machine."].join(" ")}</span>
        </p>
      )}
      {origin && origin.contents.total > 1 && (
        <Button onClick={() => useOpening.setState({ picking: origin })}>Pick another tensor</Button>
      )}
      {state === "shown" && showsSplit && <Button onClick={showValues}>See the values</Button>}
      {state === "shown" && (showsSplit ? <ImageStrip /> : <PatchPictures />)}
    </div>
  );
}

function OpenedList({ source }: { source: string }): ReactElement {
  const { data, pending } = useEngine("openedData", source);
  const current = data?.filter(({ id }) => source.includes(id));
  return (
    <>
      {current?.map((status) => (
        <Opened key={`${status.id} ${status.text}`} status={status} pending={pending} />
      ))}
    </>
  );
}

/** Says what is opened, being opened or refused, and takes drops and pastes for the whole page. */
export function DataBar(): ReactElement {
  const dragging = useDropAndPaste(useScopeStore());
  const bar = useKeptFocus();
  const picking = useOpening((opening) => opening.picking);
  // Most snippets have no data, and need not cost a query on each edit.
  const source = useScope(({ reply }) => (reply?.source.includes(" opened ") ? reply.source : undefined));
  return (
    <>
      <div ref={bar} className="data-bar" aria-live="polite">
        <JobProgress kind="opening" />
        <Refusal />
        <SnippetNotice />
        {source && <OpenedList source={source} />}
      </div>
      {picking && <TensorList key={picking.chosen.key} {...picking} />}
      {dragging && (
        <div className="drop-zone">
          <strong>Drop to open</strong>
          <span>{OPENABLE} It stays on this machine.</span>
        </div>
      )}
    </>
  );
}
