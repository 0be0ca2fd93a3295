// The same sharding in PyTorch and in JAX.

import { createMesh, deviceAt, deviceCount } from "../../core/sharding/mesh";
import { type Sharding, shardOver, sizesAlong } from "../../core/sharding/sharding";
import { ravel, unravel } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatCount, formatSeries } from "../../core/words";
import {
  isShardingFramework,
  SHARDING_SPELLINGS,
  type ShardingFramework,
  shardingLines,
  withNames,
} from "../../edit/sharding-code";
import { findFramework } from "../../frameworks/registry";
import type { TensorNode } from "../../operations/tensor-node";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Ported } from "../port/types";
import { PROVENANCE } from "./sharding-figures";

/** A port that has to list its devices lists no more than this many. */
const MOST_LISTED = 1024;

/** Only such values are carried over. Zeros stand in for any others. */
function countsFromZero({ storage, contiguous, offset }: Tensor): boolean {
  return storage.kind === "range" && storage.start + offset === 0 && storage.step === 1 && contiguous;
}

/** A whole snippet that makes a tensor like this one, and puts it on a mesh. */
export function shardingSnippet(
  id: ShardingFramework,
  { tensor }: TensorNode,
  { mesh, cutBy }: Pick<Sharding, "mesh" | "cutBy">,
): string {
  const spelling = SHARDING_SPELLINGS[id];
  const module = id === "jax" ? "jnp" : "torch";
  const lengths = tensor.shape.map(String);
  const { dtype, size } = tensor;
  const { spelling: basic } = findFramework(id) ?? {};
  const made = countsFromZero(tensor)
    ? basic?.reshape(basic.counting(String(size)), lengths)
    : `${module}.zeros([${lengths.join(", ")}], dtype=${module}.${dtype})`;
  const imports = new Set([...(basic?.imports ?? []), ...spelling.imports(mesh)]);
  return `${[...imports, "", `x = ${made}`, ...shardingLines(spelling, "x", withNames(mesh), cutBy)].join("\n")}\n`;
}

/** PyTorch always cuts in the order of the mesh, and JAX in that of the spec. */
function cutsInMeshOrder({ cutBy }: Sharding): boolean {
  return cutBy.every((meshAxes) => meshAxes.every((axis, level) => axis > (meshAxes[level - 1] ?? -1)));
}

/** The same shards on the same devices, from a mesh whose axes stand in the order in which they cut. */
function inCuttingOrder({ mesh, cutBy, shape }: Sharding): Sharding {
  const order = [...new Set([...cutBy.flat(), ...mesh.sizes.keys()])];
  const sizes = sizesAlong(mesh, order);
  const devices = Array.from({ length: deviceCount(mesh) }, (_, place) => {
    const position = unravel(place, sizes);
    return deviceAt(
      mesh,
      ravel(
        mesh.sizes.map((_size, axis) => position[order.indexOf(axis)] ?? 0),
        mesh.sizes,
      ),
    );
  });
  const names = order.map((axis) => withNames(mesh).names[axis] ?? "");
  const renumbered = cutBy.map((meshAxes) => meshAxes.map((axis) => order.indexOf(axis)));
  return shardOver(createMesh(sizes, names, devices), shape, renumbered, "ceiling");
}

export function portSharding({ kind, input, sharding, refusal }: ShardingSite, id: string): Ported {
  if (kind !== "mesh") return { refused: "Only a tensor on a mesh can be ported." };
  if (!isShardingFramework(id)) return { refused: "A sharding can be ported to PyTorch and to JAX." };
  const { shape, cuts, mesh } = sharding;
  const uneven = shape.flatMap((length, axis) => {
    const count = cuts[axis]?.count ?? 1;
    return length % count ? `${formatCount(count)} does not divide ${formatCount(length)}` : [];
  });
  if (id === "jax" && uneven.length > 0)
    return { refused: `JAX makes only equal shards, and ${formatSeries(uneven)}. Pad the tensor first.` };
  const reorders = id === "torch" && !cutsInMeshOrder(sharding);
  if ((reorders || mesh.order) && deviceCount(mesh) > MOST_LISTED)
    return {
      refused: `The devices would have to be listed in another order, and there are more than ${formatCount(MOST_LISTED)}.`,
    };
  const source = shardingSnippet(id, input, reorders ? inCuttingOrder(sharding) : sharding);
  const caveats = [
    reorders &&
      "PyTorch cuts in the order of the mesh, so the mesh lists its axes and devices in the order of the cuts.",
    refusal && "JAX refuses this shape. PyTorch leaves the last ranks short or empty.",
    !countsFromZero(input.tensor) && "The tensor's values are not carried over.",
    id === "jax" && input.tensor.dtype.endsWith("64") && "JAX uses 32 bits unless `jax_enable_x64` is set.",
  ].filter((caveat) => typeof caveat === "string");
  return { source, caveats, provenance: PROVENANCE[id] };
}
