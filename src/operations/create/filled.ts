import { filled } from "../../core/moves/create";
import { holdsExactly } from "../../core/tensor/convert";
import type { DType } from "../../core/tensor/dtype";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import { heldDtype, isInteger } from "../dtypes";
import { lengths, optional, tensor, unparsed } from "../parameters";
import { scalarOf } from "../python-values";
import { noteWrittenShape } from "../result";
import type { TensorNode } from "../tensor-node";
import { CONSTRUCTOR_OPTIONS, trackedIf } from "./constructor-options";

/** What a new tensor holds, if that is known, and the kind of number that decides its usual dtype. */
interface Filling {
  kind: "int" | "float" | "bool";
  value?: number;
}

const ZERO: Filling = { kind: "float", value: 0 };
const ONE: Filling = { kind: "float", value: 1 };
const ANY_FLOAT: Filling = { kind: "float" };
const ANY_INTEGER: Filling = { kind: "int" };

const filling: ParameterType<Filling> = {
  read: (value) => (value?.kind === "unknown" ? ANY_FLOAT : scalarOf(value)),
};

function create(
  context: OperationContext,
  shape: number[],
  dtype: DType,
  { kind, value }: Filling,
  strides?: number[],
): TensorNode {
  // Some frameworks wrap an integer that the dtype cannot hold, and others refuse it.
  if (kind === "int" && value !== undefined && isInteger(dtype) && !holdsExactly(dtype, value))
    context.declineAsUncertain();
  return context.create(filled(shape, dtype, value, strides), value === undefined ? "random" : "constant");
}

/** `model` is the tensor whose dtype the result takes, as in `x.new_zeros(3)`. */
function filledShape(summary: string, value: ParameterType<Filling>) {
  return defineOperation({
    summary,
    parameters: { model: optional(tensor), value, shape: lengths, high: unparsed, ...CONSTRUCTOR_OPTIONS },
    // PyTorch's `randint(5, (2, 3))` leaves out the lower bound, so its shape comes in the place of `high`.
    rebind: (given) => ({ ...given, shape: given.shape ?? given.high }),
    layoutKnown: "always",
    result({ model, value, shape, dtype, requiresGrad }, context) {
      const usual = value.kind === "bool" ? "bool" : context.dialect[value.kind];
      const node = create(context, shape, dtype ?? model?.dtype ?? usual, value);
      return trackedIf(requiresGrad, noteWrittenShape(node, context.call.given.shape, context));
    },
  });
}

export const full = filledShape("A tensor of one value.", filling);
export const zeros = filledShape("A tensor of zeros.", optional(filling, ZERO));
export const ones = filledShape("A tensor of ones.", optional(filling, ONE));
export const empty = filledShape("A tensor whose values are not set.", optional(filling, ANY_FLOAT));
export const random = filledShape("A tensor of random floats.", optional(filling, ANY_FLOAT));
export const randomIntegers = filledShape("A tensor of random integers.", optional(filling, ANY_INTEGER));

function filledLike(summary: string, value: ParameterType<Filling>) {
  return defineOperation({
    summary,
    parameters: { input: tensor, value, ...CONSTRUCTOR_OPTIONS },
    result({ input, value, dtype, requiresGrad }, context) {
      const { dialect, inputNode } = context;
      const strides = dialect.memory?.copyStrides(input);
      const node = create(context, input.shape, dtype ?? heldDtype(input.dtype, dialect), value, strides);
      node.axes = inputNode.axes.map((axis) => ({ ...axis }));
      return trackedIf(requiresGrad, node);
    },
  });
}

export const fullLike = filledLike("One value, in the shape of another tensor.", filling);
export const zerosLike = filledLike("Zeros in the shape of another tensor.", optional(filling, ZERO));
export const onesLike = filledLike("Ones in the shape of another tensor.", optional(filling, ONE));
export const emptyLike = filledLike(
  "Unset values in the shape of another tensor.",
  optional(filling, ANY_FLOAT),
);
export const randomLike = filledLike(
  "Random values in the shape of another tensor.",
  optional(filling, ANY_FLOAT),
);
