import type { KnownError } from "../known-error";
import { COUNT_BELOW_ONE, TWO_WILDCARDS } from "../shared-explanations";

export const tensorflowErrors: KnownError[] = [
  {
    id: "tensorflow.not-divisible",
    raises: "InvalidArgumentError",
    fault: "division",
    wordings: [/but got split_dim (?<axis>-?\d+) \(size = (?<length>\d+)\) and num_split (?<count>\d+)/],
    code: "tf.split(x, {count}, axis={axis})",
  },
  {
    id: "tensorflow.graph-reshape-size",
    raises: "ValueError",
    fault: "reshape",
    wordings: [
      /Cannot reshape a tensor with (?<elements>\d+) elements to shape \[(?<target>[-\d, ]*)\](?:.{0,300}?input shapes: \[(?<shape>[\d?, ]*)\])?/,
      /evenly divisible by (?<size>\d+) but is (?<elements>\d+) for .{0,200}?Reshape(?:.{0,300}?input shapes: \[(?<shape>[\d?, ]*)\].{0,100}?input\[1\] = \[(?<target>[-\d?, ]*)\])?/,
    ],
    code: "tf.reshape(x, {target})",
  },
  {
    id: "tensorflow.graph-not-divisible",
    raises: "ValueError",
    fault: "division",
    wordings: [
      /Dimension size must be evenly divisible by (?<count>\d+) but is (?<length>\d+)(?:.{0,400}?input shapes: \[\], \[(?<shape>[\d?, ]*)\](?:.{0,50}?input\[0\] = <(?<axis>-?\d+)>)?)?/,
    ],
    code: "tf.split(x, {count}, axis={axis})",
  },
  {
    id: "tensorflow.sizes-sum",
    raises: "InvalidArgumentError",
    fault: "sum",
    wordings: [
      /Determined shape must either match input shape along split_dim(?:.{0,140}?Got: (?<total>\d+))?/,
    ],
    code: "tf.split(x, {sizes}, axis={axis})",
  },
  {
    id: "tensorflow.graph-sizes-sum",
    raises: "ValueError",
    fault: "sum",
    wordings: [
      /can't split axis of size (?<length>\d+) into pieces of size \[(?<sizes>[-\d, ]*)\](?:.{0,400}?input shapes: \[(?<shape>[\d?, ]*)\](?:.{0,200}?input\[2\] = <(?<axis>-?\d+)>)?)?/,
      /Sum of output sizes must match the size of the original Tensor along the split dimension(?:.{0,400}?input shapes: \[(?<shape>[\d?, ]*)\](?:.{0,80}?input\[1\] = <(?<sizes>[-\d ]+)>, input\[2\] = <(?<axis>-?\d+)>)?)?/,
    ],
    code: "tf.split(x, {sizes}, axis={axis})",
  },
  {
    id: "tensorflow.axis-range",
    raises: "InvalidArgumentError",
    fault: "axis",
    wordings: [
      /split_dim < input rank \((?<rank>\d+)\), but got (?<axis>-?\d+)/,
      /Dimension size, given by scalar input (?<axis>-?\d+),? must be in range \[-(?<rank>\d+),/,
    ],
    code: "tf.split(x, 2, axis={axis})",
  },
  {
    id: "tensorflow.unstack-axis",
    raises: "ValueError",
    fault: "axis",
    wordings: [/axis`? = (?<axis>-?\d+) not in (?:range )?\[-(?<rank>\d+),/],
    code: "tf.unstack(x, axis={axis})",
  },
  {
    id: "tensorflow.unstack-number",
    raises: "InvalidArgumentError",
    fault: "unpacking",
    wordings: [
      /Input shape axis (?<axis>\d+) must equal (?<expected>\d+), got shape \[(?<shape>[\d?, ]*)\]/,
      /Dimension must be (?<expected>\d+) but is (?<got>\d+) for .{0,120}?Unpack(?:\[.{0,30}?axis=(?<axis>-?\d+).{0,200}?input shapes: \[(?<shape>[\d?, ]*)\])?/,
    ],
    code: "tf.unstack(x, num={expected}, axis={axis})",
  },
  {
    id: "tensorflow.reshape-size",
    raises: "InvalidArgumentError",
    fault: "reshape",
    wordings: [
      /Input to reshape is a tensor with (?<elements>\d+) values, but the requested shape (?:has (?<total>\d+)|requires a multiple of (?<size>\d+))/,
    ],
    code: "tf.reshape(x, {target})",
  },
  {
    id: "tensorflow.stack-unequal",
    raises: "InvalidArgumentError",
    fault: "unequal",
    implies: { joining: "stack" },
    wordings: [
      /Shapes of all inputs must match: values\[0\]\.shape = (?<shapes>\[[\d, ]*\] != values\[(?<entry>\d+)\]\.shape = \[[\d, ]*\])/,
      /in both shapes must be equal.{0,400}?Pack.{0,400}?input shapes: (?<shapes>(?:\[[\d?, ]+\](?:, )?)+)/,
    ],
    code: "tf.stack([a, b])",
  },
  {
    id: "tensorflow.concat-unequal",
    raises: "InvalidArgumentError",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [
      /ConcatOp : Dimension.{0,50}?: shape\[0\] = (?<shapes>\[[\d, ]*\] vs\. shape\[(?<entry>\d+)\] = \[[\d, ]*\])/,
      /in both shapes must be equal.{0,400}?ConcatV2.{0,400}?input shapes: (?<shapes>(?:\[[\d?, ]+\](?:, )?)+)/,
    ],
    code: "tf.concat([a, b], axis={along})",
  },
  {
    id: "tensorflow.broadcast",
    raises: "InvalidArgumentError",
    fault: "unequal",
    implies: { joining: "broadcast" },
    wordings: [
      /Incompatible shapes: (?<shapes>\[[\d, ]*\] vs\. \[[\d, ]*\])/,
      /Dimensions must be equal, but are \d+ and \d+ for .{0,200}?(?:\bMul|Add|Sub).{0,300}?input shapes: (?<shapes>\[[\d?, ]+\], \[[\d?, ]+\])/,
    ],
    code: "tf.multiply(a, b)",
  },
  {
    id: "tensorflow.unknown-length",
    raises: "ValueError",
    fault: "plain",
    note: "other",
    wordings: [/Cannot infer (?:argument `num`|num) from shape/],
    explanation:
      "To unstack in a graph, the length of that axis must be known when the graph is built, and it is `None`. The default axis is 0, the batch: name another, or pass `num`.",
  },
  {
    id: "tensorflow.negative-size",
    raises: "InvalidArgumentError",
    fault: "plain",
    note: "bad-value",
    wordings: [/Split size at index \d+ must be >= 0/, /can only (?:be|have) one -1/],
    code: "tf.split(x, [14, -2], axis=-1)",
    explanation:
      "Each size must be at least 0, but for one -1 that takes what is left. The other sizes may already exceed the length; in Keras, the places to cut may not rise.",
  },
  {
    id: "tensorflow.count-below-one",
    raises: "InvalidArgumentError",
    fault: "plain",
    note: "bad-value",
    wordings: [/[Aa]ttr 'num_split' of .{0,40}minimum 1/],
    code: "tf.split(x, 0)",
    explanation: COUNT_BELOW_ONE,
  },
  {
    id: "tensorflow.count-type",
    raises: "ValueError",
    fault: "plain",
    note: "bad-type",
    wordings: [/Rank-0 tensors are not supported as the num_or_size_splits argument/],
    code: "tf.split(x, x.shape[-1] / 6, axis=-1)",
    explanation:
      "A count must be a Python int, not a float or a tensor. Use `//` in place of `/`, and `x.shape` in place of `tf.shape(x)`.",
  },
  {
    id: "tensorflow.argument-order",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [
      /Input 'split_dim' of 'Split' Op has type \w+ that does not match expected type of int32/,
      /cannot compute Split as input #0\(zero-based\) was expected to be a int32 tensor/,
    ],
    code: "tf.split(1, 2, x)",
    explanation:
      "The tensor stands where the axis belongs. Before TensorFlow 1.0 the order was `tf.split(axis, count, x)`, and now it is `tf.split(x, count, axis)`.",
  },
  {
    id: "tensorflow.two-wildcards",
    raises: "InvalidArgumentError",
    fault: "plain",
    note: "bad-value",
    wordings: [/[Oo]nly one input size may be -1/],
    code: "tf.reshape(x, [-1, -1])",
    explanation: TWO_WILDCARDS,
  },
];
