import type { KnownError } from "../known-error";
import { COUNT_BELOW_ONE } from "../shared-explanations";

export const pythonErrors: KnownError[] = [
  {
    id: "python.not-enough-values",
    raises: "ValueError",
    fault: "unpacking",
    wordings: [
      /not enough values to unpack \(expected (?:at least )?(?<expected>\d+), ?got (?<got>\d+)\)/,
      /need more than (?<got>\d+) values? to unpack/,
    ],
    code: "{names} = torch.chunk(x, {expected})",
  },
  {
    id: "python.too-many-values",
    raises: "ValueError",
    fault: "unpacking",
    wordings: [/too many values to unpack(?: \(expected (?<expected>\d+)(?:, got (?<got>\d+))?\))?/],
    code: "{names} = torch.split(x, {expected})",
  },
  {
    id: "python.axis-range",
    raises: "IndexError",
    fault: "axis",
    wordings: [/tuple index out of range/],
    onlyAtSplit: true,
    code: "np.split(x, 2, axis={axis})",
  },
  {
    id: "python.zero-count",
    raises: "ZeroDivisionError",
    fault: "plain",
    note: "bad-value",
    wordings: [/integer (?:division or )?modulo by zero|division by zero/],
    onlyAtSplit: true,
    code: "np.split(x, 0)",
    explanation: COUNT_BELOW_ONE,
  },
  {
    id: "python.keyword",
    raises: "TypeError",
    fault: "plain",
    note: "signature",
    wordings: [/(?:split|chunk|unbind|unstack)\(\) got an unexpected keyword argument '(?<name>\w+)'/],
    code: "torch.split(x, {name}=2)",
    explanation:
      "This call has no keyword `{name}`. PyTorch says `dim` where the others say `axis`, and only `chunk` takes `chunks`.",
  },
  {
    id: "python.other-keyword",
    raises: "TypeError",
    fault: "plain",
    note: "signature",
    wordings: [
      /[Gg]ot an unexpected keyword argument '\w+'/,
      /takes \d+ positional arguments? but \d+ were given/,
      /missing \d+ required positional argument/,
    ],
    onlyAtSplit: true,
    code: "tf.split(x, 2, dim=1)",
    explanation:
      "The arguments do not fit this call. PyTorch says `dim` where the others say `axis`, and NumPy's `unstack` takes its axis by keyword only.",
  },
  {
    id: "python.no-such-split",
    raises: "AttributeError",
    fault: "plain",
    note: "no-method",
    wordings: [
      /(?:module '[\w.]+'|(?:Tensor|ndarray|[Aa]rray|Impl)' object) has no attribute '(?<name>\w*split|chunk|unbind|unstack)'/,
    ],
    code: "np.zeros(x.shape).{name}(2)",
    explanation:
      "There is no `{name}` here: each framework has its own names. PyTorch has `chunk`, `split`, `tensor_split` and `unbind`, also as methods. NumPy and JAX have the functions `split`, `array_split` and `unstack`.",
  },
  {
    id: "python.pieces-are-a-sequence",
    raises: "AttributeError",
    fault: "plain",
    note: "other",
    wordings: [/'(?:tuple|list)' object has no attribute '\w+'/],
    onlyAtSplit: true,
    code: "torch.chunk(x, 2).shape",
    explanation:
      "A tuple or a list stands where a tensor is needed. A split takes one tensor and returns a sequence of them: pick one piece, or stack them.",
  },
  {
    id: "python.float-argument",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [
      /'(?:numpy\.)?float\d*' object cannot be interpreted as an integer/,
      /slice indices must be integers/,
    ],
    onlyAtSplit: true,
    code: "np.split(x, [x.shape[0] * 0.8])",
    explanation: "A place to cut must be an int, and `/` or a fraction gives a float. Use `//`, or `int()`.",
  },
  {
    id: "python.no-item-assignment",
    raises: "TypeError",
    fault: "plain",
    note: "other",
    wordings: [/Tensor' object does not support item assignment/],
    code: "piece, rest = tf.split(x, 2)\npiece[0] = 1",
    explanation:
      "A TensorFlow tensor cannot be written to, nor can a piece of one. Build a new one, with `tf.concat` or `tf.tensor_scatter_nd_update`.",
  },
];
