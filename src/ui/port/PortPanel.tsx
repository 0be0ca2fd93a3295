import { type ReactElement, useState } from "react";
import type { LengthsCovered, PortRow } from "../../features/port/types";
import { Evidence, Footnotes } from "../compare/Evidence";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/CopyButton";
import { Prose } from "../parts/Prose";
import { useQuery } from "../store/use-query";
import { PortedSnippet, shownLine } from "./PortedSnippet";
import "./port.css";

const REACHES: Record<LengthsCovered, string> = {
  every: "For any length",
  some: "For some lengths",
  this: "For this length alone",
};

function WholeSnippet({ framework, said }: { framework: string; said: string[] }): ReactElement | undefined {
  const { data } = useQuery("portSnippet", framework);
  return data && <PortedSnippet ported={data} said={said} />;
}

function Row({ row }: { row: PortRow }): ReactElement {
  const [open, setOpen] = useState(false);
  if ("refused" in row) {
    return (
      <li className="call-row port-row">
        <span className="muted">{row.title}</span>
        <span className="port-refused">
          <Prose text={row.refused} /> <Evidence call={row.call} />
        </span>
      </li>
    );
  }
  const { call, reach, sameShapes, caveats, title } = row;
  return (
    <li className="call-row port-row">
      <span className="muted">{title}</span>
      <span>
        <code>{shownLine(call.code)}</code> <Evidence call={call} />
      </span>
      <span className="port-caveats">
        <b className={sameShapes && reach === "every" ? "holds" : ""}>
          {sameShapes ? REACHES[reach] : "Other shapes"}.
        </b>{" "}
        <Prose text={caveats.join(" ")} />
      </span>
      <span className="port-actions">
        <Button
          look="quiet"
          aria-expanded={open}
          aria-label={`Snippet for ${title}`}
          onClick={() => setOpen(!open)}
        >
          Snippet
        </Button>
        <CopyButton text={row.copied} aria-label={`Copy the ${title} call`} />
      </span>
      {open && <WholeSnippet framework={row.framework} said={caveats} />}
    </li>
  );
}

export function PortPanel(): ReactElement {
  const { data, error } = useQuery("ports");
  if (!data) return <p className="muted">{error}</p>;
  return (
    <div className="stack">
      <p className="muted">{data.headline}</p>
      <ul className="calls" aria-label="Ports">
        {data.rows.map((row) => (
          <Row key={row.framework} row={row} />
        ))}
      </ul>
      <Footnotes calls={data.rows.map(({ call, title }) => ({ ...call, framework: title }))} />
    </div>
  );
}
