import type { KnownError } from "../known-error";
import { COUNT_BELOW_ONE, RANKS_DIFFER, TWO_WILDCARDS } from "../shared-explanations";

export const numpyErrors: KnownError[] = [
  {
    id: "numpy.not-divisible",
    raises: "ValueError",
    fault: "division",
    wordings: [/array split does not result in an equal division/],
    code: "np.split(x, {count})",
  },
  {
    id: "numpy.axis-range",
    raises: "AxisError",
    fault: "axis",
    wordings: [/axis (?<axis>-?\d+) is out of bounds for array of dimension (?<rank>\d+)/],
    code: "np.unstack(x, axis={axis})",
  },
  {
    id: "numpy.too-few-axes",
    raises: "ValueError",
    fault: "axis",
    wordings: [/(?<name>[hvd]split) only works on arrays of (?<expected>\d) or more dimensions/],
    code: "np.{name}(x, 2)",
  },
  {
    id: "numpy.scalar",
    raises: "ValueError",
    fault: "axis",
    wordings: [/Input array must be at least 1-d/, /iteration over a 0-d array/],
    implies: { rank: 0, axis: 0 },
    code: "np.unstack(x)",
  },
  {
    id: "numpy.reshape-size",
    raises: "ValueError",
    fault: "reshape",
    wordings: [
      /cannot reshape array of size (?<elements>\d+) into shape \((?<target>(?:[-\d, ]|newaxis)*)\)/,
    ],
    code: "np.reshape(x, {target})",
    explanation: "NumPy prints a -1 as `newaxis`, and leaves a leading one out.",
  },
  {
    id: "numpy.stack-unequal",
    raises: "ValueError",
    fault: "unequal",
    wordings: [/all input arrays must have the same shape/],
    code: "np.stack([a, b])",
  },
  {
    id: "numpy.concatenate-unequal",
    raises: "ValueError",
    fault: "unequal",
    wordings: [
      /array dimensions (?:except )?for the concatenation axis must match exactly(?:, but along dimension (?<axis>\d+), the array at index \d+ has size (?<first>\d+) and the array at index (?<entry>\d+) has size (?<other>\d+))?/,
    ],
    code: "np.concatenate([a, b], axis={along})",
  },
  {
    id: "numpy.ragged-array",
    raises: "ValueError",
    fault: "unequal",
    wordings: [
      /inhomogeneous shape after \d+ dimensions\. The detected shape was \((?<count>\d+),/,
      /setting an array element with a sequence/,
    ],
    code: "np.array([a, b])",
  },
  {
    id: "numpy.broadcast",
    raises: "ValueError",
    fault: "unequal",
    wordings: [/operands could not be broadcast together with shapes (?<shapes>\([\d, ]*\) \([\d, ]*\))/],
    code: "np.multiply(a, b)",
  },
  {
    id: "numpy.write-unequal",
    raises: "ValueError",
    fault: "unequal",
    wordings: [/could not broadcast input array from shape (?<shapes>\([\d, ]*\) into shape \([\d, ]*\))/],
    code: "b[...] = a",
  },
  {
    id: "numpy.count-below-one",
    raises: "ValueError",
    fault: "plain",
    note: "bad-value",
    wordings: [/number sections must be larger than 0/],
    code: "np.array_split(x, 0)",
    explanation: COUNT_BELOW_ONE,
  },
  {
    id: "numpy.two-wildcards",
    raises: "ValueError",
    fault: "plain",
    note: "bad-value",
    wordings: [/can only specify one unknown (?:dimension|axis size)/],
    code: "np.reshape(x, (-1, -1))",
    explanation: TWO_WILDCARDS,
  },
  {
    id: "numpy.read-only",
    raises: "ValueError",
    fault: "plain",
    note: "other",
    wordings: [/assignment destination is read-only/],
    code: "piece, rest = np.split(np.broadcast_to(x, (2, *x.shape)), 2)\npiece[0] = 1",
    explanation:
      "A piece is a view, so a piece of a read-only array is read-only too. Take a `.copy()` first.",
  },
  {
    id: "numpy.needs-copy",
    raises: "ValueError",
    fault: "plain",
    note: "view-fails",
    wordings: [
      /Unable to avoid creating a copy while reshaping/,
      /[Ii]ncompatible shape for (?:in-place modification|a non-contiguous array)/,
    ],
    code: "piece, rest = np.split(x, 2, axis=-1)\npiece.reshape(-1, copy=False)",
    explanation:
      "A piece has gaps in memory where the other pieces lie, so this reshape has to copy. Use a plain `.reshape()`.",
  },
  {
    id: "numpy.concatenate-ranks",
    raises: "ValueError",
    fault: "plain",
    note: "other",
    wordings: [/all the input arrays must have (?:the )?same number of dimensions/],
    code: "np.concatenate([x, x[0]])",
    explanation: RANKS_DIFFER,
  },
];
