import { type ReactElement, useState } from "react";
import { useEngine } from "../store/use-query";
import { addressOf } from "./words";

/** The class comes first in every message and tells them apart least, so it is muted. */
function ErrorWords({ words }: { words: string }): ReactElement {
  const raises = /^[\w.]+: /.exec(words)?.[0] ?? "";
  return (
    <>
      <span className="muted">{raises}</span>
      {words.slice(raises.length)}
    </>
  );
}

/** Every error by who raises it, narrowed by some of its words or by the whole message. */
export function ErrorIndex(): ReactElement {
  const [search, setSearch] = useState("");
  const { data: pages, error } = useEngine("errorPages", search);
  const raisers = [...new Set(pages?.map(({ raiser }) => raiser))];
  return (
    <article className="stack">
      <header className="card stack">
        <h1>Errors</h1>
        <label className="stack">
          <span className="muted">Type a few of its words, or paste the message</span>
          <input
            className="field mono error-field"
            type="search"
            value={search}
            spellCheck={false}
            onChange={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </label>
        <p className="muted" role="status">
          {error ?? (pages?.length === 0 && "No error has all of these words.")}
        </p>
      </header>
      {raisers.map((raiser) => (
        <section key={raiser} className="card stack">
          <h2>{raiser}</h2>
          <ul className="error-list">
            {pages
              ?.filter((page) => page.raiser === raiser)
              .map(({ id, words }) => (
                <li key={id}>
                  <a className="mono" href={addressOf(id)}>
                    <ErrorWords words={words} />
                  </a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </article>
  );
}
