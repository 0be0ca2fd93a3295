// PyTorch's `DTensor`: a tensor with its whole shape, whose sharding the interpreter remembers.

import { balanceOf } from "../../../core/sharding/balance";
import type { Sharding } from "../../../core/sharding/sharding";
import { forgetValues, type TensorNode } from "../../../operations/tensor-node";
import { spanOf } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { unknownValue } from "../../values/unknown";
import { NONE, type Value } from "../../values/value";
import type { NativeCall, NativeTable } from "../python/native-call";
import { argumentsOf, objectOf } from "./framework-objects";
import { type MeshView, viewOfMesh, wholeMesh, writtenAt } from "./mesh-values";
import { isPlacement, placementOf, placeOn, type TorchPlacement } from "./placements";
import { askIfUnknown, leaveOutSharding, listSharding, localTensor, nodeOf, wholeTensor } from "./sites";
import { placeOfRank } from "./torch-mesh";

/** The axes of the mesh that each DTensor was put on. */
const MESH_OF = new WeakMap<Sharding, MeshView>();

/** Like `argumentsOf`, for a call that is not understood with any argument but these and the `incidental` keywords. */
function onlyArguments<Name extends string>(
  call: NativeCall,
  names: Name[],
  incidental: string[] = [],
): Partial<Record<Name, Value>> {
  const { positional, keywords } = call.given;
  const known = [...names.slice(positional.length), ...incidental];
  const stray = [...keywords.keys()].find((keyword) => !known.includes(keyword));
  if (stray) leaveOutSharding(call, `The keyword \`${stray}\` is not understood here.`);
  if (positional.length > names.length) leaveOutSharding(call, "So many arguments are not understood here.");
  return argumentsOf(call, ...names);
}

/** A tensor and all that it is worked out from, back to where a DTensor became a plain tensor. */
function lineageOf({ interpreter }: NativeCall, last: TensorNode): TensorNode[] {
  const lineage = new Set([last]);
  for (const { operation, inputs } of lineage) {
    interpreter.budget.read(1 + inputs.length);
    if (operation !== "full_tensor" && operation !== "to_local")
      for (const { node } of inputs) lineage.add(node);
  }
  return [...lineage];
}

function comesFromDTensor(call: NativeCall, node: TensorNode): boolean {
  return lineageOf(call, node).some((earlier) => call.interpreter.devices.shardingOf.has(earlier));
}

/** A given tensor may be a DTensor, and one that the snippet made by itself is none. */
function checkMayBeDTensor(call: NativeCall, self: Value | undefined): void {
  if (self?.kind !== "tensor" || comesFromDTensor(call, self.node)) return;
  if (!lineageOf(call, self.node).some(({ fill }) => fill === "given"))
    leaveOutSharding(call, "Only a DTensor has this method, and this tensor is not known to be one.");
}

function shardingOf({ interpreter }: NativeCall, tensor: Value | undefined): Sharding | undefined {
  return tensor?.kind === "tensor" ? interpreter.devices.shardingOf.get(tensor.node) : undefined;
}

function viewOfSharding(sharding: Sharding): MeshView {
  return MESH_OF.get(sharding) ?? wholeMesh(sharding.mesh);
}

function isOnMesh(sharding: Sharding, view: MeshView): boolean {
  const outline = ({ mesh, axes }: MeshView): string => JSON.stringify([mesh.sizes, mesh.names, axes]);
  // A layer's parameter does not remember the axes that it was put on.
  return outline(MESH_OF.get(sharding) ?? { ...view, mesh: sharding.mesh }) === outline(view);
}

function readPlacements(call: NativeCall, listed: Value): TorchPlacement[] {
  if (listed.kind === "instance")
    raise("TypeError", "The placements go in a list, even when there is only one.");
  const items = listed.kind === "unknown" ? [listed] : call.items(listed);
  if (!items.every(isPlacement))
    leaveOutSharding(call, "These placements are not understood: only `Shard(axis)` and `Replicate()` are.");
  return items.map(placementOf);
}

/** A call's arguments once they are read. `before` is how the tensor lay until then, if that is known. */
interface Distribution {
  input: TensorNode;
  view: MeshView;
  placements: TorchPlacement[];
  before?: Sharding;
}

function checkFirstDistribution(call: NativeCall, { input, view, placements, before }: Distribution): void {
  const { gradient, framework = "torch", tensor } = input;
  if (framework !== "torch") leaveOutSharding(call, "Another framework's tensor is not understood here.");
  if (gradient?.base.required && (!gradient.base.leaf || (gradient.view && gradient.view !== "no-grad")))
    raise(
      "RuntimeError",
      "`distribute_tensor` takes only a leaf tensor, and autograd has recorded how this one was made.",
    );
  if (!before) {
    if (comesFromDTensor(call, input))
      leaveOutSharding(
        call,
        "This is not understood: the tensor is a DTensor already, with unknown placements.",
      );
    return;
  }
  // PyTorch compares the placements as they are written, so `Shard(-1)` never matches.
  const isSame =
    isOnMesh(before, view) &&
    placements.every((axis = 0) => axis >= 0 && axis < tensor.shape.length) &&
    JSON.stringify(before.cutBy) === JSON.stringify(placeOn(view, tensor.shape, placements).cutBy);
  if (!isSame)
    raise("ValueError", "This tensor is distributed already. `redistribute` gives it other placements.");
}

