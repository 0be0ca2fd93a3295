// PyTorch's `DeviceMesh`.

import type { Mesh } from "../../../core/sharding/mesh";
import { createMesh, deviceCount, placeOfDevice } from "../../../core/sharding/mesh";
import { sizesAlong } from "../../../core/sharding/sharding";
import { elementCount, unravel } from "../../../core/tensor/shape";
import { formatCount, formatSeries, plural } from "../../../core/words";
import { raise, unsupported } from "../../values/errors";
import { int, NONE, numberOf, str, tuple, type Value } from "../../values/value";
import type { NativeCall, NativeTable } from "../python/native-call";
import { integerOf } from "../python/sequences";
import { argumentsOf } from "./framework-objects";
import {
  checkedSizes,
  integersIn,
  listedMesh,
  type MeshView,
  meshValue,
  namesIn,
  unknownFrom,
  wholeMesh,
  writtenAt,
} from "./mesh-values";
import { givenNumber } from "./world-size";

function subMesh(view: MeshView, wanted: string[]): MeshView {
  const { names } = view.mesh;
  if (names.length === 0)
    raise("RuntimeError", "This mesh has no `mesh_dim_names`, so it has no sub-meshes.");
  const axes = wanted.map((name) => names.indexOf(name));
  const own = formatSeries(view.axes.map((axis) => `\`${names[axis]}\``));
  if (axes.some((axis, place) => !view.axes.includes(axis) || axis <= (axes[place - 1] ?? -1)))
    raise("KeyError", `The axes of this mesh are ${own}, and a sub-mesh takes some of them in that order.`);
  return { ...view, axes };
}

/** The place of the chosen rank in a mesh. Undefined when the snippet is not followed as one rank. */
export function placeOfRank({ interpreter }: NativeCall, mesh: Mesh): number | undefined {
  const rank = interpreter.devices.readRank();
  interpreter.devices.meshOfRank = mesh;
  return rank === undefined ? undefined : placeOfDevice(mesh, rank);
}

function deviceMesh(made: NativeCall, view: MeshView): Value {
  const { mesh, axes } = view;
  const sizes = sizesAlong(mesh, axes);
  const names = axes.flatMap((axis) => mesh.names[axis] ?? []);
  const position = (call: NativeCall): number[] => {
    const whole = unravel(placeOfRank(call, mesh) ?? unsupported(), mesh.sizes);
    return axes.map((axis) => whole[axis] ?? 0);
  };
  const axisIn = (call: NativeCall): number | undefined => {
    const { mesh_dim: axis } = argumentsOf(call, "mesh_dim");
    return axis?.kind === "str" ? names.indexOf(axis.value) : axis && integerOf(axis);
  };
  const attributes = {
    shape: tuple(sizes.map(int)),
    ndim: int(axes.length),
    mesh_dim_names: names.length > 0 ? tuple(names.map(str)) : NONE,
  };
  return meshValue(made, view, attributes, {
    __getitem__: (call, wanted) => deviceMesh(call, subMesh(view, namesIn(call, wanted))),
    size(call) {
      const axis = axisIn(call);
      return int(axis === undefined ? elementCount(sizes) : (sizes[axis] ?? unsupported()));
    },
    get_rank: ({ interpreter }) => int(interpreter.devices.readRank() ?? unsupported()),
    get_coordinate: (call) => tuple(position(call).map(int)),
    get_local_rank: (call) =>
      int(position(call)[axisIn(call) ?? (axes.length === 1 ? 0 : -1)] ?? unsupported()),
  });
}

export const TORCH_MESH_FUNCTIONS: NativeTable = {
  init_device_mesh(call) {
    const { mesh_shape: shape, mesh_dim_names: named } = argumentsOf(
      call,
      "device_type",
      "mesh_shape",
      "mesh_dim_names",
    );
    const unknown = unknownFrom(call, shape);
    if (unknown) return unknown;
    if (shape?.kind === "int")
      raise("TypeError", `The shape of a mesh is a tuple, such as \`(${shape.value},)\`.`);
    const names = namesIn(call, named?.kind === "str" ? unsupported() : named);
    const mesh = createMesh(checkedSizes(integersIn(call, shape)), names);
    if (new Set(names).size < names.length)
      raise("RuntimeError", "Each axis of a mesh needs a name of its own.");
    if (named && names.length !== mesh.sizes.length) {
      const axes = plural(mesh.sizes.length, "axis", "axes");
      raise("RuntimeError", `This mesh has ${axes} and ${plural(names.length, "name")}.`);
    }
    const ranks = givenNumber(call.interpreter, "world_size") ?? Infinity;
    if (deviceCount(mesh) > ranks) {
      const devices = plural(deviceCount(mesh), "device");
      raise("RuntimeError", `This mesh has ${devices}, and there are only ${formatCount(ranks)} ranks.`);
    }
    return deviceMesh(call, wholeMesh(mesh, { sizes: writtenAt(shape), names: writtenAt(named) }));
  },
  DeviceMesh(call) {
    const { mesh = NONE, mesh_dim_names: named } = argumentsOf(call, "device_type", "mesh", "mesh_dim_names");
    return (
      unknownFrom(call, mesh) ?? deviceMesh(call, wholeMesh(listedMesh(call, mesh, namesIn(call, named))))
    );
  },
  init_process_group(call) {
    const size = numberOf(argumentsOf(call, "backend", "init_method", "timeout", "world_size").world_size);
    if (size !== undefined && size > 0) call.interpreter.devices.worldSize = size;
    return NONE;
  },
  get_world_size({ interpreter }, group) {
    const size = givenNumber(interpreter, "world_size") ?? interpreter.devices.worldSize;
    return int((group ? undefined : size) ?? unsupported());
  },
};
