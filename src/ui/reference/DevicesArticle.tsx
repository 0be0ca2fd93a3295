import type { ReactElement } from "react";
import { SHARDING_CALLS } from "../../lessons/sharding-calls";
import { Prose } from "../parts/Prose";
import { Miniature } from "../picture/Miniature";

/** The calls that share a tensor or a dataset out, each with its rule and an example. */
export function DevicesArticle(): ReactElement {
  return (
    <article className="stack">
      <header className="card stack">
        <h1>Devices</h1>
        <p className="muted">
          A mesh is a grid of devices. Each of its axes either cuts one axis of a tensor, or copies. PyTorch
          leaves the last ranks short or empty where JAX refuses.
        </p>
      </header>
      {SHARDING_CALLS.map(({ title, rule, source }) => (
        <section key={title} className="card sharding-call">
          <div className="stack">
            <h2 className="mono">{title}</h2>
            <p>
              <Prose text={rule} />
            </p>
            <pre className="reference-code">{source}</pre>
            <a className="reference-open" href={`#${new URLSearchParams({ code: source })}`}>
              Open in the playground
            </a>
          </div>
          <Miniature source={source} />
        </section>
      ))}
    </article>
  );
}
