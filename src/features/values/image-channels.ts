import type { Tensor } from "../../core/tensor/tensor";
import type { TensorNode } from "../../operations/tensor-node";

export type ChannelColour = "red" | "green" | "blue" | "grey" | "alpha";

/** The axis that holds an image's channels, and the colour at each of its positions. */
export interface ImageChannels {
  axis: number;
  colours: ChannelColour[];
}

/** What an image's channels are, by how many it has. */
const USUAL_COLOURS: Record<number, ChannelColour[]> = {
  2: ["grey", "alpha"],
  3: ["red", "green", "blue"],
  4: ["red", "green", "blue", "alpha"],
};

const RGB_OR_RGBA = [3, 4];

export function usualColours(count: number): ChannelColour[] {
  return USUAL_COLOURS[count] ?? ["grey"];
}

/** Channels are last, as in an image file, or first of three, as in PyTorch. */
function usualChannels({ shape }: Tensor, counts: number[]): ImageChannels | undefined {
  const last = shape.length - 1;
  const axis =
    shape.length > 2 ? [last, last - 2].find((each) => counts.includes(shape[each] ?? 0)) : undefined;
  return axis === undefined ? undefined : { axis, colours: usualColours(shape[axis] ?? 0) };
}

/** The address in `original` of the element that a node has at an index, where the steps between say. */
function addressIn(original: Tensor, node: TensorNode, index: number[]): number | undefined {
  const reached = new Map([[node, index]]);
  for (const [{ tensor, inputs }, place] of reached) {
    if (tensor.storage === original.storage) return tensor.address(place);
    for (const input of inputs) {
      const earlier = reached.has(input.node) ? undefined : input.map.back(place);
      if (earlier) reached.set(input.node, earlier);
    }
  }
  return undefined;
}

/** Finds the axis along which one pixel of `original` goes through its channels, in any order and not always all. */
function tracedChannels(node: TensorNode, original: Tensor, own: ImageChannels): ImageChannels | undefined {
  const { shape } = node.tensor;
  const stride = original.strides[own.axis] ?? 1;
  const channelOf = (address: number): number => Math.floor(address / stride) % own.colours.length;
  for (const [axis, length] of shape.entries()) {
    if (length < 2 || length > own.colours.length) continue;
    const addresses = Array.from({ length }, (_, position) =>
      addressIn(
        original,
        node,
        shape.map((_, other) => (other === axis ? position : 0)),
      ),
    ).filter((address) => address !== undefined);
    const pixels = new Set(addresses.map((address) => address - channelOf(address) * stride));
    const colours = addresses.map((address) => own.colours[channelOf(address)] ?? "grey");
    if (pixels.size === 1 && new Set(colours).size === length) return { axis, colours };
  }
  return undefined;
}

/**
 * The channels of a tensor. Those of opened data keep their colours through any step, so that `x[..., 1:]` has green
 * and blue. `isImage` says that the data came from an image file.
 */
export function channelsOf(node: TensorNode, original?: Tensor, isImage = false): ImageChannels | undefined {
  const { tensor } = node;
  if (!original || tensor.size === 0) return usualChannels(tensor, RGB_OR_RGBA);
  const own = usualChannels(original, isImage ? original.shape.slice(2) : RGB_OR_RGBA);
  const traced = own && tensor.shape.length > 2 ? tracedChannels(node, original, own) : undefined;
  if (traced) return traced;
  // In a view of an image file, an axis that is not traced to its channels holds pixels, whatever its length.
  const isView = isImage && tensor.storage === original.storage;
  if (isView || (isImage && !own)) return undefined;
  return usualChannels(tensor, [3, own?.colours.length ?? 4]);
}
