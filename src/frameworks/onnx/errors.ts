import type { KnownError } from "../known-error";

export const onnxErrors: KnownError[] = [
  {
    id: "onnx.sizes-sum",
    raises: "Fail",
    fault: "sum",
    wordings: [
      /Cannot split using values in 'split' attribute\. Axis=(?<axis>-?\d+) Input shape=\{(?<shape>[\d, ]*)\}(?: NumOutputs=(?<count>\d+).{0,140}?selected axis\) was (?<total>\d+))?/,
      /Mismatch between the sum of 'split' \((?<total>\d+)\) and the split dimension of the input \((?<length>\d+)\)/,
      /Sum of split values not equal.{0,60}?dim size=(?<length>\d+) sum of split values=(?<total>\d+)/,
      /Cannot split using values in 'split' attribute/,
    ],
    code: "onnx.Split(x, split={sizes}, axis={axis})",
  },
  {
    id: "onnx.not-divisible",
    raises: "Fail",
    fault: "division",
    wordings: [
      /Input cannot be split evenly on selected axis\. Input shape=\{(?<shape>[\d, ]*)\} Axis=(?<axis>-?\d+) NumOutputs=(?<count>\d+)/,
      /The input is not evenly splittable/,
      /Input cannot be split evenly on select/,
    ],
    code: "onnx.Split(x, num_outputs={count}, axis={axis}, opset=13)",
  },
  {
    id: "onnx.too-many-outputs",
    raises: "Fail",
    fault: "division",
    wordings: [
      /Invalid num_outputs value of (?<count>\d+)\. Size of dimension being split is (?<length>\d+)/,
    ],
    code: "onnx.Split(x, num_outputs={count}, axis={axis})",
  },
  {
    id: "onnx.axis-range",
    raises: "Fail",
    fault: "axis",
    wordings: [
      /Invalid value of attribute 'axis'\. Rank=(?<rank>\d+) Value=(?<axis>-?\d+)/,
      /axis (?<axis>-?\d+) is not in valid range \[-(?<rank>\d+),/,
    ],
    code: "onnx.Split(x, num_outputs=2, axis={axis})",
  },
  {
    id: "onnx.reshape-size",
    raises: "RuntimeException",
    fault: "reshape",
    wordings: [
      /cannot be reshaped to the requested shape\. Input shape: ?\{(?<shape>[\d, ]*)\}, requested shape: ?\{(?<target>[-\d, ]*)\}/,
      /Dimension could not be inferred: incompatible shapes/,
    ],
    code: "np.reshape(x, {target})",
    explanation: "An export freezes the lengths that it was traced with, unless they are declared dynamic.",
  },
  {
    id: "onnx.concat-unequal",
    raises: "Fail",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [
      /Non concat axis dimensions must match: Axis (?<axis>\d+) has mismatched dimensions of (?<other>\d+) and (?<first>\d+)/,
      /Op \(Concat\).{0,160}?Inferred=(?<other>\d+) Declared=(?<first>\d+) Dimension=(?<axis>\d+)/,
    ],
    code: "np.concatenate([a, b], axis={along})",
  },
  {
    id: "onnx.negative-size",
    raises: "RuntimeException",
    fault: "plain",
    note: "bad-value",
    wordings: [
      /running Split node.{0,500}?Tensor shape\.Size\(\) must be >= 0/,
      /Invalid value in 'split' attribute/,
    ],
    code: "onnx.Split(x, split=[13, -1], axis=-1)",
    explanation: "A size of a `Split` node cannot be negative: -1 does not stand for the rest here.",
  },
  {
    id: "onnx.no-outputs",
    raises: "Fail",
    fault: "plain",
    note: "signature",
    wordings: [/Neither 'split' input nor 'num_outputs' attribute has been given/],
    code: "onnx.Split(x, axis=-1)",
    explanation:
      "From opset 18, a `Split` node needs `split` or `num_outputs`. Before that, it counted its own outputs.",
  },
];
