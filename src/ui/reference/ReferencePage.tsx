import { type ReactElement, useEffect, useRef } from "react";
import { useEngine } from "../store/use-query";
import { CallPage } from "./CallPage";
import { CheatSheet } from "./CheatSheet";
import { DevicesArticle } from "./DevicesArticle";
import { ErrorArticle } from "./ErrorArticle";
import { ErrorIndex } from "./ErrorIndex";
import { OperationIndex } from "./OperationIndex";
import { addressOf } from "./words";
import "./reference.css";

const ERRORS_ID = "errors";
const DEVICES_ID = "devices";
const OPERATIONS_ID = "operations";

/** The cheat sheet, the list of errors or of operations, or the page of the call or the error with this id. */
export function ReferencePage({ call: id }: { call?: string }): ReactElement {
  const { data: reference, error } = useEngine("reference");
  const { data: errors } = useEngine("errorPages", "");
  const content = useRef<HTMLDivElement>(null);
  const shownId = useRef(id);
  useEffect(() => {
    if (shownId.current === id) return;
    shownId.current = id;
    // A link was followed, so reading starts again at the top of the new page.
    content.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [id]);
  if (!reference) return <main className="reference">{error}</main>;

  const framework = reference.frameworks.find(({ calls }) => calls.some((call) => call.id === id));
  const call = framework?.calls.find((each) => each.id === id);
  const errorPage = errors?.find((each) => each.id === id);
  const isAboutErrors = id === ERRORS_ID || errorPage !== undefined;
  const isMissing = id && !call && errors && !isAboutErrors && id !== OPERATIONS_ID && id !== DEVICES_ID;
  return (
    <main className="reference">
      <div ref={content} className="stack reference-content" tabIndex={-1}>
        {isMissing && (
          <p className="card problem" role="alert">
            There is no call named <code>{id}</code>. These are the calls there are.
          </p>
        )}
        {framework && call && <CallPage key={id} call={call} framework={framework} />}
        {errorPage && <ErrorArticle key={id} page={errorPage} />}
        {id === ERRORS_ID && <ErrorIndex />}
        {id === DEVICES_ID && <DevicesArticle />}
        {id === OPERATIONS_ID && <OperationIndex />}
        {(!id || isMissing) && <CheatSheet reference={reference} />}
      </div>
      <nav className="card reference-index" aria-label="Calls">
        <div className="reference-sections">
          <a href="#reference" aria-current={!id || isMissing ? "page" : undefined}>
            Cheat sheet
          </a>
          <a href={addressOf(ERRORS_ID)} aria-current={isAboutErrors ? "page" : undefined}>
            Errors
          </a>
          <a href={addressOf(OPERATIONS_ID)} aria-current={id === OPERATIONS_ID ? "page" : undefined}>
            Operations
          </a>
          <a href={addressOf(DEVICES_ID)} aria-current={id === DEVICES_ID ? "page" : undefined}>
            Devices
          </a>
        </div>
        <div className="reference-calls">
          {reference.frameworks.map(({ title, calls }) => (
            <div key={title}>
              <h2>{title}</h2>
              {calls.map((each) => (
                <a
                  key={each.id}
                  className="mono"
                  href={addressOf(each.id)}
                  aria-current={each === call ? "page" : undefined}
                >
                  {each.title}
                </a>
              ))}
            </div>
          ))}
        </div>
      </nav>
    </main>
  );
}
