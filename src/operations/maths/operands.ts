import { filled } from "../../core/moves/create";
import { elementwise } from "../../core/moves/elementwise";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import type { Operator } from "../../core/moves/operators";
import { holdsExactly } from "../../core/tensor/convert";
import { type DType, isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import type { Dialect } from "../dialect";
import { categoryOf, heldDtype, isInteger, promote } from "../dtypes";
import { nodeFrom } from "../tensor-arguments";
import type { TensorNode } from "../tensor-node";

/** An operand of less weight changes the dtype only if it is of a higher category. */
const WEIGHT = { number: 0, scalarTensor: 1, tensor: 2 };

/** A tensor or a Python number, as one side of an element-wise operation. */
export interface Operand {
  tensor: Tensor;
  /** A number has none. */
  node?: TensorNode;
  weight: number;
  /** Set when it is a Python int. */
  int?: number;
}

export const operand: ParameterType<Operand> = {
  holds: "tensor",
  read(value, context) {
    const { numbersAreFloatTensors, scalarTensorsYield } = context.dialect;
    if (value?.kind === "int" || value?.kind === "float" || value?.kind === "bool") {
      const number = Number(value.value);
      const int = value.kind === "int" ? number : undefined;
      if (numbersAreFloatTensors)
        return { tensor: filled([], "float32", number), weight: WEIGHT.tensor, int };
      const dtype = value.kind === "bool" ? "bool" : (`${value.kind}64` as const);
      return { tensor: filled([], dtype, number), weight: WEIGHT.number, int };
    }
    const node = nodeFrom(value, context);
    const yields = scalarTensorsYield && !node.tensor.shape.length;
    return { node, tensor: node.tensor, weight: yields ? WEIGHT.scalarTensor : WEIGHT.tensor };
  },
};

/** For a function that refuses a Python number. */
export const tensorOperand: ParameterType<Operand> = {
  holds: "tensor",
  read(value, context) {
    const read = operand.read(value, context);
    if (read.node) return read;
    throw new ArgumentMismatch("type", `\`${context.call.label}\` takes a tensor here, and not a number.`);
  },
};

/** Gives up on a Python int that a dtype cannot hold, unless the framework wraps it. */
export function checkHolds(dtype: DType, { int }: Operand, context: OperationContext): void {
  const overflows = int !== undefined && isInteger(dtype) && !holdsExactly(dtype, int);
  if (overflows && !context.dialect.wrapsIntegers) context.declineAsUncertain();
}

function dtypeOfOperand({ tensor: { dtype }, weight }: Operand, dialect: Dialect): DType {
  if (weight !== WEIGHT.number || dtype === "bool") return heldDtype(dtype, dialect);
  return isFloat(dtype) ? dialect.float : dialect.int;
}

/** The dtype in which an operation on two operands is carried out. */
export function meetingDtype(left: Operand, right: Operand, dialect: Dialect): DType {
  const [heavy, light] = left.weight < right.weight ? [right, left] : [left, right];
  const [strong, weak] = [dtypeOfOperand(heavy, dialect), dtypeOfOperand(light, dialect)];
  const yields = heavy.weight !== light.weight && categoryOf(weak) <= categoryOf(strong);
  return yields ? strong : promote(strong, weak, dialect);
}

/** The result of an operator on each element of some operands, with broadcasting. */
export function combined(
  operands: Operand[],
  dtype: DType,
  operator: Operator | undefined,
  context: OperationContext,
  layout?: "row-major",
): TensorNode {
  const stridesFor = layout ? undefined : context.dialect.memory?.elementwiseStrides;
  const { tensor, maps } = elementwise(
    operands.map((each) => each.tensor),
    dtype,
    operator,
    stridesFor,
  );
  const sources = operands.flatMap(({ node }) => node ?? []);
  return context.derive({ tensor, maps: maps.filter((_, side) => operands[side]?.node) }, sources);
}
