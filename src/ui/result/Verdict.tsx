import type { ReactElement } from "react";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import "./result.css";

/** What the split does, in a sentence. A page has one `main` verdict. */
export function Verdict({ main }: { main?: boolean }): ReactElement {
  const verdict = useScope((scope) => scope.reply?.screen.verdict);
  return (
    <div className="verdict" data-tone={verdict?.tone} role={main ? "status" : undefined} aria-live="polite">
      {verdict && (
        <>
          <p className="verdict-headline">
            <Prose text={verdict.headline} />
          </p>
          <p className="muted">
            <Prose text={verdict.detail} />
          </p>
        </>
      )}
    </div>
  );
}
