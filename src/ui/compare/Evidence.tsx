import type { ReactElement } from "react";
import { formatSeries } from "../../core/words";
import type { CallProvenance } from "../../features/compare/types";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import "./calls.css";

/** Where a call's result comes from. The dagger points to `Footnotes`. */
export function Evidence({ call }: { call: CallProvenance }): ReactElement {
  return (
    <small className="evidence" title={call.dependsOn?.replaceAll("`", "")}>
      {call.language && `${call.language} · `}
      {call.evidence}
      {call.dependsOn && " †"}
    </small>
  );
}

/** The same in a list that ends with `RecordedVersions`, where a row says only what sets it apart. */
export function BriefEvidence({ call }: { call: CallProvenance }): ReactElement {
  if (!call.version || call.language) return <Evidence call={call} />;
  return (
    <span className="muted" title={call.dependsOn?.replaceAll("`", "")}>
      <span className="visually-hidden">{call.evidence}</span>
      {call.dependsOn && "†"}
    </span>
  );
}

export function RecordedVersions({ calls }: { calls: CallProvenance[] }): ReactElement | null {
  const versions = [...new Set(calls.flatMap(({ version }) => version ?? []))];
  const underPicture = useScope((scope) => scope.drawn?.screen.figures.at(-1)?.provenance ?? "");
  if (versions.every((version) => underPicture.includes(version))) return null;
  return <small className="evidence">Recorded from {formatSeries(versions)}.</small>;
}

/** What else the results of these calls depend on, such as a backend or a mode. */
export function Footnotes({ calls }: { calls: (CallProvenance & { framework: string })[] }): ReactElement {
  const notes = calls.flatMap(({ framework, dependsOn }) =>
    dependsOn ? `† ${framework}: ${dependsOn}` : [],
  );
  return (
    <div>
      {[...new Set(notes)].map((note) => (
        <small key={note} className="evidence">
          <Prose text={note} />
        </small>
      ))}
    </div>
  );
}
