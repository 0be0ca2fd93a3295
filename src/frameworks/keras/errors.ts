import type { KnownError } from "../known-error";

export const kerasErrors: KnownError[] = [
  {
    id: "keras.not-divisible",
    raises: "ValueError",
    fault: "division",
    wordings: [
      /must be divisible by `?indices_or_sections`? when `?indices_or_sections`? is an int\. But received (?<length>\d+) and (?<count>\d+)/,
    ],
    code: "keras.ops.split(x, {count}, axis={axis})",
  },
  {
    id: "keras.axis-range",
    raises: "ValueError",
    fault: "axis",
    wordings: [/axis (?<axis>-?\d+) is out of bounds for an array with dimension (?<rank>\d+)/],
    code: "keras.ops.split(x, 2, axis={axis})",
  },
  {
    id: "keras.reshape-size",
    raises: "ValueError",
    fault: "reshape",
    wordings: [
      /The total size of the tensor must be unchanged.{0,120}?input_shape=\((?<shape>[\d, ]*)\), target_shape=\((?<target>[-\d, ]*)\)/,
      /total size of new array must be unchanged(?:, input_shape = \[(?<shape>[\d, ]*)\], output_shape = \[(?<target>[-\d, ]*)\])?/,
    ],
    code: "keras.ops.reshape(x, {target})",
    explanation: "A `Reshape` layer leaves the batch axis out of both shapes.",
  },
  {
    id: "keras.stack-unequal",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "stack" },
    wordings: [
      /Every value in `?x`? must have the same shape\. But found element of shape (?<shapes>\([\w, ]*\).{0,70}?\([\w, ]*\))/,
    ],
    code: "keras.ops.stack([a, b])",
  },
  {
    id: "keras.concatenate-unequal",
    raises: "ValueError",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [
      /must have the same shape except on the `?axis`? dim\. But found element of shape (?<shapes>\([\w, ]*\).{0,70}?\([\w, ]*\))/,
      /layer requires inputs with matching shapes except for the concat(?:enation)? axis\. (?:Received: input_shape=|Got inputs shapes: )\[(?<shapes>[\w(), ]+)\]/,
    ],
    code: "keras.ops.concatenate([a, b], axis={along})",
  },
  {
    id: "keras.positions",
    raises: "ValueError",
    fault: "plain",
    note: "bad-value",
    wordings: [/Negative dimensions are not allowed/],
    onlyAtSplit: true,
    code: "keras.ops.split(x, [8, 4], axis=-1)",
    explanation:
      "`keras.ops.split` reads a list as places to cut, which must rise and lie on the axis. If yours are sizes, pass their running sums, without the last.",
  },
  {
    id: "keras.symbolic-input",
    raises: "ValueError",
    fault: "plain",
    note: "bad-type",
    wordings: [/A KerasTensor cannot be used as input to a TensorFlow function/],
    onlyAtSplit: true,
    explanation:
      "A model that is being built takes Keras operations only. Use `keras.ops.split`, which reads a list as places to cut, not as sizes.",
  },
];
