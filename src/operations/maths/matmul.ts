import { listed } from "../../core/moves/create";
import { matrixProduct } from "../../core/moves/folds";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { sameShape } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatShape } from "../../core/words";
import type { ParameterType } from "../declaration";
import { defineOperation } from "../define";
import type { Dialect } from "../dialect";
import { commonDtype } from "../dtypes";
import { setting, tensor } from "../parameters";
import { batchLabels, type LabelledTensor, summedProducts } from "./contraction";

function isModelled(left: Tensor, right: Tensor, dialect: Dialect): boolean {
  const leastRank = dialect.productsNeedMatrices ? 2 : 1;
  if (Math.min(left.shape.length, right.shape.length) < leastRank || left.dtype === "bool") return false;
  if (dialect.productsNeedOneDtype && left.dtype !== right.dtype) return false;
  // The memory order of several leading axes is not worked out.
  const hasOrderedBatch = [left, right].some((side) => side.shape.length > 3 && !side.contiguous);
  return !(dialect.memory?.totalsKeepOrder && hasOrderedBatch);
}

function labelled(tensor: Tensor, ...lastTwo: string[]): LabelledTensor {
  const rank = tensor.shape.length;
  return { tensor, labels: rank === 1 ? ["inner"] : [...batchLabels(rank - 2), ...lastTwo] };
}

export const matmul = defineOperation({
  summary: "The matrix product of the last two axes, for each position of the others.",
  parameters: { input: tensor, other: tensor, reflected: setting(false) },
  result({ input, other, reflected }, context) {
    const { dialect, sources } = context;
    const [left, right] = reflected ? [other, input] : [input, other];
    if (!isModelled(left, right, dialect)) context.decline();
    const product = matrixProduct(left, right, commonDtype([left, right], dialect));
    const { shape, dtype } = product.tensor;
    const factors = [labelled(left, "row", "inner"), labelled(right, "inner", "column")];
    const outerLabels = factors.flatMap(({ labels }) =>
      labels.filter((label) => label === "row" || label === "column"),
    );
    const batchRank = shape.length - outerLabels.length;
    const kept = [...batchLabels(batchRank), ...outerLabels];
    const tensor = listed(shape, dtype, summedProducts(factors, kept, dtype, context));
    return context.derive({ ...product, tensor }, reflected ? [...sources].reverse() : sources);
  },
});

/** The product of two tensors of exactly this rank, with no broadcasting. */
export function strictMatmul(rank: number): typeof matmul {
  const factor: ParameterType<Tensor> = {
    holds: "tensor",
    read(value, context) {
      const read = tensor.read(value, context);
      const batch = context.inputNode.tensor.shape.slice(0, -2);
      if (read.shape.length === rank && sameShape(read.shape.slice(0, -2), batch)) return read;
      const wanted = `${rank} axes${rank > 2 ? " and one batch length" : ""}`;
      const message = `\`${context.call.label}\` takes tensors with ${wanted}, and one has shape ${formatShape(read.shape)}. \`matmul\` broadcasts.`;
      throw new ArgumentMismatch("product", message);
    },
  };
  return matmul.reading({ input: factor, other: factor });
}
