import type { KnownError } from "../known-error";

const IMPORTS =
  "import jax\nimport jax.numpy as jnp\nfrom jax.sharding import NamedSharding, PartitionSpec as P\n";

/** Code that shards `x` over a mesh of one axis. */
function putOnMesh(meshOptions = ""): string {
  return `${IMPORTS}
mesh = jax.make_mesh(({count},), ("{name}",)${meshOptions})
x = jnp.zeros({shape})
x = jax.device_put(x, NamedSharding(mesh, P({spec})))`;
}

export const jaxShardingErrors: KnownError[] = [
  {
    id: "jax.shards-not-divisible",
    raises: "ValueError",
    fault: "shards",
    wordings: [
      /Sharding spec \((?:'(?<name>\w+)',\))?.{0,80}? implies that array axis (?<axis>\d+) is partitioned (?<count>\d+) times, but does not evenly divide the dimension size (?<length>\d+)(?:\. Got shape: \((?<shape>[\d, ]*)\))?/,
      /global size of its dimension (?<axis>\d+) should be divisible by (?<count>\d+), but it is equal to (?<length>\d+)(?: \(full shape: \((?<shape>[\d, ]*)\))?/,
    ],
    code: putOnMesh(),
  },
  {
    id: "jax.shards-indivisible",
    raises: "IndivisibleError",
    fault: "shards",
    wordings: [
      /implies that array axis (?<axis>\d+) is partitioned (?<count>\d+) times, but the dimension size is (?<length>\d+)(?: \(full shape: \((?<shape>[\d, ]*)\))?/,
    ],
    code: putOnMesh(", axis_types=(jax.sharding.AxisType.Auto,)"),
  },
  {
    id: "jax.shard-map-not-divisible",
    raises: "ValueError",
    fault: "shards",
    wordings: [
      /of shape \w+\[(?<shape>[\d,]*)\].{0,200}? maps array axis (?<axis>\d+) \(of size (?<length>\d+)\) to mesh ax[ie]s (?:'(?<name>\w+)'|\([^)]*\)) \(of (?:total )?size (?<count>\d+)\)/,
      /argument arrays with axis sizes that are not evenly divisible by the corresponding mesh axis sizes/,
    ],
    code: putOnMesh(),
  },
  {
    id: "jax.spec-too-long",
    raises: "ValueError",
    fault: "plain",
    note: "bad-axis",
    wordings: [
      /is only valid for values of rank at least (?<expected>\d+), but was applied to a value of rank (?<got>\d+)/,
    ],
    explanation:
      "The spec has {expected} entries, and the array's rank is {got}. A spec has at most one entry for each axis, so a bias needs a shorter one than its weight.",
  },
  {
    id: "jax.no-mesh-axis",
    raises: "ValueError",
    fault: "plain",
    note: "bad-axis",
    wordings: [/Resource axis: (?<name>\w+) of .{0,120}? is not found in mesh/],
    explanation:
      "The spec names `{name}`, and the mesh has no axis of that name. Use one of the names that the mesh was made with.",
  },
  {
    id: "jax.mesh-axis-twice",
    raises: "DuplicateSpecError",
    fault: "plain",
    note: "other",
    wordings: [
      /can map every mesh axis to at most one positional dimension, but .{0,120}? has duplicate entries for `?(?<name>\w+)/,
    ],
    explanation:
      "The spec names `{name}` twice. A mesh axis can cut only one axis of an array, so cutting two needs a mesh with two axes.",
  },
  {
    id: "jax.mesh-too-large",
    raises: "ValueError",
    fault: "plain",
    note: "other",
    wordings: [
      /Number of devices (?<got>\d+) must (?:be >=|equal) the product of mesh_shape [([](?<target>[\d, ]*)/,
    ],
    explanation:
      "The sizes of the mesh, {target}, must multiply up to the number of devices, and JAX sees {got}.",
  },
];
