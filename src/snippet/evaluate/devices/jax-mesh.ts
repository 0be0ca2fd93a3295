// JAX's devices and meshes. A device is simply its number.

import { createMesh, deviceCount } from "../../../core/sharding/mesh";
import { elementCount } from "../../../core/tensor/shape";
import { plural } from "../../../core/words";
import type { OperationValue } from "../../../operations/value";
import { spanOf } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { int, list, NONE, pathValue, str, tuple, type Value } from "../../values/value";
import type { NativeCall, NativeFunction, NativeTable } from "../python/native-call";
import { itemsOf, rangeOf } from "../python/sequences";
import { argumentsOf, objectOf } from "./framework-objects";
import {
  checkedSizes,
  integersIn,
  listedMesh,
  type MeshView,
  meshBlock,
  meshValue,
  namesIn,
  unknownFrom,
  wholeMesh,
  writtenAt,
} from "./mesh-values";
import { givenNumber } from "./world-size";

export const USUAL_DEVICE_COUNT = 8;

function countDevices({ interpreter, expression }: NativeCall): number {
  const { snippet, setup, devices } = interpreter;
  const flag = /xla_force_host_platform_device_count=(\d+)|jax_num_cpu_devices["'], *(\d+)/.exec(
    snippet.source,
  );
  const stated =
    givenNumber(interpreter, "jax.device_count()") ?? (flag ? Number(flag[1] ?? flag[2]) : undefined);
  const count = deviceCount(createMesh([stated ?? setup.deviceCount ?? USUAL_DEVICE_COUNT]));
  if (stated !== undefined) return count;
  // With no mesh to draw, the count is asked for like any other unknown.
  if (!snippet.hasShardingCall) unsupported();
  const message = `The snippet does not say how many devices there are, so it was taken to have ${count}. \`# given jax.device_count() = ${count}\` settles it.`;
  devices.assumedCount = { span: spanOf(expression), message, count };
  return count;
}

/** A mesh whose sizes are all written as numbers does not rest on an assumed count of devices. */
function markAssumedCount({ interpreter }: NativeCall, sizes: (Value | OperationValue)[] | undefined): void {
  const { devices, paths } = interpreter;
  const areWritten = sizes?.every((size) => size.kind === "int" && size.value > 0 && size.origin?.literal);
  if (devices.assumedCount && !areWritten) paths.assume(devices.assumedCount);
}

const deviceCountOf: NativeFunction = (call) => {
  const count = countDevices(call);
  markAssumedCount(call, undefined);
  return int(count);
};

/** Whether the axes are of the type Explicit. A mesh that mixes types is not followed. */
function areExplicit(call: NativeCall, types: Value): boolean {
  const listed = types.kind === "path" ? [types] : call.items(types);
  const all = (type: string): boolean =>
    listed.every((each) => each.kind === "path" && each.path.endsWith(`AxisType.${type}`));
  return all("Explicit") || (all("Auto") ? false : unsupported());
}

function jaxMesh(call: NativeCall, view: MeshView): Value {
  const { sizes, names } = view.mesh;
  if (names.length !== sizes.length)
    raise(
      "ValueError",
      `This mesh has ${plural(sizes.length, "axis", "axes")} and ${plural(names.length, "name")}.`,
    );
  if (new Set(names).size < names.length) unsupported();
  const pairs = names.map((name, axis) => tuple([str(name), int(sizes[axis] ?? 1)]));
  return meshValue(call, view, {
    shape: call.apply(pathValue("dict"), list(pairs)),
    axis_names: tuple(names.map(str)),
    axis_sizes: tuple(sizes.map(int)),
    size: int(elementCount(sizes)),
  });
}

/** Devices in a grid of this shape: those that are given, or else the first ones. */
function deviceGrid(call: NativeCall, shape: Value, devices: Value | undefined): Value {
  const count = deviceCount(createMesh(checkedSizes(integersIn(call, shape))));
  const listed = devices && list(call.items(devices).slice(0, count));
  const flat = listed
    ? call.apply(pathValue("numpy.array"), listed)
    : call.apply(pathValue("numpy.arange"), int(count));
  return call.apply(pathValue("numpy.reshape"), flat, shape);
}

const listDevices: NativeFunction = (call) =>
  list(itemsOf(call.interpreter, rangeOf(0, countDevices(call), 1)));

const setMesh: NativeFunction = (call, mesh = NONE) => {
  call.interpreter.devices.meshes.push(mesh);
  return objectOf(call, "set_mesh", {}, { ...meshBlock(() => mesh), __enter__: () => mesh });
};

export const JAX_MESH_FUNCTIONS: NativeTable = {
  devices: listDevices,
  local_devices: listDevices,
  device_count: deviceCountOf,
  local_device_count: deviceCountOf,
  set_mesh: setMesh,
  use_mesh: setMesh,
  create_device_mesh(call) {
    const { mesh_shape: shape = NONE, devices } = argumentsOf(call, "mesh_shape", "devices");
    return unknownFrom(call, shape) ?? deviceGrid(call, shape, devices);
  },
  make_mesh(call) {
    const given = argumentsOf(call, "axis_shapes", "axis_names", "axis_types", "devices");
    const { axis_shapes: shape = NONE, axis_names: named, axis_types: types, devices } = given;
    const unknown = unknownFrom(call, shape);
    if (unknown) return unknown;
    const names = namesIn(call, named);
    markAssumedCount(call, call.items(shape));
    const mesh = devices
      ? listedMesh(call, deviceGrid(call, shape, devices), names)
      : createMesh(checkedSizes(integersIn(call, shape)), names);
    const written = { sizes: writtenAt(shape), names: writtenAt(named) };
    return jaxMesh(call, { ...wholeMesh(mesh, written), isExplicit: !types || areExplicit(call, types) });
  },
  Mesh(call) {
    const {
      devices = NONE,
      axis_names: named,
      axis_types: types,
    } = argumentsOf(call, "devices", "axis_names", "axis_types");
    const unknown = unknownFrom(call, devices);
    if (unknown) return unknown;
    const view = wholeMesh(listedMesh(call, devices, namesIn(call, named)));
    const takesAll = deviceCount(view.mesh) === call.interpreter.devices.assumedCount?.count;
    if (takesAll)
      markAssumedCount(call, devices.kind === "tensor" ? devices.node.written?.lengths : undefined);
    return jaxMesh(call, { ...view, isExplicit: types && areExplicit(call, types) });
  },
};
