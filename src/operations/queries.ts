import { listed } from "../core/moves/create";
import { ArgumentMismatch, axisIn } from "../core/moves/mismatch";
import { bytesPerElement, isFloat } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import { isTracked } from "./autograd";
import type { OperationContext } from "./context";
import { liesIn, memoryFormat, ROW_MAJOR } from "./convert/memory-format";
import { defineOperation } from "./define";
import { relyOnLayout } from "./layout";
import { integer, itemsOf, optional, setting, tensor, unparsed } from "./parameters";
import { intValue, toPython } from "./python-values";
import type { TensorNode } from "./tensor-node";
import type { OperationValue } from "./value";

function defineQuery(summary: string, answer: (input: Tensor, context: OperationContext) => OperationValue) {
  return defineOperation({
    summary,
    parameters: { input: tensor },
    facts: { givesValue: true },
    result: ({ input }, context) => answer(input, context),
  });
}

function lengthValues(node: TensorNode): OperationValue[] {
  return node.axes.map(({ length, name, origin }, axis) => ({
    kind: "int",
    value: length,
    lengthOf: { node, axis },
    origin: origin && { ...origin, name },
  }));
}

/** All the entries, or that of the axis that is given. */
function perAxis(
  items: OperationValue[],
  axis: number | undefined,
  context: OperationContext,
): OperationValue {
  if (axis === undefined) return { kind: context.dialect.shapeIsList ? "list" : "tuple", items };
  return items[axisIn(axis, items.length)] ?? context.decline();
}

export const shape = defineOperation({
  summary: "The length of each axis, or of one.",
  parameters: { input: tensor, axis: optional(integer) },
  facts: { givesValue: true },
  result: ({ axis }, context) => perAxis(lengthValues(context.inputNode), axis, context),
});

export const strides = defineOperation({
  summary: "How far apart in memory the positions of each axis lie, or of one.",
  parameters: { input: tensor, axis: optional(integer), inBytes: setting(false) },
  facts: { givesValue: true },
  result({ input, axis, inBytes }, context) {
    relyOnLayout(context.inputNode, context.call.label);
    const unit = inBytes ? bytesPerElement(input.dtype) : 1;
    const items = input.strides.map((stride) => intValue(stride * unit));
    return perAxis(items, axis, context);
  },
});

export const shapeTensor = defineOperation({
  summary: "The length of each axis, as a tensor.",
  parameters: { input: tensor },
  facts: { givesValue: true },
  result: ({ input }, context) =>
    context.create(listed([input.shape.length], "int32", input.shape), "literal"),
});

export const rank = defineQuery("The number of axes.", (input) => intValue(input.shape.length));
export const size = defineQuery("The number of elements.", (input) => intValue(input.size));
export const offset = defineQuery("Where in its memory the tensor starts.", (input, { inputNode, call }) => {
  relyOnLayout(inputNode, call.label);
  return intValue(input.offset);
});
export const itemSize = defineQuery("The bytes of one element.", (input) =>
  intValue(bytesPerElement(input.dtype)),
);

export const byteCount = defineQuery("The bytes of all elements.", (input) =>
  intValue(input.size * bytesPerElement(input.dtype)),
);

export const length = defineQuery("The length of the first axis.", (_, { inputNode }) => {
  const [first] = lengthValues(inputNode);
  if (!first) throw new ArgumentMismatch("length", "A tensor with no axes has no length.");
  return first;
});

export const dtype = defineQuery("The type of the elements.", (input, { dialect }) => ({
  kind: "path",
  path: `${dialect.dtypeModule}.${input.dtype}`,
}));

export const isContiguous = defineOperation({
  summary: "Whether it lies with no gaps in row-major order, or in the order that is asked for.",
  parameters: { input: tensor, format: memoryFormat },
  facts: { givesValue: true },
  result({ input, format = ROW_MAJOR }, { inputNode, call }) {
    relyOnLayout(inputNode, call.label);
    return { kind: "bool", value: liesIn(format, input) };
  },
});

export const requiresGradient = defineQuery("Whether autograd tracks it.", (_, { inputNode }) => ({
  kind: "bool",
  value: isTracked(inputNode),
}));

export const holdsFloats = defineQuery("Whether its dtype is a floating-point one.", (_, { inputNode }) => ({
  kind: "bool",
  value: isFloat(inputNode.tensor.dtype),
}));

export const toList = defineQuery("The values as nested lists.", (_, { inputNode, invocation }) =>
  toPython(inputNode, invocation.spend),
);

export const item = defineQuery("The only element, as a number.", (input, context) => {
  if (input.size !== 1) context.decline();
  let value = toPython(context.inputNode, context.invocation.spend);
  while (value.kind === "list") value = value.items[0] ?? context.decline();
  return value;
});

export const device = defineQuery("The device that holds it.", () => ({ kind: "other", type: "device" }));

export const shapeFromLengths = defineOperation({
  summary: "Lengths as a shape.",
  parameters: { lengths: unparsed },
  result: ({ lengths }, context) => ({ kind: "tuple", items: itemsOf(lengths, context) }),
});

/** Makes an object that no split depends on, such as a random key, whatever its arguments. */
export function constantObject(summary: string, object: OperationValue) {
  return defineOperation({ summary, parameters: {}, result: () => ({ ...object }) });
}
