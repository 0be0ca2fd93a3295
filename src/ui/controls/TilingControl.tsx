import type { ReactElement } from "react";
import { clamp } from "../../core/clamp";
import type { Controls, LengthControl, Tiling } from "../../edit/types";
import { Choice } from "../parts/Choice";
import { Stepper } from "../parts/Stepper";
import { useScopeStore } from "../store/context";
import type { Gesture } from "../store/requests";
import { Group } from "./Group";

/** A last axis no longer than this, after two longer ones, is taken for an image's channels. */
const MOST_CHANNELS = 4;
const FIRST_TILES_ALONG = 4;
/** A picture of real size starts with patches of a power of two, such as 16 for a side of 224. */
const PATCHES = { fromSide: 128, leastAlong: 8 };

/** Tiles or windows to start from: a few along each axis. */
export function firstTiling(mode: Tiling["mode"], { lengths, axis, call }: Controls): Tiling {
  const shape = lengths.map(({ length }) => length);
  const sizeFor = (length = 1): number =>
    clamp(Math.floor(length / FIRST_TILES_ALONG), 2, Math.max(length, 1));
  const hasChannels =
    shape.length > 2 && shape.slice(-3).every((length, place) => length > MOST_CHANNELS === place < 2);
  const columns = shape.length - (hasChannels ? 2 : 1);
  if (mode === "tiles") {
    const side = Math.min(shape[columns - 1] ?? 1, shape[columns] ?? 1);
    const patch = 2 ** Math.floor(Math.log2(side / PATCHES.leastAlong));
    const size = side >= PATCHES.fromSide ? patch : sizeFor(side);
    return { mode, axes: [columns - 1, columns], sizes: [size, size], remainder: "drop" };
  }
  const along = call && axis >= 0 && axis < shape.length ? axis : columns;
  const step = sizeFor(shape[along]);
  return { mode, axis: along, size: Math.max(Math.min(2 * step, shape[along] ?? 1), 1), step };
}

interface TilingControlProps {
  tiling: Tiling;
  lengths: LengthControl[];
}

const REMAINDERS = [
  { value: "drop", label: "Drop" },
  { value: "pad", label: "Pad" },
] as const;

function useSetTiling(): (tiling: Tiling, gesture?: Gesture) => void {
  const { change } = useScopeStore().getState();
  return (tiling, gesture) => change({ kind: "tiling", tiling }, gesture);
}

/** The axis that windows slide along, or the two that tiles cut. */
export function TilingAxes({ tiling, lengths }: TilingControlProps): ReactElement {
  const set = useSetTiling();
  const axes = lengths.map(({ name }, axis) => ({ value: axis, label: name ?? String(axis) }));
  if (tiling.mode === "windows") {
    return (
      <Group title="Axis">
        <Choice
          label="Axis of the windows"
          options={axes}
          value={tiling.axis}
          onChange={(axis) => set({ ...tiling, axis })}
        />
      </Group>
    );
  }
  const [rows, columns] = tiling.axes;
  return (
    <Group title="Axes">
      <div className="row">
        <span className="muted">down</span>
        <Choice
          label="Axis of the tile height"
          options={axes.slice(0, -1)}
          value={rows}
          onChange={(axis) => set({ ...tiling, axes: [axis, Math.max(columns, axis + 1)] })}
        />
        <span className="muted">across</span>
        <Choice
          label="Axis of the tile width"
          options={axes.slice(1)}
          value={columns}
          onChange={(axis) => set({ ...tiling, axes: [Math.min(rows, axis - 1), axis] })}
        />
      </div>
    </Group>
  );
}

export function TilingSizes({ tiling, lengths }: TilingControlProps): ReactElement {
  const set = useSetTiling();
  if (tiling.mode === "windows") {
    return (
      <Group title="Size and step">
        <div className="row">
          <Stepper
            label="Window size"
            min={1}
            value={tiling.size}
            onChange={(size, gesture) => set({ ...tiling, size }, gesture)}
          />
          <span className="muted">every</span>
          <Stepper
            label="Window step"
            min={1}
            value={tiling.step}
            onChange={(step, gesture) => set({ ...tiling, step }, gesture)}
          />
        </div>
      </Group>
    );
  }
  const [rows, columns] = tiling.axes;
  const [height, width] = tiling.sizes;
  const divides = (axis: number, size: number): boolean => (lengths[axis]?.length ?? 0) % size === 0;
  return (
    <>
      <Group title="Tile size">
        <div className="row">
          <Stepper
            label="Tile height"
            min={1}
            value={height}
            onChange={(size, gesture) => set({ ...tiling, sizes: [size, width] }, gesture)}
          />
          <span className="muted">high,</span>
          <Stepper
            label="Tile width"
            min={1}
            value={width}
            onChange={(size, gesture) => set({ ...tiling, sizes: [height, size] }, gesture)}
          />
          <span className="muted">wide</span>
        </div>
      </Group>
      {!(divides(rows, height) && divides(columns, width)) && (
        <Group title="What is left over">
          <Choice
            label="Remainder"
            options={[...REMAINDERS]}
            value={tiling.remainder}
            onChange={(remainder) => set({ ...tiling, remainder })}
          />
        </Group>
      )}
    </>
  );
}
