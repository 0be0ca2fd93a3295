import type { ReactElement } from "react";
import { elementCount } from "../../core/tensor/shape";
import { plural } from "../../core/words";
import type { Controls, MeshAxisControl } from "../../edit/types";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { Stepper } from "../parts/Stepper";
import { useScopeStore } from "../store/context";
import type { Gesture } from "../store/requests";
import { Group } from "./Group";

const COPIES = -1;
const NEW_SIZE = 2;
const MESH_NAMES = ["dp", "tp", "sp", "pp"];
const FRAMEWORKS = [
  { value: "torch", label: "PyTorch" },
  { value: "jax", label: "JAX" },
];

/** Two devices, which cut the axis that was being split. */
export function firstMesh({ lengths, axis }: Controls): MeshAxisControl[] {
  const cuts = axis < 0 ? axis + lengths.length : axis;
  return [{ name: "dp", size: NEW_SIZE, cuts: cuts in lengths ? cuts : COPIES }];
}

/** The axes of the mesh, and their sizes. A lone axis needs no name. */
export function MeshControl({ controls: { devices } }: { controls: Controls }): ReactElement | null {
  const { change } = useScopeStore().getState();
  if (!devices?.isEditable) return null;
  const { axes } = devices;
  const set = (changed: MeshAxisControl[], gesture?: Gesture): void =>
    change({ kind: "devices", axes: changed }, gesture);
  const freeName = MESH_NAMES.find((name) => axes.every((axis) => axis.name !== name));
  const hasSeveral = axes.length > 1;
  return (
    <Group title="Mesh" aside={plural(elementCount(axes.map(({ size }) => size)), "device")}>
      <div className={hasSeveral ? "lengths" : "row"}>
        {axes.map((axis, place) => (
          <div key={axis.name} className="length">
            {hasSeveral && (
              <span className="length-name">
                <span>{axis.name}</span>
                <button
                  type="button"
                  aria-label={`Remove mesh axis ${axis.name}`}
                  title="Remove"
                  onClick={() => set(axes.toSpliced(place, 1))}
                >
                  ×
                </button>
              </span>
            )}
            <Stepper
              label={`Size of ${axis.name}`}
              value={axis.size}
              min={1}
              onChange={(size, gesture) => set(axes.with(place, { ...axis, size }), gesture)}
            />
          </div>
        ))}
        {freeName && (
          <Button
            aria-label="Add mesh axis"
            onClick={() => set([...axes, { name: freeName, size: NEW_SIZE, cuts: COPIES }])}
          >
            + mesh axis
          </Button>
        )}
      </div>
    </Group>
  );
}

/** What each axis of the mesh cuts, and in which framework. */
export function PlacementsControl({
  controls: { devices, lengths },
}: {
  controls: Controls;
}): ReactElement | null {
  const { change } = useScopeStore().getState();
  if (!devices) return null;
  const { axes, framework, isEditable } = devices;
  if (!isEditable)
    return <p className="muted">The controls cannot rewrite this mesh. Edit the code instead.</p>;
  const options = [
    ...lengths.map(({ name }, axis) => ({ value: axis, label: `axis ${axis}`, title: name })),
    { value: COPIES, label: "nothing: copies" },
  ];
  const titleOf = ({ name }: MeshAxisControl): string => `${axes.length > 1 ? name : "The mesh"} cuts`;
  return (
    <>
      {axes.map((axis, place) => (
        <Group key={axis.name} title={titleOf(axis)}>
          <Choice
            label={titleOf(axis)}
            options={options}
            value={axis.cuts}
            onChange={(cuts) => change({ kind: "devices", axes: axes.with(place, { ...axis, cuts }) })}
          />
        </Group>
      ))}
      <Group title="Framework">
        <Choice
          label="Framework"
          options={FRAMEWORKS}
          value={framework}
          onChange={(chosen) => change({ kind: "framework", framework: chosen })}
        />
      </Group>
    </>
  );
}
