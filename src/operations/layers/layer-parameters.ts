import type { IndexMap } from "../../core/index-map";
import { mixingMap } from "../../core/moves/mapped-tensor";
import { axesOf } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import type { OperationContext } from "../context";
import type { ParameterType } from "../declaration";
import { flag, floatTensor, integers, only, optional, tensor, unparsed } from "../parameters";

/** Layers treat empty tensors each in its own way. */
export const layerInput = only(floatTensor, ({ size }) => size > 0);

/** A tensor in the dtype of the input. What becomes of two dtypes depends on the kernel. */
export const weight: ParameterType<Tensor> = {
  holds: "tensor",
  read(value, context) {
    const read = tensor.read(value, context);
    const { tensor: input, assumedDtype } = context.inputNode;
    return assumedDtype || read.dtype === input.dtype ? read : context.decline();
  },
};

/** A bias changes no shape, so one that is not known is no reason to ask. Its attribute is then unknown. */
const biasFlag: ParameterType<boolean> = {
  read: (value, context) => value?.kind === "unknown" || flag.read(value, context),
};

/** The parameters that every constructor of a layer with weights has. */
export const LAYER_OPTIONS = { hasBias: optional(biasFlag, true), dtype: unparsed };

/** One integer for each spatial axis, or one for them all. None is below `least`. */
export function perSpatialAxis(spatialRank: number, least: number, usual?: number): ParameterType<number[]> {
  return {
    read(value, context) {
      const listed = value || usual === undefined ? integers.read(value, context) : [usual];
      const all = listed.length === 1 ? Array<number>(spatialRank).fill(listed[0] ?? 0) : listed;
      return all.length === spatialRank && all.every((entry) => entry >= least) ? all : context.decline();
    },
  };
}

/** Images whose channels lie innermost stay that way. */
export function imageStrides(
  shape: number[],
  input: Tensor,
  { dialect }: OperationContext,
): number[] | undefined {
  return dialect.memory?.joinStrides(shape, [input]);
}

/** The map of a layer that mixes all axes but the first `count`. */
export function keepingLeadingAxes(count: number, shape: readonly number[]): IndexMap {
  return mixingMap(axesOf(shape).map((axis) => (axis < count ? axis : undefined)));
}
