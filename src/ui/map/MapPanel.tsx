import { type ReactElement, useState } from "react";
import { clamp } from "../../core/clamp";
import { LIMITS } from "../../core/limits";
import { formatCount } from "../../core/words";
import {
  MAP_SIDE,
  type MapCall,
  type MapCorner,
  type MapKind,
  type MapSetting,
} from "../../features/map/types";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { Stepper } from "../parts/Stepper";
import { useScope } from "../store/context";
import { useEngine, useQuery } from "../store/use-query";
import { CallSelect } from "./CallSelect";
import { KINDS, KINDS_OF_ONE, KINDS_OF_TWO } from "./cell-kinds";
import { HeatMap } from "./HeatMap";
import { Texture } from "./Texture";
import "./map.css";

const ORIGIN: MapCorner = { length: 1, number: 1 };
const LAST_CORNER = LIMITS.integer - MAP_SIDE;

/** From this width on, the controls stand beside the map. */
const WIDE = 700;
const SIDE_WIDTH = 290;

function isOnMap(cell: MapCorner, corner: MapCorner): boolean {
  return [cell.length - corner.length, cell.number - corner.number].every((at) => at >= 0 && at < MAP_SIDE);
}

function cornerAround({ length, number }: MapCorner): MapCorner {
  const first = (value: number): number => clamp(value - MAP_SIDE / 2, Math.min(value, 1), LAST_CORNER);
  return { length: first(length), number: first(number) };
}

function Legend({ kinds, grid }: { kinds: MapKind[]; grid: MapKind[][] }): ReactElement {
  const cells = grid.flat();
  return (
    <ul className="map-legend" aria-label="Legend">
      {kinds.map((kind) => (
        <li key={kind}>
          <svg width={18} height={12} aria-hidden="true">
            <Texture kind={kind} path="M0 0h18v12H0z" />
          </svg>
          {KINDS[kind].label}{" "}
          <span className="muted">{formatCount(cells.filter((cell) => cell === kind).length)}</span>
        </li>
      ))}
    </ul>
  );
}

function MapOf({ setting, first }: { setting: MapSetting; first: MapCall }): ReactElement {
  const { frame, calls, length, number } = setting;
  const change = useScope((scope) => scope.change);
  const setView = useScope((scope) => scope.setView);
  const { width = WIDE, map: choice, against: otherId, corner = ORIGIN } = useScope((scope) => scope.view);
  const setCorner = (corner: MapCorner | undefined): void => setView({ corner });
  const isDeclined = useScope((scope) => scope.declined !== undefined);
  const [clicked, setClicked] = useState<MapCorner>();
  const [pointed, setPointed] = useState<MapCorner>();

  const call = calls.find(({ id }) => choice?.insteadOf === first.id && id === choice.id) ?? first;
  const shown = [call, ...calls.filter(({ id }) => id === otherId)];
  const ids = shown.map(({ id }) => id);
  const own = { length, number: number ?? corner.number };
  const cursor = [pointed, own].find((cell) => cell && isOnMap(cell, corner)) ?? corner;
  const grid = useEngine("mapGrid", frame, ids, corner);
  const reading = useEngine("mapCell", frame, ids, cursor).data;
  const numberLabel = [...new Set(shown.map(({ mode }) => mode))].join(" or ");

  function load(cell: MapCorner): void {
    setClicked(cell);
    change([
      { kind: "length", axis: frame.axis, length: cell.length },
      { kind: "call", call: call.id, argument: { mode: call.mode, value: cell.number } },
    ]);
  }

  return (
    <div className={width < WIDE ? "map" : "map map-wide"}>
      <div className="stack">
        <div className={grid.pending ? "stale" : ""}>
          <HeatMap
            grid={grid.data ?? []}
            corner={corner}
            width={width < WIDE ? width : width - SIDE_WIDTH}
            numberLabel={numberLabel}
            current={number !== undefined && isOnMap(own, corner) ? own : undefined}
            cursor={cursor}
            onCursor={setPointed}
            onLoad={load}
          />
        </div>
        <p className="map-reading" aria-live="polite">
          <Prose text={grid.error ?? reading ?? ""} />
          {isDeclined && clicked?.length === cursor.length && clicked.number === cursor.number && (
            <span className="problem"> The code cannot take this cell's values, so it stays as it was.</span>
          )}
        </p>
      </div>
      <div className="stack">
        <CallSelect
          label="Map of"
          calls={calls}
          value={call.id}
          onChange={(id) => setView({ map: { id, insteadOf: first.id } })}
        />
        <CallSelect
          label="Against"
          calls={calls}
          value={shown[1]?.id ?? ""}
          none="no other call"
          onChange={(against) => setView({ against })}
        />
        <Legend kinds={shown.length > 1 ? KINDS_OF_TWO : KINDS_OF_ONE} grid={grid.data ?? []} />
        <div className="map-field">
          Lengths from
          <Stepper
            label="first length"
            value={corner.length}
            min={0}
            max={LAST_CORNER}
            onChange={(value) => setCorner({ ...corner, length: value })}
          />
        </div>
        <div className="map-field">
          Numbers from
          <Stepper
            label="first number"
            value={corner.number}
            max={LAST_CORNER}
            onChange={(value) => setCorner({ ...corner, number: value })}
          />
        </div>
        {!isOnMap(own, corner) && <p className="muted">The current values lie off this map.</p>}
        <div className="row">
          <Button onClick={() => setCorner(cornerAround(own))}>Go to the current values</Button>
          <Button look="quiet" onClick={() => setCorner(undefined)}>
            Back to 1
          </Button>
        </div>
        <div className="map-provenance muted">
          {[...new Set(shown.map(({ provenance }) => provenance))].map((provenance) => (
            <p key={provenance}>
              <Prose text={provenance} />
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}

export function MapPanel(): ReactElement {
  const { data: setting, error, pending } = useQuery("mapSetting");
  const first = setting?.calls.find(({ id }) => id === setting.call);
  if (setting && first) return <MapOf setting={setting} first={first} />;
  return (
    <p className="muted">
      {pending ? "" : (error ?? "The map needs a split on an axis that the tensor has.")}
    </p>
  );
}
