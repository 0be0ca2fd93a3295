// A `PartitionSpec` on a mesh, and the ways in which JAX refuses one.

import { Refusal } from "../../../core/refusal";
import { meshAxisName } from "../../../core/sharding/mesh";
import { type Sharding, sizesAlong } from "../../../core/sharding/sharding";
import { elementCount } from "../../../core/tensor/shape";
import { formatCount, formatSeries, formatShape, plural } from "../../../core/words";
import { spanOf } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import type { Value } from "../../values/value";
import { type NativeCall, unlessNone } from "../python/native-call";
import { attributeOf } from "./framework-objects";
import { type MeshView, namesIn, viewOfMesh } from "./mesh-values";
import { askIfUnknown } from "./sites";

/** A mesh, and for each entry of a spec the mesh axes that it names. */
export interface SpecOnMesh {
  view: MeshView;
  cutBy: number[][];
}

export function isSpec(value: Value | undefined): boolean {
  return attributeOf(value, "PartitionSpec", "entries") !== undefined;
}

function namesOfSpec(call: NativeCall, spec: Value | undefined): string[][] {
  return call
    .items(attributeOf(spec, "PartitionSpec", "entries"))
    .map((entry) => namesIn(call, unlessNone(entry)));
}

/** A mesh of which only the sizes are given takes its names from the spec. */
function namedMesh(call: NativeCall, mesh: Value | undefined, names: string[]): MeshView {
  const view = viewOfMesh(call, mesh);
  if (view.mesh.names.length > 0) return view;
  if (names.length !== view.axes.length) unsupported();
  if (names.length > 1)
    call.interpreter.paths.assume({
      span: mesh?.origin?.span ?? spanOf(call.expression),
      message: `The axes of this mesh were taken to be ${formatSeries(names.map((name) => `\`${name}\``))}, in that order.`,
    });
  return { ...view, mesh: { ...view.mesh, names } };
}

/** Undefined when the mesh is not known, and has been asked for. */
export function specOnMesh(
  call: NativeCall,
  mesh: Value | undefined,
  spec: Value | undefined,
): SpecOnMesh | undefined {
  const entries = namesOfSpec(call, spec);
  const used = entries.flat();
  if (askIfUnknown(call.interpreter, mesh, "value", { role: "sizes", pieces: used.length || 1 }))
    return undefined;
  const view = namedMesh(call, mesh, [...new Set(used)]);
  const { names } = view.mesh;
  const missing = used.find((name) => !names.includes(name));
  if (missing !== undefined) {
    const own = formatSeries(names.map((name) => `\`${name}\``));
    raise("ValueError", `The spec names \`${missing}\`, and the mesh has only ${own}.`, "bad-axis");
  }
  const repeated = used.find((name, place) => used.indexOf(name) < place);
  if (repeated !== undefined)
    raise(
      "DuplicateSpecError",
      `The spec names \`${repeated}\` twice. A mesh axis can cut only one axis of an array.`,
    );
  const written = {
    ...view.written,
    placements: attributeOf(spec, "PartitionSpec", "entries")?.origin?.span,
  };
  return {
    view: { ...view, written },
    cutBy: entries.map((entry) => entry.map((name) => names.indexOf(name))),
  };
}

export function checkSpecLength(cutBy: number[][], shape: number[], raises = "ValueError"): void {
  if (cutBy.length <= shape.length) return;
  const entries = plural(cutBy.length, "entry", "entries");
  raise(
    raises,
    `The spec has ${entries}, which is more than an array of shape ${formatShape(shape)} has axes.`,
    "bad-axis",
  );
}

/** Undefined if every axis divides. */
export function refusalOfUneven({ mesh, shape, cutBy, cuts }: Sharding, raises: string): Refusal | undefined {
  const axis = cuts.findIndex(({ tiles }) => !tiles);
  const count = cuts[axis]?.count;
  if (count === undefined) return undefined;
  const length = shape[axis] ?? 0;
  const along = formatSeries((cutBy[axis] ?? []).map((meshAxis) => `\`${meshAxisName(mesh, meshAxis)}\``));
  const message = `Axis ${axis} has length ${formatCount(length)}, and ${formatCount(count)} equal shards along ${along} leave ${formatCount(length % count)} over.`;
  return new Refusal(raises, "not-divisible", message);
}

/** What a compiled function returns for a spec that does not divide: it drops mesh axes from the end until it does. */
export function dividingPart({ view, cutBy }: SpecOnMesh, shape: number[]): number[][] {
  return cutBy.map((meshAxes, axis) =>
    meshAxes.filter(
      (_, level) =>
        (shape[axis] ?? 0) % elementCount(sizesAlong(view.mesh, meshAxes.slice(0, level + 1))) === 0,
    ),
  );
}
