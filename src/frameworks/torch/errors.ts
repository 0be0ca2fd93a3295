import type { KnownError } from "../known-error";
import { COUNT_BELOW_ONE, RANKS_DIFFER } from "../shared-explanations";

export const torchErrors: KnownError[] = [
  {
    id: "torch.sizes-sum",
    raises: "RuntimeError",
    fault: "sum",
    wordings: [
      /split_sizes to sum exactly to (?<length>\d+) \(input tensor's size at dimension (?<axis>-?\d+)\),? but got split_sizes ?= ?\[(?<sizes>[-\d, ]*)\]/,
      /split_sizes to sum exactly to (?<length>\d+)(?: \(input tensor's size at dimension (?<axis>-?\d+)\))?(?:.{0,12}but got (?:split_sizes=)?\[(?<sizes>[-\d, ]*)\])?/,
    ],
    code: "torch.split(x, {sizes}, dim={axis})",
  },
  {
    id: "torch.compiled-sizes-sum",
    raises: "ValueError",
    fault: "sum",
    wordings: [
      /Split sizes add up to (?<total>\d+) but got the tensor\\?'s size of (?<length>\d+)?/,
      /Split sizes don't add up to the tensor's size/,
      /chunk sizes don't sum up to the tensor's size \(sum\(chunk_sizes\) == (?<total>\d+), but expected (?<length>\d+)\)/,
    ],
    code: "torch.split(x, {sizes}, dim={axis})",
  },
  {
    id: "torch.dataset-lengths",
    raises: "ValueError",
    fault: "sum",
    wordings: [/Sum of input lengths does not equal the length of the input dataset/],
    code: "torch.split(x, {sizes})",
    explanation:
      "`random_split` checks its lengths as `torch.split` does. Rounding each share down loses items, so give fractions such as `[0.8, 0.2]`.",
  },
  {
    id: "torch.not-divisible",
    raises: "RuntimeError",
    fault: "division",
    wordings: [
      /(?<name>[hvd]split) attempted to split along dimension (?<axis>\d), but the size of the dimension (?<length>\d+) is not divisible by the split_size (?<count>[1-9]\d*)/,
    ],
    code: "torch.{name}(x, {count})",
  },
  {
    id: "torch.odd-glu",
    raises: "RuntimeError",
    fault: "reshape",
    wordings: [/Halving dimension must be even, but dimension (?<axis>\d+) is size (?<length>\d+)/],
    implies: { target: [2, -1] },
    code: "x.unflatten({axis}, {target})",
    explanation: "`glu` cuts that axis into two equal halves.",
  },
  {
    id: "torch.heads-do-not-divide",
    raises: "AssertionError",
    fault: "division",
    wordings: [/embed_dim (?:must be|(?<length>\d+) not) divisible by num_heads(?: (?<count>\d+))?/],
    implies: { axis: 1 },
    code: "torch.hsplit(x, {count})",
    explanation: "Attention cuts `embed_dim` into `num_heads` equal heads.",
  },
  {
    id: "torch.axis-range",
    raises: "IndexError",
    fault: "axis",
    wordings: [
      /[Dd]imension out of range \(expected to be in range of \[-(?<rank>\d+), \d+\], but got (?<axis>-?\d+)\)/,
    ],
    code: "torch.chunk(x, 2, dim={axis})",
  },
  {
    id: "torch.scalar",
    raises: "RuntimeError",
    fault: "axis",
    wordings: [
      /(?:chunk|split) expect(?:s|ed) at least a 1-dimensional tensor/,
      /[Dd]imension specified as -?\d+ but tensor has no dimensions/,
      /narrow\(\) cannot be applied to a 0-dim tensor/,
      /iteration over a 0-d tensor/,
    ],
    implies: { rank: 0, axis: 0 },
    code: "torch.chunk(x, 2)",
    explanation:
      "It often comes from `DataParallel`, which cuts every tensor argument among the devices: pass a Python number, or one value for each device.",
  },
  {
    id: "torch.too-few-axes",
    raises: "RuntimeError",
    fault: "axis",
    wordings: [
      /(?<name>[hvd]split) requires a tensor with at least (?<expected>\d) dimensions?, but got a tensor with (?<rank>\d) dimensions/,
    ],
    code: "torch.{name}(x, 2)",
  },
  {
    id: "torch.reshape-size",
    raises: "RuntimeError",
    fault: "reshape",
    wordings: [
      /shape '?\[(?<target>[-\d, ]*)\]'? is invalid for input of size (?<elements>\d+)/,
      /size '\[(?<target>[-\dx ]*)\]' is invalid for input (?:of )?with (?<elements>\d+) elements/,
    ],
    code: "torch.reshape(x, {target})",
  },
  {
    id: "torch.unflatten-size",
    raises: "RuntimeError",
    fault: "reshape",
    wordings: [
      /Provided sizes \[(?<target>[-\d, ]*)\] don't multiply up to the size of dim (?<axis>-?\d+) \((?:\w+: )?(?<length>\d+)\)/,
    ],
    code: "x.unflatten({axis}, {target})",
  },
  {
    id: "torch.stack-unequal",
    raises: "RuntimeError",
    fault: "unequal",
    implies: { joining: "stack" },
    wordings: [
      /stack expects each tensor to be equal size, but got (?<shapes>\[[\d, ]*\] at entry \d+ and \[[\d, ]*\]) at entry (?<entry>\d+)/,
    ],
    code: "torch.stack([a, b])",
  },
  {
    id: "torch.cat-unequal",
    raises: "RuntimeError",
    fault: "unequal",
    implies: { joining: "concatenate" },
    wordings: [
      /Sizes of tensors must match except in dimension (?<along>\d+)\. Expected size (?<first>\d+) but got size (?<other>\d+) for tensor number (?<entry>\d+)/,
      /Sizes of tensors must match except in dimension (?<along>\d+)\. Got (?<first>\d+) and (?<other>\d+)(?: in dimension (?<axis>\d+))?/,
      /inconsistent tensor sizes/,
    ],
    code: "torch.cat([a, b], dim={along})",
  },
  {
    id: "torch.broadcast",
    raises: "RuntimeError",
    fault: "unequal",
    implies: { joining: "broadcast" },
    wordings: [
      /The size of tensor a \((?<first>\d+)\) must match the size of tensor b \((?<other>\d+)\) at non-singleton dimension (?<axis>\d+)/,
    ],
    code: "torch.mul(a, b)",
  },
  {
    id: "torch.write-unequal",
    raises: "RuntimeError",
    fault: "unequal",
    implies: { joining: "broadcast" },
    wordings: [
      /The expanded size of the tensor \((?<first>\d+)\) must match the existing size \((?<other>\d+)\) at non-singleton dimension (?<axis>\d+)/,
    ],
    code: "a[...] = b",
  },
  {
    id: "torch.view-fails",
    raises: "RuntimeError",
    fault: "plain",
    note: "view-fails",
    wordings: [/view size is not compatible with input tensor's size and stride/, /input is not contiguous/],
    code: "y = x.transpose(-2, -1)\ny.view(-1)",
    explanation:
      "`.view()` cannot give this shape without moving elements in memory. The usual cause is an earlier `transpose` or `permute`, which reorders the axes and leaves the elements where they were. A slice, or a piece of a split, can cause it too. `.reshape()` copies when it must.",
  },
  {
    id: "torch.inplace-on-view",
    raises: "RuntimeError",
    fault: "plain",
    note: "inplace-on-view",
    wordings: [
      /Output \d+ of \w+ is a view and is being modified inplace/,
      /is the output of a function that returns multiple views/,
    ],
    code: "piece, rest = (x.requires_grad_() * 2).chunk(2, dim=-1)\npiece *= 2",
    explanation:
      "A piece of a split cannot be changed in place while autograd tracks it. Assign a new tensor instead, as in `a = a * 2`.",
  },
  {
    id: "torch.inplace-on-leaf",
    raises: "RuntimeError",
    fault: "plain",
    note: "inplace-on-view",
    wordings: [/leaf Variable that requires grad (?:is being|has been) used in an in-place operation/],
    code: "piece = x.requires_grad_()[:2]\npiece *= 2",
    explanation:
      "A piece is a view, so writing to it writes to the parameter, and autograd refuses that. To set weights, write inside `with torch.no_grad():`.",
  },
  {
    id: "torch.inplace-before-backward",
    raises: "RuntimeError",
    fault: "plain",
    note: "inplace-on-view",
    wordings: [/variables needed for gradient computation has been modified by an inplace operation/],
    explanation:
      "A tensor that the backward pass needs was changed in place. Autograd treats a write to any piece of a tensor as a change to all its pieces. Assign a new tensor instead.",
  },
  {
    id: "torch.write-to-expanded",
    raises: "RuntimeError",
    fault: "plain",
    note: "other",
    wordings: [/more than one element of the written-to tensor refers to a single memory location/],
    code: "piece, rest = torch.chunk(x[:1].expand(4, -1), 2)\npiece += 1",
    explanation:
      "After `expand`, several elements of the piece are one place in memory, so it cannot be written to. Take a `.clone()` first.",
  },
  {
    id: "torch.negative-size",
    raises: "RuntimeError",
    fault: "plain",
    note: "bad-value",
    wordings: [/split_sizes have only non-negative entries, but got split_sizes=\[(?<sizes>[-\d, ]*)\]/],
    code: "torch.split(x, {sizes}, dim=-1)",
    explanation:
      "The sizes {sizes} hold a negative number. In PyTorch, -1 does not stand for the rest: work that size out from the length.",
  },
  {
    id: "torch.size-below-one",
    raises: "RuntimeError",
    fault: "plain",
    note: "bad-value",
    wordings: [/split_size can only be 0 if dimension size is 0/, /split expects split_size be non-negative/],
    code: "torch.split(x, 0)",
    explanation:
      "The size of a piece must be at least 1. A 0 often comes from `//` on a length that is too short.",
  },
  {
    id: "torch.count-below-one",
    raises: "RuntimeError",
    fault: "plain",
    note: "bad-value",
    wordings: [
      /chunk expects `?chunks`? to be greater than 0/,
      /number of sections must be larger than 0/,
      /is not divisible by the split_size 0/,
    ],
    code: "torch.chunk(x, 0)",
    explanation: COUNT_BELOW_ONE,
  },
  {
    id: "torch.narrow-past-end",
    raises: "RuntimeError",
    fault: "plain",
    note: "sum-mismatch",
    wordings: [
      /start \((?<first>\d+)\) \+ length \((?<size>\d+)\) exceeds dimension size \((?<length>\d+)\)/,
    ],
    code: "torch.narrow(x, -1, {first}, {size})",
    explanation:
      "A piece that starts at {first} and is {size} wide runs past the end of an axis of length {length}. `narrow` raises this, and so did older versions of `split`.",
  },
  {
    id: "torch.narrow-outside",
    raises: "IndexError",
    fault: "plain",
    note: "bad-value",
    wordings: [/start out of range \(expected to be in range of/, /narrow\(\): length must be non-negative/],
    code: "torch.narrow(x, 0, 9, 1)",
    explanation:
      "`narrow` was given a start outside the axis, or a negative width. Its arguments are the axis, the start and the width of the piece, not its end.",
  },
  {
    id: "torch.size-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [
      /split_with_sizes\(\): argument 'split_sizes' .{0,20}must be tuple of ints, (?:not|but found element of type) (?<name>[\w.]+)/,
    ],
    code: "torch.split(x, x.shape[-1] / 2, dim=-1)",
    explanation:
      "`split` takes an int or a list of ints, and was given a {name}. Use `//` in place of `/`, and `.tolist()` on a tensor of sizes.",
  },
  {
    id: "torch.count-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [
      /chunk\(\): argument 'chunks' .{0,20}must be int, not/,
      /tensor_split\(\) received an invalid combination of arguments/,
      /tensor_split expected tensor_indices_or_sections to/,
    ],
    code: "torch.chunk(x, x.shape[-1] / 6, dim=-1)",
    explanation:
      "A count must be an int, and places to cut must be ints in one list. Use `//` in place of `/`, and `split` for a list of sizes.",
  },
  {
    id: "torch.input-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/(?:chunk|unbind|split)\(\): argument 'input' .{0,20}must be Tensor, not (?<name>[\w.]+)/],
    code: "torch.chunk([x, x], 2)",
    explanation:
      "The first argument must be a tensor, and it is a {name}. Join a list with `torch.stack` or `torch.cat` first.",
  },
  {
    id: "torch.shape-type",
    raises: "TypeError",
    fault: "plain",
    note: "bad-type",
    wordings: [/(?:view|reshape|unflatten)\(\): argument '(?:size|shape|sizes)'.{0,80}tuple of ints/],
    code: "x.view(-1, 2, x.shape[-1] / 2)",
    explanation: "Every length in a shape must be an int, and `/` always gives a float. Use `//`.",
  },
  {
    id: "torch.two-wildcards",
    raises: "RuntimeError",
    fault: "plain",
    note: "bad-value",
    wordings: [/only one dimension can be inferred/, /invalid shape dimension -\d+/],
    code: "x.view(-1, -1)",
    explanation: "Only one entry of a shape can be negative, and it must be -1.",
  },
  {
    id: "torch.empty-reshape",
    raises: "RuntimeError",
    fault: "plain",
    note: "bad-value",
    wordings: [/cannot reshape tensor of 0 elements into shape/],
    code: "*rest, piece = torch.tensor_split(x, 5)\npiece.reshape(0, -1)",
    explanation:
      "The tensor is empty, so the -1 could be any length. An empty piece or an empty batch usually came before.",
  },
  {
    id: "torch.cat-ranks",
    raises: "RuntimeError",
    fault: "plain",
    note: "other",
    wordings: [
      /Tensors must have same number of dimensions: got \d+ and \d+/,
      /zero-dimensional tensor \(at position \d+\) cannot be concatenated/,
    ],
    code: "torch.cat([x, x[0]])",
    explanation: RANKS_DIFFER,
  },
  {
    id: "torch.no-such-split",
    raises: "AttributeError",
    fault: "plain",
    note: "no-method",
    wordings: [/(?:module 'torch'|'Tensor' object) has no attribute '(?<name>array_split|unstack)'/],
    code: "x.{name}(2)",
    explanation:
      "PyTorch has no `{name}`. Use `tensor_split` for NumPy's `array_split`, and `unbind` for `unstack`.",
  },
  {
    id: "torch.tensor-of-pieces",
    raises: "ValueError",
    fault: "plain",
    note: "bad-type",
    wordings: [/only one element tensors can be converted to Python scalars/],
    onlyAtSplit: true,
    code: "torch.tensor(x.chunk(2))",
    explanation: "`torch.tensor` does not join tensors. Use `torch.stack` for equal pieces, or `torch.cat`.",
  },
];
