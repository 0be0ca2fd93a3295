import type { ReactElement } from "react";
import type { Ported } from "../../features/port/types";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/CopyButton";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import "./port.css";

const SHOWN_CHARACTERS = 160;

/** A long line is cut short on the screen, and copied whole. */
export function shownLine(line: string): string {
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line;
}

/** A whole snippet in another framework, or why there is none. Caveats that are already `said` are left out. */
export function PortedSnippet({ ported, said = [] }: { ported: Ported; said?: string[] }): ReactElement {
  const load = useScope((scope) => scope.load);
  const remarks =
    "source" in ported ? ported.caveats.filter((caveat) => !said.includes(caveat)) : [ported.refused];
  return (
    <div className="stack port-snippet">
      {"source" in ported && (
        <>
          <pre>{ported.source.split("\n").map(shownLine).join("\n")}</pre>
          <div className="row">
            <CopyButton text={ported.source}>Copy snippet</CopyButton>
            <Button onClick={() => load(ported.source)}>Open it here</Button>
          </div>
        </>
      )}
      {remarks.length > 0 && (
        <p className="muted">
          <Prose text={remarks.join(" ")} />
        </p>
      )}
    </div>
  );
}
