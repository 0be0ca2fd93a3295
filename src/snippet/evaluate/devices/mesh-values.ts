// A mesh as an object of the snippet's.

import { createMesh, deviceCount, type Mesh } from "../../../core/sharding/mesh";
import type { Span } from "../../../core/span";
import type { WrittenSharding } from "../../sharding-site";
import { unsupported } from "../../values/errors";
import { type Instance, instanceOf } from "../../values/objects";
import { unknownValue } from "../../values/unknown";
import { NONE, pathValue, type Value } from "../../values/value";
import { type NativeCall, type NativeTable, stringOf } from "../python/native-call";
import { integerOf, unknownsIn } from "../python/sequences";
import { objectOf } from "./framework-objects";
import { nodeOf } from "./sites";

/** A mesh, or some of its axes. A tensor on a sub-mesh is copied along the other axes. */
export interface MeshView {
  mesh: Mesh;
  axes: number[];
  written: WrittenSharding;
  /** In JAX, the compiler does not choose shardings along its axes. */
  isExplicit?: boolean;
}

const VIEWS = new WeakMap<Instance, MeshView>();

/** The literal behind a value if there is one, or else the place where it is used. */
export function writtenAt(value: Value | undefined): Span | undefined {
  return value?.origin?.literal ?? value?.origin?.span;
}

export function wholeMesh(mesh: Mesh, written: WrittenSharding = {}): MeshView {
  return { mesh, axes: [...mesh.sizes.keys()], written };
}

/** Makes a mesh the one that calls use when they are given none, until the block ends. */
export function meshBlock(mesh: () => Value): NativeTable {
  return {
    __enter__({ interpreter }) {
      interpreter.devices.meshes.push(mesh());
      return mesh();
    },
    __exit__({ interpreter }) {
      interpreter.devices.meshes.pop();
      return NONE;
    },
  };
}

export function meshValue(
  call: NativeCall,
  view: MeshView,
  attributes: Record<string, Value>,
  methods: NativeTable = {},
): Value {
  const value = objectOf(call, "Mesh", attributes, { ...methods, ...meshBlock((): Value => value) });
  VIEWS.set(value.instance, view);
  call.interpreter.devices.worldSize ??= deviceCount(view.mesh);
  return value;
}

/** The mesh that a value is. For one that the snippet does not make, a `# given` line has the sizes. */
export function viewOfMesh(call: NativeCall, value: Value | undefined): MeshView {
  const instance = instanceOf(value);
  if (instance) return VIEWS.get(instance) ?? unsupported();
  const sizes = value?.kind === "int" ? [value.value] : integersIn(call, value);
  return wholeMesh(createMesh(checkedSizes(sizes)), { sizes: writtenAt(value) });
}

export function integersIn(call: NativeCall, value: Value | undefined): number[] {
  return call.items(value).map(integerOf);
}

/** Sizes below 1 fail in many ways, which were not recorded. */
export function checkedSizes(sizes: number[]): number[] {
  return sizes.length > 0 && sizes.every((size) => size > 0) ? sizes : unsupported();
}

export function namesIn(call: NativeCall, value: Value | undefined): string[] {
  if (value?.kind === "str") return [value.value];
  return value ? call.items(value).map(stringOf) : [];
}

/** A mesh whose devices are listed, in a tensor or in nested lists. */
export function listedMesh(call: NativeCall, listed: Value, names: string[]): Mesh {
  const { tensor } = nodeOf(listed.kind === "tensor" ? listed : call.apply(pathValue("numpy.array"), listed));
  // This refuses a mesh that is too large before its devices are read.
  createMesh(checkedSizes(tensor.shape));
  call.interpreter.budget.read(tensor.size);
  const devices = tensor.known
    ? Array.from(tensor.values() as Iterable<number | bigint>, Number)
    : unsupported();
  return new Set(devices).size === devices.length ? createMesh(tensor.shape, names, devices) : unsupported();
}

/** What stands for a mesh or a sharding that is made from something unknown. Undefined if all is known. */
export function unknownFrom(
  { interpreter, expression }: NativeCall,
  source: Value | undefined,
): Value | undefined {
  const dependencies = (source ? unknownsIn(interpreter, source) : []).map((value) => ({ value }));
  return dependencies.length > 0 ? unknownValue(expression, { dependencies }) : undefined;
}