function checkRedistribution(call: NativeCall, { input, view, placements, before }: Distribution): void {
  if (before && !isOnMesh(before, view))
    raise("NotImplementedError", "`redistribute` cannot move a tensor to another mesh.");
  // PyTorch checks neither, and then fails or goes on in ways that depend on the earlier placements.
  if (placements.length !== view.axes.length)
    leaveOutSharding(call, "This is not understood: `redistribute` needs one placement for each mesh axis.");
  if (placements.some((axis) => axis !== undefined && axis > input.tensor.shape.length))
    leaveOutSharding(call, "This is not understood: a `Shard` names an axis that the tensor does not have.");
}

function distribute(
  call: NativeCall,
  name: "distribute_tensor" | "redistribute",
  tensor: Value | undefined,
  mesh: Value | MeshView | undefined,
  listed: Value | undefined,
): Value {
  const { interpreter, expression } = call;
  const written = listed && readPlacements(call, listed);
  const hint = { role: "sizes", pieces: written?.length ?? 1 } as const;
  const lacksMesh = mesh && "kind" in mesh && askIfUnknown(interpreter, mesh, "value", hint);
  if (askIfUnknown(interpreter, tensor, "tensor", { rank: 2 }) || lacksMesh)
    return unknownValue(expression, { role: "tensor" });
  if (!mesh) leaveOutSharding(call, "This is not understood without a mesh.");
  const input = nodeOf(tensor);
  const view = "kind" in mesh ? viewOfMesh(call, mesh) : mesh;
  const placements = written ?? view.axes.map(() => undefined);
  const before = shardingOf(call, tensor);
  const check = name === "redistribute" ? checkRedistribution : checkFirstDistribution;
  check(call, { input, view, placements, before });
  const sharding = placeOn(view, input.tensor.shape, placements);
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
  const result = wholeTensor(call, input, name, sharding);
  const { gradient } = nodeOf(result);
  if (gradient && name === "distribute_tensor") gradient.base.leaf = true;
  return result;
}

/** A local tensor is the DTensor's own memory, so a write to it leaves the DTensor with unknown values. */
function writingThrough(local: Value, whole: TensorNode): Value {
  const node = nodeOf(local);
  let { storage } = node.tensor;
  node.memory = {
    get storage() {
      return storage;
    },
    set storage(written) {
      storage = written;
      forgetValues(whole);
    },
  };
  return local;
}

export const DTENSOR_FUNCTIONS: NativeTable = {
  Shard: (call) => objectOf(call, "Shard", { dim: onlyArguments(call, ["dim"]).dim ?? NONE }),
  Replicate: (call) => objectOf(call, "Replicate", onlyArguments(call, [])),
  from_local: (call) => leaveOutSharding(call, "`DTensor.from_local` is not understood."),
  distribute_tensor(call) {
    const given = onlyArguments(call, ["tensor", "device_mesh", "placements"], ["src_data_rank"]);
    const mesh = given.device_mesh ?? call.interpreter.devices.meshes.at(-1);
    return distribute(call, "distribute_tensor", given.tensor, mesh, given.placements);
  },
};

/** The methods that only a DTensor has. The tensor is their first argument. */
export const DTENSOR_METHODS: NativeTable = {
  redistribute(call, self) {
    checkMayBeDTensor(call, self);
    const given = onlyArguments(call, ["self", "device_mesh", "placements"], ["async_op", "backward_dtype"]);
    if (!given.placements) raise("RuntimeError", "`redistribute` needs placements.");
    const before = shardingOf(call, self);
    const mesh = given.device_mesh ?? (before && viewOfSharding(before));
    return distribute(call, "redistribute", self, mesh, given.placements);
  },
  full_tensor(call, self) {
    checkMayBeDTensor(call, self);
    return wholeTensor(call, nodeOf(self), "full_tensor");
  },
  to_local(call, self) {
    const { devices, paths } = call.interpreter;
    const sharding = shardingOf(call, self) ?? unsupported();
    const whole = nodeOf(self);
    if (sharding.cutBy.flat().length === 0)
      return writingThrough(wholeTensor(call, whole, "to_local"), whole);
    const { short, empty } = balanceOf(sharding);
    const place = devices.rank && placeOfRank(call, sharding.mesh);
    if (short + empty > 0 && place === undefined)
      paths.assume({
        span: spanOf(call.expression),
        message: "The shards differ in shape, and `to_local()` was taken to give that of the first rank.",
      });
    return writingThrough(localTensor(call, whole, sharding, place), whole);
  },
};
