import type { ReactElement, ReactNode } from "react";
import type { Controls as Values } from "../../edit/types";
import { Choice } from "../parts/Choice";
import { Stepper } from "../parts/Stepper";
import { Declined } from "../result/Notes";
import { isOfSplit } from "../result/shown-figure";
import { useScope, useScopeStore } from "../store/context";
import { ArgumentControl } from "./ArgumentControl";
import { ColourControl } from "./ColourControl";
import { MeshControl, PlacementsControl } from "./DevicesControl";
import { Group } from "./Group";
import { hasModes, ModeControl } from "./ModeControl";
import { withChange } from "./pending-changes";
import { ShapeControl } from "./ShapeControl";
import { useStayUnderPointer } from "./stay-under-pointer";
import { TilingAxes, TilingSizes } from "./TilingControl";
import "./controls.css";

export const CONTROL_NAMES = ["shape", "axis", "mode", "call", "argument", "colour"] as const;

interface ControlsProps {
  only?: readonly string[];
  /** Stands beside the count of elements. */
  shapeAction?: ReactNode;
}

export function Controls({ only = CONTROL_NAMES, shapeAction }: ControlsProps): ReactElement | null {
  const settled = useScope((scope) => scope.drawn?.screen.controls);
  const answered = useScope((scope) => scope.reply !== undefined);
  const showsSplit = useScope((scope) => isOfSplit(scope.drawn?.screen));
  const isError = useScope((scope) => Boolean(scope.reply?.screen.pastedError));
  const requests = useScope((scope) => scope.requests);
  const { change } = useScopeStore().getState();
  const box = useStayUnderPointer();
  if (!settled && isError) return null;
  if (!settled)
    return (
      <p className="controls muted">
        {answered && (
          <span>
            The controls appear once the code makes a tensor{shapeAction ? <>, or you {shapeAction}</> : ""}.
          </span>
        )}
      </p>
    );

  const changes = requests.flatMap((request) => request.changes);
  const controls = changes.reduce(withChange, settled);
  const { call, tiling } = controls;
  const frameworkSelect = (choice: {
    framework: string;
    frameworks: SelectProps["options"];
  }): ReactElement => (
    <Select
      label="Framework"
      options={choice.frameworks}
      value={choice.framework}
      onChange={(framework) => change({ kind: "framework", framework })}
    />
  );
  return (
    <div className="controls" ref={box}>
      {only.includes("shape") && <ShapeControl controls={controls} action={shapeAction} />}
      {/* Each mode has one group here, so that the modes stay under the pointer. */}
      {only.includes("axis") && call && <AxisControl controls={controls} />}
      {only.includes("argument") && tiling && <TilingAxes tiling={tiling.cut} lengths={controls.lengths} />}
      {only.includes("argument") && <MeshControl controls={controls} />}
      {only.includes("mode") && hasModes(controls) && <ModeControl controls={controls} waiting={changes} />}
      {only.includes("call") && call && (
        <Group title="Call">
          <div className="call-choice">
            {frameworkSelect(call)}
            <Select
              label="Call"
              options={call.calls}
              value={call.id}
              onChange={(call) => change({ kind: "call", call })}
            />
          </div>
        </Group>
      )}
      {only.includes("argument") && call && (
        <ArgumentControl call={call} length={controls.lengths.at(controls.axis)?.length} />
      )}
      {only.includes("argument") && tiling && <TilingSizes tiling={tiling.cut} lengths={controls.lengths} />}
      {only.includes("call") && tiling && <Group title="Framework">{frameworkSelect(tiling)}</Group>}
      {only.includes("argument") && <PlacementsControl controls={controls} />}
      {only.includes("colour") && <ColourControl />}
      {!call && showsSplit && (
        <p className="muted">The controls cannot rewrite this split. Edit the code instead.</p>
      )}
      <Declined />
    </div>
  );
}

function AxisControl({ controls: { lengths, axis } }: { controls: Values }): ReactElement {
  const { change } = useScopeStore().getState();
  const rank = lengths.length;
  const options = lengths.map(({ name }, index) => ({
    value: index,
    title: name,
    label: (
      <span className="mono">
        {index} <span className="muted">{index - rank}</span>
      </span>
    ),
  }));
  const choose = (axis: number, gesture?: object): void => change({ kind: "axis", axis }, gesture);
  return (
    <Group title="Axis" aside={axis < -rank || axis >= rank ? "out of range" : lengths.at(axis)?.name}>
      <div className="axis-choice">
        <Choice label="Axis" options={options} value={axis < 0 ? axis + rank : axis} onChange={choose} />
        <Stepper label="Axis number" value={axis} onChange={choose} />
      </div>
    </Group>
  );
}

interface SelectProps {
  label: string;
  options: { id: string; title: string }[];
  value: string;
  onChange(value: string): void;
}

function Select({ label, options, value, onChange }: SelectProps): ReactElement {
  return (
    <select
      className="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}
