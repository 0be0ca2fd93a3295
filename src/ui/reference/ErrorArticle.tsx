import type { ReactElement } from "react";
import type { ErrorPage } from "../../features/reference/types";
import { Prose } from "../parts/Prose";
import { Figures } from "../result/Figures";
import { OwnScope } from "../result/LiveFigure";
import { Notes } from "../result/Notes";
import { RebuiltSnippet } from "../result/RebuiltSnippet";
import { ResultTop } from "../result/ResultTop";
import { useScope, useScopeStore } from "../store/context";

function Traceback(): ReactElement {
  const source = useScope((scope) => scope.source);
  const { setSource } = useScopeStore().getState();
  return (
    <>
      <label className="stack">
        <span className="muted">Change the numbers, or paste your own</span>
        <textarea
          className="field mono error-field"
          rows={source.split("\n").length + 1}
          spellCheck={false}
          value={source}
          onChange={({ currentTarget }) => setSource(currentTarget.value)}
        />
      </label>
      <a className="reference-open" href={`#${new URLSearchParams({ code: source })}`}>
        Open in the playground
      </a>
    </>
  );
}

export function ErrorArticle({
  page: { words, raiser, meaning, causes, example },
}: {
  page: ErrorPage;
}): ReactElement {
  return (
    <article className="stack">
      <header className="card stack">
        <span className="muted">{raiser}</span>
        <h1 className="mono error-words">{words}</h1>
        <p>
          <Prose text={meaning} />
        </p>
      </header>
      <section className="card stack" aria-label="Live figure">
        <OwnScope source={example}>
          <ResultTop />
          <Figures secondary />
          <Notes besideVerdict />
          <RebuiltSnippet />
          <Traceback />
        </OwnScope>
      </section>
      {causes.length > 0 && (
        <section className="card stack">
          <h2>Where it usually comes from</h2>
          <ul className="error-causes">
            {causes.map((cause) => (
              <li key={cause}>
                <Prose text={cause} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </article>
  );
}
