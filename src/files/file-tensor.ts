import { LimitError } from "../core/limits";
import { bytesPerElement, type DType } from "../core/tensor/dtype";
import { checkShape, elementCount } from "../core/tensor/shape";
import { describeExcess, type Tensor } from "../core/tensor/tensor";
import { formatBytes, formatShape } from "../core/words";
import { FileError, type TensorListing } from "./listing";
import type { ProgressWatch } from "./progress";

export interface FileTensor extends TensorListing {
  load(watch?: ProgressWatch): Promise<Tensor>;
}

/** The bytes that a tensor's values take. Refuses a tensor that is past our limits. */
export function checkedBytes(shape: number[], dtype: DType): number {
  checkShape(shape);
  const bytes = elementCount(shape) * bytesPerElement(dtype);
  const excess = describeExcess(bytes);
  if (excess) throw new LimitError(`The tensor is ${formatShape(shape)} ${dtype}. ${excess}`);
  return bytes;
}

export function cutOff(wanted: number, found: number): FileError {
  const [needs, has] = [formatBytes(wanted), formatBytes(found)];
  const sizes =
    needs === has ? `its last ${formatBytes(wanted - found)} is missing` : `it needs ${needs} and has ${has}`;
  return new FileError(`The file is cut off: ${sizes}.`);
}

/** A piece of the user's text, short enough for a message. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** A tensor whose values have been read already. */
export function loaded(name: string, tensor: Tensor, more: Partial<TensorListing> = {}): FileTensor {
  return { name, shape: [...tensor.shape], dtype: tensor.dtype, ...more, load: async () => tensor };
}

/** A tensor that is listed with the others in its file, and cannot be loaded. */
export function unloadable(listing: TensorListing, error: unknown): FileTensor {
  if (!(error instanceof FileError || error instanceof LimitError)) throw error;
  return { ...listing, refused: error.message, load: () => Promise.reject(error) };
}
