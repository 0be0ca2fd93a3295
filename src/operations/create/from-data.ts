import { filled } from "../../core/moves/create";
import { unmoved } from "../../core/moves/mapped-tensor";
import { reshape } from "../../core/moves/reshape";
import type { DType } from "../../core/tensor/dtype";
import { elementCount } from "../../core/tensor/shape";
import { track } from "../autograd";
import type { OperationContext } from "../context";
import { converted } from "../convert/converted";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { heldDtype } from "../dtypes";
import { flag, lengths, optional, optionalDtype, setting, tensor, unparsed } from "../parameters";
import { reject } from "../python-values";
import { literalNode, nodeFrom } from "../tensor-arguments";
import { latest, type TensorNode } from "../tensor-node";
import type { OperationValue } from "../value";
import { CONSTRUCTOR_OPTIONS, trackedIf } from "./constructor-options";
import { empty } from "./filled";

/** A number, nested lists or a tensor of any framework. It is read once the dtype is known. */
const data: ParameterType<OperationValue> = { holds: "data", read: (value) => value ?? reject() };

function dtypeTakenFrom({ tensor, framework }: TensorNode, { dialect }: OperationContext): DType {
  const narrows = dialect.narrowsNumpyDoubles && framework === "numpy" && tensor.dtype === "float64";
  return narrows ? "float32" : heldDtype(tensor.dtype, dialect);
}

export const fromData = defineOperation({
  summary: "A new tensor from a number, nested lists or another tensor.",
  parameters: { data, ...CONSTRUCTOR_OPTIONS },
  result({ data, dtype, requiresGrad }, context) {
    if (data.kind !== "tensor") return trackedIf(requiresGrad, literalNode(data, context, dtype));
    const source = latest(data.node);
    const copy = converted(source, dtype ?? dtypeTakenFrom(source, context), true, context);
    return track(copy, requiresGrad ?? false);
  },
});

export const asTensor = defineOperation({
  summary: "Data as a tensor, which shares the memory of another where it can.",
  parameters: { data, dtype: optionalDtype },
  result({ data, dtype }, context) {
    if (data.kind !== "tensor") return literalNode(data, context, dtype);
    const source = latest(data.node);
    return converted(source, dtype ?? dtypeTakenFrom(source, context), false, context);
  },
});

export const fromNumbers = defineOperation({
  summary: "A number, or nested lists of numbers, in a given dtype.",
  parameters: { numbers: unparsed, dtype: optionalDtype },
  result: ({ numbers, dtype }, context) => literalNode(numbers, context, dtype),
});

export const fromShapeOrData = defineOperation({
  summary: "An unset tensor if it is given lengths, and a tensor of the data if it is given a list.",
  parameters: { shapeOrData: unparsed, dtype: setting<DType>("float32") },
  result({ shapeOrData, dtype }, context) {
    const { call } = context;
    const kind = call.invocation.positional[0]?.kind;
    if (kind === "int") return empty.with({ dtype }).run({ ...call, given: { shape: shapeOrData } });
    // A tuple can be a torch.Size, which is read as a shape.
    if (kind !== "list" && kind !== "tensor") return context.decline();
    return fromData.with({ dtype }).run({ ...call, given: { data: shapeOrData } });
  },
});

export const dataInShape = defineOperation({
  summary: "Data poured into a shape, if one is given. A lone number fills it.",
  parameters: { data, dtype: optionalDtype, shape: optional(lengths) },
  result({ data, dtype: wanted, shape }, context) {
    const source = nodeFrom(data, context);
    const dtype = wanted ?? source.tensor.dtype;
    const node =
      data.kind === "tensor" ? converted(source, dtype, true, context) : literalNode(data, context, dtype);
    if (!shape) return node;
    const values = node.tensor;
    if (!values.shape.length) return context.create(filled(shape, dtype, values.at([])), "literal");
    if (elementCount(shape) !== values.size) context.decline();
    return context.create(reshape(values, shape).tensor, "literal");
  },
});

export const parameter = defineOperation({
  summary: "The same memory as a weight, which autograd tracks.",
  parameters: { input: tensor, requiresGrad: optional(flag, true) },
  result: ({ input, requiresGrad }, context) => track(context.derive(unmoved(input)), requiresGrad),
});

export const fromDataLike = defineOperation({
  summary: "A new tensor from a number or nested lists, in the dtype of another.",
  parameters: { model: tensor, data, dtype: optionalDtype },
  result: ({ model, dtype }, { call }) => fromData.with({ dtype: dtype ?? model.dtype }).run(call),
});
