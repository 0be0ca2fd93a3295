import type { KnownError } from "../known-error";
import { COUNT_BELOW_ONE } from "../shared-explanations";

export const mlxErrors: KnownError[] = [
  {
    id: "mlx.not-divisible",
    raises: "ValueError",
    fault: "division",
    wordings: [/attempting (?<count>\d+) splits along axis (?<axis>-?\d+) for shape \((?<shape>[\d, ]*)\)/],
    code: "mx.split(x, {count}, axis={axis})",
  },
  {
    id: "mlx.axis-range",
    raises: "ValueError",
    fault: "axis",
    wordings: [
      /Invalid axis \(?(?<axis>-?\d+)\)? passed to split for array with shape \((?<shape>[\d, ]*)\)/,
    ],
    code: "mx.split(x, 2, axis={axis})",
  },
  {
    id: "mlx.reshape-size",
    raises: "ValueError",
    fault: "reshape",
    wordings: [/Cannot reshape array of size (?<elements>\d+) into shape \((?<target>[-\d, ]*)\)/],
    code: "mx.reshape(x, {target})",
    explanation: "MLX prints a -1 as the length that it rounded down to.",
  },
  {
    id: "mlx.unflatten-size",
    raises: "ValueError",
    fault: "reshape",
    wordings: [
      /Cannot unflatten axis (?<axis>-?\d+) with size (?<length>\d+) into shape \((?<target>[-\d, ]*)\)/,
    ],
    code: "mx.unflatten(x, {axis}, {target})",
  },
  {
    id: "mlx.stack-unequal",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "stack" },
    wordings: [/All arrays must have the same shape/, /Initialization encountered non-uniform length/],
    code: "mx.stack([a, b])",
  },
  {
    id: "mlx.concatenate-unequal",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [/the provided shapes are (?<shapes>[\d(), ]+) and the concatenation axis is (?<along>-?\d+)/],
    code: "mx.concatenate([a, b], axis={along})",
  },
  {
    id: "mlx.broadcast",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "broadcast" },
    wordings: [/Shapes (?<shapes>\([\d, ]*\) and \([\d, ]*\)) cannot be broadcast/],
    code: "mx.multiply(a, b)",
  },
  {
    id: "mlx.count-below-one",
    raises: "ValueError",
    fault: "plain",
    note: "bad-value",
    wordings: [/num_splits must be positive and non-zero/],
    code: "mx.split(x, 0)",
    explanation: COUNT_BELOW_ONE,
  },
  {
    id: "mlx.argument-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/split\(\): incompatible function arguments/],
    code: "mx.split(x, 2, dim=1)",
    explanation:
      "`mx.split` takes an MLX array, an int or a list of ints, and `axis`. A float, or the keyword `dim`, is refused.",
  },
];
