// Tensor parallelism and FSDP, which shard the parameters of a module.

import { createMesh } from "../../../core/sharding/mesh";
import { formatCount } from "../../../core/words";
import { raise, unsupported } from "../../values/errors";
import { markParameter } from "../../values/parameters";
import { NONE, str, type Value } from "../../values/value";
import { asModule, childrenOf, descendantsOf, type ModuleValue, ownTensors } from "../objects/module-tree";
import { entriesIn } from "../python/dict-entries";
import type { NativeFunction } from "../python/native-call";
import { type NativeCall, type NativeTable, stringOf, unlessNone } from "../python/native-call";
import { argumentsOf, attributeOf, objectOf } from "./framework-objects";
import { type MeshView, viewOfMesh, wholeMesh } from "./mesh-values";
import { placementOf, placeOn, type TorchPlacement } from "./placements";
import { askIfUnknown, listSharding, nodeOf, wholeTensor } from "./sites";
import { worldSize } from "./world-size";

/** The axis that each style cuts in each parameter of a layer. One that is not listed is copied. */
const STYLES: Record<string, Record<string, Record<string, TorchPlacement>>> = {
  ColwiseParallel: { Linear: { weight: 0, bias: 0 }, Embedding: { weight: 1 } },
  RowwiseParallel: { Linear: { weight: 1 }, Embedding: { weight: 0 } },
};

/** The styles that leave the parameters whole. */
const OTHER_STYLES = ["SequenceParallel", "PrepareModuleInput", "PrepareModuleOutput"];

/** The parameters that an earlier call of `fully_shard` has taken, as one on a layer does before one on the model. */
const FULLY_SHARDED = new WeakSet<object>();

interface ModulePlan {
  call: string;
  view: MeshView;
  placementsOf(name: string, parameter: Value): TorchPlacement[];
}

/** A layer's weight is listed after its bias, so that it is the one shown. */
function shardParameters(call: NativeCall, path: string, module: ModuleValue, plan: ModulePlan): void {
  const { devices, scopes } = call.interpreter;
  const isFsdp = plan.call === "fully_shard";
  for (const [name, parameter] of ownTensors(module, "parameter").toReversed()) {
    const input = nodeOf(parameter);
    if (FULLY_SHARDED.has(input)) continue;
    const within = devices.shardingOf.get(input);
    if (within && within.mesh !== plan.view.mesh) unsupported();
    const sharding = placeOn(plan.view, input.tensor.shape, plan.placementsOf(name, parameter), within);
    listSharding(call, {
      kind: "mesh",
      call: plan.call,
      framework: "torch",
      input,
      name: `${path}.${name}`,
      sharding,
      isPadded: isFsdp && !within,
    });
    const sharded = markParameter(wholeTensor(call, input, plan.call, sharding));
    if (isFsdp) FULLY_SHARDED.add(nodeOf(sharded));
    scopes.setField(module, name, call.expression, sharded);
  }
}

function applyStyle(call: NativeCall, path: string, module: ModuleValue, view: MeshView, style: Value): void {
  const name = stringOf(attributeOf(style, "ParallelStyle", "name"));
  const { layer } = module.instance;
  // Its results are now shards, or depend on the layouts that the style was given.
  if (layer) module.instance.layer = { ...layer, isStale: true };
  if (OTHER_STYLES.includes(name)) return;
  const axes =
    STYLES[name]?.[layer?.made.type ?? unsupported()] ??
    raise("NotImplementedError", `\`${name}\` takes only a Linear or an Embedding.`);
  shardParameters(call, path, module, { call: name, view, placementsOf: (parameter) => [axes[parameter]] });
}

/** The modules at a dotted path, in which `*` stands for any child. */
function modulesAt(
  call: NativeCall,
  path: string,
  module: ModuleValue,
  steps: string[],
): [string, ModuleValue][] {
  const [step, ...rest] = steps;
  if (step === undefined) return [[path, module]];
  if (step !== "*" && /[*?[]/.test(step)) unsupported();
  return childrenOf(call.interpreter, module)
    .filter(([name]) => step === "*" || step === name)
    .flatMap(([name, child]) => modulesAt(call, `${path}.${name}`, asModule(child), rest));
}

function nameOfModule({ origin }: Value): string {
  return origin?.name ?? "layer";
}

function fsdpPlan(call: NativeCall, view: MeshView, choose: Value | undefined): ModulePlan {
  if (view.axes.length > 2) raise("ValueError", "`fully_shard` takes a mesh with one or two axes.");
  const count = view.mesh.sizes[view.axes.at(-1) ?? 0] ?? 1;
  return {
    call: "fully_shard",
    view,
    placementsOf(name, parameter) {
      const { shape } = nodeOf(parameter).tensor;
      if (shape.length === 0)
        raise("ValueError", `\`fully_shard\` cannot cut \`${name}\`, which has no axes.`);
      const chosen = choose && unlessNone(call.apply(choose, parameter));
      const axis = chosen ? (placementOf(chosen) ?? unsupported()) : 0;
      const length = shape.at(axis) ?? 0;
      if (axis !== 0 && length % count !== 0) {
        const message = `\`fully_shard\` pads only axis 0, and ${count} does not divide the ${formatCount(length)} of axis ${axis}.`;
        raise("NotImplementedError", message, "not-divisible");
      }
      // With two mesh axes, the first copies.
      return view.axes.length === 2 ? [undefined, axis] : [axis];
    },
  };
}

const styleNamed = (name: string): [string, NativeFunction] => [
  name,
  (call) => {
    call.allKeywords();
    return objectOf(call, "ParallelStyle", { name: str(name) });
  },
];

export const PARALLEL_MODULE_FUNCTIONS: NativeTable = {
  ...Object.fromEntries([...Object.keys(STYLES), ...OTHER_STYLES].map(styleNamed)),
  parallelize_module(call) {
    const given = argumentsOf(call, "module", "device_mesh", "parallelize_plan");
    const { device_mesh: mesh = call.interpreter.devices.meshes.at(-1), parallelize_plan: plan = NONE } =
      given;
    const root = asModule(given.module);
    if (askIfUnknown(call.interpreter, mesh, "value")) unsupported();
    const view = viewOfMesh(call, mesh);
    const entries =
      plan.kind === "dict" ? entriesIn(call.interpreter, plan.dict) : [[str(""), plan] as const];
    for (const [key, style] of entries) {
      const steps = stringOf(key).split(".").filter(Boolean);
      for (const [path, module] of modulesAt(call, nameOfModule(root), root, steps))
        applyStyle(call, path, module, view, style);
    }
    return root;
  },
  fully_shard(call) {
    const { interpreter } = call;
    const given = argumentsOf(call, "module", "mesh", "shard_placement_fn", "ignored_params");
    const root = asModule(given.module);
    if (given.ignored_params || askIfUnknown(interpreter, given.mesh, "value")) unsupported();
    const view = given.mesh ? viewOfMesh(call, given.mesh) : wholeMesh(createMesh([worldSize(interpreter)]));
    const plan = fsdpPlan(call, view, given.shard_placement_fn);
    for (const [path, module] of descendantsOf(interpreter, root))
      shardParameters(call, [nameOfModule(root), path].filter(Boolean).join("."), module, plan);
    return root;
  },
};
