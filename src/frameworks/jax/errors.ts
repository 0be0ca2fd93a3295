import type { KnownError } from "../known-error";
import { RANKS_DIFFER } from "../shared-explanations";

export const jaxErrors: KnownError[] = [
  {
    id: "jax.not-divisible",
    raises: "ValueError",
    fault: "division",
    wordings: [/array split does not result in an equal division: rest is (?<remainder>\d+)/],
    code: "jnp.split(x, {count})",
  },
  {
    id: "jax.sizes-sum",
    raises: "ValueError",
    fault: "sum",
    wordings: [
      /Sum of sizes (?<total>\d+) must be equal to dimension (?<axis>\d+) of the operand shape \[(?<shape>[\d, ]*)\]/,
    ],
    code: "jax.lax.split(x, {sizes}, axis={axis})",
  },
  {
    id: "jax.reshape-size",
    raises: "TypeError",
    fault: "reshape",
    wordings: [
      /[Cc]annot reshape array of shape \((?<shape>[\d, ]*)\) \(size \d+\) into shape [([](?<target>[-\d, ]*)[)\]]/,
      /reshape total size must be unchanged, got new_sizes \((?<target>[\d, ]*)\).{0,40}? for shape \((?<shape>[\d, ]*)\)/,
      /Cannot divide evenly the sizes of shapes \((?<shape>[\d, ]*)\) and \((?<target>[-\d, ]*)\)/,
    ],
    code: "jnp.reshape(x, {target})",
  },
  {
    id: "jax.stack-unequal",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "stack" },
    wordings: [/All input arrays must have the same shape(?:\. Got (?<shapes>[\d(), ]+))?/],
    code: "jnp.stack([a, b])",
  },
  {
    id: "jax.concatenate-unequal",
    raises: "TypeError",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [/concatenating along dimension (?<along>\d+) for shapes (?<shapes>[\d(), ]+)/],
    code: "jnp.concatenate([a, b], axis={along})",
  },
  {
    id: "jax.broadcast",
    raises: "TypeError",
    fault: "unequal",
    implies: { joining: "broadcast" },
    wordings: [/[Ii]ncompatible shapes for broadcasting: (?:shapes=\[)?(?<shapes>[\d(), ]+)/],
    code: "jnp.multiply(a, b)",
  },
  {
    id: "jax.positions",
    raises: "ValueError",
    fault: "plain",
    note: "bad-value",
    wordings: [/Sizes passed to split must be nonnegative/],
    code: "jnp.split(x, [8, 4], axis=-1)",
    explanation:
      "`jnp.split` reads a list as places to cut, which must rise and lie between 0 and the length. If yours are sizes, pass their running sums, without the last.",
  },
  {
    id: "jax.traced-argument",
    raises: "ConcretizationTypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/Abstract tracer value encountered.{0,200}in jax\.numpy\.\w*split/],
    explanation:
      "Under `jit`, the shapes of the pieces must be known when the function is traced. Pass Python or NumPy numbers, or mark the argument static.",
  },
  {
    id: "jax.input-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/split requires ndarray or scalar arguments/],
    code: "jnp.split([1, 2, 3, 4], 2)",
    explanation: "JAX does not convert a list. Wrap it in `jnp.array` first.",
  },
  {
    id: "jax.immutable",
    raises: "TypeError",
    fault: "plain",
    note: "other",
    wordings: [/JAX arrays are immutable/],
    code: "piece, rest = jnp.split(x, 2)\npiece[0] = 1",
    explanation:
      "A JAX array cannot be written to, nor can a piece of one. `piece.at[0].set(1)` gives a changed copy.",
  },
  {
    id: "jax.shape-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/Shapes must be 1D sequences of concrete values of integer type/],
    code: "jnp.reshape(x, (-1, 2, x.shape[-1] / 2))",
    explanation:
      "Every length in a shape must be a plain int. Use `//` in place of `/`, and no traced value.",
  },
  {
    id: "jax.concatenate-ranks",
    raises: "TypeError",
    fault: "plain",
    note: "other",
    wordings: [/Cannot concatenate arrays with different numbers of dimensions/],
    code: "jnp.concatenate([x, x[0]])",
    explanation: RANKS_DIFFER,
  },
];
