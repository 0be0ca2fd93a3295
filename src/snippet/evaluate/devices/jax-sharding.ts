// The JAX functions that put an array on a mesh.

import { shardOver, sizesAlong } from "../../../core/sharding/sharding";
import { elementCount } from "../../../core/tensor/shape";
import type { TensorNode } from "../../../operations/tensor-node";
import type { Interpreter } from "../../state/interpreter";
import { spanOf } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { unknownValue } from "../../values/unknown";
import { NONE, native, pathValue, tuple, type Value } from "../../values/value";
import { staticArguments, traced } from "../python/library/tracing";
import { type NativeCall, type NativeFunction, type NativeTable, withLeading } from "../python/native-call";
import { argumentsOf, attributeOf, objectOf } from "./framework-objects";
import {
  checkSpecLength,
  dividingPart,
  isSpec,
  refusalOfUneven,
  type SpecOnMesh,
  specOnMesh,
} from "./jax-specs";
import { askIfUnknown, listSharding, localTensor, nodeOf, tensorLike, wholeTensor } from "./sites";

type Placing = "device_put" | "with_sharding_constraint" | "reshard" | "shard_map" | "jit";

function isCompiling({ stack, devices }: Interpreter): boolean {
  return stack.functions.some((definition) => devices.jitted.has(definition));
}

/** A `NamedSharding`, or a bare spec on the mesh that is set. */
function readSharding(call: NativeCall, sharding: Value | undefined): SpecOnMesh | undefined {
  if (isSpec(sharding))
    return specOnMesh(call, call.interpreter.devices.meshes.at(-1) ?? unsupported(), sharding);
  const part = (name: string): Value | undefined => attributeOf(sharding, "NamedSharding", name);
  return specOnMesh(call, part("mesh") ?? unsupported(), part("spec"));
}

function asJaxArray(call: NativeCall, array: Value | undefined): TensorNode {
  const isOwn = (nodeOf(array).framework ?? "jax") === "jax";
  return nodeOf(isOwn ? array : call.apply(pathValue("jax.numpy.asarray"), array ?? NONE));
}

function place(
  call: NativeCall,
  name: Placing,
  array: Value | undefined,
  spec: SpecOnMesh | undefined,
): Value {
  const { interpreter, expression } = call;
  if (askIfUnknown(interpreter, array, "tensor", { rank: spec?.cutBy.length || 1 }) || !spec)
    return unknownValue(expression, { role: "tensor" });
  const input = asJaxArray(call, array);
  const { shape } = input.tensor;
  const { view, cutBy } = spec;
  const isConstraint = name === "with_sharding_constraint";
  if (isConstraint && view.isExplicit && cutBy.flat().length > 0)
    raise(
      "ValueError",
      "A constraint can name only mesh axes of the type Auto, and these are Explicit, as `jax.make_mesh` makes them. Use `jax.reshard`, or pass `axis_types`.",
    );
  const failsOnAssertion =
    name === "device_put" && view.isExplicit && cutBy.slice(shape.length).flat().length > 0;
  checkSpecLength(cutBy, shape, failsOnAssertion ? "AssertionError" : undefined);
  const asked = shardOver(view.mesh, shape, cutBy, "equal");
  const refusal = refusalOfUneven(
    asked,
    (view.isExplicit && name !== "jit") || name === "shard_map" ? "ValueError" : "IndivisibleError",
  );
  const isLoosened = refusal && isConstraint && isCompiling(interpreter);
  const { sharding } = listSharding(call, {
    kind: "mesh",
    call: name,
    framework: "jax",
    input,
    inputSpan: array?.origin?.span,
    before: interpreter.devices.shardingOf.get(input),
    written: view.written,
    ...(isLoosened
      ? { asked, sharding: shardOver(view.mesh, shape, dividingPart(spec, shape), "equal") }
      : { refusal, sharding: asked }),
  });
  return name === "shard_map" ? localTensor(call, input, sharding) : wholeTensor(call, input, name, sharding);
}

/** Applies one spec or sharding to every array in a tuple or a list, or one to each. */
function mapTree(tree: Value, specs: Value, apply: (array: Value, spec: Value) => Value): Value {
  if (!("items" in tree)) return apply(tree, specs);
  const specAt = (place: number): Value => ("items" in specs ? (specs.items[place] ?? unsupported()) : specs);
  return { kind: tree.kind, items: tree.items.map((item, place) => mapTree(item, specAt(place), apply)) };
}

function placeTree(call: NativeCall, name: Placing, tree: Value, shardings: Value): Value {
  return mapTree(tree, shardings, (array, sharding) =>
    sharding.kind === "none" ? array : place(call, name, array, readSharding(call, sharding)),
  );
}

