// PyTorch's `DTensor`: a tensor with its whole shape, whose sharding the interpreter remembers.

import { balanceOf } from "../../../core/sharding/balance";
import { type Sharding, shardOver } from "../../../core/sharding/sharding";
import { normalizeAxis } from "../../../core/tensor/shape";
import { formatShape, plural } from "../../../core/words";
import type { TensorNode } from "../../../operations/tensor-node";
import { spanOf } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { unknownValue } from "../../values/unknown";
import { NONE, type Value } from "../../values/value";
import type { NativeCall, NativeTable } from "../python/native-call";
import { integerOf } from "../python/sequences";
import { argumentsOf, attributeOf, objectOf } from "./framework-objects";
import { type MeshView, viewOfMesh, wholeMesh, writtenAt } from "./mesh-values";
import { askIfUnknown, listSharding, localTensor, nodeOf, wholeTensor } from "./sites";
import { placeOfRank } from "./torch-mesh";

/** For one axis of a mesh, the axis of the tensor that it cuts, or undefined if it copies. */
export type TorchPlacement = number | undefined;

export function placementOf(value: Value | undefined): TorchPlacement {
  return attributeOf(value, "Replicate", "dim") ? undefined : integerOf(attributeOf(value, "Shard", "dim"));
}

function checkedAxis(axis: number, shape: number[]): number {
  return (
    normalizeAxis(axis, shape.length) ??
    raise(
      axis < 0 || shape.length === 0 ? "AssertionError" : "IndexError",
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

/** The axes of the mesh that each DTensor was put on. */
const MESH_OF = new WeakMap<Sharding, MeshView>();

function distribute(
  call: NativeCall,
  name: "distribute_tensor" | "redistribute",
  tensor: Value | undefined,
  mesh: Value | MeshView | undefined,
  listed: Value | undefined,
): Value {
  const { interpreter, expression } = call;
  if (listed?.kind === "instance")
    raise("TypeError", "The placements go in a list, even when there is only one.");
  const placements = listed && call.items(listed).map(placementOf);
  const hint = { role: "sizes", pieces: placements?.length ?? 1 } as const;
  const lacksMesh = mesh && "kind" in mesh && askIfUnknown(interpreter, mesh, "value", hint);
  if (askIfUnknown(interpreter, tensor, "tensor", { rank: 2 }) || lacksMesh)
    return unknownValue(expression, { role: "tensor" });
  const input = nodeOf(tensor);
  const view = mesh && !("kind" in mesh) ? mesh : viewOfMesh(call, mesh);
  const sharding = placeOn(view, input.tensor.shape, placements ?? view.axes.map(() => undefined));
  const before = interpreter.devices.shardingOf.get(input);
  if (name === "distribute_tensor") checkDistributable(input, before, sharding);
  else if (before && String(MESH_OF.get(before)?.axes ?? view.axes) !== String(view.axes))
    raise("NotImplementedError", "`redistribute` cannot move a tensor to another mesh.");
  MESH_OF.set(sharding, view);
  const isWhole = view.axes.length === view.mesh.sizes.length;
  listSharding(call, {
    kind: "mesh",
    call: name,
    framework: "torch",
    input,
    inputSpan: tensor?.origin?.span,
    sharding,
    before,
    written: isWhole ? { ...view.written, placements: writtenAt(listed) } : undefined,
  });
  return wholeTensor(call, input, name, sharding);
}

function checkDistributable({ gradient }: TensorNode, before: Sharding | undefined, after: Sharding): void {
  if (before && JSON.stringify(before.cutBy) !== JSON.stringify(after.cutBy))
    raise("ValueError", "This tensor is distributed already. `redistribute` gives it other placements.");
  if (!before && gradient?.base.required && (!gradient.base.leaf || gradient.view === "plain"))
    raise(
      "RuntimeError",
      "`distribute_tensor` takes only a leaf tensor, and autograd has recorded how this one was made.",
    );
}

export const DTENSOR_FUNCTIONS: NativeTable = {
  Shard: (call) => objectOf(call, "Shard", { dim: argumentsOf(call, "dim").dim ?? NONE }),
  Replicate: (call) => objectOf(call, "Replicate", {}),
  distribute_tensor(call) {
    const given = argumentsOf(call, "tensor", "device_mesh", "placements");
    const mesh = given.device_mesh ?? call.interpreter.devices.meshes.at(-1);
    return distribute(call, "distribute_tensor", given.tensor, mesh, given.placements);
  },
};

/** The methods that only a DTensor has. The tensor is their first argument. */
export const DTENSOR_METHODS: NativeTable = {
  redistribute(call) {
    const { self, device_mesh: mesh, placements } = argumentsOf(call, "self", "device_mesh", "placements");
    if (!placements) raise("RuntimeError", "`redistribute` needs placements.");
    const before = self?.kind === "tensor" ? call.interpreter.devices.shardingOf.get(self.node) : undefined;
    const own = before && (MESH_OF.get(before) ?? wholeMesh(before.mesh));
    return distribute(call, "redistribute", self, mesh ?? own, placements);
  },
  full_tensor: (call, self) => wholeTensor(call, nodeOf(self), "full_tensor"),
  to_local(call, self) {
    const { devices, paths } = call.interpreter;
    const sharding = (self?.kind === "tensor" && devices.shardingOf.get(self.node)) || unsupported();
    if (sharding.cutBy.flat().length === 0) return wholeTensor(call, nodeOf(self), "to_local");
    const { short, empty } = balanceOf(sharding);
    const place = devices.rank && placeOfRank(call, sharding.mesh);
    if (short + empty > 0 && place === undefined)
      paths.assume({
        span: spanOf(call.expression),
        message: "The shards differ in shape, and `to_local()` was taken to give that of the first rank.",
      });
    return localTensor(call, nodeOf(self), sharding, place);
  },
};
