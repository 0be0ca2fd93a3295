import { bracketed, formatShape } from "../core/words";

/** How a framework writes the steps that make tiles and windows. All that goes in and comes out is code. */
export interface TilingSpelling {
  permute(tensor: string, order: number[]): string;
  /** Adds zeros at the end of each axis, as many as `amounts` says. */
  padEnds(tensor: string, amounts: string[]): string;
  /** Windows of `size`, `step` apart, where both are variables. */
  windows(tensor: string, axis: number): string;
}

function windowsByIndex(take: string, range: string): TilingSpelling["windows"] {
  return (tensor, axis) =>
    `${take}(${tensor}, ${range}(0, ${tensor}.shape[${axis}] - size + 1, step)[:, None] + ${range}(size), axis=${axis})`;
}

function likeNumpy(alias: string): TilingSpelling {
  return {
    permute: (tensor, order) => `${alias}.transpose(${tensor}, ${formatShape(order)})`,
    padEnds: (tensor, amounts) =>
      `${alias}.pad(${tensor}, ${bracketed(amounts.map((amount) => `(0, ${amount})`))})`,
    windows: windowsByIndex(`${alias}.take`, `${alias}.arange`),
  };
}

/** By framework id, for those whose steps are recorded. */
export const TILING_SPELLINGS: Partial<Record<string, TilingSpelling>> = {
  torch: {
    permute: (tensor, order) => `${tensor}.permute(${order.join(", ")})`,
    padEnds(tensor, amounts) {
      const padded = amounts.slice(amounts.findIndex((amount) => amount !== "0"));
      return `torch.nn.functional.pad(${tensor}, ${formatShape(padded.toReversed().flatMap((amount) => ["0", amount]))})`;
    },
    windows: (tensor, axis) => `${tensor}.unfold(${axis}, size, step)`,
  },
  numpy: {
    ...likeNumpy("np"),
    windows: (tensor, axis) =>
      `np.lib.stride_tricks.sliding_window_view(${tensor}, size, axis=${axis})[${":, ".repeat(axis)}::step]`,
  },
  jax: likeNumpy("jnp"),
  mlx: likeNumpy("mx"),
  keras: likeNumpy("keras.ops"),
  tensorflow: { ...likeNumpy("tf"), windows: windowsByIndex("tf.gather", "tf.range") },
};
