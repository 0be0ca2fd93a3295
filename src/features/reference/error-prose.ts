import type { FaultKind } from "../../frameworks/known-error";
import type { ErrorPage } from "./types";

/** What each kind of failure means. An error with no numbers to reason about has its own words in its table. */
export const FAULT_PROSE: Record<FaultKind, Pick<ErrorPage, "meaning" | "causes">> = {
  sum: {
    meaning:
      "A list of sizes must cover the axis exactly: every position goes into one piece, and none is left over.",
    causes: [
      "The sizes are a whole multiple of the length. The weight is probably sharded already, so divide each size by the number of devices.",
      "The axis is longer by one. A class token or a separator is probably still there, so slice it off first.",
      "The list rises, and ends at the length. Those are offsets, so pass the differences between them.",
      "The sizes assume as many key and value heads as query heads, and the model has fewer.",
      "The call cuts another axis than was meant. The default is 0, which is usually the batch.",
      "The model was exported with one input's lengths frozen into it, often a batch of 1.",
    ],
  },
  shards: {
    meaning: "JAX makes only equal shards, so the mesh axes that cut an axis must divide its length.",
    causes: [
      "The length is a vocabulary, such as 50,257. Pad it to a multiple of the mesh size, or cut another axis.",
      "The last batch of an epoch is shorter than the others. Drop it, or pad it.",
      "One spec is used for every parameter, and a small one such as a bias does not divide. Give it `P()`, which copies it.",
    ],
  },
  division: {
    meaning: "This call makes equal pieces only, so their number must divide the length of the axis.",
    causes: [
      "The data does not happen to divide. Use a call that allows uneven pieces, such as `array_split` or `tensor_split`, or pad the axis.",
      "The last batch of an epoch is shorter than the others. Drop it, or pad it.",
      "The number was meant as the width of a piece, as `torch.split` would read it. Here it is a count.",
      "The call cuts another axis than was meant: `hsplit` cuts columns, and `vsplit` and the default cut rows.",
    ],
  },
  axis: {
    meaning:
      "The call names an axis that the tensor does not have. Axes count from 0, or from -1 at the end, and a scalar has none.",
    causes: [
      "One item was passed where a batch was expected, or `squeeze` removed a batch of 1.",
      "An index such as `x[0]`, or a reduction, removed an axis earlier.",
      "The count and the axis were passed in the wrong order.",
      "The last axis was meant. It is -1 at any rank.",
    ],
  },
  unpacking: {
    meaning: "The split itself worked. It gave another number of pieces than there are names for them.",
    causes: [
      "`torch.chunk` rounds the width up and can run out early, so a short axis gives fewer pieces than were asked for. `tensor_split` always gives that many.",
      "`torch.split(x, 2)` makes pieces 2 wide, not 2 pieces. `chunk` takes a count.",
      "`split(x, n // 2)` leaves a third piece when `n` is odd.",
      "NumPy, JAX and MLX read a list as places to cut, so three entries give four pieces.",
      "The default axis, 0, was cut, and it is a batch of 1.",
    ],
  },
  reshape: {
    meaning:
      "A reshape keeps every element, so the new lengths must multiply up to the number that there is. A -1 needs the others to divide it.",
    causes: [
      "Keys and values have fewer heads than the queries, and were given the same number.",
      "The weight is sharded, and the number of heads is that of the whole model.",
      "A batch or sequence length is written out, and this input has another.",
      "A class token makes the sequence one longer than the grid of patches.",
    ],
  },
  rearrange: {
    meaning:
      "The left side of an einops pattern must fit the tensor: one name or group for each axis, and each group's given lengths must divide its axis.",
    causes: [
      "The image's height or width is not a multiple of the patch size. Crop, pad or resize it.",
      "The width is not a multiple of the number of heads, or the batch not of the number of frames.",
      "The tensor has a batch axis that the pattern lacks, or the reverse. `...` stands for any number of axes.",
    ],
  },
  unequal: {
    meaning:
      "Tensors can be stacked only if their shapes are equal, and joined only if they differ on the joined axis alone. Arithmetic and writes also allow a length of 1.",
    causes: [
      "An odd height or width was halved and doubled again, as in a U-Net's skip connection. Pad the input, or resize one tensor to the other's size.",
      "A greyscale or RGBA image is among RGB ones. Convert each as it is loaded.",
      "They are pieces of a split whose count does not divide the length, so the last is shorter. Pad or crop first, or keep them as a list.",
      "Pieces are joined along another axis than they were cut on.",
      "They are sequences or images of different sizes, which need padding or resizing before they make a batch.",
    ],
  },
};
