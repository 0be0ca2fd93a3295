import { type ReactElement, useState } from "react";
import type { ShardingComparison } from "../../features/devices/types";
import { ColumnHeads } from "../parts/ColumnHeads";
import { Tabs } from "../parts/Tabs";
import { PortedSnippet } from "../port/PortedSnippet";
import { useQuery } from "../store/use-query";
import "../compare/calls.css";
import "./devices.css";

const TABS = [
  { value: "compare", label: "Compare" },
  { value: "port", label: "Port" },
];

/** Each device's slice, for frameworks that both accept a sharding and lay it out differently. */
function Slices({ devices, frameworks }: ShardingComparison): ReactElement | null {
  const differs = (row: number): boolean => new Set(frameworks.map(({ slices }) => slices[row])).size > 1;
  if (frameworks.some(({ refuses }) => refuses) || !devices.some((_, row) => differs(row))) return null;
  return (
    <table className="table shard-table">
      <ColumnHeads titles={["Device", ...frameworks.map(({ title }) => title)]} />
      <tbody>
        {devices.map((device, row) => (
          <tr key={device} className={differs(row) ? undefined : "muted"}>
            <th scope="row">
              {device}
              {differs(row) && " ≠"}
            </th>
            {frameworks.map(({ title, slices }) => (
              <td key={title} className="mono">
                {slices[row]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Comparison(comparison: ShardingComparison): ReactElement {
  return (
    <div className="stack">
      {comparison.headline && <p className="muted">{comparison.headline}</p>}
      <ul className="calls" aria-label="Results">
        {comparison.frameworks.map(({ title, code, outcome, refuses }) => (
          <li key={title} className="call-row shard-row">
            <span className="muted">{title}</span>
            <code>{code}</code>
            <span className={refuses ? "problem" : undefined}>{outcome}</span>
          </li>
        ))}
      </ul>
      <Slices {...comparison} />
    </div>
  );
}

/** Compare and Port, for a tensor on a mesh. `names` are the panels to offer, the first of which opens. */
export function ShardingPanels({ names }: { names: string[] }): ReactElement | undefined {
  const { data } = useQuery("compareShardings");
  const [chosen, setChosen] = useState<string>();
  const tabs = TABS.filter(({ value }) => names.includes(value));
  const open = chosen ?? names.find((name) => tabs.some(({ value }) => value === name));
  if (!data || !open) return undefined;
  return (
    <Tabs label="Panels" tabs={tabs} value={open} onChange={setChosen}>
      {open === "compare" ? (
        <Comparison {...data} />
      ) : (
        <div className="stack">
          {data.frameworks.map(({ title, ported }) => (
            <div key={title} className="stack">
              <b>{title}</b>
              <PortedSnippet ported={ported} />
            </div>
          ))}
        </div>
      )}
    </Tabs>
  );
}
