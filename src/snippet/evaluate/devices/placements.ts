// PyTorch's `Shard` and `Replicate`, which say how a tensor lies along each axis of a mesh.

import { type Sharding, shardOver } from "../../../core/sharding/sharding";
import { normalizeAxis } from "../../../core/tensor/shape";
import { formatShape, plural } from "../../../core/words";
import { raise } from "../../values/errors";
import type { Value } from "../../values/value";
import { integerOf } from "../python/sequences";
import { attributeOf } from "./framework-objects";
import type { MeshView } from "./mesh-values";

/** For one axis of a mesh, the axis of the tensor that it cuts, or undefined if it copies. */
export type TorchPlacement = number | undefined;

export function isPlacement(value: Value): boolean {
  return (attributeOf(value, "Replicate", "dim") ?? attributeOf(value, "Shard", "dim")) !== undefined;
}

export function placementOf(value: Value | undefined): TorchPlacement {
  return attributeOf(value, "Replicate", "dim") ? undefined : integerOf(attributeOf(value, "Shard", "dim"));
}

function checkedAxis(axis: number, shape: number[]): number {
  return (
    normalizeAxis(axis, shape.length) ??
    raise(
      axis === shape.length && axis > 0 ? "IndexError" : "AssertionError",
      `\`Shard(${axis})\` names an axis that a tensor of shape ${formatShape(shape)} does not have.`,
      "bad-axis",
    )
  );
}

/** Mesh axes cut in their order, each within the shards that are there already. */
export function placeOn(
  view: MeshView,
  shape: number[],
  placements: TorchPlacement[],
  within?: Sharding,
): Sharding {
  if (placements.length !== view.axes.length) {
    const counts = `${plural(view.axes.length, "axis", "axes")}, and is given ${plural(placements.length, "placement")}`;
    raise(
      "ValueError",
      `This mesh has ${counts}. Each mesh axis needs one: \`Shard(axis)\` or \`Replicate()\`.`,
    );
  }
  const cutAxes = placements.map((axis) => (axis === undefined ? undefined : checkedAxis(axis, shape)));
  const cutBy = shape.map((_, axis) => [
    ...(within?.cutBy[axis] ?? []),
    ...view.axes.filter((_meshAxis, place) => cutAxes[place] === axis),
  ]);
  return shardOver(view.mesh, shape, cutBy, "ceiling");
}