const placing =
  (name: Placing, keyword: string): NativeFunction =>
  (call) => {
    const given = argumentsOf(call, "x", keyword);
    return placeTree(call, name, given.x ?? NONE, given[keyword] ?? unsupported());
  };

/** On a mesh with Explicit axes, `shard_map` does not move its arguments: they must lie as its specs say. */
function checkPlacedAlready(
  { devices, trace }: Interpreter,
  node: TensorNode,
  { view, cutBy }: SpecOnMesh,
): void {
  const before = devices.shardingOf.get(node);
  // The sharding of a result of sharded arrays is not followed.
  if (!view.isExplicit || (!before && trace.shardings.length > 1)) return;
  if (node.tensor.shape.some((_, axis) => String(before?.cutBy[axis] ?? []) !== String(cutBy[axis] ?? [])))
    raise(
      "ValueError",
      "On a mesh with Explicit axes, an argument of `shard_map` must be sharded as `in_specs` says already. Use `jax.device_put` first.",
    );
}

const shardMap: NativeFunction = (call) => {
  const given = argumentsOf(call, "f", "mesh", "in_specs", "out_specs", "axis_names");
  const { f: body, in_specs: inSpecs, out_specs: outSpecs = NONE } = given;
  if (!body) return decoratorOf(call, shardMap);
  if (given.axis_names) unsupported();
  return native((inner, ...arrays) => {
    const { interpreter } = inner;
    const mesh = given.mesh ?? interpreter.devices.meshes.at(-1);
    const blocks = mapTree(tuple(arrays), inSpecs ?? NONE, (array, spec) => {
      const own = array.kind === "tensor" ? interpreter.devices.shardingOf.get(array.node) : undefined;
      if (!inSpecs) return localTensor(inner, nodeOf(array), own ?? unsupported());
      if (spec.kind === "none") return array;
      const onMesh = specOnMesh(inner, mesh, spec);
      const block = place(inner, "shard_map", array, onMesh);
      if (onMesh && array.kind === "tensor" && array.node.fill !== "given")
        checkPlacedAlready(interpreter, array.node, onMesh);
      return block;
    });
    return mapTree(inner.apply(body, ...inner.items(blocks)), outSpecs, (block, spec) => {
      const { view, cutBy } = specOnMesh(inner, mesh, spec) ?? unsupported();
      const node = nodeOf(block);
      const shape = node.tensor.shape.map(
        (length, axis) => length * elementCount(sizesAlong(view.mesh, cutBy[axis] ?? [])),
      );
      return tensorLike(inner, node, shape);
    });
  });
};

/** A function that was called with its options alone, and waits for the function to wrap. */
function decoratorOf(call: NativeCall, wrap: NativeFunction): Value {
  const options = call.forwarded();
  return native(({ interpreter, expression }, body = NONE) =>
    interpreter.call(native(wrap), withLeading([body], options), expression),
  );
}

const jit: NativeFunction = (call) => {
  const {
    fun: body,
    in_shardings: before,
    out_shardings: after,
  } = argumentsOf(call, "fun", "in_shardings", "out_shardings");
  if (!body) return decoratorOf(call, jit);
  if (body.kind === "function") call.interpreter.devices.jitted.add(body.closure.definition);
  const isFollowed = (shardings: Value | undefined): shardings is Value =>
    shardings !== undefined && call.interpreter.snippet.hasShardingCall;
  const compiled = traced(body, staticArguments(call));
  if (!isFollowed(before) && !isFollowed(after)) return compiled;
  return native((inner, ...arrays) => {
    const placed = isFollowed(before) ? inner.items(placeTree(inner, "jit", tuple(arrays), before)) : arrays;
    const result = inner.interpreter.call(
      compiled,
      { ...inner.forwarded(), positional: placed },
      inner.expression,
    );
    return isFollowed(after) ? placeTree(inner, "jit", result, after) : result;
  });
};

const partitionSpec: NativeFunction = (call, ...entries) => {
  const { expression } = call;
  const brackets =
    expression.type === "call" ? { from: expression.base.to, to: expression.to } : spanOf(expression);
  return objectOf(call, "PartitionSpec", { entries: { ...tuple(entries), origin: { span: brackets } } });
};

export const JAX_SHARDING_FUNCTIONS: NativeTable = {
  PartitionSpec: partitionSpec,
  P: partitionSpec,
  NamedSharding(call) {
    const { mesh = NONE, spec = NONE } = argumentsOf(call, "mesh", "spec");
    if (mesh.kind === "instance") specOnMesh(call, mesh, spec);
    return objectOf(call, "NamedSharding", { mesh, spec });
  },
  device_put: placing("device_put", "device"),
  with_sharding_constraint: placing("with_sharding_constraint", "shardings"),
  reshard: placing("reshard", "out_shardings"),
  shard_map: shardMap,
  jit,
};
