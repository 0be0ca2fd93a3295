import type { ReactElement } from "react";
import type { Mode } from "../../core/partitions/cuts";
import type { Change, Controls, Tiling } from "../../edit/types";
import { Choice } from "../parts/Choice";
import { useScope } from "../store/context";
import { firstMesh } from "./DevicesControl";
import { Group } from "./Group";
import { firstTiling } from "./TilingControl";

type SplitMode = Mode | Tiling["mode"] | "devices";

const MODES: { value: SplitMode; label: string; title: string }[] = [
  { value: "count", label: "Count", title: "Say how many pieces" },
  { value: "size", label: "Size", title: "Say how wide each piece is" },
  { value: "sizes", label: "List of sizes", title: "Give each piece its own width" },
  { value: "positions", label: "Cut positions", title: "Say where each cut falls" },
  { value: "unstack", label: "Unstack", title: "One piece for each position, without the axis" },
  { value: "tiles", label: "Tiles", title: "Cut two axes at once" },
  { value: "windows", label: "Windows", title: "Slide along one axis, perhaps with overlap" },
  { value: "devices", label: "Devices", title: "Share it out over a mesh" },
];

/** Whether the snippet ends in something that a mode can take the place of. */
export function hasModes({ call, tiling, devices, isUncut }: Controls): boolean {
  return Boolean(call || tiling || devices?.isEditable || isUncut);
}

function modeOf({ call, tiling, devices }: Controls, waiting: Change[]): SplitMode | undefined {
  const asked = waiting.findLast((change) => change.kind === "mode" || change.kind === "tiling");
  if (asked) return asked.kind === "tiling" ? asked.tiling.mode : asked.mode;
  return devices ? "devices" : (tiling?.cut.mode ?? call?.argument.mode);
}

function changeTo(mode: SplitMode, controls: Controls): Change {
  if (mode === "devices") return { kind: "devices", axes: firstMesh(controls) };
  if (mode === "tiles" || mode === "windows") return { kind: "tiling", tiling: firstTiling(mode, controls) };
  return { kind: "mode", mode };
}

/** `waiting` are the changes that the text does not hold yet. */
export function ModeControl({ controls, waiting }: { controls: Controls; waiting: Change[] }): ReactElement {
  const change = useScope((scope) => scope.change);
  return (
    <Group title="Split mode">
      <div className="mode-choice">
        <Choice
          label="Split mode"
          options={MODES}
          value={modeOf(controls, waiting)}
          onChange={(mode) => change(changeTo(mode, controls))}
        />
      </div>
    </Group>
  );
}
